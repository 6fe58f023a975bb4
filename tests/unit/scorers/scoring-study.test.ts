import { draftRelease, verifyRelease } from '@shared/analysis/publish/verify';
import { fitStudy, loadedScorer, savedScorer, scoreUnseen } from '@shared/analysis/scorers/fitting/fit-study';
import { overusedPhrases, playedGaps } from '@shared/analysis/scorers/played';
import { casesToDiscuss, expertAgreement } from '@shared/analysis/scorers/round-agreement';
import { verdictOf } from '@shared/analysis/scorers/verdict';
import { buildForm } from '@shared/exchange/forms/build-form';
import { scoringForm } from '@shared/exchange/forms/scoring-form';
import { textFile } from '@shared/formats/file';
import { readScorer, writeScorer } from '@shared/formats/scorers/scorer-file';
import { readExpertScores, readMachineScores, readRubrics } from '@shared/formats/scorers/scoring-tables';
import { readTable } from '@shared/formats/table/read-table';
import { LANGUAGES, type Message } from '@shared/messages/message';
import { learningCurve } from '@shared/report/charts/learning-curve';
import { scorersSection } from '@shared/report/sections/scorers';
import { welchDifference } from '@shared/stats/welch';
import { faultsOf } from '@shared/study/invariants';
import { ensurePerson } from '@shared/study/people';
import { forgetPerson } from '@shared/study/privacy/handling';
import { addRelease } from '@shared/study/publish/releases';
import { recordResponse, roundsOf } from '@shared/study/rounds';
import {
  addCases,
  blankCase,
  caseOfTranscript,
  describeCase,
  linkInterviewee,
  removeCases,
} from '@shared/study/scorers/cases';
import { playDialogue } from '@shared/study/scorers/conversing';
import { addMachineScorer, readJudgment, recordScores } from '@shared/study/scorers/judging';
import { probed } from '@shared/study/scorers/probe';
import { blankPoints, saveRubric } from '@shared/study/scorers/rubrics';
import {
  expertScores,
  handOf,
  importExpertScores,
  startScoringRound,
} from '@shared/study/scorers/scoring-rounds';
import { addTranscript } from '@shared/study/transcripts/transcripts';
import { removeNode } from '@shared/study/tree-commands';
import { phrasesOf } from '@shared/text/phrases';
import { expect, test } from 'vitest';
import { expectLegible } from '../../support/drawing';
import { writtenAndRead } from '../../support/folder';
import { studyWithTree, testStudy } from '../../support/study';

const resampling = { resamples: 50, seed: 1 };
const REPLIES = ['Read the terms.', 'Noted, next please.', 'That sounds hard, go on.'];
const SETUP = { name: 'Round', instructions: '', consent: '' };

/** Sixty calls whose reply sets the experts' score. The last twelve were played by a model, and add a formula. */
function scoredStudy() {
  const bench = studyWithTree('Care\n  Manner\n    Warmth');
  const levelOf = (index: number) => index % 3;
  const ids = bench.run((edit) =>
    addCases(
      edit,
      Array.from({ length: 60 }, (_, index) => ({
        ...blankCase(`secret ${index}`, [
          { speaker: 'Ann', text: `Parcel ${index} broke.` },
          {
            speaker: 'Bot',
            text: `${REPLIES[levelOf(index)]}${index >= 48 ? ' Your feelings are valid.' : ''}`,
          },
        ]),
        speaker: 'Bot',
        person: `Caller ${index % 30}`,
        playedBy: index >= 48 ? 'toy' : '',
      })),
    ),
  );
  const scores = ids.flatMap((caseId, index) =>
    ['Wen Yu', 'Ito Aki'].map((rater, column) => ({
      caseId,
      facet: 'Warmth',
      rater,
      score: 1 + 2 * levelOf(index) + (column === 1 && index === 0 ? 3 : 0),
    })),
  );
  bench.run((edit) => importExpertScores(edit, 'Scoring 1', scores));
  const fitted = fitStudy(bench.study, {
    holdOut: 0.3,
    folds: 3,
    seed: 1,
    phrase: 'Sorry',
    learningCurve: true,
  });
  bench.run((edit) => addMachineScorer(edit, { name: 'Ours', ...fitted }));
  const { rubrics } = bench.study;
  const judge = {
    model: 'toy',
    versions: ['toy-1'],
    temperature: 0.5,
    extraBody: '',
    prompt: 'Judge {case} by {rubric}',
    date: '2026-01-01',
    runs: 1,
    rubrics: [...rubrics],
  };
  const judged = ids.map((caseId, index) => ({
    caseId,
    rubricId: rubrics[0]!.id,
    run: 1,
    score: 1 + (index % 4),
    reason: 'Parcel talk',
  }));
  bench.run((edit) => recordScores(edit, addMachineScorer(edit, { name: 'toy', scores: [], judge }), judged));
  return { bench, ids, fit: fitted.fitted!.fits[0]! };
}

