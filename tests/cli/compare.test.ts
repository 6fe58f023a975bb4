import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, test } from 'vitest';
import { facetwork, scratchFolder } from '../support/cli';
import { fixture } from '../support/paths';

const SAMPLE = ['compare', fixture('sample-study', 'scores.csv'), '--reference', 'Rater 1,Rater 2,Rater 3'];

test('the readable output has every part of an audit and names its method', () => {
  const { stdout } = facetwork([...SAMPLE, '--cut', '4']);
  for (const part of [
    'But it is biased',
    'The experts among themselves',
    'On the shared cases and on all',
    'Drift between runs',
    'Error by subgroup',
    'Correlation with the outcome',
    'Largest disagreements',
    'paired percentile bootstrap',
  ])
    expect(stdout).toContain(part);
});

test('the same input gives the same bytes, and --pair narrows the comparisons', () => {
  const args = [...SAMPLE, '--json', '--pair', 'tuned scorer,General model run 1'];
  const { stdout } = facetwork(args);
  expect(facetwork(args).stdout).toBe(stdout);
  expect(JSON.parse(stdout).comparisons).toMatchObject(
    Array(3).fill({ n: 24, first: { id: 'Tuned scorer' } }),
  );
});

test('files are joined, with columns named by flags and unmatched ids listed', () => {
  const folder = scratchFolder();
  writeFileSync(
    join(folder, 'people.csv'),
    'site,code,panel,age\nnorth,a,1,30\nnorth,b,2,41\nsouth,c,4,52\nsouth,d,3,28',
  );
  writeFileSync(join(folder, 'machine.csv'), 'code,bot\nc,5\nb,3\na,2');
  const flags = '--reference panel --case code --group site --ignore age --json'.split(' ');
  expect(
    JSON.parse(facetwork(['compare', 'people.csv', 'machine.csv', ...flags], folder).stdout),
  ).toMatchObject({
    scorers: [
      {
        id: 'bot',
        n: 3,
        bias: 1,
        groups: [
          { group: 'north', n: 2 },
          { group: 'south', n: 1 },
        ],
      },
    ],
    unmatched: [{ file: 'machine.csv', ids: ['d'] }],
  });
});

test.each([
  ['--group', 'region', 'There is no column "region"'],
  ['--drift', 'Tuned scorer,other', 'There are no scores of "other"'],
  ['--scale', '1-4', 'outside the scale 1-4'],
])('%s %s is refused', (flag, value, reason) => {
  expect(facetwork([...SAMPLE, flag, value])).toMatchObject({
    status: 2,
    stdout: '',
    stderr: expect.stringContaining(reason),
  });
});
