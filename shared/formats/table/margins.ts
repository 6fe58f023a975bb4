// What people write around a table: titles above it, totals and remarks below.
import { parseNumber, parseRating } from './cells';
import { commonest, spanOf } from './grid';
import type { TableRow } from './table';

const MOST_TITLES = 30;
const TOTAL =
  /^((grand )?totals?|sum|mean|average|median|sd|合计|合計|总计|總計|平均[值分数]?|均值|标准差)[:：]?$/i;
const REMARK =
  /^([#*]|(notes?|sources?|注|註|备注|说明|(数据|资料)?来源)\s*[:：.]|(exported|generated|printed) |end of )/i;

const filledCount = ({ cells }: TableRow): number => cells.filter(Boolean).length;

/** Group names, each spanning several columns, above a row that heads every column with a word of its own. */
function isBanner(row: TableRow, [next, ...body]: readonly TableRow[]): boolean {
  const headings = next?.cells.slice(0, spanOf(next)) ?? [];
  const isHeading = (cell: string, column: number): boolean =>
    cell ? parseRating(cell) === null && body.every(({ cells }) => cells[column] !== cell) : column === 0;
  const hasGap = row.cells.slice(1, spanOf(row)).includes('');
  return (
    hasGap &&
    3 * filledCount(row) <= 2 * headings.length &&
    new Set(headings).size === headings.length &&
    body.length > 0 &&
    headings.every(isHeading)
  );
}

/** How many of the first rows stand above the header. */
export function countTitles(rows: readonly TableRow[]): number {
  const sample = rows.slice(0, 200);
  const margin = Math.min(...sample.map(({ cells }) => cells.findIndex(Boolean)));
  const wide = sample.filter((row) => filledCount(row) > 1);
  const usualSpan = commonest(wide.map(spanOf)).value;
  const hasGapAfter = (index: number): boolean =>
    (rows[index + 1]?.number ?? 0) > (rows[index]?.number ?? 0) + 1;

  const isTitle = (row: TableRow, index: number): boolean => {
    if (wide.length === 0) return index === 0 && rows.length > 2 && hasGapAfter(0) && !hasGapAfter(1);
    // A matrix's header starts with an empty cell.
    if (!row.cells[margin]) return filledCount(row) === 1 && usualSpan - margin > 2 && hasGapAfter(index);
    if (filledCount(row) === 1 || isBanner(row, sample.slice(index + 1))) return true;
    // "Exported,1 May" is a title only if it is narrower than, and set apart from, a row that reads as a header.
    const next = sample.findIndex((later, position) => position >= index && spanOf(later) >= usualSpan);
    const header = sample[next];
    if (
      !header ||
      next === index ||
      header.cells.every((cell, at) => at === margin || parseNumber(cell) !== null)
    )
      return false;
    const isSetApart = header.number - row.number > next - index;
    return (
      isSetApart || REMARK.test(row.cells[margin]) || 2 * (spanOf(row) - margin) <= spanOf(header) - margin
    );
  };
  const count = sample.slice(0, MOST_TITLES).findIndex((row, index) => !isTitle(row, index));
  return Math.max(0, count);
}

/** How many of the last rows are totals or remarks. */
export function countFooters(header: TableRow, body: readonly TableRow[]): number {
  const isFooter = (row: TableRow, index: number): boolean => {
    const [label = '', ...rest] = row.cells.filter(Boolean);
    if (header.cells.includes(label)) return false;
    if (rest.length === 0) return filledCount(header) > 1 && REMARK.test(label) && !/^#\d+$/.test(label);
    return index > 1 && TOTAL.test(label) && rest.every((cell) => parseNumber(cell) !== null);
  };
  return body.length - 1 - body.findLastIndex((row, index) => !isFooter(row, index));
}
