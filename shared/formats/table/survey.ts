// Survey exports have one row for each expert, and much beside the answers.
import type { Message } from '../../messages/message';
import { at, refuse } from '../../messages/refusal';
import { leftOutAs, surveyMessages, type LeftOutReason } from '../../messages/files/survey';
import { groupBy } from '../../study/lookup';
import { nameKey } from '../../text/names';
import { stemOf } from '../file';
import { isMissing, parseNumber } from './cells';
import { isSumLabel } from './footers';
import {
  headingKind,
  hintsAtBookkeeping,
  hintsAtComment,
  isPageRecord,
  splitStem,
  type HeadingKind,
} from './survey-headings';
import type { Table, TableOptions, TableRow } from './table';

/** Whether a cell that is not missing is an answer to the kind of question being read. */
export type AnswerTest = (cell: string) => boolean;

export interface Column {
  index: number;
  heading: string;
  kind: HeadingKind | undefined;
  /** The cells that are not missing. */
  filled: string[];
  answers: number;
}

export interface SurveyQuestion {
  index: number;
  heading: string;
  /** The question that a grid's columns share, or ''. */
  stem: string;
  /** The heading without its stem. */
  label: string;
}

export interface Survey {
  /** Columns that mostly hold answers. A stray value in one is for the caller to refuse. */
  questions: SurveyQuestion[];
  /** Columns of free text. */
  comments: Column[];
  /** Where the file names nobody, `name` is made from the file's name and matches no other file's. */
  people: { name: string; email: string; row: TableRow }[];
  /** What was left out and guessed here; the table's own notes are not repeated. */
  notes: Message[];
}

/** Folds the question-text row of Qualtrics, or the sub-heading row of SurveyMonkey, into the header. */
export function joinHeaderRows(table: Table, isAnswer: AnswerTest): Table {
  const isImportRow = ({ cells }: TableRow): boolean => cells.some((cell) => cell.startsWith('{"ImportId"'));
  const rows = table.rows.filter((row, index) => index > 1 || !isImportRow(row));
  const [first, ...body] = rows;
  const isExport = table.header.some(
    (heading) => headingKind(heading) === 'platform' || /^Q\d+/.test(heading),
  );
  const overAnswers = table.header.flatMap((_, column) =>
    body.some(({ cells }) => isAnswer(cells[column] ?? '')) ? [first?.cells[column] ?? ''] : [],
  );
  const words = overAnswers.filter(
    (cell) => !isMissing(cell) && parseNumber(cell) === null && !isAnswer(cell),
  );
  const isHeading =
    first !== undefined &&
    isExport &&
    new Set(words).size * 2 > overAnswers.length &&
    // A real response has a date or a number somewhere.
    first.cells.every((cell) => parseNumber(cell) === null && !/^\d+[-/]\d+[-/]\d+/.test(cell));
  const extra = table.rows.length - (isHeading ? body : rows).length;
  const notes = extra > 0 ? [...table.notes, at(table, surveyMessages.headerRows(extra))] : table.notes;
  if (!isHeading) return { ...table, rows, notes };

  const spansColumns = table.header.includes('');
  let above = '';
  const header = table.header.map((heading, column) => {
    const below = first.cells[column] ?? '';
    above = heading || above;
    if (!below || /^(open-ended )?response$/i.test(below) || headingKind(heading)) return heading;
    return spansColumns && above ? `${above} - ${below}` : below;
  });
  return { ...table, header, rows: body, notes };
}

export function columnsOf(table: Table, isAnswer: AnswerTest, options: TableOptions): Column[] {
  return table.header.map((heading, index) => {
    const filled = table.rows
      .map(({ cells }) => cells[index] ?? '')
      .filter((cell) => isAnswer(cell) || !isMissing(cell, options));
    return { index, heading, kind: headingKind(heading), filled, answers: filled.filter(isAnswer).length };
  });
}

export const mostlyAnswers = ({ filled, answers }: Column): boolean =>
  answers > 0 && answers * 2 >= filled.length;

export const onlyAnswers = ({ filled, answers }: Column): boolean => answers > 1 && answers === filled.length;

/** A column's one number is a slip, however far off the scale: it is too little to call the column something else. */
export const isLoneSlip = ({ filled: [first = '', ...others] }: Column): boolean =>
  others.length === 0 && parseNumber(first) !== null;