test.each([
  [7, 3, 2],
  [20, 6, 3],
  [5, 5, 5],
  [3, 8, 1],
])('%i cases are dealt evenly to %i experts, %i to a case', (cases, experts, expertsPerCase) => {
  const { bench, ids } = scoredStudy();
  const panel = bench.run((edit) =>
    Array.from({ length: experts }, (_, index) => ensurePerson(edit, `E${index}`, 'expert')),
  );
  bench.run((edit) =>
    startScoringRound(
      edit,
      { ...SETUP, panel },
      { caseIds: ids.slice(-cases), rubricIds: [edit.study.rubrics[0]!.id], expertsPerCase },
    ),
  );
  const round = roundsOf(bench.study, 'scoring')[1]!;
  const loads = round.hands.map((hand) => new Set(hand.cases).size);
  expect(Math.max(...loads) - Math.min(...loads)).toBeLessThanOrEqual(1);
  round.caseIds.forEach((_, place) =>
    expect(round.hands.filter((hand) => hand.cases.includes(place))).toHaveLength(expertsPerCase),
  );
  const form = JSON.stringify(panel.map((id) => buildForm(bench.study, round, id, 'en').questions));
  expect(form).not.toMatch(new RegExp(['toy', 'Bot', 'secret', 'Caller', ...ids].join('|')));

  const newcomer = bench.run((edit) => ensurePerson(edit, 'New', 'expert'));
  expect(handOf({ ...round, panel: [...panel.slice(0, -1), newcomer] }, newcomer)).toEqual(
    round.hands.at(-1)!.cases,
  );
});

test('every scorer is judged on the same cases, none of which the fitted one or its people trained', () => {
  const { bench, fit } = scoredStudy();
  const [verdict] = verdictOf(bench.study, resampling);
  expect(fit.trainedOn).toHaveLength(42);
  expect(verdict).toMatchObject({
    n: 18,
    cells: [
      { id: 'Ours', n: 18, probe: { n: 18 } },
      { id: 'toy', n: 18, probe: null },
    ],
  });
  expect(verdict!.cells[0]!.pearson.value).toBeCloseTo(fit.tests.heldOut!.pearson.value!, 12);
  expect(verdict!.reading.en).toMatch(/^Ours follows the experts more closely than toy on 18 cases/);
  for (const language of LANGUAGES) expectLegible(learningCurve(fit.tests, { width: 320, language }));
});

test('a held-out case leaves the verdict when it turns out to be by someone whom the scorer learned from', () => {
  const { bench, fit } = scoredStudy();
  const [learned, unseen] = [true, false].map((is) =>
    bench.study.cases.find(({ id }) => fit.trainedOn.includes(id) === is)!,
  );
  bench.run((edit) => describeCase(edit, unseen!.id, { person: learned!.person }));
  expect(verdictOf(bench.study, resampling)[0]!.n).toBe(17);
});

