import { compareRounds } from '@shared/analysis/ratings/compare-rounds';
import { ratingFigures } from '@shared/analysis/ratings/frozen-figures';
import { criterionColumn } from '@shared/analysis/ratings/item-tables';
import { roundResults } from '@shared/analysis/ratings/round-results';
import { ratingForm } from '@shared/exchange/forms/rating-form';
import { ratingBars } from '@shared/report/charts/rating-bars';
import { NO_RATING_ANSWERS, withRating } from '@shared/study/ratings/answers';
import { DEFAULT_AUTHORITY_TABLES } from '@shared/study/ratings/authority';
import { setAuthorityTables, setThresholds } from '@shared/study/ratings/commands';
import { LAWSHE_SCALE, pointScale } from '@shared/study/ratings/scale';
import { removeResponse } from '@shared/study/panel/round-commands';
import { defaultThresholds } from '@shared/study/ratings/thresholds';
import { recordResponse } from '@shared/study/rounds';
import { addNode, mergeNodes, splitNode } from '@shared/study/tree-commands';
import { ratedRounds } from '@shared/analysis/publish/node-ratings';
import { ratingsSection } from '@shared/report/sections/ratings';
import { expect, test } from 'vitest';
import { settingsThatApply } from '../../../src-renderer/stages/ratings/settings-that-apply';
import { expectLegible } from '../../support/drawing';
import { lastRound, runRound, smallStudy } from './support';

test('a round reports each criterion, each dimension and its response rate', () => {
  const state = smallStudy();
  const round = runRound(
    state,
    { A: [4, 4, 4, 1], B: [4, 3, 3, 2], C: [] },
    { criteria: ['relevance', 'clarity'] },
  );
  const { criteria, responseRate, flagged } = roundResults(state.study, round);
  expect(responseRate).toBe(2 / 3);
  expect(criteria.map(({ groups }) => groups.map(({ parent, sCviAve }) => [parent.name, sCviAve]))).toEqual([
    [['Conversation', 1]],
    [['Conversation', 0.5]],
  ]);
  expect(flagged.map(({ node, reasons }) => [node.name, reasons[0]!.en])).toEqual([
    ['Timing', 'Clarity: I-CVI 0.00 is below 0.78'],
  ]);
});

test("on Lawshe's scale the exact test decides", () => {
  const state = smallStudy();
  const round = runRound(
    state,
    { A: [3, 3], B: [3, 3], C: [3, 3], D: [3, 3], E: [3, 2] },
    { scale: LAWSHE_SCALE },
  );
  const { nodes } = roundResults(state.study, round).criteria[0];
  expect(nodes.map(({ passes, reasons }) => [passes, reasons[0]?.en])).toEqual([
    [true, undefined],
    [false, '4 said essential; 5 needed'],
  ]);
});

test('a threshold change is logged only once responses have arrived', () => {
  const state = smallStudy();
  const changes = [[], [4, 4]].map((cells) => {
    const { id } = runRound(state, { A: cells });
    state.run((edit) => setThresholds(edit, id, { maxCv: 0.25 }));
    state.run((edit) => setThresholds(edit, id, { maxCv: 0.25 }));
    return roundResults(state.study, lastRound(state)).notes.map(({ en }) => en);
  });
  expect(changes).toEqual([
    [],
    ['Changed on 2026-01-01, after responses had arrived: CV must be under from 0.3 to 0.25.'],
  ]);
});

test('authority scores that could exceed 1 are refused', () => {
  const state = smallStudy();
  const { id } = runRound(state, {});
  expect(() =>
    state.run((edit) =>
      setAuthorityTables(edit, id, { ...DEFAULT_AUTHORITY_TABLES, theory: [0.4, 0.2, 0.1] }),
    ),
  ).toThrow('sum');
});

function twoRounds() {
  const state = smallStudy();
  const first = runRound(state, { Alder: [4, 1], Birch: [2, 2], Cedar: [1, 4] });
  state.run((edit) => edit.update('nodes', first.items[1]!.nodeId, { name: 'Pacing' }));
  return { state, first, second: runRound(state, { Birch: [4, 4], Alder: [4, 4], Damson: [1, 1] }) };
}

test('stability pairs experts by identity, on unchanged items only', () => {
  const { state, first, second } = twoRounds();
  const { nodes, attrition, joined } = compareRounds(state.study, first, second, 'relevance');
  expect(nodes[0]!.stability).toMatchObject({ experts: 2, kept: 0.5, meanChange: 1 });
  expect(nodes[0]!.stability!.cvChange).toBeCloseTo(-Math.SQRT2 / 3, 12);
  expect(nodes[1]).toMatchObject({ status: 'reworded', stability: null });
  expect(attrition).toBeCloseTo(1 / 3, 12);
  expect(joined).toHaveLength(1);
});

