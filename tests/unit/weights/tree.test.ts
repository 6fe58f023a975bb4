import { compareGroups, dividingColumns } from '@shared/analysis/weights/expert-groups';
import { worstPairsToReask } from '@shared/analysis/weights/reask';
import { mostInfluential, underEachMethod, robustnessOf } from '@shared/analysis/weights/robustness';
import { surenessTable } from '@shared/analysis/weights/robustness-tables';
import { treeWeights } from '@shared/analysis/weights/tree-weights';
import { pairwiseForm } from '@shared/exchange/forms/pairwise-form';
import { readStudyFolder, writeStudyFolder } from '@shared/formats/folder/study-folder';
import { worksheetOf } from '@shared/measures/worksheet';
import { LANGUAGES } from '@shared/messages/message';
import { ratioBeside } from '@shared/messages/weights/judgments';
import { weightingInWords } from '@shared/messages/weights/sources';
import { expertWeights } from '@shared/report/charts/expert-weights';
import { sunburst } from '@shared/report/charts/sunburst';
import { weightedTree } from '@shared/report/charts/weighted-tree';
import { sum } from '@shared/stats/descriptives';
import { fixedContext } from '@shared/study/context';
import { findPerson } from '@shared/study/people';
import { asInvited, knowsInvitations, roundsOf } from '@shared/study/rounds';
import type { Study } from '@shared/study/study';
import { LEVELS } from '@shared/study/tree';
import { addNode, moveNode, removeNode, rewordNode } from '@shared/study/tree-commands';
import { chooseForSet, startPairwiseRound } from '@shared/study/weights/commands';
import { excludeExpert } from '@shared/study/weights/exclusions';
import { SCALE_POINTS, withAnswer } from '@shared/study/weights/judgments';
import { pairsOf } from '@shared/study/weights/pair-design';
import { changeWeightSettings } from '@shared/study/weights/settings';
import { chooseSource } from '@shared/study/weights/sources';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { expectLegible } from '../../support/drawing';
import { sampleStudy } from '../../support/sample';
import { consistentRows, cyclicRows, studyWithTree } from './support';

const RESAMPLING = { resamples: 200, seed: 1 };
const nodeIn = (study: Study, name: string) =>
  treeWeights(study, RESAMPLING).nodes.find((node) => node.name === name)!;
const statuses = (study: Study) => treeWeights(study).sets.map(({ status }) => status);

/** Every node's figures by name, rounded past the solver's last digits. */
const figuresOf = (study: Study) =>
  Object.fromEntries(
    treeWeights(study, RESAMPLING).nodes.map(({ name, status, globalWeight, interval, rankRange }) => [
      name,
      [
        status,
        rankRange,
        ...[globalWeight, ...(interval ?? [])].map((value) => value && Math.round(value * 1e7 + 0.123)),
      ],
    ]),
  );

async function weighted(...rows: string[]) {
  const state = studyWithTree();
  await state.compare(...rows);
  return state;
}