test('the verdict says whose missing scores narrow it, and who is on another scale', () => {
  const { bench, fit } = scoredStudy();
  const unseen = bench.study.cases.filter(({ id }) => !fit.trainedOn.includes(id));
  const scores = unseen
    .slice(3)
    .map(({ id }, index) => ({ caseId: id, rubricId: fit.rubricId, run: 1, score: 6 * index, reason: '' }));
  bench.run((edit) => addMachineScorer(edit, { name: 'Vendor', scores }));
  const [verdict] = verdictOf(bench.study, resampling);
  expect(verdict!.n).toBe(15);
  expect(verdict!.notes.map(({ en }) => en).join()).toMatch(
    /^Vendor has no score for 3 of the 18 cases.*Vendor: Its scores run from 0 to 84/,
  );
});

test('a saved scorer, once loaded, scores as it did and still knows what it learned from', () => {
  const { bench, fit } = scoredStudy();
  const {
    cases,
    machineScorers: [own],
  } = bench.study;
  const saved = writeScorer(savedScorer(cases, own!.fitted!, fit)!);
  const file = readScorer({ name: 'ours.json', bytes: saved.bytes });
  const loaded = loadedScorer(cases, file, fit.rubricId, 'Sorry');
  expect(loaded.scores).toEqual(own!.scores);
  expect(loaded.fitted!.fits[0]!.trainedOn).toEqual(fit.trainedOn);

  // The cases that it learned from arrive only after it was loaded.
  const { fitted } = loadedScorer(cases.slice(0, 1), file, fit.rubricId, '');
  expect(scoreUnseen(cases, fitted!.fits, 'Sorry')).toEqual(own!.scores);
  expect(writeScorer(savedScorer(cases, fitted!, fitted!.fits[0]!)!).digest).toBe(saved.digest);
});

test('the experts’ agreement, the cases to discuss and the played dialogues', () => {
  const { study } = scoredStudy().bench;
  const given = expertScores(study);
  // One pair differs by 3. The 120 scores have Σx = 363 and Σx² = 1415, so alpha = 1 − 119 · 9 / (120 · 1415 − 363²).
  expect(expertAgreement(study.rubrics, given, resampling)[0]!.alpha.value).toBeCloseTo(1 - 1071 / 38031, 12);
  expect(casesToDiscuss(study, given)).toMatchObject([{ case: 'secret 0', scores: [1, 4] }]);
  expect(playedGaps(study)).toMatchObject([
    { model: 'toy', played: { n: 12, mean: 3 }, people: { n: 48 }, difference: { value: -1.5 / 48 } },
  ]);
  expect(overusedPhrases(study.cases)).toEqual([{ phrase: 'Your feelings are valid', played: 1, people: 0 }]);
  // R: t.test(c(2, 4, 6), c(1, 2, 3))$conf.int
  expect(welchDifference([2, 4, 6], [1, 2, 3]).ci).toEqual([
    expect.closeTo(-2.155, 2),
    expect.closeTo(6.155, 2),
  ]);
});

test('a folder, with the words or without, gives the same verdict', async () => {
  const { study } = scoredStudy().bench;
  const figures = (source: typeof study) =>
    verdictOf(source, resampling).flatMap(({ cells }) =>
      cells.map(({ id, n, pearson, prmseCi, probe }) => ({ id, n, pearson, prmseCi, probe })),
    );
  const [whole, bare] = [await writtenAndRead(study), await writtenAndRead(study, false)];
  expect(figures(whole)).toEqual(figures(study));
  expect(figures(bare)).toEqual(figures(study));
  expect(whole.cases.map(({ id: _, ...entry }) => entry)).toEqual(
    study.cases.map(({ id: _, ...entry }) => entry),
  );
  expect(JSON.stringify(bare)).not.toMatch(/parcel/i);
});

