import type { LeftOutReason } from '../../messages/files/survey';
import { parseNumber } from '../table/cells';
import {
  columnsOf,
  isFreeText,
  leftOutNotes,
  isLoneSlip,
  mostlyAnswers,
  namesRows,
  onlyAnswers,
  type AnswerTest,
  type Column,
} from '../table/survey';
import { hintsAtComment } from '../table/survey-headings';
import type { Table, TableOptions } from '../table/table';
import { columnsHeaded, CRITERION_HEADINGS, ITEM_HEADINGS, PARENT_HEADINGS, type Arranged } from './layout';
import { itemNamesOf } from './row-names';

const DESCRIPTION = /^(definition|description|wording|item text|code|定义|释义|说明|描述|内涵)$/i;

const isWords = ({ filled }: Column): boolean =>
  filled.filter((cell) => parseNumber(cell) === null).length * 2 > filled.length;

/** What "E1" and "E12" have in common. */
const pattern = (heading: string): string => heading.replace(/\d+/g, '#');

function labelColumnOf(table: Table, columns: readonly Column[]): number | undefined {
  const [named] = columnsHeaded(table, [...ITEM_HEADINGS, ...PARENT_HEADINGS]);
  const [first, second] = columns;
  if (named !== undefined || !first) return named;
  const isNumbering = !isWords(first) && (first.kind === 'serial' || !first.heading);
  if (isNumbering && second && isWords(second) && second.answers === 0 && second.kind !== 'comment') return 1;
  const [one, ...others] = columns.slice(1).map(({ heading }) => pattern(heading));
  const standsApart =
    others.length > 0 && others.every((each) => each === one) && pattern(first.heading) !== one;
  const areIds = new Set(first.filled).size === table.rows.length && pattern(first.heading) !== one;
  return first.kind === 'serial' ||
    standsApart ||
    (areIds && table.rows.length > 2) ||
    namesRows(first, columns)
    ? 0
    : undefined;
}

function reasonToLeaveOut(column: Column, columns: readonly Column[]): LeftOutReason | undefined {
  const { kind, heading, filled, index } = column;
  const isFirstSerial = kind === 'serial' && index < 2;
  // "SD", "PC" and "No" may be experts, but no such figure has ratings that vary.
  if (/^[a-z]{1,2}$/i.test(heading) && onlyAnswers(column) && new Set(filled).size > 1 && !isFirstSerial)
    return undefined;
  if (kind === 'summary') return kind;
  if (kind === 'serial' || (index === 0 && !heading)) return 'bookkeeping';
  if (DESCRIPTION.test(heading)) return 'description';
  if (isFreeText(column, columns)) return 'comment';
  if (filled.length === 0 || mostlyAnswers(column)) return undefined;
  // Whatever "E4" holds, beside "E3" it is an expert, and so is a column of whole numbers on some other scale.
  if (columns.some((other) => mostlyAnswers(other) && pattern(other.heading) === pattern(heading)))
    return undefined;
  if (kind) return 'bookkeeping';
  if (isLoneSlip(column)) return undefined;
  const rated = columns.filter((other) => other.index > 0 && !other.kind && mostlyAnswers(other));
  const isBetweenExperts =
    rated.some((other) => other.index < index) && rated.some((other) => other.index > index);
  if (isBetweenExperts && !hintsAtComment(heading)) return undefined;
  // Descriptions differ from row to row; ratings in words repeat.
  if (isWords(column))
    return column.answers > 0 && filled.length >= 2 * new Set(filled).size ? undefined : 'description';
  return column.answers > 0 && filled.every((cell) => Number.isInteger(parseNumber(cell)))
    ? undefined
    : 'offScale';
}

/** A row for each item and a column for each expert. */
export function expertsInColumns(table: Table, isAnswer: AnswerTest, options: TableOptions): Arranged {
  const columns = columnsOf(table, isAnswer, options);
  const labelColumn = labelColumnOf(table, columns);
  const naming = [labelColumn, ...columnsHeaded(table, [...PARENT_HEADINGS, ...CRITERION_HEADINGS])];
  const reasons = columns
    .filter(({ index }) => !naming.includes(index))
    .map((column) => [column, reasonToLeaveOut(column, columns)] as const);
  const experts = reasons.flatMap(([column, reason]) => (reason ? [] : [column]));
  const names = itemNamesOf(table, labelColumn);
  const areUnnamed = new Set(experts.map(({ heading }) => heading)).size === 1 && experts.length > 1;
  return {
    experts: experts.map(({ heading }, position) => ({
      name: heading && !areUnnamed ? heading : `${heading} #${position + 1}`.trim(),
      email: '',
    })),
    items: table.rows.flatMap(({ number, cells }, position) => {
      const { label = '', heading = '', criterion = null } = names[position] ?? {};
      if (!label && experts.every(({ index }) => !cells[index])) return [];
      const written = experts.map((expert) => ({
        text: cells[expert.index] ?? '',
        row: number,
        column: expert.heading,
      }));
      return [{ label: label || `#${position + 1}`, heading, criterion, cells: written }];
    }),
    remarks: [],
    notes: leftOutNotes(
      table.file,
      reasons.flatMap(([column, reason]) => (reason ? [[column, reason] as const] : [])),
    ),
  };
}
