// The two layouts of a table of codes, both brought to units × coders.
import { codingTableMessages as messages } from '../../messages/agreement/coding-table';
import { LIMITS, pastLimit } from '../../messages/limits';
import type { Message } from '../../messages/message';
import { refuse, type Place } from '../../messages/refusal';
import { tableMessages } from '../../messages/files/tables';
import { nameKey } from '../../text/names';
import { isMissing, parseNumber } from '../table/cells';
import { findColumn, headingKey, requireColumn } from '../table/columns';
import { hasSavedIndex, idKey, isIdHeading, isProseHeading } from '../table/id-columns';
import type { Table, TableOptions, TableRow } from '../table/table';

export interface WrittenCodes {
  units: string[];
  coders: string[];
  /** `cells[unit][coder]`, as written. */
  cells: string[][];
  placeOf(unit: number, coder: number): Place;
  notes: Message[];
}

const CODER = [
  'coder',
  'rater',
  'annotator',
  'judge',
  'observer',
  'expert',
  'reviewer',
  '编码员',
  '编码者',
  '編碼員',
  '评分者',
  '评分员',
  '标注员',
  '专家',
  '编码人',
  '评分人',
  '标注者',
].flatMap((word) => [word, `${word}s`, `${word} id`, `${word} name`]);
const CODE = [
  'code',
  'label',
  'category',
  'rating',
  'score',
  'value',
  'coding',
  'annotation',
  'facet',
  '编码',
  '編碼',
  '代码',
  '标签',
  '类别',
  '评分',
  '分数',
  'theme',
  '主题',
].flatMap((word) => [word, `${word}s`]);

/** What people keep beside the codes: who spoke and when, whether the coders agree, and what they settled on. */
const ASIDE =
  /^(speaker|time(stamp)?|date|(dis)?agree(d|ment)?|match|final(code)?|consensus|说话人|发言人|时间|日期|(是否)?一致|最终编码|共识)[?？]?$/;

/** Whether most of a column's cells are labels that another coder's column has too. */
function sharesLabels({ rows }: Table, column: number): boolean {
  const sample = rows.slice(0, 200).map(({ cells }) => cells.map(nameKey));
  const others = new Set(
    sample.flatMap((cells) => cells.filter((_, other) => other > 0 && other !== column)),
  );
  const own = sample.map((cells) => cells[column] ?? '').filter(Boolean);
  return 2 * own.filter((cell) => others.has(cell)).length > own.length;
}

export function isLong(table: Table): boolean {
  const coder = findColumn(table, CODER);
  if (coder === undefined || findColumn(table, CODE) === undefined) return false;
  // In "id, expert, label" with a row for each id, the expert and the label are two coders.
  const hasRowEach = new Set(table.rows.map(({ cells }) => cells[0])).size === table.rows.length;
  return !(coder > 0 && hasRowEach && table.header.length === 3 && sharesLabels(table, coder));
}

/** Krippendorff prints a row for each coder and a column for each unit. */
function hasCodersInRows({ header, rows }: Table): boolean {
  return (
    /^(coder|rater|annotator|observer|编码[员者])s?$/i.test(header[0] ?? '') &&
    header.length > rows.length + 1
  );
}

function readCodersInRows({ file, header: [, ...units], rows }: Table): WrittenCodes {
  if (rows.length === 1) refuse(messages.oneCoder(rows[0]?.cells[0] ?? ''), { file });
  return {
    units,
    coders: rows.map(({ cells }) => cells[0] ?? ''),
    cells: units.map((_, unit) => rows.map(({ cells }) => cells[unit + 1] ?? '')),
    placeOf: (unit, coder) => ({ file, row: rows[coder]?.number, column: units[unit] }),
    notes: [messages.codersInRows],
  };
}

const unitOf = ({ cells }: TableRow, columns: readonly number[]): string =>
  columns.length === 1
    ? idKey(cells[columns[0] as number] ?? '')
    : columns
        .map((column) => idKey(cells[column] ?? ''))
        .filter(Boolean)
        .join(' / ');

