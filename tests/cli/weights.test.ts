import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { facetwork, jsonOf, scratchFolder } from '../support/cli';

function folderOf(files: Record<string, string>) {
  const folder = scratchFolder();
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
  return folder;
}

// Ada is consistent (4 : 2 : 1); Bo goes round in a circle, so by hand λmax is 6.2 and CI 1.6.
const PANEL = 'expert,left,right,value\nAda,A,B,2\nAda,B,C,2\nAda,A,C,4\nBo,A,B,5\nBo,B,C,5\nBo,C,A,5';

it('ahp lists excluded experts with their worst judgment, by the chosen random index', () => {
  const file = join(folderOf({ 'panel.csv': PANEL }), 'panel.csv');
  expect(jsonOf('ahp', file, '--exclude-above', '0.1', '--random-index', 'Saaty 2005')).toMatchObject({
    weights: { A: expect.closeTo(4 / 7, 12) },
    weightIntervals: { A: null },
    excluded: ['Bo'],
    experts: [
      { id: 'Ada', consistencyRatio: 0, worstJudgment: null },
      {
        id: 'Bo',
        consistencyRatio: expect.closeTo(1.6 / 0.52, 10),
        worstJudgment: { left: 'A', right: 'B', value: 5, suggested: 1 / 9 },
      },
    ],
  });
  expect(facetwork(['ahp', file, '--random-index', 'mine'])).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('saaty-1980'),
  });
});

it('build takes its method from study.json unless a flag overrides it', () => {
  const folder = folderOf({
    'framework.csv': 'category,dimension,facet\nA,,\nB,,\nC,,',
    'comparisons.csv': PANEL,
    'study.json': '{"excludeAbove": 0.1}',
  });
  expect(jsonOf('build', folder).comparisons).toMatchObject([{ parent: null, expertsUsed: 1 }]);
  expect(jsonOf('build', folder, '--exclude-above', '5').comparisons).toMatchObject([{ expertsUsed: 2 }]);
});

it('build refuses a folder without a framework', () => {
  const { status, stderr } = facetwork(['build', folderOf({ 'comparisons.csv': PANEL })]);
  expect([status, stderr]).toEqual([2, expect.stringContaining('framework.csv')]);
});
