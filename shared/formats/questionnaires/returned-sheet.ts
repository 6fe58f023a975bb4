import { refuse } from '../../messages/refusal';
import { questionnaireMessages as words } from '../../messages/rounds/questionnaire';
import { nameKey } from '../../text/names';
import type { NamedFile } from '../file';
import { readGrids } from '../table/read-table';
import type { TableRow } from '../table/table';

export interface ReturnedRow extends TableRow {
  /** The cell under a heading that the sheet was sent with. */
  under(heading: string): string;
  /** Whatever stands in columns that the expert added. */
  beside: string[];
}

/** Every row that holds anything. We laid the sheet out, so nothing in it is guessed at or set aside. */
export async function rowsOfSheet(
  file: NamedFile,
  sheet?: string,
): Promise<{ rows: TableRow[]; sheets?: string[] }> {
  return (await readGrids(file, { sheet }))[0] ?? { rows: [] };
}

/** The rows of a sheet other than its header. The `optional` headings are ours too, but may have been deleted. A heading may go by its `former` name. */
export async function returnedRows(
  file: NamedFile,
  sheet: string,
  headings: readonly string[],
  optional: readonly string[],
  former?: ReadonlyMap<string, string>,
): Promise<ReturnedRow[]> {
  const { rows } = await rowsOfSheet(file, sheet);
  const columnOf = ({ cells }: TableRow, heading: string): number => {
    const names = [heading, former?.get(heading) ?? heading].map(nameKey);
    return cells.findIndex((cell) => names.includes(nameKey(cell)));
  };
  const header =
    rows.find((row) => headings.every((heading) => columnOf(row, heading) >= 0)) ??
    refuse(words.altered, { file: file.name });
  const columns = new Map([...headings, ...optional].map((heading) => [heading, columnOf(header, heading)]));
  const ours = [...columns.values()];
  return rows
    .filter((row) => row !== header)
    .map((row) => ({
      ...row,
      under: (heading) => row.cells[columns.get(heading) ?? -1] ?? '',
      beside: row.cells.filter((cell, column) => cell && !ours.includes(column)),
    }));
}