describe('the weighted tree', () => {
  it('multiplies local weights down, and gives an only child all of its parent', async () => {
    const { study } = await weighted(...consistentRows('Ada'));
    expect(nodeIn(study, 'Timing').globalWeight).toBeCloseTo((4 / 7) * 0.75, 12);
    expect(nodeIn(study, 'Apology')).toMatchObject({ status: 'onlyChild', localWeight: 1, interval: null });
    expect(nodeIn(study, 'Apology').globalWeight).toBeCloseTo(0.05, 12);
  });

  it('pools judgments by their geometric mean and priorities by their arithmetic mean', async () => {
    const { study } = await weighted('Ada,,Talk,Care,9', 'Bo,,Talk,Care,1');
    expect(treeWeights(study).nodes[0]!.localWeight).toBeCloseTo(3 / 4, 12);
    expect(treeWeights(study, null, { aggregate: 'priorities' }).nodes[0]!.localWeight).toBeCloseTo(0.7, 12);
  });

  it('gives the jackknife interval over the experts on a weight’s path', async () => {
    const { study } = await weighted(
      'A,,Talk,Care,1',
      'B,,Talk,Care,2',
      'C,,Talk,Care,4',
      'D,Care,Support,Repair,4',
    );
    // R: plogis(t.test(log(c(1, 2, 4)))$conf.int)
    expect(nodeIn(study, 'Talk').interval).toEqual([expect.closeTo(0.26332, 4), expect.closeTo(0.91796, 4)]);
    expect(nodeIn(study, 'Support')).toMatchObject({ localInterval: null, interval: null });
    expect(nodeIn(study, 'Apology').localInterval).toEqual([1, 1]);
    expect(nodeIn({ ...study, uncorrected: ['weightIntervals'] }, 'Support').localInterval).toEqual([
      expect.closeTo(0.8),
      expect.closeTo(0.8),
    ]);
  });

  it('gives no interval, and says why, where the experts all said the same', async () => {
    const { nodes, notes } = treeWeights(
      (await weighted('A,,Talk,Care,3', 'B,,Talk,Care,3')).study,
      RESAMPLING,
    );
    expect(nodes[0]!.interval).toBeNull();
    expect(notes.map(({ en }) => en).join()).toContain('no interval can be estimated for: Talk and Care');
  });

  it('weights a level’s consistency by the parents, a set of two adding nothing', async () => {
    const { study } = await weighted('Ada,,Talk,Care,3', 'Ada,Care,Support,Repair,4', ...cyclicRows('Ada'));
    // By hand: λmax = 1 + 5 + 1/5, so CI = 1.6.
    expect(treeWeights(study).levels.map(({ consistencyRatio }) => consistencyRatio)).toEqual([
      0,
      expect.closeTo(1.6 / 0.58, 10),
      null,
    ]);
  });

  it('never assumes equal weights, and reports them where they are chosen', async () => {
    const state = await weighted('Ada,Care,Support,Repair,4');
    expect(nodeIn(state.study, 'Support')).toMatchObject({
      localWeight: expect.closeTo(0.8),
      globalWeight: null,
    });
    state.run((edit) => chooseForSet(edit, null, 'equal'));
    expect(nodeIn(state.study, 'Support').globalWeight).toBeCloseTo(0.4, 12);
    expect(treeWeights(state.study).notes.map(({ en }) => en)).toContain(
      'Equal weights were chosen, not judged, for: Categories.',
    );
  });

  it('draws again when a resample leaves a set without a judge', async () => {
    const { study } = await weighted(...consistentRows('Ada'), 'Bo,,Talk,Care,1', 'Cy,,Talk,Care,5');
    expect(treeWeights(study, RESAMPLING).resampling?.redrawn).toBeGreaterThan(40);
    expect(nodeIn(study, 'Tact').rankRange?.every(Number.isFinite)).toBe(true);
  });

  it('sums to 1 on each level, whatever the experts are called and the rows’ order', async () => {
    const sets = [
      ['', 'A', 'B', 'C'],
      ['A', 'A1', 'A2', 'A3'],
      ['B', 'B1', 'B2'],
      ['A1', 'x', 'y'],
    ] as const;
    const paths = [
      'A',
      'B',
      'C',
      'A>A1',
      'A>A2',
      'A>A3',
      'B>B1',
      'B>B2',
      'C>C1',
      'A>A1>x',
      'A>A1>y',
      'A>A2>p',
      'A>A3>q',
      'B>B1>r',
      'B>B2>s',
      'C>C1>t',
    ];
    const pairs = sets.flatMap(([parent, ...members]) =>
      pairsOf(members).map(({ left, right }) => `${parent},${left},${right}`),
    );
    const panels = fc.array(fc.array(fc.constantFrom(...SCALE_POINTS), { minLength: 8, maxLength: 8 }), {
      minLength: 2,
      maxLength: 6,
    });
    await fc.assert(
      fc.asyncProperty(panels, async (panel) => {
        const rows = (name: (seat: number) => string) =>
          panel.flatMap((values, seat) =>
            pairs.map((pair, index) => `${name(seat)},${pair},${values[index]}`),
          );
        const [first, second] = [studyWithTree(paths), studyWithTree(paths)];
        await first.compare(...rows((seat) => `E${seat}`));
        await second.compare(...rows((seat) => `专家${9 - seat}`).reverse());
        const { nodes } = treeWeights(first.study);
        for (const level of LEVELS)
          expect(
            sum(nodes.filter((node) => node.level === level).map((node) => node.globalWeight!)),
          ).toBeCloseTo(1, 12);
        expect(figuresOf(second.study)).toEqual(figuresOf(first.study));
      }),
      { numRuns: 15 },
    );
  });
});

