// file → table → proposed reading, with its doubts → the user's choices → records
import {
  answers,
  leftOutAs,
  questions,
  readingMessages,
  roleNames,
  type Why,
} from '../../messages/files/reading';
import { tableMessages } from '../../messages/files/tables';
import { msg, type Message } from '../../messages/message';
import { at, refuse } from '../../messages/refusal';
import { groupBy } from '../../study/lookup';
import { stemOf } from '../file';
import {
  asFlags,
  choicesFor,
  columnLabel,
  columnsLabelled,
  doubt,
  headingKey,
  heed,
  joinChoices,
  leaveOutIgnored,
  leavingOut,
  rowName,
  rowsListed,
} from './choices';
import type { Choices, Reading, RoleSpec, Table, TableOptions } from './table';

const MOST_ANSWERS = 4;
/** Each try proposes the reading again, so a table with very many doubts gets fewer answers and not a long wait. */
const MOST_TRIES = 150;

export const isLeftOut = (use: string | undefined): use is Why =>
  use !== undefined && Object.hasOwn(leftOutAs, use);

/** The columns that have any of these roles. */
export function columnsWith<Role extends string>(
  { uses }: Reading<Role>,
  ...roles: NoInfer<Role>[]
): number[] {
  return uses.flatMap((use, column) => (roles.includes(use as Role) ? [column] : []));
}

/** A copy of the table that follows the user's further choices about its rows. */
export function withChoices(source: Table, options: TableOptions = {}): Table {
  const choices = joinChoices(source.choices, choicesFor(source.file, options));
  const table = { ...source, choices, heeded: [...source.heeded], notes: [...source.notes] };
  const isKept = rowsListed(table, 'asData');
  leaveOutIgnored(table);
  table.doubts = source.doubts.filter(({ row }) => {
    const doubted = table.rows.find(({ number }) => number === row);
    return doubted && !isKept(doubted);
  });
  return table;
}

/** A reading with the user's choices in place. The proposer decides the columns whose use is still undefined. */
export function startReading<Role extends string>(
  source: Table,
  roles: Readonly<Record<Role, RoleSpec>>,
  options?: TableOptions,
): Reading<Role> {
  const table = withChoices(source, options);
  const { file, header, choices } = table;
  const uses: Reading<Role>['uses'] = header.map(() => undefined);
  const keys = Object.keys(roles) as Role[];
  for (const [written, labels] of Object.entries(choices.column ?? {})) {
    const names = (key: Role): string[] => [key, roles[key].name.en, roles[key].name.zh].map(headingKey);
    const role = keys.find((key) => names(key).includes(headingKey(written)));
    for (const label of labels) {
      const [column] = columnsLabelled(table, label);
      if (role && column !== undefined && heed(table, 'column', label)) uses[column] = role;
      else if (choices.isInFolder || choices.isJoined) continue;
      else if (role) refuse(tableMessages.noColumn(label, header.filter(Boolean)), { file });
      else refuse(readingMessages.noSuchRole(written, keys), { file });
    }
  }
  for (const label of choices.ignore ?? [])
    for (const column of columnsLabelled(table, label))
      if (heed(table, 'ignore', label)) uses[column] = 'ignored';
  return { ...table, roles, uses, layout: 'wide' };
}

/** Whether the user has said that a column is data. */
export function isKeptColumn(reading: Reading, column: number): boolean {
  return (reading.choices.asData ?? []).some(
    (label) =>
      (label === '*' || columnsLabelled(reading, label).includes(column)) && heed(reading, 'asData', label),
  );
}

/** Asks whether a column has the role that it was given. `sign` says what speaks against it. */
export function doubtColumn(reading: Reading, column: number, sign: Message, confirm?: Choices): void {
  const label = columnLabel(reading, column);
  const role = reading.roles[reading.uses[column] ?? '']?.name ?? roleNames.read;
  const question = questions.column(reading.header[column] || label, role, sign);
  doubt(reading, question, [leavingOut(label), [confirm ?? { asData: [label] }, answers.counts(role)]], {
    column,
  });
}

export const isHidden = (reading: Reading, column: number): boolean =>
  reading.hiddenColumns.includes(column) && !isKeptColumn(reading, column);

/** The reading with `use` for each column that is still undecided and not hidden. */
export function withTheRest<Role extends string>(reading: Reading<Role>, use: Role | Why): Reading<Role> {
  return {
    ...reading,
    uses: reading.uses.map((own, column) => own ?? (isHidden(reading, column) ? 'hidden' : use)),
  };
}

/** For an importer that takes whatever columns there are: all are read, but for those that are hidden or ignored. */
export function proposeAll(table: Table, options?: TableOptions): Reading<'read'> {
  return withTheRest(startReading(table, { read: { name: roleNames.read, isMany: true } }, options), 'read');
}

