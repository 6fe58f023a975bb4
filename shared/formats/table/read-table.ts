import { LIMITS, pastLimit } from '../../messages/limits';
import { at, refuse } from '../../messages/refusal';
import { tableMessages } from '../../messages/files/tables';
import type { NamedFile } from '../file';
import { countFooters } from './footers';
import { spanOf, textOf, type Grid } from './grid';
import { readDelimited } from './read-delimited';
import type { Table, TableOptions, TableRow } from './table';
import { countTitles, stackedHeader } from './titles';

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
  for (const { cells } of rows)
    for (let column = 0; column < cells.length; column++) if (cells[column]) filled.add(column);
  return [...filled].sort((a, b) => a - b);
}

function shapeTable({ rows, notes, ...source }: Grid): Table {
  const { file } = source;
  const titles = countTitles(rows);
  const stacked = stackedHeader(rows.slice(titles, titles + 200));
  const header = stacked ?? rows[titles] ?? refuse(tableMessages.empty, { file });
  if (titles > 0) notes.push(at({ file }, tableMessages.titles(rows.slice(0, titles).map(textOf))));
  if (stacked) notes.push(at({ file, row: stacked.number }, tableMessages.stackedHeader));

  const body = rows.slice(titles + (stacked ? 2 : 1)).filter((row) => {
    const isRepeat =
      row.cells[0] === header.cells[0] &&
      header.cells.length > 1 &&
      header.cells.every((cell, column) => cell === (row.cells[column] ?? ''));
    if (isRepeat) notes.push(at({ file, row: row.number }, tableMessages.repeatedHeader));
    return !isRepeat;
  });
  const footers = body.splice(body.length - countFooters(header, body));
  if (footers.length > 0) notes.push(at({ file }, tableMessages.footers(footers.map(textOf))));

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
  return { ...source, header: even(header).cells, rows: body.map(even), notes };
}

/** The one reader behind every import: CSV, TSV, pasted text or an xlsx sheet, known by its content and not its name. */
export async function readTable(file: NamedFile, options: TableOptions = {}): Promise<Table> {
  const startsWith = (signature: number[]): boolean =>
    signature.every((byte, index) => file.bytes[index] === byte);
  if (file.bytes.length > LIMITS.fileBytes) refuse(pastLimit.fileBytes, { file: file.name });
  if (startsWith(COMPOUND_DOCUMENT)) refuse(tableMessages.oldWorkbook, { file: file.name });
  if (!startsWith(ZIP)) return shapeTable(readDelimited(file, options));
  const { readWorkbook } = await import('./xlsx/read-workbook');
  return shapeTable(readWorkbook(file, options));
}