describe('a tree that changes', () => {
  it('keeps its judgments through renaming and reordering', async () => {
    const state = await weighted(...consistentRows('Ada'));
    state.run((edit) => rewordNode(edit, state.id('Timing'), { name: 'Pace' }));
    state.run((edit) => moveNode(edit, state.id('Pace'), state.id('Talk'), 2));
    expect(nodeIn(state.study, 'Pace').localWeight).toBeCloseTo(4 / 7, 12);
  });

  it('marks only the changed set stale, and weights it again from a new round', async () => {
    const state = await weighted(...consistentRows('Ada'));
    state.run((edit) => addNode(edit, state.id('Care'), { name: 'Warmth' }));
    expect(statuses(state.study)).toEqual(['weighted', 'weighted', 'stale']);
    expect(treeWeights(state.study).sets[2]!.canKeep).toBe(false);
    await state.compare('Bo,Care,Support,Repair,1', 'Bo,Care,Warmth,Repair,2');
    expect(roundsOf(state.study, 'pairwise')).toHaveLength(2);
    expect(nodeIn(state.study, 'Warmth').globalWeight).toBeCloseTo(0.5 * 0.25, 12);
  });

  it('uses the remaining judgments after a removal only once they are kept', async () => {
    const state = await weighted(...consistentRows('Ada'));
    state.run((edit) => removeNode(edit, state.id('Tact')));
    expect(nodeIn(state.study, 'Timing')).toMatchObject({ status: 'stale', localWeight: null });
    state.run((edit) => chooseForSet(edit, state.id('Talk'), 'keep'));
    expect(nodeIn(state.study, 'Timing').localWeight).toBeCloseTo(0.8, 12);
  });

  it('lets chosen equal weights lapse when the members change', () => {
    const state = studyWithTree();
    state.run((edit) => chooseForSet(edit, null, 'equal'));
    state.run((edit) => addNode(edit, null, { name: 'Conduct' }));
    expect(statuses(state.study)[0]).toBe('stale');
  });
});

describe('inconsistent experts', () => {
  const panel = () => weighted(...consistentRows('Ada'), 'Bo,,Talk,Care,1/3', ...cyclicRows('Bo'));

  it('count until they are excluded, and then only in that set', async () => {
    const state = await panel();
    const used = (overrides = {}) =>
      treeWeights(state.study, null, overrides).sets.map(({ group }) => group?.expertsUsed);
    expect(used()).toEqual([2, 2, 1]);
    expect(used({ excludeAbove: 0 })).toEqual([2, 1, 1]);
    const exclusion = { personId: findPerson(state.study, 'Bo')!.id, scope: 'set', parentId: null } as const;
    expect(() => state.run((edit) => excludeExpert(edit, { ...exclusion, reason: ' ' }))).toThrow(/reason/);
    state.run((edit) => excludeExpert(edit, { ...exclusion, reason: 'Reversed the scale' }));
    expect(used()).toEqual([1, 2, 1]);
  });

  it('who are excluded everywhere stay out of a changed set whose judgments are then kept', async () => {
    const state = await panel();
    const personId = findPerson(state.study, 'Bo')!.id;
    state.run((edit) => removeNode(edit, state.id('Tact')));
    state.run((edit) =>
      excludeExpert(edit, { personId, scope: 'everywhere', parentId: null, reason: 'Cyclic' }),
    );
    state.run((edit) => chooseForSet(edit, state.id('Talk'), 'keep'));
    expect(treeWeights(state.study).sets[1]!.group?.expertsUsed).toBe(1);
  });

  it.each(['set', 'everywhere'] as const)(
    'are excluded (%s) only for the answers that they gave',
    async (scope) => {
      const state = await panel();
      const talk = () => treeWeights(state.study).sets[1]!.group?.expertsUsed;
      const personId = findPerson(state.study, 'Bo')!.id;
      state.run((edit) =>
        excludeExpert(edit, { personId, scope, parentId: state.id('Talk'), reason: 'Cyclic' }),
      );
      await state.compare(...cyclicRows('Bo').reverse(), 'Bo,Care,Support,Repair,2');
      expect(talk()).toBe(1);
      state.run((edit) => removeNode(edit, state.id('Tact')));
      state.run((edit) => chooseForSet(edit, state.id('Talk'), 'keep'));
      expect(talk()).toBe(1);
      await state.compare('Ada,Talk,Timing,Listening,4', 'Bo,Talk,Timing,Listening,2');
      expect(talk()).toBe(2);
      expect(
        treeWeights(state.study)
          .notes.map(({ en }) => en)
          .join(),
      ).toContain('Earlier answers of Bo were excluded');
    },
  );

  it('are shown in and out of the weights, and asked only their worst pairs again', async () => {
    const state = await panel();
    const weights = treeWeights(state.study);
    const { withEveryone, withoutFlagged } = robustnessOf(state.study, weights);
    expect(withoutFlagged[1]).toBeCloseTo(0.5 * (4 / 7), 12);
    expect(withEveryone[1]).toBeCloseTo((0.5 * 2) / (2 + Math.SQRT2 + 1), 12);
    expect(worstPairsToReask(weights)).toMatchObject([
      {
        personId: findPerson(state.study, 'Bo')!.id,
        sets: [{ parentId: state.id('Talk'), pairs: { length: 3 } }],
      },
    ]);
  });
});

