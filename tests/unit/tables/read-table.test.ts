import { textFile } from '@shared/formats/file';
import { readTable } from '@shared/formats/table/read-table';
import { writeCsv, writeXlsx } from '@shared/formats/table/write-table';
import { Refusal } from '@shared/messages/refusal';
import fc from 'fast-check';
import { describe, expect, test } from 'vitest';

const read = (text: string) => readTable(textFile('a.csv', text));
async function grid(content: string | Uint8Array) {
  const { header, rows } = await (typeof content === 'string'
    ? read(content)
    : readTable({ name: 'a', bytes: content }));
  return [header, ...rows.map(({ cells }) => cells)];
}

const CLEAN = [
  ['item', 'A', 'B'],
  ['x', '1', '2'],
  ['y', '3', '4'],
];

describe('gives the clean table for', () => {
  test.each(
    Object.entries({
      'semicolons and CRLF': 'item;A;B\r\nx;1;2\r\ny;3;4\r\n',
      'tabs and old Mac line ends': 'item\tA\tB\rx\t1\t2\ry\t3\t4',
      'a sep= line': 'sep=|\nitem|A|B\nx|1|2\ny|3|4',
      'full-width commas': 'item，A，B\nx，1，2\ny，3，4',
      'a Markdown table': '```\n| item | A | B |\n|---|--:|--:|\n| x | 1 | 2 |\n| y | 3 | 4 |\n```',
      'spaces before quotation marks': 'item, "A", "B"\n "x", 1, 2\ny ,3\u00a0,\u200b4',
      'a title': 'Round 1\nitem,A,B\nx,1,2\ny,3,4',
      'titles with commas, set apart': 'Panel, round 1\nSaved,1 May\n\nitem,A,B\nx,1,2\ny,3,4',
      'group names above the header': 'Details,,Values\nitem,A,B\nx,1,2\ny,3,4',
      'a centred title': ',Round 1,\n,,\nitem,A,B\nx,1,2\ny,3,4',
      'empty rows and columns': 'Title,,,,,\n,item,,A,B,\n,,,,,\n,x,,1,2,\n,y,,3,4,\n\n',
      'a blank line after every row': 'item,A,B\n\nx,1,2\n\ny,3,4\n\n',
      'a total and a remark': 'item,A,B\nx,1,2\ny,3,4\nMean,2,3\n\nSource: our panel',
      'a repeated header': 'item,A,B\nx,1,2\nitem,A,B\ny,3,4',
      'values wrapped to keep them text': 'item,A,B\n"=""x""",1,2\ny,3,4',
    }),
  )('%s', async (_, text) => expect(await grid(text)).toEqual(CLEAN));
});

test('commas in decimals, rankings and titles do not outvote semicolons', async () => {
  expect(await grid('Panel, round 1\nitem;A\nx;0,5\ny;1,5')).toEqual([
    ['item', 'A'],
    ['x', '0,5'],
    ['y', '1,5'],
  ]);
  expect((await grid('who;ranking\np;B, A, C\nq;A, B, C'))[1]).toEqual(['p', 'B, A, C']);
  expect((await grid('who,ranking\np,B;A;C\nq,A;B;C'))[1]).toEqual(['p', 'B;A;C']);
});

test("a matrix's header and a named row without values are kept", async () => {
  expect(await grid('Title\n,Safety\nSafety,1')).toEqual([
    ['', 'Safety'],
    ['Safety', '1'],
  ]);
  expect((await grid('item,A,B\nx,1,2\n\ny')).at(-1)).toEqual(['y', '', '']);
});

test("R's write.table is read with its row names", async () => {
  expect(await grid('"item" "A"\n"1" "x y" 1\n"2" "z" 3')).toEqual([
    ['', 'item', 'A'],
    ['1', 'x y', '1'],
    ['2', 'z', '3'],
  ]);
});

test('rows keep the numbers that a spreadsheet shows, and guesses are noted', async () => {
  const { rows, notes } = await read('sep=;\nRound 1\n\nitem;A\n"two\nlines";1\n\ny;2');
  expect(rows.map(({ number }) => number)).toEqual([5, 7]);
  expect(notes.map(({ en }) => en)).toEqual(['a.csv: Rows left out as titles: "Round 1".']);
});

test.each([
  ['item,A,B\nx,1,2\nSay no, kindly,3,4\nz,1,1', 'a.csv, row 3: The row has 4 cells but the header has 3'],
  ['item,A\nx,1\n"open,2\nz,3', 'a.csv, row 3: A quotation mark is not closed'],
  [' \n,,\n', 'The table is empty'],
  ['<html><table>', 'not a CSV, TSV or xlsx table'],
])('%j is refused', (text, reason) => expect(read(text)).rejects.toThrow(reason));

test('an old workbook is refused with advice', async () => {
  await expect(grid(Buffer.from('d0cf11e0a1b11ae1', 'hex'))).rejects.toThrow('Save it as .xlsx');
});

test('more than five million cells are refused, also where short rows would be padded to them', async () => {
  await expect(read('1,2,3,4,5\n'.repeat(1_000_001))).rejects.toThrow('limit of 5 million cells');
  const header = Array.from({ length: 5000 }, (_, column) => `c${column}`).join();
  await expect(read(`${header}\n${'1,2\n'.repeat(1001)}`)).rejects.toThrow('limit of 5 million cells');
});

test('text that looks like a formula is guarded in CSV, and numbers are not', () => {
  expect(Buffer.from(writeCsv([['=1+1', '@a', -1, '-2', null, NaN]])).toString()).toBe(
    "\ufeff'=1+1,'@a,-1,-2,,\r\n",
  );
});

test('whatever is written reads back unchanged', async () => {
  const word = fc
    .string({ unit: fc.constantFrom(...'a1=+-@\'",;|\t\n <&倾😀，', '_x000D_') })
    .map((text) => text.trim());
  await fc.assert(
    fc.asyncProperty(fc.array(fc.tuple(word, word), { minLength: 1 }), async (pairs) => {
      const rows = [['id', 'first', 'second'], ...pairs.map((pair, index) => [`u${index}`, ...pair])];
      expect(await grid(writeCsv(rows))).toEqual(rows);
      expect(await grid(await writeXlsx([{ name: 'Data', rows }]))).toEqual(rows);
    }),
  );
});

test('any bytes end in an even table or a refusal', async () => {
  const text = fc.string({ unit: fc.constantFrom(...'a1,;\t"\n\r |#', 'sep=', 'Total'), maxLength: 60 });
  await fc.assert(
    fc.asyncProperty(
      fc.oneof(
        fc.uint8Array(),
        text.map((written) => Buffer.from(written)),
      ),
      async (bytes) => {
        const outcome = await grid(bytes).catch((error: unknown) => error);
        if (Array.isArray(outcome)) expect(new Set(outcome.map((row) => row.length)).size).toBe(1);
        else expect(outcome).toBeInstanceOf(Refusal);
      },
    ),
    { numRuns: 1000 },
  );
});

test('quoted cells stay whole, and a stray quote keeps its row, however far into a long file', async () => {
  const rows = Array.from({ length: 1500 }, (_, row) => `${row},"${'a,\n""b'.repeat(120)}" `);
  const { rows: found } = await read(['id,text', ...rows, ''].join('\n'));
  expect([found.length, new Set(found.map(({ cells }) => cells[1])).size]).toEqual([1500, 1]);
  await expect(read(['id,text', ...rows, 'x,"open'].join('\n'))).rejects.toThrow(/row 1502: .*in: "open/);
});
