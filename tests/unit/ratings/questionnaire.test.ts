import { countResponses, previewIntake } from '@shared/exchange/forms/intake';
import { questionnaireWorksheets, readQuestionnaire } from '@shared/formats/questionnaires/questionnaire';
import { readArrivals } from '@shared/formats/responses';
import type { Worksheet } from '@shared/formats/table/table';
import { writeXlsx } from '@shared/formats/table/write-table';
import { writeZip } from '@shared/formats/zip';
import type { Language } from '@shared/messages/message';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { closeRound } from '@shared/study/panel/round-commands';
import { withdraw } from '@shared/study/panel/withdraw';
import { ensurePerson } from '@shared/study/people';
import { NO_RATING_ANSWERS, withRating } from '@shared/study/ratings/answers';
import { ratedLevels } from '@shared/study/ratings/commands';
import { LAWSHE_SCALE, pointScale } from '@shared/study/ratings/scale';
import { recordResponse, roundsOf } from '@shared/study/rounds';
import { rewordNode } from '@shared/study/tree-commands';
import { startPairwiseRound } from '@shared/study/weights/commands';
import { siblingsIn } from '@shared/study/weights/sibling-sets';
import { expect, test } from 'vitest';
import { runRound, smallStudy } from './support';

const asFile = async (sheets: Worksheet[]) => ({ name: 'returned.xlsx', bytes: await writeXlsx(sheets) });

async function responseIn(...given: Parameters<typeof readQuestionnaire>) {
  const read = await readQuestionnaire(...given);
  if ('damage' in read) throw new Error(read.damage.en);
  return read.response;
}

test.each([
  ['en', pointScale(1, 5), '4', 4, 'Large'],
  ['zh', LAWSHE_SCALE, '必要', 3, '大'],
] as const)('ratings in %s come back with every answer', async (language, scale, cell, value, influence) => {
  const state = smallStudy();
  const other = runRound(state, { A: [3, 3], B: [2, 2], C: [3, 1] }, { scale });
  const round = runRound(
    state,
    { A: [] },
    { scale, criteria: ['relevance', 'clarity'], instructions: 'Line one\nline two', consent: 'I agree.' },
  );
  const sheets = questionnaireWorksheets(state.study, round, round.panel[0]!, language);
  sheets[1]!.rows.at(-1)!.splice(-3, 3, cell, cell, 'Too broad');
  sheets[2]!.rows[1]![1] = influence;
  sheets[2]!.rows.at(-1)![1] = 'Add wit';
  const file = await asFile(sheets);
  const { nodeId } = round.items[1]!;
  expect(await responseIn(file, state.study, round)).toMatchObject({
    address: { pseudonym: 'A' },
    answers: {
      ratings: [
        { nodeId, criterion: 'relevance', value },
        { nodeId, criterion: 'clarity', value },
      ],
      comments: [{ nodeId, text: 'Too broad' }],
      suggestions: [{ text: 'Add wit' }],
      authority: { practice: 0, theory: null },
    },
  });
  expect(await readQuestionnaire(file, state.study, other)).toMatchObject({ status: 'wrong-round' });
});

test('a Lawshe workbook asks about necessity, and one headed "Relevance" is read too', async () => {
  const state = smallStudy();
  runRound(state, { A: [3, 3], B: [2, 2], C: [3, 1] }, { scale: LAWSHE_SCALE });
  const round = runRound(state, { A: [] }, { scale: LAWSHE_SCALE });
  const sheets = questionnaireWorksheets(state.study, round, round.panel[0]!, 'en');
  expect(JSON.stringify(sheets)).not.toContain('Relevance');
  const { rows } = sheets[1]!;
  const column = rows[0]!.indexOf('Necessity');
  rows[1]![column] = 'Essential';
  for (const heading of ['Necessity', 'Relevance']) {
    rows[0]![column] = heading;
    expect((await responseIn(await asFile(sheets), state.study, round)).answers).toMatchObject({
      ratings: [{ value: 3 }],
    });
  }
});