test('a report and a release give the prompt and temperature, and no name or words of a case', () => {
  const { bench } = scoredStudy();
  const section = JSON.stringify(scorersSection(bench.study, resampling)!.methods);
  expect(section).toMatch(/toy \(reported as toy-1\).*temperature 0.5.*Judge \{case\} by/);
  expect(section).not.toMatch(/Wen|secret|blind/);
  bench.run((edit) => addRelease(edit, 'v1', draftRelease(edit.study, resampling, 'test')));
  const [release] = bench.study.releases;
  expect(JSON.stringify(release)).not.toMatch(/Wen|secret|Caller|parcel/i);
  expect(release!.figures.filter(({ key }) => key.startsWith('scorers/correlation'))).toHaveLength(2);
  expect(verifyRelease(bench.study.about, release!).differences).toEqual([]);
});

test('a scorer goes with a case or an expert that it learned from, and a used scale is fixed', () => {
  const names = ({ study }: ReturnType<typeof studyWithTree>) => study.machineScorers.map(({ name }) => name);
  const first = scoredStudy();
  first.bench.run((edit) => removeCases(edit, first.fit.trainedOn.slice(0, 1)));
  expect([
    names(first.bench),
    first.bench.study.machineScorers[0]!.scores.length,
    expertScores(first.bench.study).length,
  ]).toEqual([['toy'], 59, 118]);

  const { bench } = scoredStudy();
  const rubric = bench.study.rubrics[0]!;
  expect(() =>
    bench.run((edit) => saveRubric(edit, { ...rubric, points: blankPoints(1, 4) }, rubric.id)),
  ).toThrow('present scale');
  bench.run((edit) => forgetPerson(edit, edit.study.people[0]!.id));
  expect(names(bench)).toEqual(['toy']);
  bench.run((edit) => forgetPerson(edit, ensurePerson(edit, 'Caller 3', 'interviewee')));
  expect(bench.study.cases).toHaveLength(58);
});

test('a release and the verdict outlast a reworded rubric, a deleted facet and a deleted held-out case', () => {
  const { bench, fit } = scoredStudy();
  const rubric = bench.study.rubrics[0]!;
  bench.run((edit) => addRelease(edit, 'v1', draftRelease(edit.study, resampling, 'test')));
  const before = verdictOf(bench.study, resampling)[0]!;
  bench.run((edit) => {
    saveRubric(edit, { ...rubric, name: 'Kindness', definition: 'Reworded' }, rubric.id);
    removeNode(edit, rubric.nodeId!);
  });
  expect(verdictOf(bench.study, resampling)).toMatchObject([{ facet: 'Kindness', reading: before.reading }]);
  expect(bench.study.machineScorers[1]!.judge!.rubrics).toEqual([rubric]);
  const plan = { caseIds: fit.trainedOn, rubricIds: [rubric.id], expertsPerCase: 1 };
  bench.run((edit) => startScoringRound(edit, { ...SETUP, panel: [edit.study.people[0]!.id] }, plan));
  expect(verdictOf(bench.study, resampling)[0]!.notes[0]!.en).toMatch(/^toy was shown another wording/);

  const unseen = bench.study.cases.find(({ id }) => !fit.trainedOn.includes(id))!;
  bench.run((edit) => removeCases(edit, [unseen.id]));
  expect(verdictOf(bench.study, resampling)).toMatchObject([
    { n: 17, cells: [{ id: 'Ours' }, { id: 'toy' }] },
  ]);
  expect(verifyRelease(bench.study.about, bench.study.releases[0]!).differences).toEqual([]);
  expect([...faultsOf(bench.study)]).toEqual([]);
});