test("a later form holds the distribution, the recipient's answer and the changes, and nobody else", () => {
  const { state, second } = twoRounds();
  const questions = ratingForm.questions(state.study, second, second.panel[0]!);
  const [tact, pacing] = questions.pages[0]!.groups[0]!.items;
  expect(tact!.last[0]!.distribution.map(({ count }) => count)).toEqual([1, 1, 0, 1]);
  expect(tact!.last[0]!.own!.en).toBe('2 Somewhat relevant');
  expect(pacing!.changes[0]!.en).toContain('It was "Timing"');
  for (const { id, pseudonym } of state.study.people)
    expect(JSON.stringify(questions)).not.toMatch(new RegExp(`${id}|${pseudonym}`));
});

test("a distribution that would reveal one other expert's answer is withheld", () => {
  const state = smallStudy();
  runRound(state, { A: [4, 4], B: [1, 1] });
  const round = runRound(state, { A: [] });
  const [item] = ratingForm.questions(state.study, round, round.panel[0]!).pages[0]!.groups[0]!.items;
  expect(item!.last[0]!.distribution).toEqual([]);
});

test('a response that does not fit the round is refused', () => {
  const state = smallStudy();
  const round = runRound(state, { A: [] });
  const { nodeId } = round.items[0]!;
  const check = (answers: typeof NO_RATING_ANSWERS) => () =>
    ratingForm.check(state.study, round, round.panel[0]!, answers);
  const valid = withRating(NO_RATING_ANSWERS, nodeId, 'relevance', 4);
  expect(check(valid)).not.toThrow();
  expect(check(withRating(valid, nodeId, 'relevance', 5))).toThrow('not on the scale');
  expect(check(withRating(valid, nodeId, 'clarity', 4))).toThrow('does not ask');
  expect(check({ ...valid, ratings: [...valid.ratings, ...valid.ratings] })).toThrow('twice');
});

test.each([pointScale(1, 4), pointScale(1, 9), LAWSHE_SCALE])(
  'the stacked bars are legible at any width',
  (scale) => {
    const state = smallStudy();
    state.run((edit) =>
      edit.update('nodes', state.study.nodes.at(-1)!.id, {
        name: '在合适的时机说出合适的话并留意对方的反应'.repeat(2),
      }),
    );
    const round = runRound(
      state,
      { A: [3, null], B: [1, null], C: ['cannotJudge', null] },
      { scale, thresholds: { countCannotJudge: true } },
    );
    const { nodes, criterion } = roundResults(state.study, round).criteria[0];
    for (const width of [280, 640])
      for (const language of ['en', 'zh'] as const)
        expectLegible(ratingBars({ round, criterion, nodes }, { width, language }));
  },
);

const reported = (state: ReturnType<typeof smallStudy>) =>
  JSON.stringify(ratingsSection(state.study, ratedRounds(state.study)));

test('no correction, removal or late addition gives an imported round a response rate', () => {
  const state = smallStudy();
  const round = runRound(state, { A: [4, 4], B: [3, 4], C: [4, 2] });
  const [a, b, c] = state.study.responses;
  state.run((edit) => [a, b, c].forEach((each) => edit.update('responses', each!.id, { channel: 'table' })));
  const answers = withRating(NO_RATING_ANSWERS, round.items[0]!.nodeId, 'relevance', 1);
  for (const change of [
    () => state.run((edit) => recordResponse(edit, round, a!.personId, answers, 'typed', 'A slip')),
    () => state.run((edit) => removeResponse(edit, b!.id)),
    () => state.run((edit) => recordResponse(edit, round, c!.personId, answers, 'form')),
  ]) {
    change();
    expect(roundResults(state.study, lastRound(state))).toMatchObject({ invited: null, responseRate: null });
    expect(reported(state)).not.toContain('invited,');
  }
  expect(reported(state)).toContain('corrected 1 response after receipt');
  state.run((edit) => edit.update('rounds', round.id, { invitationsKnown: true }));
  expect(reported(state)).toContain('Of 3 experts invited, 2 responded (66.7%)');
});

