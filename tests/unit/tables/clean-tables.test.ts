// Ordinary tables that resemble one of the layouts or strays that the reader looks for.
import { readCodingTable } from '@shared/formats/agreement/read-coding-table';
import { textFile } from '@shared/formats/file';
import { gridOfTable, readRatingTable } from '@shared/formats/ratings/read-rating-table';
import { readTable } from '@shared/formats/table/read-table';
import { readComparisons } from '@shared/formats/weights/read-comparisons';
import { pointScale } from '@shared/study/ratings/scale';
import { describe, expect, test } from 'vitest';

const tableOf = (text: string) => readTable(textFile('t.csv', text.replaceAll(' | ', '\n')));

describe('ratings', () => {
  /** The number of experts, and the items. */
  async function read(text: string) {
    const { grid } = gridOfTable(readRatingTable(await tableOf(text), { scale: pointScale(1, 4) }));
    return `${grid.experts}: ${grid.items.map(({ id }) => id).join()}`;
  }

  test.each([
    ['Criteria,Ana,Bo,Cy | Cost,4,3,3 | Safety,3,3,4', '3: Cost,Safety'],
    ['评价维度,指标,专家1,专家2 | 知识,解剖,4,3 | 知识,生理,3,3 | 技能,注射,2,4', '2: 解剖,生理,注射'],
    [
      '一级指标,二级指标,专家1,专家2 | 科学性,准确,4,3 | 科学性,可靠,3,3 | 可行性,省钱,2,4',
      '2: 准确,可靠,省钱',
    ],
    ['item,criterion,E1,E2 | Tact,Fit,4,4 | ,Ease,2,1 | Wit,Fit,3,4 | ,Ease,1,1', '2: Tact,Wit'],
    ['Name,Dr Lee,Dr Wu,Prof. Khan | Tact,4,3,3 | Wit,3,3,4', '3: Tact,Wit'],
    ['Name,Ana,Bo,Cy | Reads the room,4,3,3 | Listening,3,3,4', '3: Reads the room,Listening'],
    [',Smith,Sterling,Lee | Tact,4,3,3 | Wit,3,3,4 | Pace,2,4,4', '3: Tact,Wit,Pace'],
    ['item,A,B | Self-confidence,4,3 | 工作年限,3,3 | Wit,2,4', '2: Self-confidence,工作年限,Wit'],
    ['expert,A1,A2,A3,B1 | Ana,4,3,3,4 | Bo,3,3,4,2', '2: A1,A2,A3,B1'],
    ['item,A,B | Q1,4,4 | Q2,3,2 | Q2a,, | Q3,3,3', '2: Q1,Q2,Q2a,Q3'],
    ['item,A,B | Tact,, | Wit,, | Pace,3,3 | Care,4,4', '2: Tact,Wit,Pace,Care'],
    ['item,A,B | I listen.,4,4 | I ask.,3,2 | I wait.,,', '2: I listen.,I ask.,I wait.'],
    ['expert,Domain,Feasibility,Cost | A,Law,3,3 | B,Nursing,3,4', '2: Feasibility,Cost'],
    ['expert,item,wording,rating | A,Q1,Is kind,3 | B,Q1,Is kind,2', '2: Q1'],
    ['expert,item,rating,feasibility | A,Q1,4,3 | B,Q1,4,2', '2: Q1'],
    ['item,Ana Li,Min Zhang,Bo de Vries | Tact,4,4,4 | Wit,3,3,2', '3: Tact,Wit'],
    ['item,Dr Li,Prof. Gold,Dr Wu | Tact,4,4,4 | Wit,3,3,2', '3: Tact,Wit'],
  ])('%s', async (text, expected) => expect(await read(text)).toBe(expected));

  test.each([
    'Name,Ana,Bo,Cy | Tact,4,3,3 | Wit,3,3,4',
    'expert,Progress,Experience,Tact,Wit | A,4,3,3,2 | B,3,4,2,4',
  ])('%s is asked about, and not guessed at', (text) => expect(read(text)).rejects.toThrow('Add:'));
});

describe('codes', () => {
  test.each([
    ['id,expert,gpt | a,3.5,3.7 | b,2.25,2.1 | c,4.5,4.2 | d,3.5,3.3', 'expert,gpt', 4, '2.1'],
    ['id,专家,甲,乙 | a,85,82,81 | b,70,74,72 | c,91,88,90', '专家,甲,乙', 3, '70'],
    ['unit,coder,theme,code | 1,A,P,x | 1,B,P,x | 2,A,Q,y | 2,B,P,x', 'A,B', 2, 'x'],
    ['criterion,Ana,Bo | Cost,1,1 | Trust,0,1 | Access,0,0', 'Ana,Bo', 3, '0'],
    ['unit,Ana,Bo | Pilot,a,a | P1,x,x | P2,x,y | P3,y,y | P4,y,y', 'Ana,Bo', 5, 'a'],
    ['unit,Ana,Bo | 1,x,x | 2,x,y | 3,y,y |  | 4,y,', 'Ana,Bo', 4, 'x'],
    ['unit,A,B,C | A,1,1,2 | B,2,2,2 | C,3,3,1', 'A,B,C', 3, '1'],
    [',Ana,Bo,Cy | a,20,19,17 | b,3,2,5 | c,4,8,7 | d,4,3,6 | e,16,3,11', 'Ana,Bo,Cy', 5, '2'],
  ])('%s', async (text, ...expected) => {
    const { coders, units, categories } = readCodingTable(await tableOf(text)).table;
    expect([coders.join(), units.length, categories[0]]).toEqual(expected);
  });
});

test('a student’s scores beside the ids are asked about, and are no part of the unit', async () => {
  const table = await tableOf('id,student,teacher,peer | a,71.5,70,74.5 | b,52.5,55.5,50 | c,88.5,90,85.5');
  expect(() => readCodingTable(table)).toThrow('is the column "student" a coder?');
});

test('the last row of a triangle is an item, though its 1 is the sum of the whole numbers above it', async () => {
  const text = ',Speed,Range,Rank,Size | Speed,1,1/2,1/2,1/2 | Range,,1,1,1/3 | Rank,,,1,1 | Size,,,,1';
  expect(readComparisons(await tableOf(text)).items).toEqual(['Speed', 'Range', 'Rank', 'Size']);
  const lower = 'Goal,Range,Score,Rank,Size | Range,1,,, | Score,1,1,, | Rank,1/2,1/2,1, | Size,1,1,2,1';
  expect(readComparisons(await tableOf(lower)).items).toHaveLength(4);
});

test.each(['Use of ICD (2019)', '24-hour access', '能够根据患者病情变化及时调整护理计划'])(
  'a framework may end in the facet %s',
  async (name) => {
    const { rows, doubts } = await tableOf(`category,dimension,facet | Care,Talk,Tact | ,,${name}`);
    expect([rows.at(-1)?.cells[2], doubts]).toEqual([name, []]);
  },
);
