import { LIMITS, pastLimit } from '../../messages/limits';
import { at, refuse } from '../../messages/refusal';
import { tableMessages } from '../../messages/files/tables';
import type { NamedFile } from '../file';
import { choicesFor, leaveOutRows } from './choices';
import { spanOf, textOf, type Grid } from './grid';
import { findHeader } from './header';
import { readDelimited } from './read-delimited';
import { withChoices } from './reading';
import { leaveOutStrayRows } from './stray-rows';
import type { Table, TableOptions, TableRow } from './table';

const ZIP = [0x50, 0x4b, 0x03, 0x04];
/** Both .xls and encrypted .xlsx files are compound documents. */
const COMPOUND_DOCUMENT = [0xd0, 0xcf, 0x11, 0xe0];

/** R's `write.table` gives the column of row names no heading, not even an empty one. */
function hasUnheadedRowNames(header: TableRow, body: readonly TableRow[]): boolean {
  return (
    body.length > 1 &&
    body.every((row) => spanOf(row) === header.cells.length + 1) &&
    body.every(({ cells }, index) => cells[0] === header.cells[index] || cells[0] === String(index + 1))
  );
}

function filledColumns(rows: readonly TableRow[]): number[] {
  const filled = new Set<number>();
  rows.forEach(({ cells }) => cells.forEach((cell, column) => cell && filled.add(column)));
  return [...filled].sort((a, b) => a - b);
}

function shapeTable({ rows, notes, hidden = [], ...source }: Grid, choices: TableOptions): Table {
  const { file } = source;
  const { cells, titles, depth } = findHeader(rows, choices.headerRow);
  const header = { number: rows[titles]?.number ?? refuse(tableMessages.empty, { file }), cells };
  const body = rows.slice(titles + depth);
  if (!source.sheets && hasUnheadedRowNames(header, body)) {
    header.cells.unshift('');
    notes.push(at({ file }, tableMessages.rowNames));
  }
  // An unquoted separator inside a cell pushes the rest of its row under the wrong headings.
  const long = source.sheets
    ? undefined
    : body.find((row) => row.cells.length > header.cells.length && spanOf(row) > header.cells.length);
  if (long) {
    const cause = tableMessages.tooManyCells(
      spanOf(long),
      header.cells.length,
      long.cells[spanOf(long) - 1] ?? '',
    );
    refuse(cause, { file, row: long.number });
  }

  const used = filledColumns([header, ...body]);
  if (used.length * body.length > LIMITS.tableCells) refuse(pastLimit.tableCells, { file });
  const isGapless = used.at(-1) === used.length - 1;
  const even = (row: TableRow): TableRow =>
    isGapless && row.cells.length === used.length
      ? row
      : { ...row, cells: used.map((column) => row.cells[column] ?? '') };
  const table: Table = {
    ...{ ...source, notes, choices, header: even(header).cells, headerRow: header.number },
    ...(depth > 1 && { upperHeader: used.map((column) => rows[titles]?.cells[column] ?? '') }),
    rows: [...rows.slice(0, titles), ...rows.slice(titles + 1, titles + depth)],
    rowsLeftOut: [],
    hiddenColumns: used.flatMap((column, index) =>
      hidden.some(([from, to]) => column >= from && column <= to) ? [index] : [],
    ),
    doubts: [],
    heeded: ['headerRow', source.sheets ? 'sheet' : 'encoding'],
  };
  // Only a choice of the header's row brings these back.
  const above = { ...table, choices: {} };
  leaveOutRows(above, ({ number }) => (number < header.number ? 'title' : 'header'), textOf);
  Object.assign(table, { rows: body.map(even), rowsLeftOut: above.rowsLeftOut });
  leaveOutStrayRows(table);
  return table;
}

/** The sheets as one table, if they have the first one's headings. One heading may differ, being the person's name. */
function stackSheets(tables: readonly Table[]): Table | undefined {
  const [first] = tables;
  const differs = ({ header }: Table): number =>
    Math.abs(header.length - (first?.header.length ?? 0)) * 2 +
    header.filter((heading, column) => column > 0 && heading !== first?.header[column]).length +
    (header[0] === first?.header[0] ? 0 : 2);
  const alike = tables.filter((table) => differs(table) < 2);
  if (!first || alike.length < 2) return undefined;
  const behindName = <Row extends TableRow>({ sheet = '' }: Table, rows: readonly Row[]): Row[] =>
    rows.map((row) => ({ ...row, cells: [sheet, ...row.cells] }));
  const others = first.sheets?.filter((name) => alike.every(({ sheet }) => sheet !== name)) ?? [];
  return {
    ...first,
    header: ['sheet', ...first.header],
    rows: alike.flatMap((table) => behindName(table, table.rows)),
    rowsLeftOut: alike.flatMap((table) =>
      table.rowsLeftOut.map((row) => ({ ...row, cells: ['', ...row.cells] })),
    ),
    hiddenColumns: first.hiddenColumns.map((column) => column + 1),
    notes: [
      ...alike.flatMap(({ notes }) => notes),
      ...(others.length > 0 ? [at(first, tableMessages.sheetsLeftOut(others))] : []),
    ],
  };
}

/** A file's rows as they stand, before any is taken for a header or set aside. */
export async function readGrids(file: NamedFile, choices: TableOptions): Promise<Grid[]> {
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, index) => file.bytes[index] === byte);
  if (file.bytes.length > LIMITS.fileBytes) refuse(pastLimit.fileBytes, { file: file.name });
  if (startsWith(COMPOUND_DOCUMENT)) refuse(tableMessages.oldWorkbook, { file: file.name });
  return startsWith(ZIP)
    ? (await import('./xlsx/read-workbook')).readWorkbook(file, choices)
    : [readDelimited(file, choices)];
}

/** The one reader behind every import: CSV, TSV, pasted text or an xlsx sheet, known by its content and not its name. */
export async function readTable(file: NamedFile, options: TableOptions = {}): Promise<Table> {
  const choices = choicesFor(file.name, options);
  const grids = await readGrids(file, choices);
  const tables = grids.map((grid) => shapeTable(grid, choices));
  const [table = refuse(tableMessages.empty, { file: file.name })] = tables;
  const stacked = stackSheets(tables);
  const unread = table.sheets?.filter((name) => name !== table.sheet && !choices.sheet) ?? [];
  if (unread.length > 0) table.notes.unshift(at(table, tableMessages.sheetChosen(table.sheet ?? '', unread)));
  const chosen = withChoices({ ...table, ...(stacked && { stacked }) });
  choices.readings?.set(file.name, chosen);
  return chosen;
}
