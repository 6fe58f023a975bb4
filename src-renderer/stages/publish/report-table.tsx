import type { SetTable } from '@shared/report/document/typeset';
import type { ReactNode } from 'react';
import { DataTable } from '../../ui/data-table';

/** One of the report's tables, on the screen. */
export function ReportTable({ table }: { table: SetTable }): ReactNode {
  const columns = table.columns.map(({ heading, numeric }, column) => ({
    header: heading,
    numeric,
    cell({ cells, bold, indent }: SetTable['rows'][number]) {
      const Text = bold ? 'strong' : 'span';
      const style =
        column === table.indented ? { display: 'block', paddingInlineStart: `${indent}em` } : undefined;
      return <Text style={style}>{cells[column]?.text}</Text>;
    },
  }));
  return (
    <div className="stack tight">
      <DataTable label={table.title} columns={columns} rows={table.rows} rowKey={(_, index) => index} />
      {table.note && <p className="muted small">{table.note}</p>}
    </div>
  );
}