test('someone invited after an expert withdrew gets their cases, and keeps those already scored', () => {
  const { bench, ids } = scoredStudy();
  const [first, second, late] = bench.run((edit) =>
    ['A', 'B', 'Late'].map((name) => ensurePerson(edit, name, 'expert')),
  );
  const plan = { caseIds: ids.slice(0, 4), rubricIds: [bench.study.rubrics[0]!.id], expertsPerCase: 1 };
  const id = bench.run((edit) => startScoringRound(edit, { ...SETUP, panel: [first!, second!] }, plan));
  const round = () => roundsOf(bench.study, 'scoring')[1]!;
  const [ofFirst, ofSecond] = round().hands.map(({ cases }) => cases);
  bench.run((edit) => {
    edit.put('rounds', { ...round(), panel: [first!, second!, late!] });
    const scores = [{ case: ofFirst![0]!, rubric: 0, score: 3, marks: [] }];
    recordResponse(edit, { id, kind: 'scoring' }, late!, { scores }, 'form');
  });
  bench.run((edit) => forgetPerson(edit, second!));
  expect(buildForm(bench.study, round(), late!, 'en').questions).toMatchObject({
    cases: [...ofSecond!, ofFirst![0]].map((place) => ({ place })),
  });
});

test('a slip in the name of a facet is refused, and makes no second rubric', async () => {
  const table = await readTable(textFile('a.csv', 'case,facet,rater,score\nsecret 1,Warmth.,Wen Yu,3'));
  expect(() => readExpertScores(table, scoredStudy().bench.study)).toThrow(
    /row 2, column "facet".*"Warmth\."/,
  );
});

test('a machine’s two scores of one run are refused, however the run is written', async () => {
  const rows = 'case,facet,rater,run,score\nsecret 1,Warmth,gpt,,3\nsecret 1,Warmth,GPT,1,5';
  const table = await readTable(textFile('a.csv', rows));
  expect(() => readMachineScores(table, scoredStudy().bench.study)).toThrow(/row 3.*twice/);
});

test('a column under an unknown heading is listed, and can be given its role', async () => {
  const file = textFile('rubric.csv', '要素,分数,Descriptor\nTact,1,Blunt\nTact,2,Kind');
  const notes: Message[] = [];
  readRubrics(await readTable(file), notes);
  expect(notes).toMatchObject([{ en: expect.stringContaining('"Descriptor"') }]);
  const [rubric] = readRubrics(await readTable(file, { column: { description: ['Descriptor'] } }), notes);
  expect(notes).toHaveLength(1);
  expect(rubric?.points.map(({ description }) => description)).toEqual(['Blunt', 'Kind']);
});

test.each([
  ['Reason: Gave 2 options.\nScore: 4', 4],
  ['{"reason": "ok", "score": 5}', 5],
  ['<think>Score: 1</think>**Score:** 3/5', 3],
  ['理由：很好\n分数：４', 4],
  ['2', 2],
  ['分数：4分（满分5分）', 4],
  ['Score: 4\n- 2 apologies', 4],
  ['4分', 4],
  ['无法评分，量表最高为5', null],
  ['分数：3分或4分', null],
  ['分数：4分（满分10分）', null],
  ['分数：3分半', null],
  ['Score: 3,5', null],
  ['Score: 4 (out of 10)', null],
  ['Score: 7', null],
  ['Score: 3/10', null],
  ['Score: 3-4', null],
  ['Score: 3.5', null],
  ['-2', null],
  ['I cannot rate these 2 turns.', null],
])('the reply %j scores %s', (reply, score) => {
  expect(
    readJudgment(reply, { id: '', name: '', nodeId: null, definition: '', points: blankPoints(1, 5) }).score,
  ).toBe(score);
});

test('a played turn loses its label and none of its words', async () => {
  const replies = ['您好，是客服吗？我想问：快递到哪了？', '**客服：** 请稍等。'];
  const scenario = {
    id: '',
    name: '迟到',
    agentBrief: '帮忙',
    partnerBrief: '着急',
    solution: '',
    group: '',
  };
  const ask = async () => ({ text: replies.shift()!, reportedModel: null, temperature: 1 });
  const played = await playDialogue(scenario, { model: 'toy', partnerModel: 'toy', turns: 2 }, ask, '');
  expect(played?.turns.map(({ text }) => text)).toEqual(['您好，是客服吗？我想问：快递到哪了？', '请稍等。']);
});

