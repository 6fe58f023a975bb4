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

/** The rows of a sheet other than its header. The `optional` headings are ours too, but may have been deleted. */
export async function returnedRows(
  file: NamedFile,
  sheet: string,
  headings: readonly string[],
  optional: readonly string[],
): Promise<ReturnedRow[]> {
  const { rows } = await rowsOfSheet(file, sheet);
  const header =
    rows.find(({ cells }) => headings.every((heading) => cells.map(nameKey).includes(nameKey(heading)))) ??
    refuse(words.altered, { file: file.name });
  const columns = new Map(
    [...headings, ...optional].map((heading) => [
      heading,
      header.cells.map(nameKey).indexOf(nameKey(heading)),
    ]),
  );
  const ours = [...columns.values()];
  return rows
    .filter((row) => row !== header)
    .map((row) => ({
      ...row,
      under: (heading) => row.cells[columns.get(heading) ?? -1] ?? '',
      beside: row.cells.filter((cell, column) => cell && !ours.includes(column)),
    }));
}
