// Tables whose columns are known by their headings.
import { readingMessages } from '../../messages/files/reading';
import { tableMessages } from '../../messages/files/tables';
import { refuse } from '../../messages/refusal';
import { columnsLabelled, headingKey, heed } from './choices';
import { isHidden, startReading, withTheRest } from './reading';
import type { Reading, RoleSpec, Table, TableOptions } from './table';
import { means, type Meaning } from './vocabulary';

export { headingKey };

type Headed = Pick<Table, 'file' | 'header'>;

/** The column headed by the earliest of `aliases` that the table has. Two columns of that name are refused. */
function columnHeaded(
  { file, header }: Headed,
  aliases: readonly string[],
  isFree: (column: number) => boolean,
): number | undefined {
  const keys = header.map((heading, column) => (isFree(column) ? headingKey(heading) : undefined));
  const key = aliases.map(headingKey).find((alias) => keys.includes(alias));
  if (key === undefined) return undefined;
  const column = keys.indexOf(key);
  if (keys.lastIndexOf(key) !== column) refuse(tableMessages.repeatedColumn(header[column] ?? ''), { file });
  return column;
}

/** The column that the user gave the first alias as its role; or else one with such a heading, which is not ignored. */
export function findColumn(table: Table | Headed, aliases: readonly string[]): number | undefined {
  if (!('choices' in table)) return columnHeaded(table, aliases, () => true);
  const { column: roles = {}, ignore = [] } = table.choices;
  const [label] = Object.entries(roles).find(([role]) => role === aliases[0])?.[1] ?? [];
  const [chosen] = label === undefined ? [] : columnsLabelled(table, label);
  if (chosen !== undefined && heed(table, 'column', label)) return chosen;
  const ignored = ignore.flatMap((each) =>
    columnsLabelled(table, each).filter(() => heed(table, 'ignore', each)),
  );
  return columnHeaded(table, aliases, (column) => !ignored.includes(column));
}

/** As `findColumn`, but a table without the column is refused, naming the first alias. */
export function requireColumn(table: Table, aliases: readonly string[]): number {
  return (
    findColumn(table, aliases) ??
    refuse(tableMessages.noColumn(aliases[0] ?? '', table.header.filter(Boolean)), { file: table.file })
  );
}

/** A role that a column has by its heading. */
export interface Field extends RoleSpec {
  /** The likeliest first. */
  headings?: readonly string[];
  /** Tried after them. */
  meanings?: readonly Meaning[];
  /** Picks the columns of a role that many have. */
  test?: RegExp;
  isRequired?: boolean;
}

/** Gives each field the column that the user chose for it, or else the one with its heading. The rest are left out. */
export function proposeFields<Role extends string>(
  table: Table,
  fields: Readonly<Record<Role, Field>>,
  options?: TableOptions,
): Reading<Role> {
  const roles = Object.entries<Field>(fields) as [Role, Field][];
  const specs = Object.fromEntries(roles.map(([role, { name, isMany }]) => [role, { name, isMany }]));
  const reading = startReading(table, specs as Record<Role, RoleSpec>, options);
  const { header, uses } = reading;
  const unchosen = roles.filter(([role, { isMany }]) => isMany || !uses.includes(role));
  for (const [role, { headings = [], isRequired }] of unchosen) {
    // A key is often hidden, and a label that is ignored in a whole folder is hardly meant for a column that is needed.
    const isFree = (column: number): boolean =>
      uses[column]
        ? !!isRequired && !!reading.choices.isInFolder && uses[column] === 'ignored'
        : isRequired || !isHidden(reading, column);
    const column = columnHeaded(table, headings, isFree);
    if (column !== undefined) uses[column] = role;
  }
  for (const [role, { meanings = [], test, isMany }] of unchosen)
    header.forEach((heading, column) => {
      const isOpen = !uses[column] && !isHidden(reading, column) && (isMany || !uses.includes(role));
      if (isOpen && (means(heading, ...meanings) || test?.test(heading.normalize('NFKC'))))
        uses[column] = role;
    });
  return withTheRest(reading, 'unused');
}

/** Refuses a reading that lacks a column of any of these roles. */
export function requireRoles<Role extends string>(reading: Reading<Role>, ...roles: NoInfer<Role>[]): void {
  const absent = roles.find((role) => !reading.uses.includes(role));
  if (absent)
    refuse(readingMessages.noRole(reading.roles[absent].name, absent, reading.header.filter(Boolean)), {
      file: reading.file,
    });
}
