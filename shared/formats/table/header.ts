// Finds the header beneath any titles, and makes one row of a header that takes two or three.
import { looksLikeDate, parseNumber, parseRating } from './cells';
import { commonest, filledCount, spanOf } from './grid';
import type { TableRow } from './table';
import { criterionIn, hints, isIdHeading, means } from './vocabulary';

const MOST_TITLES = 30;
const ROWS_EXAMINED = 200;

/** A test of whether a cell is a word that the body does not hold again, as headings are. */
function headingTest(body: readonly TableRow[], start = 0): (cell: string) => boolean {
  const values = new Set(body.flatMap(({ cells }) => cells.slice(start)));
  return (cell) => parseRating(cell) === null && !values.has(cell);
}

const knownIn = ({ cells }: TableRow): number =>
  cells.filter((cell) => isIdHeading(cell) || means(cell, 'item', 'parent', 'rater', 'respondent')).length;

/** A title of a few cells, or group names, above a row that heads every column with a word of its own. */
function isBanner(row: TableRow, [next, ...body]: readonly TableRow[]): boolean {
  const headings = next?.cells.slice(0, spanOf(next)) ?? [];
  // A matrix repeats its headings as the labels of its rows.
  const start = Math.max(1, headings.findIndex(Boolean));
  const isHeading = headingTest(body, start);
  return (
    next !== undefined &&
    body.length > 0 &&
    3 * filledCount(row) <= 2 * headings.length &&
    (row.cells.slice(1, headings.length).filter(Boolean).length < headings.length - 1 || knownIn(next) > 0) &&
    (knownIn(row) <= knownIn(next) || 2 * filledCount(row) <= headings.length) &&
    new Set(headings.slice(start - 1)).size > headings.length - start &&
    headings.every((cell, column) => (cell ? isHeading(cell) : column < start))
  );
}

/** A title of any width, with no heading that we know, above a row that starts with one and heads figures or recurring words. */
function isAboveKnownHeader(row: TableRow, [next, ...body]: readonly TableRow[]): boolean {
  if (!next || knownIn(row) > 0 || knownIn({ ...next, cells: next.cells.slice(0, 1) }) === 0) return false;
  const cells = body.flatMap((other) => other.cells.slice(1).filter(Boolean));
  return (
    body.length > 1 &&
    next.cells.slice(0, spanOf(next)).every(headingTest(body)) &&
    (cells.every((cell) => parseRating(cell) !== null) || 2 * new Set(cells).size < cells.length)
  );
}

/** Each heading of the upper row, over the blanks that follow it, as merged cells show it. */
function spread({ cells }: TableRow, length: number): string[] {
  let above = '';
  return Array.from({ length }, (_, column) => (above = cells[column] || above));
}

/** The questions that Qualtrics puts beneath its own names, or the sub-headings of SurveyMonkey. */
function surveyHeader(upper: TableRow, lower: TableRow, body: readonly TableRow[]): string[] | undefined {
  const platform = [...upper.cells.keys()].filter((column) => means(upper.cells[column] ?? '', 'platform'));
  const questions = [...upper.cells.keys()].filter((column) => /^Q\d/.test(upper.cells[column] ?? ''));
  const isHeading = headingTest(body);
  const isOverRatings = (column: number): boolean =>
    (lower.cells[column]?.length ?? 0) > 3 &&
    isHeading(lower.cells[column] ?? '') &&
    body.some(({ cells }) => parseRating(cells[column] ?? '') !== null);
  const isHeader =
    lower.cells.every((cell) => parseNumber(cell) === null && !looksLikeDate(cell)) &&
    (platform.some((column) => means(lower.cells[column] || 'timestamp', 'platform')) ||
      2 * questions.filter(isOverRatings).length > questions.length);
  if (!isHeader || !lower.cells.some((cell) => cell && parseRating(cell) === null)) return undefined;
  const length = Math.max(spanOf(upper), spanOf(lower));
  const spans = upper.cells.slice(0, length).filter(Boolean).length < length;
  return spread(upper, length).map((above, column) => {
    const [own = '', below = ''] = [upper.cells[column], lower.cells[column]];
    const isNamed = means(
      own,
      'platform',
      'bookkeeping',
      'email',
      'serial',
      'rater',
      'respondent',
      'background',
    );
    if (!below || /^(open-ended )?response$/i.test(below) || isNamed) return own;
    return spans && above ? `${above} - ${below}` : below;
  });
}

/**
 * Papers print "Item, Experts, , , I-CVI" above ", 1, 2, 3". Where the lower headings repeat, as
 * "relevance, clarity" does beneath each expert, a column needs both of its headings.
 */
