import type { Message } from '../../messages/message';
import { at, refuse } from '../../messages/refusal';
import { tableMessages } from '../../messages/files/tables';
import { nameKey } from '../../text/names';
import type { Table } from './table';

type Headed = Pick<Table, 'file' | 'header'>;

/** "Unit ID", "unit_id" and "UnitId:" are one heading. */
export function headingKey(heading: string): string {
  return nameKey(heading).replace(/[\s_-]|[.:*]+$|\.(?=\p{L})/gu, '');
}

/** The index of the column headed by the earliest of `aliases` that the table has. Two columns of that name are refused. */
export function findColumn({ file, header }: Headed, aliases: readonly string[]): number | undefined {
  const keys = header.map(headingKey);
  const key = aliases.map(headingKey).find((alias) => keys.includes(alias));
  if (key === undefined) return undefined;
  const column = keys.indexOf(key);
  if (keys.lastIndexOf(key) !== column) refuse(tableMessages.repeatedColumn(header[column] ?? ''), { file });
  return column;
}

/** A note naming the columns other than `used`, so that one with an unexpected heading is not lost unseen. */
export function unreadColumnNotes(
  { file, header }: Headed,
  used: readonly (number | undefined)[],
): Message[] {
  const unread = header.filter((heading, column) => heading && !used.includes(column));
  return unread.length > 0 ? [at({ file }, tableMessages.unreadColumns(unread))] : [];
}

/** As `findColumn`, but a table without the column is refused, naming the first alias. */
export function requireColumn(table: Headed, aliases: readonly string[]): number {
  return (
    findColumn(table, aliases) ??
    refuse(tableMessages.noColumn(aliases[0] ?? '', table.header.filter(Boolean)), { file: table.file })
  );
}