test('imported scores leave the scale and speaker open, and a second import adds details', () => {
  const bench = studyWithTree('Care');
  const call = blankCase('c1', [{ speaker: 'Bo', text: 'Go on.' }]);
  const [caseId] = bench.run((edit) => addCases(edit, [{ ...call, group: 'north' }]));
  const scores = [2, 4].map((score) => ({ caseId: caseId!, facet: 'Warmth', rater: `E${score}`, score }));
  bench.run((edit) => importExpertScores(edit, 'Scoring 1', scores));
  const rubric = bench.study.rubrics[0]!;
  const rescale = (low: number, high: number) =>
    bench.run((edit) => saveRubric(edit, { ...rubric, points: blankPoints(low, high) }, rubric.id));
  expect(() => rescale(3, 5)).toThrow('present scale');
  rescale(1, 5);
  bench.run((edit) => addCases(edit, [{ ...call, speaker: 'Bo', outcome: 7 }]));
  expect(bench.study.cases).toMatchObject([{ speaker: 'Bo', group: 'north', outcome: 7 }]);

  const plan = { caseIds: [caseId!], rubricIds: [rubric.id], expertsPerCase: 1 };
  bench.run((edit) => startScoringRound(edit, { ...SETUP, panel: [edit.study.people[0]!.id] }, plan));
  expect(() => rescale(1, 7)).toThrow('present scale');
  expect(() => bench.run((edit) => describeCase(edit, caseId!, { speaker: '' }))).toThrow();
});

test('experts are offered the points between a rubric’s anchors, and never two ends alone', () => {
  const { bench } = scoredStudy();
  const offered = (name: string, ...anchors: number[]) =>
    bench.run((edit) => {
      const points = anchors.map((score) => ({ score, description: 'So', example: '' }));
      const rubricIds = [saveRubric(edit, { name, nodeId: null, definition: '', points })];
      const panel = [edit.study.people[0]!.id];
      startScoringRound(
        edit,
        { ...SETUP, panel },
        { caseIds: [edit.study.cases[0]!.id], rubricIds, expertsPerCase: 1 },
      );
      const { rubrics } = scoringForm.questions(
        edit.study,
        roundsOf(edit.study, 'scoring').at(-1)!,
        panel[0]!,
      );
      return rubrics[0]!.points.map(({ score, description }) => score + description);
    });
  expect(offered('Pace', 1, 3, 5)).toEqual(['1So', '2', '3So', '4', '5So']);
  expect(() => offered('Tone', 0, 100)).toThrow('two ends');
});

test("the probe changes only the scored speaker's turns", () => {
  const call = (...texts: string[]) => ({
    speaker: 'A',
    features: {},
    turns: texts.map((text, index) => ({ speaker: 'AB'[index % 2]!, text })),
  });
  expect(probed(call('Hello.', "I'm sorry.", 'Go on.'), "I'm sorry")).toEqual({
    isAdded: true,
    changed: call('Hello.', "I'm sorry.", "I'm sorry. Go on."),
  });
  expect(probed(call('Hello.', 'It broke.', 'i’m sorry, go on.'), "I'm sorry")).toEqual({
    isAdded: false,
    changed: call('Hello.', 'It broke.', 'go on.'),
  });
});

test('phrases join up to their turn', () => {
  expect(phrasesOf('Well, it cost 3.50. “Really?” 是的，很贵。')).toEqual([
    'Well, ',
    'it cost 3.50. ',
    '“Really?” ',
    '是的，',
    '很贵。',
  ]);
});

test('a case that was copied before its transcript had an interviewee goes when they withdraw', () => {
  const state = testStudy();
  state.run((edit) => {
    const ids = ['One', 'Two'].map((name) => addTranscript(edit, { name, text: `Interview ${name}.` }));
    addCases(edit, edit.study.transcripts.map(caseOfTranscript));
    const person = ensurePerson(edit, 'Expert 1', 'expert');
    linkInterviewee(edit, ids[0]!, person);
    forgetPerson(edit, person);
  });
  expect(state.study.cases.map(({ name }) => name)).toEqual(['Two']);
});