function stackedHeader([upper, lower, ...body]: readonly TableRow[]): string[] | undefined {
  if (!upper || !lower || body.length === 0) return undefined;
  const survey = surveyHeader(upper, lower, body);
  if (survey || upper.cells.some((cell) => means(cell, 'platform'))) return survey;
  const length = Math.max(spanOf(upper), spanOf(lower));
  const own = [...lower.cells.keys()].filter((at) => lower.cells[at] && lower.cells[at] !== upper.cells[at]);
  const names = own.map((column) => lower.cells[column] ?? '');
  const repeats = new Set(names).size < names.length;
  const counts =
    names.every((name, at) => [1, Number(names[at - 1]) + 1].includes(Number(name))) && names[1] === '2';
  const [corner, first = 0] = [upper.cells.findIndex(Boolean), own[0]];
  const isSpanned = 2 * own.filter((column) => !upper.cells[column]).length >= own.length;
  // A cross table may have two columns of labels under no heading, and repeats its headings as labels.
  const isCrossed = corner === 2 && first === 2 && isSpanned;
  const isHeading = headingTest(body, first);
  const hasCorner = (first > corner || isCrossed) && !!upper.cells[first];
  // A row that has no label, among rows that have, and only words of its own.
  const isSubheader = !lower.cells[corner] && own.length > 1 && body.every(({ cells }) => cells[corner]);
  const areWords = names.every((name) => isHeading(name) && name.length < 40);
  const isPaired =
    repeats &&
    filledCount(upper) > 1 &&
    names.filter((name) => names.lastIndexOf(name) > names.indexOf(name)).length > 3;
  const isStacked = counts
    ? hasCorner && isSpanned
    : areWords &&
      ((hasCorner && (isSpanned || isSubheader)) ||
        (isPaired && (isSpanned || names.some(criterionIn) || filledCount(upper) < own.length)));
  if (!isStacked || own.length === 0) return undefined;
  // "Nurse, Nurse, Doctor" beneath the experts' own names adds nothing.
  if (
    repeats &&
    own.every((column) => upper.cells[column]) &&
    new Set(own.map((column) => upper.cells[column])).size === own.length
  )
    return [...upper.cells];
  return spread(upper, length).map((above, column) => {
    const name = own.includes(column) ? (lower.cells[column] ?? '') : '';
    const isRepeated = names.indexOf(name) < names.lastIndexOf(name);
    return isRepeated && above ? `${above} - ${name}` : name || (upper.cells[column] ?? '');
  });
}

/** How many of the first rows stand above the header. */
function countTitles(rows: readonly TableRow[]): number {
  const margin = Math.min(...rows.map(({ cells }) => cells.findIndex(Boolean)));
  const wide = rows.filter((row) => filledCount(row) > 1);
  const usualSpan = commonest(wide.map(spanOf)).value;
  const hasGapAfter = (index: number): boolean =>
    (rows[index + 1]?.number ?? 0) > (rows[index]?.number ?? 0) + 1;

  const isTitle = (row: TableRow, index: number): boolean => {
    if (wide.length === 0) return index === 0 && rows.length > 2 && hasGapAfter(0) && !hasGapAfter(1);
    if (stackedHeader(rows.slice(index))) return false;
    if ([isBanner, isAboveKnownHeader].some((test) => test(row, rows.slice(index + 1)))) return true;
    // A matrix's header starts with an empty cell.
    if (!row.cells[margin]) return filledCount(row) === 1 && usualSpan - margin > 2 && hasGapAfter(index);
    if (filledCount(row) === 1) return true;
    // "Exported,1 May" is a title only if it is narrower than, and set apart from, a row that reads as a header.
    const next = rows.findIndex((later, position) => position >= index && spanOf(later) >= usualSpan);
    const header = rows[next];
    if (
      !header ||
      next === index ||
      (knownIn(header) === 0 && header.cells.every((cell, at) => at === margin || parseNumber(cell) !== null))
    )
      return false;
    const isSetApart = header.number - row.number > next - index;
    return (
      isSetApart ||
      isBanner(row, rows.slice(next)) ||
      hints(row.cells[margin], 'remark') ||
      2 * (spanOf(row) - margin) <= spanOf(header) - margin
    );
  };
  return Math.max(
    0,
    rows.slice(0, MOST_TITLES).findIndex((row, index) => !isTitle(row, index)),
  );
}

/** The header, how many rows stand above it, and how many it takes. */
export function findHeader(
  all: readonly TableRow[],
  headerRow?: number,
): { cells: string[]; titles: number; depth: number } {
  const stated = all.findIndex(({ number }) => number >= (headerRow ?? Infinity));
  const titles = stated < 0 ? countTitles(all.slice(0, ROWS_EXAMINED)) : stated;
  const rows = all.slice(titles, titles + ROWS_EXAMINED);
  const importIds = rows
    .slice(0, 3)
    .filter(({ cells }) => cells.some((cell) => cell.startsWith('{"ImportId"')));
  const stacked = stackedHeader(rows.filter((row) => !importIds.includes(row)));
  return {
    cells: stacked ?? [...(rows[0]?.cells ?? [])],
    titles,
    depth: (stacked ? 2 : 1) + importIds.length,
  };
}
