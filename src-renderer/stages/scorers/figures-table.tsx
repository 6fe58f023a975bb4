import type { AuditColumn } from '@shared/report/audit-columns';
import type { ReactNode } from 'react';
import { DataTable, type Column } from '../../ui/data-table';
import { useT, type Text } from '../../ui/language';

interface Props<Row> {
  label: Text;
  columns: readonly AuditColumn<Row>[];
  /** Columns that only the app has. */
  extra?: readonly (Column<Row> | false)[];
  rows: readonly Row[];
  pageSize?: number;
  onSelect?(row: Row): void;
}

/** A table whose columns the command and the report print too. */
export function FiguresTable<Row>({ columns, extra = [], ...table }: Props<Row>): ReactNode {
  const t = useT();
  const shared = columns.map(({ header, text, numeric, value }): Column<Row> => ({
    header,
    numeric,
    cell: (row) => t(text(row)),
    sortBy: table.rows.length > 3 ? value : undefined,
  }));
  return <DataTable {...table} columns={[...shared, ...extra]} rowKey={(_, index) => index} />;
}
