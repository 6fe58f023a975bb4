// The user's choices name rows and columns by label, so they hold for the next file with the same headings.
import { answers, readingMessages, type Why } from '../../messages/files/reading';
import type { Message } from '../../messages/message';
import { at } from '../../messages/refusal';
import { flagOf } from '../../settings/setting';
import { groupBy } from '../../study/lookup';
import { nameKey } from '../../text/names';
import { stemOf } from '../file';
import { parseNumber } from './cells';
import { textOf } from './grid';
import type { Answer, Choices, Doubt, Table, TableOptions, TableRow } from './table';

/** "Unit ID", "unit_id" and "UnitId:" are one heading. */
export function headingKey(heading: string): string {
  return nameKey(heading).replace(/[\s_-]|[.:*]+$|\.(?=\p{L})/gu, '');
}

/** Lists add up; otherwise the later choice wins. */
export function joinChoices<Options extends Choices>(earlier: Options, later: Choices): Options {
  const joined: Choices = { ...earlier };
  Object.assign(joined, Object.fromEntries(Object.entries(later).filter(([, value]) => value !== undefined)));
  for (const key of ['ignore', 'asData', 'missing'] as const)
    if (earlier[key] && later[key]) joined[key] = [...new Set([...earlier[key], ...later[key]])];
  if (earlier.column) joined.column = { ...earlier.column, ...later.column };
  return joined as Options;
}

const baseName = (file: string): string => file.replace(/^.*[/\\]/, '');

/** The label within "ratings.csv:Mean" if that is this file, nothing if it is another, and any other label as it is. */
function inFile(file: string, label: string): string[] {
  const [, name, own = label] = /^([^:]+\.(?:csv|tsv|xlsx|txt)):(.+)$/is.exec(label) ?? [];
  return !name || nameKey(name) === nameKey(baseName(file)) ? [own] : [];
}

function withLabels(choices: Choices, rewrite: (label: string) => string[]): Choices {
  const { ignore, asData, column } = choices;
  const roles = Object.entries(column ?? {}).map(
    ([role, labels]) => [role, labels.flatMap(rewrite)] as const,
  );
  return {
    ...choices,
    ignore: ignore?.flatMap(rewrite),
    asData: asData?.flatMap(rewrite),
    column: column && Object.fromEntries(roles.filter(([, labels]) => labels.length > 0)),
  };
}

/** The choices that hold for one file: its own in `study.json`, overridden by the rest. */
export function choicesFor(file: string, { tables = {}, ...options }: TableOptions): TableOptions {
  const names = ['*', stemOf(file), baseName(file)].map(nameKey);
  const own = Object.entries(tables).filter(([name]) => names.includes(nameKey(name)));
  return [...own.map(([, choices]) => choices), withLabels(options, (label) => inFile(file, label))].reduce(
    joinChoices,
    {},
  );
}

/** Choices as the flags that make them. With `file`, their labels hold for that file alone. */
export function asFlags(choices: Choices, file?: string): string[] {
  const placed = file ? withLabels(choices, (label) => [`${baseName(file)}:${label}`]) : choices;
  return Object.entries(placed).flatMap(([key, value]) => {
    const flag = flagOf({ key });
    if (value === undefined) return [];
    if (typeof value !== 'object') return value === true ? flag : `${flag} ${value}`;
    if (Array.isArray(value)) return `${flag} "${value.join(',')}"`;
    return Object.entries(value).flatMap(([role, labels]) =>
      labels.map((label) => `${flag} "${role}=${label}"`),
    );
  });
}

