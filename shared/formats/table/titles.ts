// What people write above a table's header: titles, and headings that span several columns.
import { parseNumber, parseRating } from './cells';
import { REMARK } from './footers';
import { commonest, filledCount, spanOf } from './grid';
import { headingKind } from './survey-headings';
import type { TableRow } from './table';

const MOST_TITLES = 30;

/** Whether a cell is a word that its column does not hold again, as headings are. */
const isWordAbove = (body: readonly TableRow[], cell: string, column: number): boolean =>
  parseRating(cell) === null && body.every(({ cells }) => cells[column] !== cell);

/** Group names, each spanning several columns, above a row that heads every column with a word of its own. */
function isBanner(row: TableRow, [next, ...body]: readonly TableRow[]): boolean {
  const headings = next?.cells.slice(0, spanOf(next)) ?? [];
  const hasGap = row.cells.slice(1, Math.max(spanOf(row), headings.length)).includes('');
  return (
    hasGap &&
    3 * filledCount(row) <= 2 * headings.length &&
    new Set(headings).size === headings.length &&
    body.length > 0 &&
    headings.every((cell, column) => (cell ? isWordAbove(body, cell, column) : column === 0))
  );
}

/**
 * A header of two rows as one. Papers print "Item, Experts, , , I-CVI" above ", 1, 2, 3", where the
 * lower row names the columns that a heading spans, and leaves the others to the upper row.
 */
export function stackedHeader([upper, lower, ...body]: readonly TableRow[]): TableRow | undefined {
  // A survey export's upper row holds its questions, which its own reader keeps.
  if (!upper || !lower || body.length === 0 || upper.cells.some((cell) => headingKind(cell) === 'platform'))
    return undefined;
  const own = lower.cells.flatMap((cell, column) =>
    cell && cell !== upper.cells[column] ? [{ cell, column }] : [],
  );
  const areHeadings =
    own.every(({ cell }, index) => parseNumber(cell) === index + 1) ||
    own.every(({ cell, column }) => isWordAbove(body, cell, column));
  const [corner, first] = [upper.cells.findIndex(Boolean), own[0]?.column ?? 0];
  const spanned = own.filter(({ column }) => !upper.cells[column]);
  if (!areHeadings || first <= corner || !upper.cells[first] || 2 * spanned.length < own.length)
    return undefined;
  const length = Math.max(upper.cells.length, lower.cells.length);
  return { ...lower, cells: Array.from({ length }, (_, at) => lower.cells[at] || (upper.cells[at] ?? '')) };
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
    if (stackedHeader(sample.slice(index))) return false;
    if (isBanner(row, sample.slice(index + 1))) return true;
    // A matrix's header starts with an empty cell.
    if (!row.cells[margin]) return filledCount(row) === 1 && usualSpan - margin > 2 && hasGapAfter(index);
    if (filledCount(row) === 1) return true;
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
