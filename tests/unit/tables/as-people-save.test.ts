import { analyseValidity } from '@shared/analysis/ratings/validity';
import { studyResults } from '@shared/analysis/study-results';
import { readCodingTable } from '@shared/formats/agreement/read-coding-table';
import { proposeScores } from '@shared/formats/scorers/score-plan';
import { textFile, type NamedFile } from '@shared/formats/file';
import { readStudyFolder } from '@shared/formats/folder/study-folder';
import { readFrameworkTable } from '@shared/formats/framework/framework-table';
import { gridOfTable, readRatingTable } from '@shared/formats/ratings/read-rating-table';
import { readTable } from '@shared/formats/table/read-table';
import { writeXlsx } from '@shared/formats/table/write-table';
import { isLoneSurvey, readComparisons } from '@shared/formats/weights/read-comparisons';
import { readZip, writeZip } from '@shared/formats/zip';
import { fixedContext } from '@shared/study/context';
import { pointScale } from '@shared/study/ratings/scale';
import { defaultThresholds } from '@shared/study/ratings/thresholds';
import { WEIGHT_SETTINGS } from '@shared/settings/weights';
import { describe, expect, test } from 'vitest';
import { ratingTable } from '../ratings/support';

const tableOf = (text: string) => readTable(textFile('table.csv', text));
const said = (notes: readonly { en: string }[]) => notes.map(({ en }) => en).join('\n');

describe('the last row', () => {
  test.each([
    ['a sum', 'Total,9,7'],
    ['a sum without a label', ',9,7'],
    ['a rounded mean', 'Mean,3,2.3'],
    ['a stale total', 'Total,12,15'],
    ['a coefficient', "Cohen's kappa,0.4,"],
    ['a footnote', '* reverse scored'],
    ['a fence', '~~~'],
  ])('is left out where it is %s', async (_, last) => {
    expect((await tableOf(`item,A,B\na,4,3\nb,2,3\nc,3,1\n${last}`)).rows).toHaveLength(3);
  });

  test.each(['Total,3,4', 'Mean,1,4', 'End of life care', '#Hashtags', 'Printed materials'])(
    'stays where it is the item %s',
    async (last) => {
      expect((await ratingTable(`item,A,B\na,4,3\nb,2,3\nc,3,1\n${last}`)).items).toHaveLength(4);
    },
  );
});

test.each(['```csv\nitem,A\na,4\nb,2\n```', '| item | A |\n|---|---|\n| a | 4 |\n| b | 2 |\n'])(
  'the words around a table from a chat are left out and listed',
  async (table) => {
    const { header, rows, notes } = await tableOf(`Here it is:\n${table}\n\nAnything else?`);
    expect([header, rows.length]).toEqual([['item', 'A'], 2]);
    expect(said(notes)).toContain('"Here it is:" and "Anything else?"');
  },
);

test('a Markdown table inside a quoted cell is text', async () => {
  const { header } = await tableOf('case,reply,score\n1,"See:\n| a | b |\n|---|---|\n",3\n2,Yes,4\n3,No,1');
  expect(header).toEqual(['case', 'reply', 'score']);
});