/** "3 facets overlap" reads as a 3, but unlike a scale's label it is found in no other column. */
export function isFreeText(column: Column, columns: readonly Column[]): boolean {
  if (column.kind === 'comment')
    return !onlyAnswers(column) || column.filled.some((cell) => parseNumber(cell) === null);
  if (!hintsAtComment(column.heading)) return false;
  const unique = column.filled.filter(
    (cell) =>
      parseNumber(cell) === null &&
      !columns.some((other) => other !== column && mostlyAnswers(other) && other.filled.includes(cell)),
  );
  return unique.length * 2 > column.filled.length;
}

const isRowNumber = ({ filled }: Column): boolean =>
  filled.length > 2 && filled.every((cell, row) => parseNumber(cell) === row + 1);

/** Whether a first column names the rows, though names such as "1. Timing", or 1, 2, 3, look like answers. */
export function namesRows(column: Column, columns: readonly Column[]): boolean {
  const { heading, filled } = column;
  if (!heading || !mostlyAnswers(column) || isRowNumber(column)) return true;
  const elsewhere = new Set(columns.flatMap((other) => (other === column ? [] : other.filled)));
  return (
    new Set(filled).size === filled.length &&
    filled.every((cell) => parseNumber(cell) === null && !elsewhere.has(cell))
  );
}

export function leftOutNotes(
  file: string,
  leftOut: readonly (readonly [Column, LeftOutReason])[],
): Message[] {
  return [...groupBy(leftOut, ([, reason]) => reason)].map(([reason, entries]) =>
    at(
      { file },
      surveyMessages.leftOut(
        leftOutAs[reason],
        entries.map(([{ heading, index }]) => heading || `#${index + 1}`),
      ),
    ),
  );
}

export function refuseRepeatedPerson(file: string, people: readonly { name: string; row?: number }[]): void {
  const twice = [...groupBy(people, ({ name }) => nameKey(name)).values()].find(
    ({ length }) => length > 1,
  )?.[1];
  if (twice) refuse(surveyMessages.personTwice(twice.name), { file, row: twice.row });
}

/** A panel may well rate "Serial number" or "Start time": such a column holds answers and stands among others that do. */
function standsAmongItems(column: Column, columns: readonly Column[]): boolean {
  const items = columns.filter((other) => !other.kind && mostlyAnswers(other) && !isRowNumber(other));
  const isLabelled = column.filled.some(
    (cell) => parseNumber(cell) === null && items.some(({ filled }) => filled.includes(cell)),
  );
  const isFlanked =
    items.some(({ index }) => index < column.index) && items.some(({ index }) => index > column.index);
  return mostlyAnswers(column) && (isLabelled || isFlanked);
}

/** In an export, "Status" is an item only if it holds ratings that vary, and no more such headings stand beside it. */
function isRatedAlone(column: Column, columns: readonly Column[]): boolean {
  const beside = [columns[column.index - 1], columns[column.index + 1]];
  return (
    onlyAnswers(column) &&
    new Set(column.filled).size > 1 &&
    !beside.some((other) => hintsAtBookkeeping(other?.heading ?? ''))
  );
}

const isPlainBookkeeping = (column: Column): boolean =>
  ['platform', 'serial', 'email'].includes(column.kind ?? '') ||
  (hintsAtBookkeeping(column.heading) && !mostlyAnswers(column));

function reasonToLeaveOut(
  column: Column,
  columns: readonly Column[],
  hasBookkeeping: boolean,
): LeftOutReason | undefined {
  const { kind, index, filled, heading } = column;
  const inGrid = (other: Column): boolean =>
    mostlyAnswers(other) && (splitStem(other.heading)?.asks ?? false);
  if (isPageRecord(heading)) return 'bookkeeping';
  // The total of several ratings would leave the scale.
  if (kind === 'summary') return onlyAnswers(column) && isSumLabel(heading) ? undefined : kind;
  if (kind === 'background') return kind;
  if (isFreeText(column, columns)) return 'comment';
  if (kind === 'comment' || (kind && standsAmongItems(column, columns))) return undefined;
  if (hasBookkeeping && hintsAtBookkeeping(heading) && !isRatedAlone(column, columns)) return 'bookkeeping';
  if (kind === 'doubtful') {
    // An item called "Status" has ratings like any other, and stands among the items.
    const next = columns.slice(index + 1).find((other) => other.kind !== 'doubtful');
    const isFlag = filled.every((cell) => ['0', '1', '2'].includes(cell));
    if (!mostlyAnswers(column) || isFlag || next?.kind === 'platform' || columns.some(inGrid))
      return 'bookkeeping';
  } else if (kind) return 'bookkeeping';
  if (filled.length === 0) return 'unanswered';
  if (mostlyAnswers(column) || (!hasBookkeeping && isLoneSlip(column))) return undefined;
  // A row of a grid is a question whatever it holds.
  const stem = splitStem(heading)?.stem;
  return columns.some((other) => inGrid(other) && splitStem(other.heading)?.stem === stem)
    ? undefined
    : 'offScale';
}