function pairwise(language: Language = 'en') {
  const state = smallStudy();
  state.run((edit) => {
    const setup = {
      name: 'Pairs',
      panel: [ensurePerson(edit, 'A', 'expert')],
      instructions: '',
      consent: '',
    };
    const parentIds = siblingsIn(edit.study.nodes).map(({ parentId }) => parentId);
    startPairwiseRound(edit, setup, { parentIds });
  });
  const round = roundsOf(state.study, 'pairwise')[0]!;
  const filled = (which: string, howMuch: number | null) => {
    const sheets = questionnaireWorksheets(state.study, round, round.panel[0]!, language);
    sheets[1]!.rows.find((row) => row[1] === 'Tact')!.splice(3, 2, which, howMuch);
    return asFile(sheets);
  };
  return { state, round, filled };
}

test.each([
  ['en', 'Tact', 3, 3],
  ['en', 'timing', 5, 1 / 5],
  ['zh', '同等', null, 1],
  ['en', '', 1, 1],
] as const)('a comparison in %s answered "%s", %s is read', async (language, which, howMuch, value) => {
  const { state, round, filled } = pairwise(language);
  const { answers } = await responseIn(await filled(which, howMuch), state.study, round);
  const left = state.study.nodes.find(({ name }) => name === 'Tact')!.id;
  expect(answers).toMatchObject({ judgments: [{ left, value }] });
});

test.each([
  ['Tact', null],
  ['', 3],
  ['Equal', 5],
  ['Tact', 12],
  ['Wit', 3],
])('"%s" with %s is refused by its row', async (which, howMuch) => {
  const { state, round, filled } = pairwise();
  expect(await readQuestionnaire(await filled(which, howMuch), state.study, round)).toMatchObject({
    pseudonym: 'A',
    damage: { en: expect.stringMatching(/row \d.*not an answer/) },
  });
});

test('workbooks go through the same intake as forms, zipped or not, after a change of pseudonym', async () => {
  const { state, round, filled } = pairwise();
  const file = await filled('Tact', 3);
  state.run((edit) => edit.update('people', round.panel[0]!, { pseudonym: 'B' }));
  const zip = {
    name: 'all.zip',
    bytes: writeZip([file, { ...(await filled('', null)), name: 'blank.xlsx' }]),
  };
  const entries = previewIntake(state.study, round, await readArrivals([zip, file], state.study, round));
  expect(entries.map(({ status }) => status).sort()).toEqual(['duplicate', 'new', 'unanswered']);
  state.run((edit) =>
    countResponses(
      edit,
      round.id,
      entries.flatMap(({ response }) => response ?? []),
    ),
  );
  expect(state.study.responses).toMatchObject([{ personId: round.panel[0], channel: 'workbook' }]);
});

function rating(change: (sheets: Worksheet[]) => void, language: Language = 'en') {
  const state = smallStudy();
  const round = runRound(state, { A: [] }, { consent: roundMessages.defaultConsent.en });
  const sheets = questionnaireWorksheets(state.study, round, round.panel[0]!, language);
  change(sheets);
  const preview = async () => {
    const now = roundsOf(state.study, 'rating')[0]!;
    return previewIntake(state.study, now, await readArrivals([await asFile(sheets)], state.study, now))[0]!;
  };
  return { state, round, sheets, preview };
}

test('what an expert writes under or beside a table is kept', async () => {
  const { preview } = rating(([first, ratings, more]) => {
    ratings!.rows[1]!.splice(3, 2, 4, 'Fine', 'but long');
    ratings!.rows.push([], ['Note: ring me'], [null, 'Wit', null, 4]);
    more!.rows.push(['Thanks']);
    first!.rows.push([null, 'Sorry for the delay']);
  });
  expect((await preview()).response!.answers).toMatchObject({
    ratings: [{ value: 4 }],
    comments: [{ text: 'Fine\nbut long' }],
    suggestions: [{ text: 'Note: ring me\nWit 4\nThanks\nSorry for the delay' }],
  });
});

