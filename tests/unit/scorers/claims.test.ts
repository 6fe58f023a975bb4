import { auditResults } from '@shared/analysis/scorers/audit-results';
import { scorerFigures } from '@shared/analysis/scorers/frozen-figures';
import { scorersSection } from '@shared/report/sections/scorers';
import { intraclassCorrelation } from '@shared/stats/icc';
import { seededRandom } from '@shared/stats/random';
import { settingsFor } from '@shared/study/scorers/settings';
import { expect, test } from 'vitest';
import { folderStudy } from '../../support/folder';
import { join, resultsOf } from './scores';

test('the ICC has the interval that psych::ICC gives for the table of Shrout and Fleiss (1979)', () => {
  const { icc21, icc21Ci } = intraclassCorrelation([
    [9, 6, 8, 7, 10, 6],
    [2, 1, 4, 1, 5, 2],
    [5, 3, 6, 2, 6, 4],
    [8, 2, 8, 6, 9, 7],
  ]);
  expect([icc21, ...icc21Ci!]).toEqual(
    [0.28976378, 0.0187865134, 0.76108437].map((value) => expect.closeTo(value, 7)),
  );
});

test('an ICC interval is absent for perfect agreement, and otherwise encloses its estimate', () => {
  expect(
    intraclassCorrelation([
      [1, 2, 3],
      [1, 2, 3],
    ]),
  ).toEqual({ icc21: 1, icc21Ci: null });
  const random = seededRandom(5);
  for (let draw = 0; draw < 300; draw++) {
    const column = () => Array.from({ length: 3 + (draw % 5) }, () => Math.ceil(random() * 3));
    const { icc21, icc21Ci } = intraclassCorrelation([column(), column()]);
    if (icc21Ci) expect(icc21Ci[0] <= icc21! && icc21! <= icc21Ci[1] && icc21Ci[1] <= 1).toBe(true);
  }
});

test('a large bias on few cases is called uncertain, and only a narrow interval small', async () => {
  const few = await resultsOf({ expert: [40, 50, 60, 70], gpt: [90, 45, 62, 91] });
  expect(few.scorers[0]!.reading.en).toMatch(
    /do not establish that it correlates.*\+17.00 points.*nor rule out a large one/,
  );
  const expert = [10, 20, 30, 40, 50, 60, 70, 80];
  const close = await resultsOf({ expert, gpt: expert.map((score, index) => score + (-1) ** index) });
  expect(close.scorers[0]!.reading.en).toMatch(/is strong.*Any bias is small/);
});

test('Methods counts the cases and experts that each figure rests on', async () => {
  const study = await folderStudy({
    'scores.csv': 'case,expert 1,expert 2,gpt,llama\na,1,,2,\nb,2,,2,\nc,3,,4,\nd,,4,,\ne,,,3,3',
  });
  const methods = JSON.stringify(scorersSection(study, { resamples: 10, seed: 1 })!.methods);
  expect(methods).toContain('gpt was checked against 1 expert on 3 cases.');
  expect(methods).toContain('llama shared no case with the experts');
});

test("a scorer is held to the experts' agreement on its own cases", async () => {
  const { scorers } = await resultsOf({
    'expert 1': [1, 2, 3, 1, 5],
    'expert 2': [1, 2, 3, 5, 1],
    gpt: [2, 3, 4, null, null],
  });
  expect(scorers[0]!.reading.en).toContain(
    'It is 1.00 points from a single expert on average; the experts are 0.00 from each other.',
  );
});

const EXPERT = [1, 2, 3, 4, 5, 3];

test('a scorer that matches the experts has no interval of no width, and is told why', async () => {
  const group = ['a', 'a', 'a', 'b', 'b', 'b'];
  const columns = { expert: EXPERT, 'gpt run 1': EXPERT, 'gpt run 2': EXPERT, group, outcome: EXPERT };
  const results = await resultsOf(columns);
  expect(results.scorers[0]).toMatchObject({
    pearson: { value: 1, ci: null },
    bias: 0,
    biasCi: null,
    limitsOfAgreement: null,
    groups: [{ biasCi: null }, { biasCi: null }],
    outcome: { pearson: { value: 1, ci: null }, referencePearson: { value: 1, ci: null } },
    reading: {
      en: 'Its correlation with the experts is strong (r = 1.00 on 6 cases). It gave each of these cases the experts’ score.',
    },
  });
  expect(results.drift).toMatchObject([{ meanShift: 0, shiftCi: null }]);
  expect(results.notes.map(({ en }) => en).join()).toMatch(/would claim certainty.*none moved/);
});

test('a scorer that is always 1.1 too high is biased, though rounding leaves its interval a trace of width', async () => {
  const { scorers } = await resultsOf({ expert: EXPERT, gpt: [2.1, 3.1, 4.1, 5.1, 6.1, 4.1] });
  expect(scorers[0]).toMatchObject({ bias: expect.closeTo(1.1), biasCi: null, biased: true });
});

test('a release still holds the point that such an interval was first frozen as', async () => {
  const study = await folderStudy({ 'scores.csv': 'case,expert,gpt\na,1,1\nb,2,2\nc,3,3\nd,5,5' });
  const [correlation, agreement] = scorerFigures(study, { resamples: 10, seed: 1 });
  expect(correlation!.values).toMatchObject({ pearsonLow: 1, pearsonHigh: 1 });
  expect(agreement!.values).toMatchObject({ biasLow: 0, biasHigh: 0 });
});

test('without resamples, two scorers are not said to differ by the same on every case', async () => {
  const { scores } = await join({ 'a.csv': 'case,expert,gpt,llama\na,1,1,3\nb,2,3,2\nc,3,3,5\nd,5,4,1' });
  const { comparisons } = auditResults({ ...scores, ...settingsFor(scores, {}) }, { resamples: 0, seed: 1 });
  expect(comparisons[0]!.reading.en).toMatch(/^Too few resamples/);
});
