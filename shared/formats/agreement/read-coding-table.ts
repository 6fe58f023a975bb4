import { codingTableMessages as messages } from '../../messages/agreement/coding-table';
import { tableMessages } from '../../messages/files/tables';
import type { Message } from '../../messages/message';
import { refuse, type Place } from '../../messages/refusal';
import { groupBy } from '../../study/lookup';
import type { CodingTable } from '../../study/records/agreement';
import { nameKey } from '../../text/names';
import { isMissing } from '../table/cells';
import { isKept } from '../table/choices';
import { requireRoles } from '../table/columns';
import { tallyCells } from '../table/grid';
import {
  judgmentsOf,
  refuseRepeatedPerson,
  type Judgments,
  type Subject,
} from '../table/judgments/judgments';
import { CODES, hasRowForEachAnswer, valueKey, type JudgmentReading } from '../table/judgments/kind';
import { answerColumns, doubtPlaceholders, proposeJudgments } from '../table/judgments/propose';
import { settle } from '../table/reading';
import { patternOf } from '../table/shapes';
import type { OutputCell, Table } from '../table/table';
import { labelCodes, type CodingOptions } from './code-labels';

export type { CodingOptions };

export function proposeCodes(table: Table, options: CodingOptions = {}): JudgmentReading {
  const reading = proposeJudgments(table, CODES, { ...options, criterion: undefined });
  const declared = options.categories?.map(nameKey) ?? [];
  doubtPlaceholders(reading, answerColumns(reading, CODES), (cell) => declared.includes(nameKey(cell)));
  return reading;
}

function checkGrid(reading: JudgmentReading, { people, subjects }: Judgments): void {
  const { file, header, rows } = reading;
  const [first = '', ...rest] = header;
  const isCoded = (heading: string): boolean => rows.some(({ cells }) => cells.includes(heading, 1));
  if (/\d/.test(first) && patternOf(first) === patternOf(rows[0]?.cells[0] ?? '') && rest.some(isCoded))
    refuse(messages.noHeader(first), { file });
  for (const column of reading.direction.value === 'columns' ? answerColumns(reading, CODES) : []) {
    const row = header[column] ? undefined : rows.find(({ cells }) => cells[column]);
    if (row) refuse(messages.unheaded(row.cells[column] ?? ''), { file, row: row.number });
    if (header.findIndex((heading) => nameKey(heading) === nameKey(header[column] ?? '')) < column)
      refuse(tableMessages.repeatedColumn(header[column] ?? ''), { file });
  }
  refuseRepeatedPerson(file, people);
  const firstRows = new Map<string, number>();
  subjects.forEach(({ name, variable, row }) => {
    const key = variable ? `${name}\n${variable}` : name;
    const earlier = name && firstRows.get(key);
    if (earlier === row) refuse(tableMessages.repeatedColumn(name), { file, row });
    if (earlier) refuse(messages.repeatedUnit(name, earlier), { file, row });
    firstRows.set(key, row);
  });
}

/** Stands between the codes of repeated rows, and in no cell. */
const NEXT_ROW = '\0';
/** Stands between the codes of a set, in its category's name. */
const NEXT_CODE = '; ';

/**
 * What parts several codes in one cell. A comma or a slash is often part of a name,
 * so it counts only if the same names also occur alone or in another order.
 */
function separatorIn(cells: readonly string[], isWhole: (cell: string) => boolean): RegExp {
  const values = [...new Set(cells)].filter((cell) => !isWhole(cell));
  const alone = new Set(values.map(nameKey));
  const weak = [',', '，', '、', '/', '+', '&', ' '].filter((mark) => {
    // Chinese names hold no spaces.
    const word = mark === ' ' ? /^\p{Script=Han}+$/u : /\p{L}/u;
    const lists = values
      .map((value) => value.split(mark).map(nameKey))
      .filter((parts) => parts.length > 1 && parts.every((part) => word.test(part)));
    const countOf = (write: (parts: string[]) => string[]): number =>
      new Set(lists.map((parts) => String(write(parts)))).size;
    return (
      lists.some((parts) => parts.every((part) => alone.has(part))) ||
      countOf((parts) => parts.toSorted()) < countOf((parts) => parts)
    );
  });
  return new RegExp(`\\s*[${NEXT_ROW};；|\\n${weak.join('')}]\\s*`);
}