test.each<[string, (rows: Worksheet['rows']) => unknown, string, RegExp]>([
  ['left unfilled', () => {}, 'unanswered', /Nothing in this questionnaire/],
  ['with a range', (rows) => (rows[1]![3] = '3-4'), 'damaged', /row 2.*"3-4" for "Tact" is not one answer/],
  ['with an item reworded', (rows) => rows[1]!.splice(1, 3, 'Wit', '', 4), 'damaged', /"Wit" is not asked/],
  ['with a row copied', (rows) => rows.push([null, 'Tact', null, 2]), 'damaged', /two rows/],
  ['with a heading changed', (rows) => (rows[0]![3] = 'Score'), 'damaged', /headings/],
])('a workbook %s names its sender and the cause', async (_, change, status, cause) => {
  expect(await rating((sheets) => change(sheets[1]!.rows)).preview()).toMatchObject({
    pseudonym: 'A',
    status,
    explanation: { en: expect.stringMatching(cause) },
  });
});

test('whatever the workbook of a withdrawn expert holds, the cause is their withdrawal', async () => {
  const { state, round, preview } = rating((sheets) => (sheets[1]!.rows[1]![3] = '3-4'));
  state.run((edit) => withdraw(edit, round.panel[0]!));
  expect(await preview()).toMatchObject({ pseudonym: '', status: 'withdrawn' });
});

test('the same answers in another order are a duplicate, and make nobody late', async () => {
  const { state, round, sheets, preview } = rating(([, ratings]) => {
    ratings!.rows[1]![3] = 4;
    ratings!.rows[2]![3] = 2;
  });
  const { response } = await preview();
  state.run((edit) => countResponses(edit, round.id, [response!]));
  state.run((edit) => closeRound(edit, round.id));
  sheets[1]!.rows.push(...sheets[1]!.rows.splice(1, 1));
  expect((await preview()).status).toBe('duplicate');
  state.run((edit) => recordResponse(edit, round, round.panel[0]!, response!.answers as never, 'table'));
  expect(state.study.responses).toMatchObject([{ late: false, channel: 'workbook' }]);
});

test("the default consent text is in the workbook's language", () => {
  expect(rating(() => {}, 'zh').sheets[0]!.rows.join()).toContain(roundMessages.defaultConsent.zh);
});

test('a workbook names what is settled, and an item that sat out a round shows the round that rated it', () => {
  const state = smallStudy();
  const first = runRound(state, { A: [4, 2], B: [4, 1], C: [3, 2] }, { name: 'First' });
  const whole = ratedLevels(state.study.nodes, ['facet']);
  state.run((edit) => rewordNode(edit, first.items[0]!.nodeId, { name: 'Tone' }));
  const narrowed = { ...ratedLevels(state.study.nodes, ['facet']), items: whole.items.slice(1) };
  const second = runRound(state, { A: [3], B: [3], C: [1] }, { name: 'Second', narrows: true }, narrowed);
  const [lead, ratings] = questionnaireWorksheets(state.study, second, second.panel[0]!, 'en');
  expect(ratings!.rows[1]![0]).toBe('Relating > Conversation\nNot asked again: Tone.');
  expect(lead!.rows).toContainEqual(['Last round', 'What earlier rounds settled is not asked again.']);

  const third = runRound(state, { A: [] });
  const { rows } = questionnaireWorksheets(state.study, third, third.panel[0]!, 'en')[1]!;
  expect(rows.slice(1).map((row) => row[3])).toEqual([
    'Reworded. It was "Tact".\nRelevance in First: 1 chose 3; 2 chose 4; your answer was 4 Highly relevant.',
    'Relevance in Second: 1 chose 1; 2 chose 3; your answer was 3 Quite relevant.',
  ]);
});

test('mending typed answers after the round closed makes nobody late', () => {
  const state = smallStudy();
  const round = runRound(state, { A: [4, 2], B: [] });
  state.run((edit) => closeRound(edit, round.id));
  const answers = withRating(NO_RATING_ANSWERS, round.items[0]!.nodeId, 'relevance', 3);
  state.run((edit) => round.panel.forEach((id) => recordResponse(edit, round, id, answers, 'typed')));
  expect(state.study.responses).toMatchObject([
    { answers, late: false },
    { answers, late: true },
  ]);
});
