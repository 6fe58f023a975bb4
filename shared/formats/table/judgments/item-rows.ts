// Which rows of a table of ratings are no item.
import { shapeNames } from '../../../messages/files/reading';
import { groupBy } from '../../../study/lookup';
import { leaveOutRows, rowsListed } from '../choices';
import { namePattern } from '../shapes';
import { doubtRow } from '../stray-rows';
import type { TableRow } from '../table';
import { means } from '../vocabulary';
import { hasRowForEachAnswer, type JudgmentReading } from './kind';

/** Leaves out the headings of sections, and asks about a row that may describe the experts. `columns` hold the ratings. */
export function sortItemRows(reading: JudgmentReading, columns: readonly number[]): void {
  const naming = reading.uses.indexOf('item');
  const nameOf = ({ cells }: TableRow): string => cells[naming] ?? '';
  const isKept = rowsListed(reading, 'asData', [naming]);
  const byItem = groupBy(reading.rows.filter(nameOf), (row) =>
    hasRowForEachAnswer(reading) ? nameOf(row) : row,
  );
  const items = [...byItem.values()].map((rows) => ({
    rows,
    name: nameOf(rows[0] as TableRow),
    isRated: rows.some(({ cells }) => columns.some((column) => cells[column])),
  }));
  const rated = items.filter(({ isRated }) => isRated);
  for (const {
    name,
    rows: [row],
  } of rated.filter(({ name }) => means(name, 'expertise')))
    if (row && !isKept(row) && reading.doubts.every((other) => other.row !== row.number))
      doubtRow(reading, row, shapeNames.background, name);

  // An item that nobody rated is empty too, but is numbered as the others are, and seldom opens the table.
  const { fits, breaks } = namePattern(rated.map(({ name }) => name));
  const end = items.findLastIndex(({ isRated }) => isRated);
  const empty = items.filter(({ name, isRated }, place) => place < end && !isRated && !fits(name));
  const alternates = items.every(({ isRated }, place) => isRated || items[place + 1]?.isRated);
  const areSections = empty.length > 1 && empty[0] === items[0] && alternates;
  const headings = areSections ? empty : empty.filter(({ name }) => breaks(name));
  const gone = new Set(headings.flatMap(({ rows }) => rows));
  leaveOutRows(reading, (row) => (gone.has(row) && !isKept(row) ? 'section' : undefined), nameOf);
}
