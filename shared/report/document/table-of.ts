import { present, type Cell, type Column, type Row, type Table } from './model';

export interface ColumnOf<Entry> extends Column {
  cell(entry: Entry, index: number): Cell;
}

/** A row for each entry. A column that does not apply is given as false or null. */
export function tableOf<Entry>(
  entries: readonly Entry[],
  given: readonly (ColumnOf<NoInfer<Entry>> | false | null | undefined)[],
  style: (entry: Entry) => Omit<Row, 'cells'> = () => ({}),
): Pick<Table, 'kind' | 'columns' | 'rows'> {
  const columns = present(given);
  const rows = entries.map((entry, index) => ({
    ...style(entry),
    cells: columns.map(({ cell }) => cell(entry, index)),
  }));
  return { kind: 'table', columns, rows };
}