/** Whether a label survives a shell's quotation marks and a list's commas. */
export const isPlainLabel = (label: string): boolean =>
  /^[^,，"$`!\\\n]{1,60}$/.test(label) && !/ {2}/.test(label);

export function columnsLabelled({ header }: Pick<Table, 'header'>, label: string): number[] {
  const key = headingKey(label);
  const named = header.flatMap((heading, column) => (key && headingKey(heading) === key ? [column] : []));
  const column = Number(/^#(\d+)$/.exec(label)?.[1]) - 1;
  return named.length === 0 && column >= 0 && column < header.length ? [column] : named;
}

/** A column's heading, or "#3" where that would not single it out. */
export function columnLabel(table: Pick<Table, 'header'>, column: number): string {
  const heading = table.header[column] ?? '';
  return isPlainLabel(heading) && columnsLabelled(table, heading).length === 1 ? heading : `#${column + 1}`;
}

export const rowName = ({ cells }: TableRow): string => cells.find(Boolean) ?? '';

/** A row's first cell, or "row 7" where that would not single it out. */
export function rowLabel(table: Table, row: TableRow): string {
  const name = rowName(row);
  const isUnique =
    columnsLabelled(table, name).length === 0 &&
    table.rows.every((other) => other.number === row.number || rowName(other) !== name);
  return isPlainLabel(name) && isUnique ? name : `row ${row.number}`;
}

/** Notes that a choice had an effect. */
export function heed(table: Table, choice: keyof Choices, label?: string): true {
  const entry = label === undefined ? choice : `${choice} ${label}`;
  if (!table.heeded.includes(entry)) table.heeded.push(entry);
  return true;
}

/** Whether the user has said that this value is data. "*" says so of everything. */
export function isKept(table: Table, value: string): boolean {
  const label = table.choices.asData?.find((each) => each === '*' || nameKey(each) === nameKey(value));
  return label !== undefined && heed(table, 'asData', label);
}

/** A test of whether a list of the user's names a row: by its number, its first cell, or its cell in one of `columns`. */
export function rowsListed(
  table: Table,
  list: 'ignore' | 'asData',
  columns: readonly number[] = [],
): (row: TableRow) => boolean {
  // Experts and items may both be numbered, and then "3" is the column.
  const labels = (table.choices[list] ?? []).filter(
    (label) => parseNumber(label) === null || columnsLabelled(table, label).length === 0,
  );
  const byKey = new Map(labels.map((label) => [nameKey(label), label]));
  return (row) =>
    labels.length > 0 &&
    ['*', `row ${row.number}`, rowName(row), ...columns.map((column) => row.cells[column] ?? '')].some(
      (name) => {
        const label = byKey.get(nameKey(name));
        return label !== undefined && heed(table, list, label);
      },
    );
}

/** Sets aside the rows for which `whyOf` has a reason, unless the user keeps them, and notes them. */
export function leaveOutRows(
  table: Table,
  whyOf: (row: TableRow) => Why | undefined,
  nameOf: (row: TableRow) => string = rowName,
): void {
  const isKeptRow = rowsListed(table, 'asData');
  const gone: Table['rowsLeftOut'] = [];
  table.rows = table.rows.filter((row) => {
    const why = whyOf(row);
    return !why || (why !== 'ignored' && isKeptRow(row)) || !gone.push({ ...row, why });
  });
  table.rowsLeftOut = [...table.rowsLeftOut, ...gone].sort((a, b) => a.number - b.number);
  for (const [why, rows] of groupBy(gone, (row) => row.why)) {
    const names = new Set(rows.map((row) => nameOf(row) || textOf(row)));
    table.notes.push(at(table, readingMessages.leftOut('rows', why, [...names])));
  }
}

/** Leaves out the rows that the user names by their cell in one of `columns`. */
export function leaveOutIgnored(table: Table, columns: readonly number[] = []): void {
  const isIgnored = rowsListed(table, 'ignore', columns);
  if (table.choices.ignore) leaveOutRows(table, (row) => (isIgnored(row) ? 'ignored' : undefined));
}

export type { Answer };

/** Adds a doubt, with its answers, the likeliest first. */
export function doubt(
  table: Table,
  question: Message,
  given: Answer[],
  place?: Pick<Doubt, 'row' | 'column'>,
): void {
  table.doubts.push({ question, answers: given, ...place });
}

export const leavingOut = (...ignore: string[]): Answer => [{ ignore }, answers.leaveOut];

/** The choices that had no effect on any of the tables, as flags. */
export function unheeded(choices: Choices, tables: readonly Table[]): string[] {
  const isHeeded = (key: string, label?: string): boolean =>
    tables.some(({ file, heeded }) =>
      label === undefined
        ? heeded.includes(key)
        : inFile(file, label).some((own) => heeded.includes(`${key} ${own}`)),
    );
  const occurs = (word: string): boolean =>
    tables.some(({ rows }) =>
      rows.some(({ cells }) =>
        cells.some(
          (cell) => cell.toLowerCase() === word.toLowerCase() || Number(cell || NaN) === Number(word),
        ),
      ),
    );
  return Object.entries(choices).flatMap(([key, value]) => {
    if (key === 'column')
      return Object.entries(choices.column ?? {}).flatMap(([role, labels]) =>
        asFlags({ column: { [role]: labels.filter((label) => !isHeeded(key, label)) } }),
      );
    if (!Array.isArray(value) || key === 'coders' || key === 'experts')
      return isHeeded(key) ? [] : asFlags({ [key]: value });
    const idle = value.filter((label) => !(key === 'missing' ? occurs(label) : isHeeded(key, label)));
    return idle.length > 0 ? asFlags({ [key]: idle }) : [];
  });
}
