import { readTable } from '../table/read-table';
import type { Table, TableOptions } from '../table/table';
import { tableFile, type Folder } from './folder';

/** The table called `stem`, if the folder has one, for a reader that passes on the table's notes among its own. */
export async function tableCalled(
  folder: Folder,
  stem: string,
  options: TableOptions = folder.tableOptions,
): Promise<Table | undefined> {
  const file = tableFile(folder.files, stem);
  return file && readTable(file, options);
}

/** The same, with the table's notes joining the folder's. */
export async function tableIn(folder: Folder, stem: string): Promise<Table | undefined> {
  const table = await tableCalled(folder, stem);
  folder.notes.push(...(table?.notes ?? []));
  return table;
}

/** A table of words beside the data, to which the user's choice of sheet does not apply. */
export function sideTableIn(folder: Folder, stem: string): Promise<Table | undefined> {
  return tableIn({ ...folder, tableOptions: { ...folder.tableOptions, sheet: undefined } }, stem);
}
