import { LIMITS, pastLimit } from '../../../messages/limits';
import { refuse } from '../../../messages/refusal';
import { tableMessages } from '../../../messages/files/tables';
import { tidyCell } from '../grid';
import type { TableRow } from '../table';
import { columnLetters, parseAddress } from './cell-address';
import { dateText, numberText, plainText, richText } from './cell-text';

/** What the sheets of one workbook share. */
export interface Workbook {
  file: string;
  strings: readonly string[];
  isDateStyle: readonly boolean[];
  from1904: boolean;
}

const ATTRIBUTES = {
  r: /\sr=["']([^"']*)/,
  t: /\st=["']([^"']*)/,
  s: /\ss=["']([^"']*)/,
  ref: /\sref=["']([^"']*)/,
};
const VALUE = /<(?:\w+:)?v(?:\s[^<>]*)?>([^<]*)</;
const FORMULA = /<(?:\w+:)?f[\s>/]/;

/** Undefined for a formula that was saved without its result, as libraries that do not calculate save them. */
function cellText(attributes: string, content: string, workbook: Workbook): string | undefined {
  const type = ATTRIBUTES.t.exec(attributes)?.[1] ?? 'n';
  if (type === 'inlineStr') return richText(content, workbook.file);
  const stored = VALUE.exec(content)?.[1]?.trim() ?? '';
  if (stored === '') return type !== 'str' && FORMULA.test(content) ? undefined : '';
  if (type === 's')
    return workbook.strings[Number(stored)] ?? refuse(tableMessages.damagedWorkbook, { file: workbook.file });
  if (type === 'b') return stored === '0' ? 'FALSE' : 'TRUE';
  if (type === 'd') return stored.replace('T', ' ').replace(/ 00:00:00.*/, '');
  if (type !== 'n') return plainText(stored, workbook.file);
  const isDate = workbook.isDateStyle[Number(ATTRIBUTES.s.exec(attributes)?.[1] ?? 0)];
  return isDate ? dateText(Number(stored), workbook.from1904) : numberText(stored);
}

/** Filled rows, with a count of their cells that stops at the limit. */
class SheetRows {
  private readonly rows = new Map<number, string[]>();
  private size = 0;

  constructor(private readonly file: string) {}

  set(row: number, column: number, text: string): void {
    const cells = this.rows.get(row) ?? [];
    this.size += Math.max(0, column + 1 - cells.length);
    if (this.size > LIMITS.tableCells) refuse(pastLimit.tableCells, { file: this.file });
    while (cells.length < column) cells.push('');
    cells[column] = text;
    this.rows.set(row, cells);
  }

  /** A cell merged down several rows belongs to each of them. */
  fillMerged(range: string): void {
    const [from, to] = range.split(':').map(parseAddress);
    const text = from && this.rows.get(from.row)?.[from.column];
    if (!text || !to) return;
    for (let row = from.row + 1; row <= to.row && this.rows.has(row); row++) {
      if (this.rows.get(row)?.[from.column]) return;
      this.set(row, from.column, text);
    }
  }

  inOrder(): TableRow[] {
    return [...this.rows].map(([number, cells]) => ({ number, cells })).sort((a, b) => a.number - b.number);
  }
}

/** The rows of a worksheet's XML that hold anything. An error such as #REF! stays as text, to be refused by name. */
export function readSheet(xml: string, workbook: Workbook): TableRow[] {
  const { file } = workbook;
  if (!/<\/(\w+:)?worksheet>\s*$/.test(xml.slice(-200))) refuse(tableMessages.damagedWorkbook, { file });
  const rows = new SheetRows(file);
  const opening = /<(?:\w+:)?(row|c|mergeCell)(\s[^<>]*|\/?)>/g;
  const closing = /<\/(?:\w+:)?c>/g;
  let [row, column] = [0, -1];
  for (let match = opening.exec(xml); match; match = opening.exec(xml)) {
    const [, name, attributes = ''] = match;
    // Addresses are optional: a row or cell without one follows the last.
    const address = ATTRIBUTES.r.exec(attributes)?.[1];
    if (name === 'mergeCell') rows.fillMerged(ATTRIBUTES.ref.exec(attributes)?.[1] ?? '');
    else if (name === 'row') [row, column] = [Number(address) || row + 1, -1];
    else {
      column = parseAddress(address ?? '')?.column ?? column + 1;
      if (attributes.endsWith('/')) continue;
      closing.lastIndex = opening.lastIndex;
      const end = closing.exec(xml)?.index ?? refuse(tableMessages.damagedWorkbook, { file });
      const text =
        cellText(attributes, xml.slice(opening.lastIndex, end), workbook) ??
        refuse(tableMessages.uncalculated(`${columnLetters(column)}${row}`), { file, row });
      const tidy = tidyCell(text);
      if (tidy) rows.set(row, column, tidy);
      opening.lastIndex = closing.lastIndex;
    }
  }
  return rows.inOrder();
}

/** The first and last of each run of hidden columns, from 0. */
export function hiddenColumns(xml: string): [number, number][] {
  const head = xml.slice(0, Math.max(0, xml.search(/<(\w+:)?sheetData/)));
  return (head.match(/<(?:\w+:)?col\s[^<>]*>/g) ?? [])
    .filter((tag) => /\shidden=["'](1|true)/.test(tag))
    .map((tag) => [
      Number(/\smin=["'](\d+)/.exec(tag)?.[1]) - 1,
      Number(/\smax=["'](\d+)/.exec(tag)?.[1]) - 1,
    ]);
}