/** The table without the columns that are left out. */
export function countedTable(reading: Reading): Table {
  if (!reading.uses.some(isLeftOut)) return reading;
  const kept = (cells: readonly string[]): string[] =>
    cells.filter((_, column) => !isLeftOut(reading.uses[column]));
  const rows = reading.rows.map((row) => ({ ...row, cells: kept(row.cells) }));
  return { ...reading, header: kept(reading.header), rows, hiddenColumns: [] };
}

type Proposer<Proposed> = (options: TableOptions) => Proposed;

/** Sets of choices that each settle every doubt, the likeliest first. An answer may raise a doubt of its own. */
function waysOut(
  propose: Proposer<Reading>,
  options: TableOptions,
): { choices: Choices; meanings: Message[] }[] {
  const open = [{ choices: {} as Choices, meanings: [] as Message[], rank: 0 }];
  const found: typeof open = [];
  for (let tries = 0; found.length < MOST_ANSWERS && tries < MOST_TRIES; tries++) {
    const way = open.sort((a, b) => a.rank - b.rank || b.meanings.length - a.meanings.length).shift();
    if (!way) break;
    const [next] = propose(joinChoices(options, way.choices)).doubts;
    if (!next) found.push(way);
    next?.answers.forEach(([choices, meaning], rank) =>
      open.push({
        choices: joinChoices(way.choices, choices),
        meanings: [...way.meanings, meaning],
        rank: way.rank + rank,
      }),
    );
  }
  return found;
}

function ask(reading: Reading, propose: Proposer<Reading>, options: TableOptions): never {
  const ways = waysOut(propose, options);
  const [en = '', zh = ''] = (['en', 'zh'] as const).map((language) =>
    [
      reading.doubts.map(({ question }) => question[language]).join('\nAnd '),
      ...ways.map(({ choices, meanings }) => {
        const flags = asFlags(choices, reading.choices.isInFolder ? reading.file : undefined);
        return `  Add: ${flags.join(' ')}  (${meanings.map((meaning) => meaning[language]).join('; ')})`;
      }),
    ].join('\n'),
  );
  return refuse(msg(en, zh), { file: reading.file });
}

function columnsLeftOut({ uses, header }: Reading): { name: string; why: Why }[] {
  return uses.flatMap((why, column) =>
    isLeftOut(why) ? [{ name: header[column] || `#${column + 1}`, why }] : [],
  );
}

export function columnNotes(reading: Reading): Message[] {
  return [...groupBy(columnsLeftOut(reading), ({ why }) => why)].map(([why, columns]) => {
    const names = columns.map(({ name }) => name);
    return at({ file: reading.file }, readingMessages.leftOut('columns', why, names));
  });
}

/** The reading that an importer goes by. While there is a doubt, it refuses with the question and its answers. */
export function settle<Proposed extends Reading>(
  propose: Proposer<Proposed>,
  options: TableOptions = {},
): Proposed {
  const reading = propose(options);
  if (reading.doubts.length > 0) ask(reading, propose, options);
  reading.notes.push(...columnNotes(reading));
  reading.choices.readings?.set(reading.file, reading);
  return reading;
}

export interface ReadAs {
  layout: string;
  direction?: 'rows' | 'columns';
  counted: Record<string, string[]>;
  leftOut: { name: string; why: Message }[];
  files?: Record<string, ReadAs>;
}

function oneReadAs(table: Table | Reading): ReadAs {
  const reading: Reading =
    'uses' in table ? table : { ...proposeAll(table), uses: table.header.map(() => 'read') };
  const headed = Object.keys(reading.roles)
    .filter((role) => reading.uses.includes(role))
    .map((role) => [role, reading.header.filter((_, column) => reading.uses[column] === role)] as const);
  const rows = reading.rowsLeftOut.map((row) => ({ name: rowName(row), why: row.why }));
  return {
    layout: reading.layout,
    direction: reading.direction?.value,
    counted: reading.counted ?? Object.fromEntries(headed),
    leftOut: [...columnsLeftOut(reading), ...rows].map(({ name, why }) => ({ name, why: leftOutAs[why] })),
  };
}

/** Whom and what was counted. Several files are summed up, and each is also given under `files`. */
export function readAs(tables: readonly (Table | Reading)[]): ReadAs {
  const each = tables.map(oneReadAs);
  if (each.length === 1) return each[0] as ReadAs;
  const byRole = groupBy(
    each.flatMap(({ counted }) => Object.entries(counted)),
    ([role]) => role,
  );
  return {
    layout: 'files',
    counted: Object.fromEntries(
      [...byRole].map(([role, all]) => [role, [...new Set(all.flatMap(([, names]) => names))]]),
    ),
    leftOut: each.flatMap(({ leftOut }) => leftOut),
    files: Object.fromEntries(tables.map(({ file }, index) => [stemOf(file), each[index] as ReadAs])),
  };
}
