import { textOfCell, valuesOfCell, type Cell, type ResultTable } from '@shared/measures/table';
import { isMessage } from '@shared/messages/message';
import type { ComponentProps, ReactNode } from 'react';
import { DataTable, type Column } from '../ui/data-table';
import { useLanguage, useT } from '../ui/language';

type Frame<Entry> = Partial<Omit<ComponentProps<typeof DataTable<Entry>>, 'columns' | 'rows'>>;

interface Props<Entry> extends Frame<Entry> {
  table: ResultTable<Entry>;
  /** Puts a link or a badge around the printed text of the columns with these keys. */
  decorate?: Record<string, (entry: Entry, text: string) => ReactNode>;
  isSortable?: boolean;
}

/** A result table on the screen. Its notes are the caller's to place. */
export function ResultTableView<Entry>({
  table,
  decorate = {},
  isSortable = false,
  ...frame
}: Props<Entry>): ReactNode {
  const t = useT();
  const language = useLanguage();
  const textOf = (cell: Cell): string => (isMessage(cell) ? t(cell) : textOfCell(cell, language));
  const { entries, indented = 0 } = table;
  const places = new Map(entries.map((entry, index) => [entry, index]));
  const columns = table.columns.map((column, place): Column<Entry> => {
    const cellOf = (entry: Entry): Cell => column.cell(entry, places.get(entry) ?? 0);
    return {
      header: column.heading,
      numeric: Boolean(column.storedAs) || entries.some((entry) => valuesOfCell(cellOf(entry))),
      sortBy: isSortable
        ? (entry) => {
            const values = valuesOfCell(cellOf(entry));
            return values ? (values[0] ?? null) : textOf(cellOf(entry)) || null;
          }
        : undefined,
      cell(entry) {
        const text = textOf(cellOf(entry));
        const content = decorate[column.key ?? '']?.(entry, text) ?? text;
        const { bold, indent } = table.style?.(entry) ?? {};
        const shown = bold ? <strong>{content}</strong> : content;
        if (!indent || place !== indented) return shown;
        return <span style={{ display: 'block', paddingInlineStart: `${indent}em` }}>{shown}</span>;
      },
    };
  });
  return (
    <DataTable
      label={table.title}
      rowKey={(entry) => places.get(entry) ?? 0}
      {...frame}
      rows={entries}
      columns={columns}
    />
  );
}
