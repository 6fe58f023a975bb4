import { textFile } from '@shared/formats/file';
import { readTable } from '@shared/formats/table/read-table';
import { writeXlsx } from '@shared/formats/table/write-table';
import { readZip, writeZip } from '@shared/formats/zip';
import { Refusal } from '@shared/messages/refusal';
import fc from 'fast-check';
import { spawnSync } from 'node:child_process';
import { readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { pathToFileURL } from 'node:url';
import { expect, test } from 'vitest';
import { scratchFolder } from '../../support/cli';

const STYLES =
  '<styleSheet><numFmts><numFmt numFmtId="176" formatCode="m&quot;月&quot;d&quot;日&quot;;@"/><numFmt numFmtId="177" formatCode="0.0&quot; days&quot;_);[Red]0"/></numFmts>' +
  '<cellXfs><xf numFmtId="0"/><xf numFmtId="16"/><xf numFmtId="58"/><xf numFmtId="176"/><xf numFmtId="177"/></cellXfs></styleSheet>';
const STRINGS =
  '<sst><si><t>R&amp;D</t></si><si/><si><r><t>倾</t></r><r><t>听</t></r><rPh><t>qing</t></rPh></si></sst>';
const text = (value: string, address = '') =>
  `<c${address && ` r="${address}"`} t="inlineStr"><is><t>${value}</t></is></c>`;
const HEADER = `<row>${text('item')}${text('value')}</row>`;

/** A workbook with this XML as its sheet. */
async function withSheet(rows: string, after = '') {
  const parts = readZip({ name: 'a', bytes: await writeXlsx([{ name: 'Data', rows: [] }]) });
  return writeZip([
    ...parts,
    textFile('xl/styles.xml', STYLES),
    textFile('xl/sharedStrings.xml', STRINGS),
    textFile('xl/worksheets/sheet1.xml', `<worksheet><sheetData>${rows}</sheetData>${after}</worksheet>`),
  ]);
}
const read = (bytes: Uint8Array, sheet?: string) => readTable({ name: 'a.xlsx', bytes }, { sheet });
const cellsOf = async (rows: string, after?: string) =>
  (await read(await withSheet(HEADER + rows, after))).rows.map(({ cells }) => cells);

test.each([
  ['<c t="s"><v>0</v></c>', 'R&D'],
  ['<c t="s"><v>2</v></c>', '倾听'],
  ['<c><v>0.30000000000000004</v></c>', '0.3'],
  ['<c><v>20241031124050492385</v></c>', '20241031124050492385'],
  ['<c><f>1/4</f><v>0.25</v></c>', '0.25'],
  ['<c t="str"><f>""</f><v></v></c>', ''],
  ['<c t="e"><f>1/0</f><v>#DIV/0!</v></c>', '#DIV/0!'],
  ['<c t="b"><v>1</v></c>', 'TRUE'],
  ['<c s="1"><v>46025</v></c>', '2026-01-03'],
  ['<c s="2"><v>46025.5</v></c>', '2026-01-03 12:00:00'],
  ['<c s="3"><v>46025</v></c>', '2026-01-03'],
  ['<c s="4"><v>3</v></c>', '3'],
  ['<c s="1"/>', ''],
])('%s reads %j', async (cell, value) => {
  expect(await cellsOf(`<row>${text('x')}${cell}</row>`)).toEqual([['x', value]]);
});

test('a formula without its result is refused, not read as missing', async () => {
  await expect(cellsOf(`<row>${text('x')}<c><f>1/3</f><v/></c></row>`)).rejects.toThrow('The formula in B2');
});

test('a cell merged down belongs to each of its rows', async () => {
  const rows = `<row>${text('x')}${text('1')}</row><row>${text('2', 'B3')}</row>`;
  expect(await cellsOf(rows, '<mergeCells><mergeCell ref="A2:A3"/></mergeCells>')).toEqual([
    ['x', '1'],
    ['x', '2'],
  ]);
});

test('a stray cell in the far corner adds one row and one column', async () => {
  expect(await cellsOf(`<row r="1048576">${text('oops', 'XFD1048576')}</row>`)).toEqual([['', '', 'oops']]);
});

test('a sheet of instructions is passed over, and another sheet can be named', async () => {
  const bytes = await writeXlsx([
    { name: 'Read me', rows: [['Fill in the next sheet.'], ['Thank you.']] },
    {
      name: 'Round 1',
      rows: [
        ['item', 'A'],
        ['x', 1],
      ],
    },
    {
      name: 'Round: 2',
      rows: [
        ['item', 'B'],
        ['x', 2],
      ],
    },
  ]);
  expect(await read(bytes)).toMatchObject({
    sheet: 'Round 1',
    sheets: ['Read me', 'Round 1', 'Round  2'],
    notes: [expect.anything()],
  });
  expect((await read(bytes, 'round 2')).header).toEqual(['item', 'B']);
  await expect(read(bytes, 'Round 3')).rejects.toThrow('There is no sheet "Round 3"');
});

test('a cut or altered workbook ends in a table or a refusal', async () => {
  const whole = await withSheet(
    `${HEADER}<row r="2"><c r="A2" t="s"><v>0</v></c><c s="1"><v>46025</v></c></row>`,
  );
  await expect(read(whole.subarray(0, whole.length - 40))).rejects.toThrow('cut short');
  const parts = readZip({ name: 'a', bytes: whole });
  await fc.assert(
    fc.asyncProperty(
      fc.nat(parts.length - 1),
      fc.nat(),
      fc.constantFrom(...'<>/"9e &'),
      async (index, place, character) => {
        const { name, bytes } = parts[index]!;
        const altered = parts.with(index, {
          name,
          bytes: bytes.with(place % bytes.length, character.charCodeAt(0)),
        });
        const outcome = await read(writeZip(altered)).catch((error: unknown) => error);
        if (outcome instanceof Error) expect(outcome).toBeInstanceOf(Refusal);
      },
    ),
    { numRuns: 300 },
  );
});

test.skipIf(spawnSync('soffice', ['--version']).status !== 0)(
  'LibreOffice opens our workbook, and we read what it saves',
  { timeout: 120_000 },
  async () => {
    const folder = scratchFolder();
    const rows = [
      ['要素', 'weight'],
      ['=1+1', 0.25],
      ['a & <b>\nc', -3],
    ];
    writeFileSync(join(folder, 'a.xlsx'), await writeXlsx([{ name: '权重', rows }]));
    const profile = `-env:UserInstallation=${pathToFileURL(join(folder, 'profile'))}`;
    spawnSync('soffice', [profile, '--headless', '--convert-to', 'xlsx', '--outdir', 'saved', 'a.xlsx'], {
      cwd: folder,
    });
    const { header, rows: body, sheet } = await read(readFileSync(join(folder, 'saved/a.xlsx')));
    expect([sheet, header, ...body.map(({ cells }) => cells)]).toEqual([
      '权重',
      ...rows.map((row) => row.map(String)),
    ]);
  },
);
