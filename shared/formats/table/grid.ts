import type { Table, TableRow } from './table';

/** The rows of a file that hold anything, before the header is found. They may differ in length. */
export interface Grid extends Pick<Table, 'file' | 'rows' | 'notes' | 'encoding' | 'sheets' | 'sheet'> {
  /** The first and last of each run of hidden columns. */
  hidden?: [number, number][];
}

/** Without the spaces and invisible marks that copying and pasting leaves. */
export function tidyCell(cell: string): string {
  return /[^ -~]/.test(cell)
    ? cell
        .replace(/[\u200b\u200e\u200f\u2060\ufeff]/g, '')
        .trim()
        .normalize('NFC')
    : cell.trim();
}

/** How many cells there are up to the last that is filled. */
export function spanOf({ cells }: TableRow): number {
  return cells.findLastIndex(Boolean) + 1;
}

export function textOf({ cells }: TableRow): string {
  return cells.filter(Boolean).join(' ');
}

export function filledCount({ cells }: TableRow): number {
  return cells.filter(Boolean).length;
}

/** How many different rows there are, going by these columns alone. */
export const combinationsIn = ({ rows }: Pick<Table, 'rows'>, columns: readonly number[]): number =>
  new Set(rows.map(({ cells }) => columns.map((column) => cells[column]).join('\n'))).size;

/** How often each value occurs in the rows, in order of first appearance. Flattening them first would take longer than counting. */
export function tallyCells<Value>(rows: readonly (readonly Value[])[]): Map<Value, number> {
  const times = new Map<Value, number>();
  const count = (value: Value): unknown => times.set(value, (times.get(value) ?? 0) + 1);
  rows.forEach((values) => values.forEach(count));
  return times;
}

export const tally = <Value>(values: readonly Value[]): Map<Value, number> => tallyCells([values]);

/** The commonest of some counts, and how often it occurs; the larger where two tie. */
export function commonest(counts: readonly number[]): { value: number; times: number } {
  const [value, times] = [...tally(counts)].sort((a, b) => b[1] - a[1] || b[0] - a[0])[0] ?? [0, 0];
  return { value, times };
}
