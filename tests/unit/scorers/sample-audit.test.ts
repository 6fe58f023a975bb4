import { auditWorkbook } from '@shared/analysis/scorers/workbook';
import type { ResultTable } from '@shared/measures/table';
import { auditResults } from '@shared/analysis/scorers/audit-results';
import { LANGUAGES } from '@shared/messages/message';
import { scoreScatter } from '@shared/report/charts/score-plots';
import { scorersSection } from '@shared/report/sections/scorers';
import { beforeAll, expect, test } from 'vitest';
import { expectLegible } from '../../support/drawing';
import { folderStudy, writtenAndRead } from '../../support/folder';
import { sampleStudy } from '../../support/sample';
import { testStudy } from '../../support/study';

const resampling = { resamples: 50, seed: 1 };
const SCORES =
  'case,Dr Wen,Dr Ito,gpt,text\nsecret-1,1,2,3,a secret\nsecret-2,2,2,4,\nsecret-3,3,4,5,\nsecret-4,1,1,3,';
const namedExperts = () =>
  folderStudy({
    'scores.csv': SCORES,
    'study.json': '{"audits": {"scores": {"experts": ["Dr Wen", "Dr Ito"]}}}',
  });
let sample: Awaited<ReturnType<typeof sampleStudy>>;
beforeAll(async () => void (sample = await sampleStudy()));

test("the sample's audit is linked to the framework, and has a biased scorer and a rerun", () => {
  const audit = sample.audits[0]!;
  expect(audit.facets.map(({ nodeId }) => sample.nodes.find(({ id }) => id === nodeId)?.name)).toEqual(
    audit.facets.map(({ name }) => name),
  );
  expect(audit.reruns).toEqual([['General model run 1', 'General model run 2']]);
  expect(auditResults(audit, resampling).scorers[0]?.biased).toBe(true);
});

test('an audit written to a folder and read again has the same results', async () => {
  const again = await writtenAndRead({ ...testStudy().study, nodes: sample.nodes, audits: sample.audits });
  expect(auditResults(again.audits[0]!, resampling)).toEqual(auditResults(sample.audits[0]!, resampling));
  expect(again.audits[0]?.facets.filter(({ nodeId }) => !nodeId)).toEqual([]);
});

test("a de-identified folder has neither the experts' names nor the cases' text", async () => {
  const [audit] = (await writtenAndRead(await namedExperts(), false)).audits;
  expect(audit).toMatchObject({ raters: ['Rater 1', 'Rater 2', 'gpt'], experts: ['Rater 1', 'Rater 2'] });
  expect(audit?.cases[0]?.text).toBe('');
});

test('the report section names no expert or case, and is absent without an audit', async () => {
  const section = JSON.stringify(scorersSection(await namedExperts(), resampling));
  expect(section).toContain('points too high');
  expect(section).toContain('combined score was rounded to the nearest point');
  expect(section).not.toMatch(/Dr |secret/);
  expect(scorersSection(testStudy().study, resampling)).toBeNull();
});

test('the report has one table of each kind, whatever the number of facets', () => {
  const { results } = scorersSection({ ...sample, responses: [] }, resampling)!;
  const tables = results.filter((block) => block.kind === 'table');
  expect(tables).toHaveLength(9);
  expect((tables[0] as ResultTable).entries.filter((entry) => typeof entry === 'string')).toEqual([
    'Listening',
    'Acknowledging feelings',
    'Fitting help',
  ]);
});

test.each(LANGUAGES)('the charts are legible in %s, narrow and wide, full and empty', (language) => {
  const figures = scorersSection(sample, resampling)!.results.filter((block) => block.kind === 'figure');
  expect(figures.length).toBeGreaterThan(3);
  for (const width of [300, 640]) {
    for (const { layout } of figures) expectLegible(layout({ width, language }));
    const axes: [string, string] = [
      'A scorer with a very long name that goes on and on and on'.repeat(3),
      '评分器',
    ];
    for (const points of [[], [{ case: 'a', x: 1000, y: 1000 }]])
      expectLegible(scoreScatter({ title: { en: '', zh: '' }, points, axes, cut: 3 }, { width, language }));
  }
});

test('the workbook holds both bounds of an interval, unrounded', () => {
  const results = auditResults(sample.audits[0]!, resampling);
  const [header, row] = auditWorkbook(sample.audits[0]!, results, 'en', { facet: { en: 'indicator' } })[0]!
    .rows;
  expect(header![0]).toBe('Indicator');
  const { facet, id, n, pearson } = results.scorers[0]!;
  expect(row!.slice(0, 6)).toEqual([facet, id, n, pearson.value, ...pearson.ci!]);
});
