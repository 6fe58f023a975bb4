// A table copied from a chat or a notebook comes with Markdown's fences and rules, and the words around it.
import { filledCount } from './grid';
import type { TableRow } from './table';

const isFence = (row: TableRow): boolean =>
  /^(```|~~~)\w*$/.test(row.cells[0] ?? '') && filledCount(row) === 1;
const isRule = ({ cells }: TableRow): boolean => cells.every((cell) => /^[:-]*$/.test(cell));

/** The table's own rows, and those of the text around it. */
export function withoutMarkdown(all: TableRow[], hasBars: boolean): { rows: TableRow[]; prose: TableRow[] } {
  const fences = all.filter(isFence);
  if (fences.length === 0 && !hasBars) return { rows: all, prose: [] };
  const [opening, closing] = fences.length === 2 ? fences : [];
  // Where the rule starts with a bar, so does every row of the table.
  const startsWithBar = hasBars && all.find(isRule)?.cells[0] === '';
  const isProse = ({ number, cells }: TableRow): boolean =>
    number < (opening?.number ?? 0) ||
    number > (closing?.number ?? Infinity) ||
    (startsWithBar && cells.length === 1);
  const written = all.filter((row) => !isFence(row) && !(hasBars && isRule(row)));
  return { rows: written.filter((row) => !isProse(row)), prose: written.filter(isProse) };
}
