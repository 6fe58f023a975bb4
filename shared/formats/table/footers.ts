// What people write below a table: totals and remarks.
import { parseNumber } from './cells';
import { filledCount } from './grid';
import type { TableRow } from './table';

const SUM = /^((grand )?totals?|sum|合计|合計|总计|總計)[:：]?$/i;

const MOST_FOOTERS = 30;

const sumOf = (values: readonly number[]): number => values.reduce((total, value) => total + value, 0);
const meanOf = (values: readonly number[]): number => sumOf(values) / values.length;

export const isSumLabel = (label: string): boolean => SUM.test(label);

/** The labels of a closing row of figures, each with the figure where it can be checked. */
const TOTALS: readonly (readonly [RegExp, ((column: readonly number[]) => number)?])[] = [
  [SUM, sumOf],
  [/^(mean|average|平均[值分数]?|均值)[:：]?$/i, meanOf],
  [/^(median|sd|中位数|标准差|(percent |% ?)?agreement|(\S+ )?kappa|一致率)[:：]?$/i],
];

export const REMARK =
  /^(\*|#+\s|(notes?|sources?|注|註|备注|说明|(数据|资料)?来源)\s*[:：.]|(exported|generated|printed):? (on|by|at|from|with|\d)|end of (report|file|table|data|export|list)\b)/i;

/** Whether a row is named as a sum or a mean, which the reader keeps only where its numbers say otherwise. */
export function isCheckedTotal(label: string): boolean {
  return TOTALS.some(([pattern, figureOf]) => figureOf && pattern.test(label));
}

/** Whether each of the row's numbers is this figure of its column, to the decimals it shows. */
function addsUp(row: TableRow, above: readonly TableRow[], figureOf: typeof sumOf): boolean {
  return row.cells.every((cell, column) => {
    const value = parseNumber(cell);
    if (value === null) return true;
    const figure = figureOf(above.flatMap(({ cells }) => parseNumber(cells[column] ?? '') ?? []));
    return Math.abs(figure - value) <= 0.501 * 10 ** -(/[.,](\d+)$/.exec(cell)?.[1]?.length ?? 0);
  });
}

/** An item or a unit may be called "Total". Its row is then as full as the others, of values like theirs. */
function isLikeTheRest(row: TableRow, header: TableRow, above: readonly TableRow[]): boolean {
  const values = row.cells.flatMap((cell) => parseNumber(cell) ?? []);
  const occurs = (value: number): boolean =>
    above.some(({ cells }) => cells.some((cell) => parseNumber(cell) === value));
  return (
    row.number === (above.at(-1)?.number ?? 0) + 1 &&
    filledCount(row) >= filledCount(header) &&
    (values.length === 1 || values.every(occurs))
  );
}

function isTotal(row: TableRow, header: TableRow, above: readonly TableRow[]): boolean {
  const [label = '', ...rest] = row.cells.filter(Boolean);
  if (above.length < 2 || rest.some((cell) => parseNumber(cell) === null)) return false;
  const margin = header.cells.findIndex(Boolean);
  // AutoSum writes no label.
  if (!row.cells[margin] && parseNumber(label) !== null)
    return above.every(({ cells }) => cells[margin]) && addsUp(row, above, sumOf);
  const [pattern, figureOf] = TOTALS.find(([words]) => words.test(label)) ?? [];
  if (!pattern) return false;
  return !figureOf || addsUp(row, above, figureOf) || !isLikeTheRest(row, header, above);
}

/** How many of the last rows are totals or remarks. */
export function countFooters(header: TableRow, body: readonly TableRow[]): number {
  const isNamedTotal = ({ cells }: TableRow): boolean =>
    TOTALS.some(([pattern]) => pattern.test(cells.find(Boolean) ?? ''));
  const isFooter = (row: TableRow, index: number): boolean => {
    const label = row.cells.find(Boolean) ?? '';
    if (header.cells.includes(label)) return false;
    if (filledCount(row) === 1) return filledCount(header) > 1 && REMARK.test(label);
    if (row.cells[0] && !isNamedTotal(row)) return false;
    const above = body.slice(0, index).filter((other) => !isNamedTotal(other));
    return isTotal(row, header, above);
  };
  return (
    body.length -
    1 -
    body.findLastIndex((row, index) => index < body.length - MOST_FOOTERS || !isFooter(row, index))
  );
}