/** Sentences that hardly ever repeat are the coded text, whatever their heading. */
function holdsProse(table: Table, column: number): boolean {
  const heading = table.header[column] ?? '';
  if (isProseHeading(heading) && !isIdHeading(heading)) return !sharesLabels(table, column);
  const sample = table.rows.slice(0, 200);
  const cells = sample.map((row) => row.cells[column] ?? '').filter(Boolean);
  const sentences = new Set(cells.filter((cell) => /\S \S+ \S|\p{Script=Han}{8}/u.test(cell)));
  const isMostly = (): boolean => cells.length > 2 && sentences.size > 0.7 * cells.length;
  if (!isMostly()) return false;
  for (const row of sample) row.cells.forEach((cell, other) => other === column || sentences.delete(cell));
  return isMostly();
}

function leftOutNotes({ header }: Table, used: readonly number[]): Message[] {
  const names = header.filter((heading, column) => heading && !used.includes(column));
  return names.length > 0 ? [messages.columnsLeftOut(names)] : [];
}

/** A first column that repeats the labels of the next, ids aside, is a coder's. */
function startsWithCodes({ header, rows }: Table, idColumn?: number): boolean {
  const [first = '', nextColumn] = [header[0], idColumn === 1 ? 2 : 1];
  if (first === '' || isIdHeading(first)) return false;
  const labelsIn = (column: number): Set<string> =>
    new Set(rows.map(({ cells }) => nameKey(cells[column] ?? '')));
  const [own, next] = [labelsIn(0), labelsIn(nextColumn)];
  const isNamedAlike =
    /\d/.test(first) && first.replace(/\d+/, '') === header[nextColumn]?.replace(/\d+/, '');
  return (
    own.size < rows.length &&
    (isNamedAlike || [...own].filter((label) => next.has(label)).length > own.size / 2)
  );
}

function idColumnsOfWide(table: Table): number[] {
  const named = table.header.findIndex(
    (heading, column) => isIdHeading(heading) && !holdsProse(table, column),
  );
  if (named > 0 && startsWithCodes(table, named)) return [named];
  if (startsWithCodes(table)) return [];
  const columns = [hasSavedIndex(table) ? 1 : 0];
  const [first] = columns as [number];
  const isEnough = new Set(table.rows.map(({ cells }) => cells[first])).size === table.rows.length;
  // A transcript and a turn within it name a unit together; a coder may be called "Student".
  for (let next = first + 1; table.header.length - next > 2; next++) {
    if (!isIdHeading(table.header[next] ?? '') || holdsProse(table, next)) break;
    if (isEnough && sharesLabels(table, next)) break;
    columns.push(next);
  }
  return columns;
}

function refuseMissingHeader({ file, header: [first = '', ...rest], rows }: Table): void {
  const shape = (id: string): string => id.replace(/\d+/g, '0');
  if (!/\d/.test(first) || shape(first) !== shape(rows[0]?.cells[0] ?? '')) return;
  if (rest.some((heading) => rows.some(({ cells }) => cells.includes(heading, 1))))
    refuse(messages.noHeader(first), { file });
}

export function readWide(table: Table): WrittenCodes {
  const { file, header, rows } = table;
  if (hasCodersInRows(table)) return readCodersInRows(table);
  refuseMissingHeader(table);
  const ids = idColumnsOfWide(table);
  const coded = [...header.keys()].filter(
    (column) => !ids.includes(column) && (column > 0 || !hasSavedIndex(table)) && !holdsProse(table, column),
  );
  const named = coded.filter((column) => !ASIDE.test(headingKey(header[column] ?? '')));
  // One coder may be compared with the consensus.
  const columns = named.length < 2 ? coded : named;
  if (columns.length < 2) refuse(messages.tooFewCoders(header), { file });
  const names = new Set<string>();
  for (const column of columns) {
    const name = header[column] ?? '';
    const row = name ? undefined : rows.find(({ cells }) => cells[column]);
    if (row) refuse(messages.unheaded(row.cells[column] ?? ''), { file, row: row.number });
    if (names.has(nameKey(name))) refuse(tableMessages.repeatedColumn(name), { file });
    names.add(nameKey(name));
  }

  const firstRows = new Map<string, number>();
  const units = rows.map((row) => {
    const unit = unitOf(row, ids) || `#${row.number}`;
    const earlier = firstRows.get(unit);
    if (earlier) refuse(messages.repeatedUnit(unit, earlier), { file, row: row.number });
    firstRows.set(unit, row.number);
    return unit;
  });
  const coders = columns.map((column) => header[column] ?? '');
  return {
    units,
    coders,
    cells: rows.map(({ cells }) => columns.map((column) => cells[column] ?? '')),
    placeOf: (unit, coder) => ({ file, row: rows[unit]?.number, column: coders[coder] }),
    notes: [
      ...(ids.length === 0 ? [messages.noUnitColumn(header[0] ?? '')] : []),
      ...leftOutNotes(table, [...ids, ...columns]),
    ],
  };
}

