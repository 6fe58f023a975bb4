import type { ScaleLinear } from 'd3';
import { fixed } from '../../messages/numbers';
import type { Mark, Paint } from './drawing';
import { dot, levelLine, LINE_HEIGHT, SMALL, textAt, textLines, uprightLine } from './marks';
import { widest, wrapText } from './text-fit';

// Pieces that most charts share.

/** Marks that take the room from some top down to `bottom`. */
interface Strip {
  marks: Mark[];
  bottom: number;
}

/** A word on how to read the chart, wrapped to its width. */
export function remark(text: string, width: number, top: number, size?: number): Strip {
  const lines = wrapText(text, width, size);
  const height = lines.length * LINE_HEIGHT;
  return { marks: textLines(lines, 0, top + height / 2, { size, fill: 'muted' }), bottom: top + height };
}

interface LabelledRow<Entry> {
  entry: Entry;
  lines: string[];
  /** Its middle. */
  y: number;
  height: number;
}

/** The Latin letters of Chinese fonts run up to this much wider than estimated, which would cut a long label's start. */
const WIDE_FONT = 1.1;

/** One row per entry from `top` down, each as tall as its wrapped label needs. */
export function labelledRows<Entry>(
  entries: readonly Entry[],
  labelOf: (entry: Entry, index: number) => string,
  { top, maxWidth, minHeight = 22 }: { top: number; maxWidth: number; minHeight?: number },
): { rows: LabelledRow<Entry>[]; labelWidth: number; bottom: number } {
  let bottom = top;
  const rows = entries.map((entry, index) => {
    const lines = wrapText(labelOf(entry, index), maxWidth / WIDE_FONT);
    const height = Math.max(minHeight, lines.length * LINE_HEIGHT + 6);
    bottom += height;
    return { entry, lines, y: bottom - height / 2, height };
  });
  return { rows, labelWidth: WIDE_FONT * widest(rows.flatMap((row) => row.lines)), bottom };
}

interface AxisOptions {
  format(value: number): string;
  title: string;
  ticks?: readonly number[];
}

/** The ticks of a score, a kappa or a correlation. */
export const tenths = (value: number): string => fixed(value, 1);

/** The room a bottom axis with a title takes under its line. */
export const AXIS_HEIGHT = 42;

/** A horizontal axis at `y`, with grid lines up to `gridTo`. The end labels overhang the scale's range by half their width. */
export function bottomAxis(
  scale: ScaleLinear<number, number>,
  { y, gridTo = y, format, title, ticks }: AxisOptions & { y: number; gridTo?: number },
): Mark[] {
  const [left = 0, right = 0] = scale.range();
  const values = ticks ?? scale.ticks(Math.max(2, Math.floor((right - left) / 80)));
  return [
    ...values.flatMap((value): Mark[] => [
      uprightLine(scale(value), gridTo, y + 4, { stroke: 'faint' }),
      textAt(format(value), scale(value), y + 13, { size: SMALL, anchor: 'middle', fill: 'muted' }),
    ]),
    levelLine(left, right, y, { stroke: 'edge' }),
    textAt(title, (left + right) / 2, y + 32, { anchor: 'middle', fill: 'muted' }),
  ];
}

/** A vertical axis at `x`, with grid lines across to `gridTo` and its title along the figure's left edge. */
export function leftAxis(
  scale: ScaleLinear<number, number>,
  { x, gridTo, format, title, ticks }: Required<AxisOptions> & { x: number; gridTo: number },
): Mark[] {
  const [bottom = 0, top = 0] = scale.range();
  return [
    ...ticks.flatMap((value): Mark[] => [
      levelLine(x - 4, gridTo, scale(value), { stroke: 'faint' }),
      textAt(format(value), x - 7, scale(value), { size: SMALL, anchor: 'end', fill: 'muted' }),
    ]),
    uprightLine(x, top, bottom, { stroke: 'edge' }),
    textAt(title, 9, (top + bottom) / 2, { anchor: 'middle', fill: 'muted', rotate: -90 }),
  ];
}

export interface LegendEntry extends Paint {
  label: string;
  shape?: 'rect' | 'circle' | 'line';
}

/** Entries flowing from (0, `top`) and wrapping at `width`. */
export function legend(entries: readonly LegendEntry[], width: number, top: number = 0): Strip {
  const marks: Mark[] = [];
  let [x, rowTop, rowHeight] = [0, top, 0];
  for (const { label, shape = 'rect', ...paint } of entries) {
    const lines = wrapText(label, width - 20);
    const entryWidth = 18 + widest(lines);
    if (x > 0 && x + entryWidth > width) [x, rowTop, rowHeight] = [0, rowTop + rowHeight, 0];
    const height = lines.length * LINE_HEIGHT + 5;
    const y = rowTop + height / 2;
    if (shape === 'rect')
      marks.push({ kind: 'rect', x: x + 1, y: y - 6, width: 12, height: 12, radius: 2, ...paint });
    else if (shape === 'circle') marks.push(dot(x + 7, y, 4, paint));
    else marks.push(levelLine(x, x + 14, y, paint));
    marks.push(...textLines(lines, x + 18, y));
    x += entryWidth + 16;
    rowHeight = Math.max(rowHeight, height);
  }
  return { marks, bottom: rowTop + rowHeight };
}
