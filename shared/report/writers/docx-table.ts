import {
  BorderStyle,
  Paragraph,
  Table,
  TableCell,
  TableLayoutType,
  TableBorders,
  TableRow,
  TextRun,
  WidthType,
} from 'docx';
import { withoutForbiddenCharacters } from '../../formats/markup';
import type { SetTable } from '../document/typeset';
import {
  CELL_PADDING,
  columnWidths,
  insetOf,
  MOST_ROWS_KEPT_TOGETHER,
  TABLE_FONT_SIZE,
  TEXT_WIDTH,
  withHead,
} from './table-layout';

const twips = (pixels: number): number => Math.round(pixels * 15);

export function run(
  text: string,
  style: { bold?: boolean; italics?: boolean; size?: number; superScript?: boolean; break?: number } = {},
): TextRun {
  return new TextRun({ ...style, text: withoutForbiddenCharacters(text).replace(/[\t\r\n]+/g, ' ') });
}

const rule = (eighths: number) => ({ style: BorderStyle.SINGLE, size: eighths, color: '000000' }) as const;

/** A journal's three-rule table, whose head repeats on every page. */
export function docxTable(table: SetTable): Table {
  const { columns, rows } = table;
  const { widths, scale } = columnWidths(table);
  const size = scale < 1 ? Math.max(8, Math.floor(TABLE_FONT_SIZE * 1.5 * scale + 1e-6)) : undefined;
  const written = withHead(table).map(({ cells, bold, indent, spans }, index) => {
    const [isHead, isLast] = [index === 0, index === rows.length];
    // A long table may break anywhere but next to its head or its last row.
    const staysWithNext =
      rows.length <= MOST_ROWS_KEPT_TOGETHER || index < 3 || index > rows.length - 3 || bold || spans;
    const children = (spans ? cells.slice(0, 1) : cells).map(({ text }, column) => {
      const paragraph = new Paragraph({
        style: 'TableText',
        alignment: columns[column]?.numeric ? 'right' : 'left',
        indent: { left: twips(insetOf(table, column, indent) * scale) },
        keepNext: staysWithNext,
        // A Chinese heading breaks at any character, so one that ends in brackets is broken before them.
        children: (isHead ? text.split(/(?=（)/) : [text]).map((line, place) =>
          run(line, { bold: bold || undefined, size, break: place > 0 ? 1 : undefined }),
        ),
      });
      return new TableCell({
        width: { size: twips(spans ? TEXT_WIDTH : (widths[column] ?? 0)), type: WidthType.DXA },
        columnSpan: spans ? columns.length : undefined,
        verticalAlign: isHead ? 'bottom' : 'top',
        borders: isHead ? { top: rule(10), bottom: rule(4) } : isLast ? { bottom: rule(10) } : undefined,
        children: [paragraph],
      });
    });
    return new TableRow({ children, tableHeader: isHead || undefined, cantSplit: true });
  });
  const padding = twips(CELL_PADDING * scale);
  return new Table({
    rows: written,
    layout: TableLayoutType.FIXED,
    width: { size: twips(TEXT_WIDTH), type: WidthType.DXA },
    columnWidths: widths.map(twips),
    borders: TableBorders.NONE,
    margins: { left: padding, right: padding },
  });
}
