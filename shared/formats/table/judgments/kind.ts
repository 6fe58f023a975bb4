// Codes and ratings are both judgments: what a person says of a subject, perhaps on several variables.
import { roleNames } from '../../../messages/files/reading';
import { nameKey } from '../../../text/names';
import { isMissing, parseNumber } from '../cells';
import { tally } from '../grid';
import type { Reading, RoleSpec, Table } from '../table';

/** The roles of one kind of judgment, and how its answers are known. */
export interface Kind {
  person: 'coder' | 'expert';
  subject: 'unit' | 'item';
  value: 'code' | 'rating';
  variable: 'variable' | 'criterion';
  roles: Readonly<Record<string, RoleSpec>>;
  /** Whether a cell is on the scale. Without it, an answer is whatever another column holds too. */
  isAnswer?(cell: string): boolean;
  /** The scale's points, from the lowest, as cells. */
  points?: readonly string[];
  /** Whether a heading names a point of the scale in words. */
  isPoint?(heading: string): boolean;
  /** Gives columns roles of the kind's own, once the direction is known. */
  claim?(reading: Reading): void;
}

export const CODES: Kind = {
  ...{ person: 'coder', subject: 'unit', value: 'code', variable: 'variable' },
  roles: {
    unit: { name: roleNames.unit, isMany: true },
    coder: { name: roleNames.coder },
    code: { name: roleNames.code },
    variable: { name: roleNames.variable },
    count: { name: roleNames.count },
  },
};

export const RATINGS: Kind = {
  ...{ person: 'expert', subject: 'item', value: 'rating', variable: 'criterion' },
  roles: {
    item: { name: roleNames.item },
    expert: { name: roleNames.expert },
    rating: { name: roleNames.rating },
    criterion: { name: roleNames.criterion },
    parent: { name: roleNames.parent, isMany: true },
    comment: { name: roleNames.comment, isMany: true },
    email: { name: roleNames.email },
    authority: { name: roleNames.authority, isMany: true },
    count: { name: roleNames.count },
  },
  // Only a reading has the scale to go by.
  isAnswer: () => false,
};

/** What a heading names: a person or a subject, a variable, or both. */
export interface Heading {
  name: string;
  variable?: string;
  /** The heading of the section that it stands in. */
  under?: string;
}

export interface JudgmentReading extends Reading {
  direction: NonNullable<Reading['direction']>;
  /** By column, where a heading is more than a name. */
  headings: Record<number, Heading>;
  /** The variable of each block, by the number of the row that heads it. */
  sections: [row: number, name: string][];
}

export const hasRowForEachAnswer = ({ layout }: Reading): boolean => layout === 'long' || layout === 'sheets';

/** The person, subject or point that a column stands for. */
export const nameOfColumn = ({ headings, header }: JudgmentReading, column: number): string =>
  headings[column]?.name ?? header[column] ?? '';

/** Whether the user has said that the table is a grid and nothing more. */
export const isPlainGrid = ({ choices }: Reading): boolean =>
  choices.layout === 'wide' || !!choices.asData?.includes('*');

/** A column, with as much of its content as it takes to tell what it is. */
export interface Column {
  index: number;
  heading: string;
  /** Those of the first rows; '' where missing. */
  cells: string[];
  /** The first that are not missing, wherever they stand. */
  filled: string[];
  /** How many of those are answers. */
  answers: number;
}

const CELLS_EXAMINED = 400;

export function columnsOf({ header, rows, choices }: Table, isAnswer?: Kind['isAnswer']): Column[] {
  const known = new Map<string, boolean>();
  const isGiven = (cell: string): boolean =>
    known.get(cell) ?? known.set(cell, !!isAnswer?.(cell) || !isMissing(cell, choices)).get(cell) === true;
  const columns = header.map((heading, index) => {
    const filled: string[] = [];
    for (const { cells } of rows)
      if (cells[index] && isGiven(cells[index]) && filled.push(cells[index]) === CELLS_EXAMINED) break;
    const cells = rows.slice(0, CELLS_EXAMINED).map((row) => row.cells[index] ?? '');
    return { index, heading, filled, cells: cells.map((cell) => (isGiven(cell) ? cell : '')) };
  });
  const holders = tally(isAnswer ? [] : columns.flatMap(({ filled }) => [...new Set(filled.map(valueKey))]));
  const test = isAnswer ?? ((cell: string): boolean => (holders.get(valueKey(cell)) ?? 0) > 1);
  return columns.map((column) => ({ ...column, answers: column.filled.filter(test).length }));
}

export const valueKey = (cell: string): string => String(parseNumber(cell) ?? cell.toLowerCase());

export const mostlyAnswers = ({ filled, answers }: Column): boolean =>
  answers > 0 && answers * 2 >= filled.length;
export const onlyAnswers = ({ filled, answers }: Column): boolean => answers > 1 && answers === filled.length;
export const varies = ({ filled }: Column): boolean => new Set(filled).size > 1;
export const isWords = ({ filled }: Column): boolean =>
  filled.filter((cell) => parseNumber(cell) === null).length * 2 > filled.length;
export const countsRows = ({ filled }: Column): boolean =>
  filled.length > 2 && filled.every((cell, row) => parseNumber(cell) === row + Number(filled[0] !== '0'));
/** Numbers that mostly differ, as scores on a long scale do. Two coders need share none of them. */
export const holdsScores = (column: Column): boolean =>
  !isWords(column) &&
  !countsRows(column) &&
  2 * new Set(column.filled).size > Math.max(2, column.filled.length);

/** Decimals, other than outline numbers such as 1.2 or 3.10. */
export const holdsMeasurements = ({ filled }: Column): boolean =>
  filled.some((cell) => /^-?\d+[.,]\d*[1-9]$/.test(cell) && !/^\d\.\d\d?$/.test(cell));

/** Whether no two rows have the same cells in these columns. */
export function tellRowsApart({ rows }: Table, columns: readonly number[]): boolean {
  const seen = new Set<string>();
  return rows.every(({ cells }) => {
    const key = columns.reduce((before, column) => (before && `${before}\n`) + (cells[column] ?? ''), '');
    return key === '' || seen.size < seen.add(key).size;
  });
}

/** Sentences that hardly ever repeat are quoted text, whatever their heading. */
export function holdsProse({ filled, answers }: Column): boolean {
  const sentences = filled.filter((cell) => /\S \S+ \S|\p{Script=Han}{8}/u.test(cell));
  return filled.length > 2 && new Set(sentences).size - answers > 0.7 * filled.length;
}

/** A reading under way, with its columns. */
export interface Draft {
  reading: JudgmentReading;
  kind: Kind;
  columns: readonly Column[];
  /** The variable that the user asks for. */
  criterion?: string;
}

export const undecided = ({ reading, columns }: Draft): Column[] =>
  columns.filter(({ index }) => !reading.uses[index]);

/** Whether the user lists this name among the coders or experts. */
export const isListed = ({ reading, kind }: Draft, name: string): boolean =>
  !!reading.choices[`${kind.person}s`]?.some((listed) => nameKey(listed) === nameKey(name));

export const isFlanked = ({ index }: Column, others: readonly Column[]): boolean =>
  others.some((other) => other.index < index) && others.some((other) => other.index > index);