function questionsOf(kept: readonly Column[], isExport: boolean): SurveyQuestion[] {
  const parts = kept.map(({ heading }) => splitStem(heading));
  const byStem = groupBy(parts, (part) => part?.stem);
  return kept.map(({ index, heading }, position) => {
    const part = parts[position];
    const isShared = (byStem.get(part?.stem)?.length ?? 0) > 1;
    // In a hand-made table, "Empathy - cognitive" is a name and not a question with a row.
    return part && (isShared ? part.asks || isExport : /[?？]/.test(part.stem))
      ? { index, heading, stem: part.stem, label: part.label }
      : { index, heading, stem: '', label: heading || `#${index + 1}` };
  });
}

function personColumn(columns: readonly Column[], rows: number, isExport: boolean): Column | undefined {
  const headed = columns.find(
    (column) =>
      column.kind === 'person' &&
      column.filled.length > 0 &&
      !standsAmongItems(column, columns) &&
      // A platform's own id differs from one survey to the next.
      !(isExport && /^respondent id$/i.test(column.heading)),
  );
  const [first] = columns;
  if (headed || !first || isExport || (first.kind && first.kind !== 'serial')) return headed;
  const holdsNames =
    new Set(first.filled).size === rows && first.filled.some((cell) => parseNumber(cell) === null);
  return holdsNames && namesRows(first, columns) ? first : undefined;
}

/** Qualtrics marks these in words, or in numbers under its own headings. Only the team knows whether an expert sent them. */
function trialRunNotes({ file, header, rows }: Table): Message[] {
  const marks = header.flatMap((heading, column) =>
    /^(status|response type|distribution ?channel)$/i.test(heading) ? [column] : [],
  );
  const hasCodes = header.includes('ResponseId');
  const marked = rows.filter(({ cells }) =>
    marks.some(
      (column) =>
        /\b(preview|test|spam)$/i.test(cells[column] ?? '') ||
        (hasCodes && ['1', '2', '8', '9', '12', '17'].includes(cells[column] ?? '')),
    ),
  );
  return marked.length > 0
    ? [at({ file }, surveyMessages.trialRuns(marked.map(({ number }) => number)))]
    : [];
}

/** Sorts the columns of a table with one row for each expert, and says who each row is. */
export function readSurvey(source: Table, isAnswer: AnswerTest, options: TableOptions = {}): Survey {
  const table = joinHeaderRows({ ...source, notes: [] }, isAnswer);
  const { file } = table;
  const columns = columnsOf(table, isAnswer, options);
  const isExport = columns.some(({ kind }) => kind === 'platform');
  const hasBookkeeping = columns.some(isPlainBookkeeping);
  const [first] = columns;
  const who = personColumn(columns, table.rows.length, isExport);
  const reasons = columns
    .filter((column) => column !== who)
    .map((column) => {
      const isSerial =
        column === first && column.filled.length > 0 && mostlyAnswers(column) && namesRows(column, columns);
      return [column, isSerial ? 'bookkeeping' : reasonToLeaveOut(column, columns, hasBookkeeping)] as const;
    });
  const kept = reasons.flatMap(([column, reason]) => (reason ? [] : [column]));
  const leftOut = reasons.flatMap(([column, reason]) => (reason ? [[column, reason] as const] : []));
  const questions = questionsOf(kept, isExport);
  // Beside a grid of items, a question of its own may be about the expert and only happen to fit the scale.
  const isMostlyGrid = questions.filter(({ stem }) => stem).length > questions.length / 2;
  const doubtful = kept
    .filter(({ kind }, position) => kind || (isMostlyGrid && !questions[position]?.stem))
    .map(({ heading }) => heading);

  const email = columns.find(({ kind }) => kind === 'email');
  const people = table.rows.map((row, position) => {
    const name = row.cells[who?.index ?? -1] ?? '';
    return {
      name: isMissing(name) || /^anonymous$/i.test(name) ? `${stemOf(file)} #${position + 1}` : name,
      email: row.cells[email?.index ?? -1] ?? '',
      row,
    };
  });
  return {
    questions,
    comments: leftOut.flatMap(([column, reason]) => (reason === 'comment' ? [column] : [])),
    people,
    notes: [
      ...table.notes,
      ...leftOutNotes(file, leftOut),
      ...trialRunNotes(table),
      ...(doubtful.length > 0 ? [at({ file }, surveyMessages.keptAsItems(doubtful))] : []),
    ],
  };
}
