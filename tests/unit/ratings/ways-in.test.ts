import { roundResults } from '@shared/analysis/ratings/round-results';
import { importAsRound, importIntoRound, LEAVE_OUT, proposePlan } from '@shared/formats/ratings/import-plan';
import { questionnaireSheets, readQuestionnaire } from '@shared/formats/ratings/questionnaire';
import { pastedBlock, typeIntoGrid } from '@shared/formats/ratings/typed-grid';
import { writeXlsx } from '@shared/formats/table/write-table';
import { LAWSHE_SCALE, pointScale } from '@shared/study/ratings/scale';
import { expect, test } from 'vitest';
import { testStudy } from '../../support/study';
import { lastRound, ratingTable, runRound, smallStudy } from './support';

const means = (state: ReturnType<typeof testStudy>) =>
  roundResults(state.study, lastRound(state)).criteria[0].nodes.map(({ mean }) => mean);

test('a table is matched to a round by label, whatever its order and numbering', async () => {
  const state = smallStudy();
  const round = runRound(state, { A: [] });
  const table = await ratingTable(
    'Expert,2. Timing: when to speak,Humour,conversation > tact,Comments\na,2,3,4,Add wit',
  );
  const plan = proposePlan(state.study, table, round, 'relevance');
  expect(plan.items[1]).toBe(LEAVE_OUT);
  state.run((edit) => importIntoRound(edit, round, table, plan, 'relevance'));
  expect(means(state)).toEqual([4, 2]);
  expect(roundResults(state.study, round).suggestions).toMatchObject([{ text: 'Add wit' }]);
  expect(() =>
    state.run((edit) =>
      importIntoRound(
        edit,
        round,
        table,
        { ...plan, items: plan.items.with(1, plan.items[0]!) },
        'relevance',
      ),
    ),
  ).toThrow('cannot count as the same');
});

test('a repeated, differing or late response is named and left out', async () => {
  const state = smallStudy();
  const round = { ...runRound(state, { A: [4, 4], B: [4, 4], C: [] }), closedAt: '2026-01-01' };
  const plan = proposePlan(
    state.study,
    await ratingTable('item,A,B,C\nTact,4,3,4\nTiming,4,4,4'),
    round,
    'relevance',
  );
  expect(plan.doubts.map((doubt) => doubt?.en)).toEqual([
    'Already counted',
    'Differs from their counted response',
    'The round is closed',
  ]);
  expect(new Set(plan.experts)).toEqual(new Set([LEAVE_OUT]));
});

test('tables need no tree or panel, and their items keep their identity between rounds', async () => {
  const state = testStudy();
  const ids = [];
  for (const text of ['item,A,B,C\nTact,4,3,\nTiming,2,2,', 'item,A,B\nTiming,3,3\nTact,4,4']) {
    const table = await ratingTable(text);
    state.run((edit) =>
      importAsRound(
        edit,
        'Round',
        table,
        proposePlan(edit.study, table, undefined, 'relevance'),
        'relevance',
      ),
    );
    ids.push(lastRound(state).items.map(({ nodeId }) => nodeId));
  }
  expect(ids[1]).toEqual(ids[0]!.toReversed());
  expect(state.study.rounds.map(({ panel }) => panel.length)).toEqual([3, 2]);
  expect(means(state)).toEqual([3, 4]);
});

test('a pasted block is saved whole or not at all', () => {
  const state = smallStudy();
  const { id } = runRound(state, { A: [], B: [] });
  const paste = (text: string, row = 0, column = 0) =>
    state.run((edit) => typeIntoGrid(edit, id, 'relevance', { row, column }, pastedBlock(text)));
  expect(() => paste('4\t3\n2\t7\n')).toThrow('"7" (B on Timing)');
  expect(() => paste('4\t3', 0, 1)).toThrow('room for 1 by 1');
  expect(state.study.responses).toEqual([]);
  paste('4\t３\r\n2\t?\r\n1\t\r\n');
  expect(means(state)).toEqual([3.5, 2]);
  expect(state.study.responses[0]!.answers).toMatchObject({ authority: { practice: 0 } });
  paste('', 0, 1);
  paste('', 1, 1);
  expect(state.study.responses).toHaveLength(1);
  state.run((edit) => edit.update('responses', state.study.responses[0]!.id, { channel: 'form' }));
  expect(() => paste('1')).toThrow('their own form');
});

test.each([
  ['en', pointScale(1, 5), '4', 4, 'Large'],
  ['zh', LAWSHE_SCALE, '必要', 3, '大'],
] as const)(
  'a questionnaire in %s comes back with every answer',
  async (language, scale, cell, value, influence) => {
    const state = smallStudy();
    const other = runRound(state, { A: [3, 3], B: [2, 2], C: [3, 1] }, { scale });
    const round = runRound(
      state,
      { A: [] },
      { scale, criteria: ['relevance', 'clarity'], instructions: 'Line one\nline two', consent: 'I agree.' },
    );
    const sheets = questionnaireSheets(state.study, round, round.panel[0]!, language);
    sheets[0]!.rows.at(-1)!.splice(3, 4, cell, cell, '', 'Too broad');
    sheets[1]!.rows[1]![1] = influence;
    sheets[1]!.rows.at(-2)![1] = 'Add wit';
    const file = { name: 'returned.xlsx', bytes: await writeXlsx(sheets) };
    const { nodeId } = round.items[1]!;
    expect(await readQuestionnaire(file, round)).toMatchObject({
      name: 'A',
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
    await expect(readQuestionnaire(file, other)).rejects.toThrow('another round');
  },
);
