import { present } from '../../measures/table';
import type { Drawing, Mark } from '../drawing/drawing';
import { SMALL, textAt, textLines } from '../drawing/marks';
import { labelledRows, remark } from '../drawing/parts';
import { textWidth } from '../drawing/text-fit';

interface Square {
  title: string;
  lead: string;
  labels: readonly string[];
  /** `counts[row][column]`. */
  counts: readonly (readonly number[])[];
  /** How many of the diagonal cells, from the top, have an outline. */
  outlined: number;
  describe(row: string, column: string, count: number): string;
}

const NUMBER = { size: SMALL, anchor: 'middle' } as const;

/** Its columns carry the rows' numbers, so long names never need turning. A cell's key is "row column". */
export function heatMap({ title, lead, labels, counts, outlined, describe }: Square, width: number): Drawing {
  const caption = remark(lead, width, 1);
  const top = caption.bottom + 27;
  const numbered = (label: string, index: number): string => `${index + 1}. ${label}`;
  const { rows, labelWidth, bottom } = labelledRows(labels, numbered, {
    top,
    maxWidth: width * 0.3,
    minHeight: 26,
  });
  const left = labelWidth + 10;
  const cell = Math.min(64, (width - left - 1) / labels.length);
  const most = counts.reduce((high, row) => Math.max(high, ...row), 1);
  const fits = (text: string): boolean => textWidth(text, SMALL) <= cell - 2;
  const every = fits(String(labels.length)) ? 1 : Math.ceil(24 / cell);
  const middleOf = (column: number): number => left + (column + 0.5) * cell;

  const marks = rows.flatMap(({ entry, lines, y, height }, row) => {
    const cells = (counts[row] ?? []).map((count, column): Mark => {
      const box = {
        kind: 'rect',
        x: left + column * cell + 1,
        y: y - height / 2 + 1,
        width: Math.max(1, cell - 2),
        height: height - 2,
        radius: 2,
        stroke: row === column && row < outlined ? 'ink' : undefined,
      } as const;
      if (count === 0) return { ...box, fill: 'surface' };
      // Shades stop short of solid so that the count stays legible in both themes; the root keeps rare confusions visible.
      const own = present<Mark>([
        { ...box, fill: 'accent', opacity: 0.08 + 0.4 * Math.sqrt(count / most) },
        fits(String(count)) && textAt(String(count), middleOf(column), y, NUMBER),
      ]);
      const label = describe(entry, labels[column] ?? '', count);
      return { kind: 'group', key: `${row} ${column}`, label, marks: own };
    });
    const heading = textAt(String(row + 1), middleOf(row), top - 10, { ...NUMBER, fill: 'muted' });
    return present([...textLines(lines, 0, y), row % every === 0 && heading, ...cells]);
  });
  return { title, width, height: bottom + 2, marks: [...caption.marks, ...marks] };
}