/** One variable's codes. Where a coder gave a unit several, each set is a category, and `sets` says what it holds. */
function tableOf(
  reading: JudgmentReading,
  judgments: Judgments,
  subjects: readonly Subject[],
  options: CodingOptions,
): { table: CodingTable; notes: Message[] } {
  const coders = judgments.people.map(({ name }) => name);
  const areCounts = reading.layout === 'counts';
  // In counts, a unit that fewer coders saw has no blank cells to report.
  const cells = subjects.map((subject) =>
    (areCounts ? subject.cells : coders).map((_, coder) => subject.cells[coder] ?? ''),
  );
  const placeOf = (unit: number, coder: number): Place => judgments.placeOf(subjects[unit] as Subject, coder);
  const frame = {
    units: subjects.map(({ name, row }) => name || `#${row}`),
    coders,
    ...(areCounts && { areCounts }),
  };
  const declared = options.categories?.map(nameKey) ?? [];
  const isWhole = (cell: string): boolean =>
    declared.includes(nameKey(cell)) || isMissing(cell, options) || isKept(reading, cell);
  const distinct = [...tallyCells(cells).keys()];
  const separator = separatorIn(
    distinct.filter((cell) => /\D/.test(cell)),
    isWhole,
  );
  const isSet = (cell: string): boolean =>
    cell.includes(NEXT_ROW) || (cell.split(separator).filter(Boolean).length > 1 && !isWhole(cell));
  if ((options.level ?? 'nominal') !== 'nominal' || areCounts || !distinct.some(isSet)) {
    const { notes, ...labelled } = labelCodes({ cells, placeOf }, options);
    const codes = areCounts
      ? labelled.codes.map((given) => coders.map((_, coder) => given[coder] ?? null))
      : labelled.codes;
    return { table: { ...frame, ...labelled, codes }, notes };
  }

  const parts = cells.flat().map((cell) => (isSet(cell) ? cell.split(separator).filter(Boolean) : [cell]));
  const {
    notes,
    categories: names,
    codes,
  } = labelCodes(
    { cells: parts, placeOf: (cell) => placeOf(Math.floor(cell / coders.length), cell % coders.length) },
    options,
  );
  const members = codes.map((set) =>
    [...new Set(set.flatMap((code) => code ?? []))].sort((a, b) => a - b).map((code) => names[code] ?? ''),
  );
  const sets = [
    ...new Map(members.filter(({ length }) => length > 0).map((set) => [set.join(NEXT_CODE), set])),
  ].sort(([a], [b]) => (a < b ? -1 : 1));
  const indexes = new Map(sets.map(([name], index) => [name, index]));
  return {
    table: {
      ...{ ...frame, level: 'nominal', declared: false },
      categories: sets.map(([name]) => name),
      sets: sets.map(([, set]) => set),
      codes: cells.map((row, unit) =>
        row.map(
          (_, coder) => indexes.get(members[unit * coders.length + coder]?.join(NEXT_CODE) ?? '') ?? null,
        ),
      ),
    },
    notes: [messages.severalCodes, ...notes],
  };
}

export interface CodingTables {
  /** The first of `variables`, which is the only one in most files. */
  table: CodingTable;
  /** `name` is '' where the table names no variable. */
  variables: { name: string; table: CodingTable }[];
  notes: Message[];
}

/** A table of codes in any layout, as units × coders for each variable. */
export function readCodingTable(source: Table, given: CodingOptions = {}): CodingTables {
  const reading = settle((choices) => proposeCodes(source, { ...given, ...choices }), given);
  const { file, layout, notes } = reading;
  const options = { ...given, missing: reading.choices.missing };
  const isLong = hasRowForEachAnswer(reading);
  if (isLong) requireRoles(reading, 'coder', 'code', 'unit');
  let repeats = 0;
  const judgments = judgmentsOf(reading, CODES, (earlier, later, { name }, coder, place) => {
    if (earlier.split(NEXT_ROW).some((code) => valueKey(code) === valueKey(later)) && ++repeats)
      return earlier;
    if ((options.level ?? 'nominal') !== 'nominal')
      refuse(messages.twoCodes(coder, name, [earlier, later]), place);
    return earlier + NEXT_ROW + later;
  });
  const { people, subjects } = judgments;
  if (!isLong && layout !== 'counts' && layout !== 'crosstab') checkGrid(reading, judgments);
  if ((people.length < 2 && subjects.length + people.length > 0) || reading.header.length < 2)
    refuse(
      people[0] && (isLong || reading.direction.value === 'rows')
        ? messages.oneCoder(people[0].name)
        : messages.tooFewCoders(reading.header),
      { file },
    );
  if (
    subjects.every(({ cells }) =>
      cells.every((cell) => isMissing(cell ?? '', options) && !given.categories?.includes(cell ?? '')),
    )
  )
    refuse(messages.noCodes, { file });

  const variables = [...groupBy(subjects, ({ variable }) => variable?.toLowerCase()).values()].map((own) => {
    const read = tableOf(reading, judgments, own, options);
    notes.push(...read.notes.filter((note) => notes.every(({ en }) => en !== note.en)));
    return { name: own[0]?.variable ?? '', table: read.table };
  });
  const [{ table } = refuse(messages.noCodes, { file })] = variables;
  if (!isLong && layout !== 'crosstab' && !reading.uses.includes('unit'))
    notes.push(messages.noUnitColumn(reading.header[0] ?? ''));
  if (repeats > 0) notes.push(messages.repeatedRows(repeats));
  reading.counted = {
    ...(table.areCounts ? { category: table.categories } : { coder: table.coders }),
    ...(layout === 'crosstab' ? { category: table.categories } : { unit: table.units }),
    ...(variables.length > 1 && { variable: variables.map(({ name }) => name) }),
  };
  return { table, variables, notes };
}

/** Each variable is kept as a run of its own. */
export function runsOf(name: string, variables: CodingTables['variables']): CodingTables['variables'] {
  return variables.map((each) => ({ ...each, name: variables.length > 1 ? `${name}: ${each.name}` : name }));
}

/** A table that `readCodingTable` reads back: a column for each coder, or counts, or a row for each of several codes. */
export function codingTableRows({
  units,
  coders,
  categories,
  codes,
  areCounts,
  sets,
}: CodingTable): OutputCell[][] {
  const rowsOf = (unit: string, index: number): OutputCell[][] =>
    coders.flatMap((coder, column) =>
      (sets?.[codes[index]?.[column] ?? -1] ?? [null]).map((code) => [unit, coder, code]),
    );
  if (sets) return [['unit', 'coder', 'code'], ...units.flatMap(rowsOf)];
  const cellsOf = (given: readonly (number | null)[]): OutputCell[] =>
    areCounts
      ? categories.map((_, category) => given.filter((code) => code === category).length)
      : given.map((code) => categories[code ?? -1] ?? null);
  return [
    ['unit', ...(areCounts ? categories : coders)],
    ...units.map((unit, index) => [unit, ...cellsOf(codes[index] ?? [])]),
  ];
}