describe('ratings', () => {
  test.each([
    [
      'numbered experts under a spanning heading',
      'Item,Experts,,,I-CVI\n,1,2,3,\nTact,4,3,4,1\nWit,2,1,3,0.33',
    ],
    ['a spanning heading beside an empty corner', ',Experts,,\nitem,A,B,C\nTact,4,3,4\nWit,2,1,3'],
    ['initials that spell a statistic', 'item,SD,PC,No\nTact,4,3,4\nWit,2,1,3'],
    ['bookkeeping that is on the scale', 'ID,Status,Duration,Tact,Wit\n1,3,4,4,2\n2,3,2,3,1\n3,1,9,4,3'],
    [
      'page timing and display order',
      'StartDate,Tact,Q3_Click Count,Q1_DO_1,Wit\n2026-01-01,4,2,1,2\n2026-01-01,3,3,2,1\n2026-01-01,4,2,1,3',
    ],
    ['a REDCap export', 'record_id,Tact,Wit,delphi_complete\n1,4,2,2\n2,3,1,2\n3,4,3,2'],
    ['consent', 'Timestamp,Do you consent?,Tact,Wit\n2026-01-01,1,4,2\n2026-01-01,1,3,1\n2026-01-01,1,4,3'],
  ])('are read from a table with %s', async (_, text) => {
    expect(gridOfTable(await ratingTable(text)).grid).toEqual({
      experts: 3,
      items: [
        { id: 'Tact', cells: [4, 3, 4] },
        { id: 'Wit', cells: [2, 1, 3] },
      ],
    });
  });

  test('keep items that are numbered within the scale, or called Total or Notes', async () => {
    const labels = async (text: string) => (await ratingTable(text)).items.map(({ label }) => label);
    expect(await labels('thing,Ann,Bo\n2,4,3\n1,2,3\n4,1,2')).toEqual(['2', '1', '4']);
    expect(await labels('item,A,B,I-CVI\nTotal,4,1,0.5\nWit,2,1,0')).toEqual(['Total', 'Wit']);
    expect(await labels('expert,Tact,Notes,Total\nA,4,3,2\nB,3,3,3')).toEqual(['Tact', 'Notes', 'Total']);
  });

  test("refuse a slip that is its column's only value", async () => {
    await expect(ratingTable('item,Ann,Bo,Cy\nTact,4,3,44')).rejects.toThrow(/"44"/);
    await expect(ratingTable('expert,Tact,Wit\nA,4,44\nB,3,')).rejects.toThrow(/"44"/);
  });

  test('count an empty expert column, which leaves no complete item for W', async () => {
    const scale = pointScale(1, 4);
    const { grid } = gridOfTable(await ratingTable('item,A,B,C\nTact,4,3,\nWit,2,1,'));
    const { experts, items, kendallW, notes } = analyseValidity(grid, scale, defaultThresholds(scale));
    expect([experts, items[0]?.n, kendallW.value]).toEqual([3, 2, null]);
    expect(said(notes)).toContain('Remove the empty column');
  });

  test('leave out a hidden column and list it, unless the user keeps it', async () => {
    const rows = [
      ['item', 'A', 'B', 'C'],
      ['Tact', 4, 1, 3],
      ['Wit', 2, 1, 3],
    ];
    const parts = readZip({ name: 't.xlsx', bytes: await writeXlsx([{ name: 'S', rows }]) }).map(
      ({ name, bytes }) =>
        textFile(
          name,
          new TextDecoder()
            .decode(bytes)
            .replace(
              /(<cols>.*<\/cols>)?<sheetData>/s,
              '<cols><col min="3" max="3" hidden="1"/></cols><sheetData>',
            ),
        ),
    );
    const table = await readTable({ name: 't.xlsx', bytes: writeZip(parts) });
    const { experts, notes } = readRatingTable(table, {});
    expect(experts.map(({ name }) => name)).toEqual(['A', 'C']);
    expect(said(notes)).toContain('hidden in the workbook: "B"');
    expect(readRatingTable(table, { asData: ['B'] }).experts).toHaveLength(3);
  });

  test("leave out an export's previews, spam and empty responses", async () => {
    const table = await ratingTable('ResponseId,Status,Tact\nR_1,Survey Preview,1\nR_2,0,4\nR_3,8,3\nR_4,0,');
    expect(said(table.notes)).toContain('previews, tests or spam: "row 2" and "row 4"');
    expect(gridOfTable(table).grid.experts).toBe(1);
  });
});

describe('codes', () => {
  test.each([
    ['speakers and verdicts', 'unit,Speaker,A,B,Agree?,Final\n1,T,x,x,1,x\n2,C,y,y,1,y\n3,T,x,y,0,x'],
    ['coders in rows', 'coder,u1,u2,u3\nA,x,y,x\nB,x,y,y'],
    ['coders called expert and label', 'id,expert,label\n1,x,x\n2,y,y\n3,x,y'],
    ['a coder called Answer', 'id,Answer,Model\n1,x,x\n2,y,y\n3,x,y'],
    ['unit ids in either case', 'units,coders,codes\nU1,A,x\nu1,B,x\nU2,A,y\nU2,B,y\nU3,A,x\nU3,B,y'],
    ['labels with either dash', 'unit,A,B\n1,1 - Low,1 – Low\n2,2 - High,2 - High\n3,1 - Low,2 – High'],
    ['1.1 and 1.10 as two codes', 'unit,A,B\n1,1.1,1.1\n2,1.10,1.10\n3,1.1,1.10'],
  ])('are read from a table with %s', async (_, text) => {
    expect(readCodingTable(await tableOf(text)).table.codes).toEqual([
      [0, 0],
      [1, 1],
      [0, 1],
    ]);
  });

  test('point out labels that differ only in punctuation', async () => {
    const { notes } = readCodingTable(await tableOf('unit,A,B\n1,Wit,Wit.\n2,A+,A-'));
    expect(said(notes)).toBe(
      '"Wit" and "Wit." were read as different labels. If they are one, spell it one way.',
    );
  });

  test.each([
    ['1,200', '980'],
    ['1,200', '2.5'],
    ['1.200', '2,5'],
  ])('refuse %s beside %s', async (cell, other) => {
    const table = await tableOf(`unit;A;B\n1;${cell};3\n2;${other};4`);
    expect(() => readCodingTable(table, { level: 'interval' })).toThrow(`"${cell}" could be thousands`);
  });
});

test('scorers may be called model and score', async () => {
  const table = await tableOf('case,expert,model,score\n1,1,2,1\n2,2,3,3');
  expect(proposeScores(table).uses).toEqual(['case', 'score', 'score', 'score']);
});