describe('robustness', () => {
  it('names the expert who moves a weight most', async () => {
    const { study } = await weighted('Ada,,Talk,Care,1', 'Bo,,Talk,Care,8', 'Cy,,Talk,Care,1');
    const [talk, timing] = mostInfluential(study, treeWeights(study));
    expect(talk).toEqual({ expert: 'Bo', change: expect.closeTo(1 / 2 - 2 / 3, 12) });
    expect(timing).toBeNull();
  });

  it('says which weights are local, beneath a set without weights', async () => {
    const { study } = await weighted('Ada,,Talk,Care,2');
    const weights = treeWeights(study);
    const { rows } = worksheetOf(surenessTable(weights, robustnessOf(study, weights)), 'en');
    expect(new Set(rows.map((row) => row[1]))).toEqual(
      new Set(['Weight shown', 'Global weight', 'Local weight', null]),
    );
  });

  it('finds an order that depends on the pooling', async () => {
    // The judgments multiply to 9/8, for Talk; the weights average 0.475, for Care.
    const { study } = await weighted(
      'Ada,,Talk,Care,9',
      'Bo,,Care,Talk,2',
      'Cy,,Care,Talk,2',
      'Di,,Care,Talk,2',
    );
    expect(underEachMethod(study, treeWeights(study)).map(({ reordered }) => reordered.length)).toEqual([
      0, 2, 0, 2, 0, 2,
    ]);
  });

  it('compares experts by field', async () => {
    const state = await weighted(
      'Ada,,Talk,Care,4',
      'Bo,,Talk,Care,3',
      'Cy,,Talk,Care,1',
      'Di,,Talk,Care,1.5',
    );
    state.run((edit) => changeWeightSettings(edit, { aggregate: 'priorities' }));
    state.run((edit) =>
      state.study.people.forEach(({ id }, index) =>
        edit.update('people', id, { field: index < 2 ? 'Law' : 'Art' }),
      ),
    );
    const weights = treeWeights(state.study);
    expect(dividingColumns(state.study, weights)).toEqual(['field']);
    // The jackknife of a mean is its usual error. R: t.test(c(.5, .6), c(.8, .75))
    expect(compareGroups(state.study, weights, 'field')[1]!.differences[0]).toEqual({
      value: expect.closeTo(-0.225, 12),
      ci: [expect.closeTo(-0.5709261, 5), expect.closeTo(0.1209261, 5)],
    });
  });
});