function idColumnsOfLong(table: Table, taken: readonly number[]): number[] {
  const free = [...table.header.keys()]
    .slice(hasSavedIndex(table) ? 1 : 0)
    .filter((column) => !taken.includes(column));
  const named = free.filter(
    (column) => isIdHeading(table.header[column] ?? '') && !holdsProse(table, column),
  );
  // A serial number differs in every row, so no two coders could share it.
  const shared = named.filter(
    (column) => new Set(table.rows.map(({ cells }) => cells[column])).size < table.rows.length,
  );
  if (shared.length > 0) return shared;
  return [
    named[0] ?? free.find((column) => table.header[column]) ?? free[0] ?? requireColumn(table, ['unit']),
  ];
}

export function readLong(table: Table, options: TableOptions): WrittenCodes {
  const { file, header, rows } = table;
  const [coderColumn, codeColumn] = [requireColumn(table, CODER), requireColumn(table, CODE)];
  const ids = idColumnsOfLong(table, [coderColumn, codeColumn]);
  const coders = new Map<string, string>();
  const units = new Map<string, Map<string, TableRow>>();
  const codeIn = (row?: TableRow): string => row?.cells[codeColumn] ?? '';
  const meaning = (row: TableRow): string | number => parseNumber(codeIn(row)) ?? nameKey(codeIn(row));
  const spellings = new Map<string, string>();
  const respelt = new Set<string>();
  let repeats = 0;

  for (const row of rows) {
    const [written, name] = [unitOf(row, ids), idKey(row.cells[coderColumn] ?? '')];
    const unit = spellings.get(written.toLowerCase()) ?? written;
    spellings.set(written.toLowerCase(), unit);
    if (unit !== written) respelt.add(written);
    if (!unit || !name) {
      if (isMissing(codeIn(row), options)) continue;
      refuse(messages.blank, {
        file,
        row: row.number,
        column: header[unit ? coderColumn : (ids[0] as number)],
      });
    }
    const coder = nameKey(name);
    if (!coders.has(coder)) coders.set(coder, name);
    const given = units.get(unit) ?? new Map<string, TableRow>();
    units.set(unit, given);
    const earlier = given.get(coder);
    if (!earlier || isMissing(codeIn(earlier), options)) given.set(coder, row);
    else if (meaning(earlier) === meaning(row)) repeats++;
    else if (!isMissing(codeIn(row), options))
      refuse(messages.twoCodes(name, unit, [codeIn(earlier), codeIn(row)]), { file, row: row.number });
  }
  if (coders.size === 1) refuse(messages.oneCoder([...coders.values()].join()), { file });
  if (units.size * coders.size > LIMITS.tableCells) refuse(pastLimit.tableCells, { file });

  const keys = [...coders.keys()];
  const sources = [...units.values()].map((given) => keys.map((coder) => given.get(coder)));
  return {
    units: [...units.keys()],
    coders: [...coders.values()],
    cells: sources.map((unit) => unit.map(codeIn)),
    placeOf: (unit, coder) => ({ file, row: sources[unit]?.[coder]?.number, column: header[codeColumn] }),
    notes: [
      ...leftOutNotes(table, [...ids, coderColumn, codeColumn]),
      ...(respelt.size > 0 ? [messages.sameUnits([...respelt])] : []),
      ...(repeats > 0 ? [messages.repeatedRows(repeats)] : []),
    ],
  };
}