describe('comparisons', () => {
  test('tell experts apart under any heading for a person', async () => {
    const { experts } = readComparisons(await tableOf('Panellist ID,left,right,value\nP,A,B,3\nQ,A,B,3'));
    expect(experts.map(({ id }) => id)).toEqual(['P', 'Q']);
  });

  test('take coded headings over whole numbers for a survey, and a matrix for none', async () => {
    expect(isLoneSurvey(await tableOf('ID,Q1,Q2,Q3\n1,3,-2,5\n2,1,-3,4'), {})).toBe(true);
    expect(isLoneSurvey(await tableOf(',C1,C2,C3\nC1,1,3,5\nC2,,1,2\nC3,,,1'), {})).toBe(false);
  });

  test('refuse the day number that a typed 1/3 became', async () => {
    const table = await tableOf(',A,B\nA,1,46025\nB,,1');
    expect(() => readComparisons(table)).toThrow(/"46025" is a date/);
  });

  test.each([
    ['Donegan–Dodd (AHPy)', 'donegan-dodd'],
    ['Alonso–Lamata fit', 'alonso-lamata'],
    ['Chinese texts', 'chinese'],
    ['Saaty 2005', 'saaty-2005'],
    ['Saaty 1990', undefined],
  ])('know the random index "%s"', (name, table) =>
    expect(WEIGHT_SETTINGS.randomIndex.input.read(name)).toBe(table),
  );
});

test.each([
  ['NA as R writes it', 'C,D,F\nNA,NA,G\nE,NA,NA', ['C D F', 'C D G', 'E']],
  ['dashes and 同上', 'C,D,F\n同上,同上,G\nE,-,', ['C D F', 'C D G', 'E']],
  ['a dimension called NA', 'C,NA,F', ['C NA F']],
  ['a facet called NA', 'C,D,PA\n,,NA', ['C D PA', 'C D NA']],
])('a framework is read with %s', async (_, rows, paths) => {
  const { branches } = readFrameworkTable(await tableOf(`category,dimension,facet\n${rows}`));
  expect(branches.map(({ path }) => path.join(' '))).toEqual(paths);
});

describe('a folder', () => {
  const framework = textFile('framework.csv', 'category,dimension,facet\nC,D,F\nE,,');
  const ratings = textFile('ratings.csv', 'item,A,B,C\nF,4,3,');
  async function built(files: NamedFile[], sheet?: string) {
    const listed = files.map((file) => ({ path: file.name, read: () => file }));
    const { study, notes } = await readStudyFolder(
      listed,
      { name: 'S', tableOptions: { sheet } },
      fixedContext(),
    );
    return { ...(await studyResults(study, { resamples: 0, seed: 1 })), notes: said(notes) };
  }

  test.each([
    { scale: [1, 5], thresholds: { cvi: 0.8, maxCV: '0.25', excludeAbove: 0.1 }, method: 'Geometric' },
    {
      scale: { min: 1, max: 5 },
      min_cvi: 0.8,
      'max-cv': 0.25,
      method: { name: 'geometric', 'exclude-above': 0.1 },
    },
  ])('takes study.json as people write it', async (settings) => {
    const { validity, weights } = await built([
      framework,
      ratings,
      textFile('study.json', JSON.stringify(settings)),
    ]);
    expect(validity).toMatchObject({ experts: 3, scale: [1, 5], thresholds: { minCvi: 0.8, maxCv: 0.25 } });
    expect(weights.settings).toMatchObject({ method: 'geometric', excludeAbove: 0.1 });
  });

  test('names the settings and tables that it does not know', async () => {
    const { notes } = await built([
      framework,
      textFile('comparison.csv', 'a'),
      textFile('study.json', '{"thresholds":{"minCiv":1}}'),
    ]);
    expect(notes).toContain('"minCiv"');
    expect(notes).toContain('Not read: "comparison.csv"');
  });

  test('refuses an old workbook instead of overlooking it', async () => {
    const old = { name: 'comparisons.xls', bytes: Uint8Array.of(0xd0, 0xcf, 0x11, 0xe0) };
    await expect(built([framework, old])).rejects.toThrow(/comparisons\.xls.*old Excel/);
  });

  test('asks for a sheet only where a workbook has several', async () => {
    const judged = (name: string, value: number) => ({
      name,
      rows: [
        ['expert', 'parent', 'left', 'right', 'value'],
        ['A', 'NA', 'C', 'E', value],
      ],
    });
    const files = [
      {
        name: 'framework.xlsx',
        bytes: await writeXlsx([{ name: 'Sheet1', rows: [['category', 'dimension'], ['C'], ['E']] }]),
      },
      { name: 'comparisons.xlsx', bytes: await writeXlsx([judged('Pilot', 1), judged('Final', 3)]) },
    ];
    expect((await built(files, 'final')).weights.nodes[0]?.globalWeight).toBeCloseTo(0.75, 12);
    await expect(built(files, 'Fnal')).rejects.toThrow(/no sheet "Fnal"/);
  });
});