describe('answers from a form', () => {
  it('keep the first answer through revisions, until the expert returns to it', () => {
    const revised = withAnswer(
      [{ left: 'a', right: 'b', value: 5 }],
      { left: 'b', right: 'a', value: 2 },
      true,
    );
    expect(withAnswer(revised, { left: 'a', right: 'b', value: 3 }, true)).toEqual([
      { left: 'a', right: 'b', value: 3, first: 5 },
    ]);
    expect(withAnswer(revised, { left: 'a', right: 'b', value: 5 }, true)).toEqual([
      { left: 'a', right: 'b', value: 5 },
    ]);
  });

  it('are refused when they do not fit the round', async () => {
    const { study, id } = await weighted('Ada,,Talk,Care,3');
    const check =
      (...rows: [string, string, number][]) =>
      () =>
        pairwiseForm.check(study, roundsOf(study, 'pairwise')[0]!, study.people[0]!.id, {
          judgments: rows.map(([left, right, value]) => ({ left: id(left), right: id(right), value })),
        });
    expect(check(['Care', 'Talk', 1 / 7])).not.toThrow();
    expect(check(['Talk', 'Care', 12])).toThrow(/not on the 1–9 scale/);
    expect(check(['Timing', 'Tact', 2])).toThrow(/does not ask/);
    expect(check(['Talk', 'Care', 2], ['Care', 'Talk', 2])).toThrow(/twice/);
  });
});

it('a study folder reproduces every weight and interval', async () => {
  const state = await weighted(
    ...consistentRows('Ada').slice(0, 4),
    'Bo,,Talk,Care,0.37',
    ...cyclicRows('Bo'),
    'Cy,,Care,Talk,7',
    ...cyclicRows('Cy'),
  );
  state.run((edit) => {
    changeWeightSettings(edit, { method: 'geometric', aggregate: 'priorities', randomIndex: 'chinese' });
    chooseForSet(edit, state.id('Care'), 'equal');
    excludeExpert(edit, {
      personId: findPerson(state.study, 'Cy')!.id,
      scope: 'set',
      parentId: state.id('Talk'),
      reason: 'Cyclic',
    });
  });
  const files = writeStudyFolder(state.study, {
    identities: false,
    comments: false,
    transcripts: false,
    language: 'en',
  });
  const { study } = await readStudyFolder(
    files.map((file) => ({ path: file.name, read: () => file })),
    { name: 'copy' },
    fixedContext(),
  );
  expect(figuresOf(study)).toEqual(figuresOf(state.study));
  expect(treeWeights(study).notes).toEqual(treeWeights(state.study).notes);
});

it('the sample has one inconsistent expert, and its figures are legible', async () => {
  const sample = treeWeights(await sampleStudy(), RESAMPLING);
  expect(
    new Set(
      sample.sets.flatMap(({ experts }) => experts.filter(({ flagged }) => flagged).map(({ name }) => name)),
    ),
  ).toEqual(new Set(['Expert 19']));
  const partial = treeWeights((await weighted('Ada,Care,Support,Repair,4')).study);
  for (const language of LANGUAGES) {
    for (const width of [480, 640, 1000]) {
      for (const { nodes, sets } of [sample, partial]) {
        const canvas = { width, language };
        [
          weightedTree(nodes, canvas),
          sunburst(nodes, canvas),
          expertWeights(sets.at(-1)!, 0.1, canvas),
        ].forEach(expectLegible);
      }
    }
  }
});

describe('what is said of the weights', () => {
  it('gives a threshold with all its digits, and a ratio apart from it', async () => {
    const state = studyWithTree();
    await state.compare(...cyclicRows('Ada'));
    const { notes } = treeWeights(state.study, null, { maxCr: 0.085 });
    expect(notes.map(({ en }) => en).join()).toContain('a consistency ratio above 0.085 and still counts');
    expect([0.1004, 0.0996].map((ratio) => ratioBeside(ratio, 0.1))).toEqual(['0.1004', '0.100']);
  });

  it('counts a set as having another source only while it is there and differs', () => {
    const state = studyWithTree();
    const said = () => weightingInWords(treeWeights(state.study)).en;
    state.run((edit) => chooseSource(edit, state.id('Care'), 'equal'));
    expect(said()).toContain('1 set with another source');
    state.run((edit) => removeNode(edit, state.id('Care')));
    expect(said()).not.toContain('another source');
  });

  it('claims no full response for a table in a round that was started with nobody', async () => {
    const state = studyWithTree();
    const setup = asInvited({ name: 'Round', panel: [], instructions: '', consent: '' });
    state.run((edit) => startPairwiseRound(edit, setup, { parentIds: [null] }));
    await state.compare('Ada,,Talk,Care,3');
    expect(state.study.rounds.map((round) => knowsInvitations(state.study, round))).toEqual([false]);
  });
});