test('a figure that rests on some of the items says how many', () => {
  const state = smallStudy();
  state.run((edit) => addNode(edit, state.study.nodes[1]!.id, { name: 'Wit' }));
  runRound(state, { A: [3, 2], B: [3, 1] }, { scale: LAWSHE_SCALE });
  runRound(state, { A: [4, 2, 3], B: [4, 1] });
  // By hand: CVRs of 1 and −1; both experts rank Tact over Timing; CVs of 0 and √0.5 / 1.5.
  for (const sentence of [
    'The mean CVR was 0.00 (over 2 of the 3 items).',
    '0 of 3 items passed, and nobody rated 1.',
    'Kendall’s W was 1.00 (over 2 of the 3 items)',
    'The mean CV was 0.24 (over 2 of the 3 items).',
  ])
    expect(reported(state)).toContain(sentence);
});

test('a later form names every origin of a merged or split node, and calls none of them gone', () => {
  const state = smallStudy();
  const parent = state.study.nodes[1]!.id;
  state.run((edit) => ['Wit', 'Poise', 'Volume'].forEach((name) => addNode(edit, parent, { name })));
  const [tact, timing, wit, poise, volume] = runRound(state, { A: [4] }).items.map(({ nodeId }) => nodeId);
  state.run((edit) => {
    mergeNodes(edit, [mergeNodes(edit, [tact!, timing!], { name: 'Both' }), wit!], { name: 'Tact' });
    splitNode(edit, poise!, [{ name: 'Poise' }, { name: 'Calm' }]);
    edit.remove('nodes', volume!);
  });
  const round = runRound(state, { A: [] });
  const { lastRound: last, pages } = ratingForm.questions(state.study, round, round.panel[0]!);
  expect(last!.notes.map(({ en }) => en)).toEqual(['No longer in the framework: Volume.']);
  expect(pages[0]!.groups[0]!.items.map(({ changes }) => changes[0]!.en)).toEqual([
    'New in this round, made from Tact, Timing and Wit.',
    'New in this round, made from Poise.',
    'New in this round, made from Poise.',
  ]);
});

test("what was asked on Lawshe's scale is called necessity in later forms and tables", () => {
  const state = smallStudy();
  const given = { A: [3, 3], B: [3, 3], C: [3, 3], D: [3, 3], E: [3, 2] };
  const first = runRound(state, given, { scale: LAWSHE_SCALE });
  const second = runRound(state, { A: [] }, { scale: LAWSHE_SCALE });
  const { pages } = ratingForm.questions(state.study, second, second.panel[0]!);
  expect(pages[0]!.groups[0]!.items[0]!.last.map(({ name }) => name)).toEqual([
    { en: 'Necessity', zh: '必要性' },
  ]);
  expect(criterionColumn.cell({ round: first, criterion: 'relevance' }, 0)).toMatchObject({
    en: 'Necessity',
  });
  expect(JSON.stringify(ratingFigures(state.study))).not.toContain('Relevance');
});

test("boundary values, carried over from an earlier round, flag nothing on Lawshe's scale", () => {
  const state = smallStudy();
  state.run((edit) => addNode(edit, state.study.nodes[1]!.id, { name: 'Tone' }));
  // Nine of ten reach Ayre and Scally's critical count, so all three pass. As points, the third is below the others.
  const given = Object.fromEntries([...'ABCDEFGHIJ'].map((name) => [name, [3, 3, name === 'A' ? 2 : 3]]));
  const round = runRound(state, given, { scale: LAWSHE_SCALE, thresholds: { boundaryValues: true } });
  const { flagged, criteria } = roundResults(state.study, round);
  expect([flagged, criteria[0].boundaries]).toEqual([[], null]);
});

test('after a round of tallies, a form calls no rating its recipient’s own', () => {
  const state = smallStudy();
  runRound(state, { A: [4, 4], B: [3, 2], C: [3, 1] }, { areCounts: true });
  const next = runRound(state, { A: [] });
  const [last] = ratingForm.questions(state.study, next, next.panel[0]!).pages[0]!.groups[0]!.items[0]!.last;
  expect([last!.own, last!.distribution.map(({ count }) => count)]).toEqual([null, [0, 0, 2, 1]]);
});

test('a yes/no scale offers no limit for the CV, which its rule does not test', () => {
  const keysOn = (high: number) => {
    const scale = pointScale(1, high);
    return settingsThatApply({ scale, criteria: ['relevance'], thresholds: defaultThresholds(scale) }).map(
      ({ key }) => key,
    );
  };
  expect(keysOn(2)).not.toContain('maxCv');
  expect(keysOn(3)).toContain('maxCv');
});
