import { fixed, NO_VALUE } from '../../messages/numbers';
import type { Drawing, Mark } from '../drawing/drawing';
import { LINE_HEIGHT, SMALL, textAt, textLines } from '../drawing/marks';
import { remark } from '../drawing/parts';
import { widest, wrapText } from '../drawing/text-fit';

const CELL = { narrowest: 30, widest: 96, height: 22 };
const STEP = 13;
const LONGEST_HEADING = 120;
/** Any stronger, and the figures in the cells lose their contrast. */
const STRONGEST = 0.45;

interface Labelled {
  label: string;
  bold?: boolean;
}

interface ShareMap<Row, Column> {
  title: string;
  /** How to read the cells. */
  key: string;
  rows: readonly (Row & Labelled & { key?: string; indent?: number; gap?: number })[];
  columns: readonly (Column & Labelled)[];
  shareAt(row: Row, column: Column): number | null;
  /** For a screen reader. */
  inWords(share: number | null): string;
}

/** Upright where every name fits its column in three lines with no word broken, and otherwise turned. */
function headings(
  band: readonly Labelled[],
  left: number,
  cellWidth: number,
  top: number,
): { marks: Mark[]; bottom: number } {
  const room = cellWidth - 6;
  const fits = ({ label, bold }: Labelled): boolean =>
    wrapText(label, room, SMALL, bold).length <= 3 &&
    widest(label.split(/[\s\p{Script=Han}]/u), SMALL, bold) <= room;
  const isUpright = band.every(fits);
  const columns = band.map(({ label, bold }) => {
    const lines = wrapText(label, isUpright ? room : LONGEST_HEADING, SMALL, bold);
    return { bold, lines: isUpright || lines.length < 3 ? lines : [lines[0] ?? '', `…${lines.at(-1)}`] };
  });
  const heights = columns.map(({ lines, bold }) =>
    isUpright ? STEP * lines.length : widest(lines, SMALL, bold),
  );
  const bottom = top + 8 + Math.max(...heights);
  const marks = columns.flatMap(({ lines, bold }, place) =>
    lines.map((text, line): Mark => {
      const own = { kind: 'text', text, size: SMALL, bold, x: left + (place + 0.5) * cellWidth } as const;
      return isUpright
        ? { ...own, y: bottom - 3 - (lines.length - line - 0.5) * STEP, anchor: 'middle' }
        : { ...own, x: own.x + (line - (lines.length - 1) / 2) * STEP, y: bottom - 5, rotate: -90 };
    }),
  );
  return { marks, bottom };
}

function cell(
  share: number | null,
  bold: boolean | undefined,
  x: number,
  width: number,
  height: number,
): Mark[] {
  const box = { kind: 'rect', x: x + 1, y: 1, width: width - 2, height: height - 2, radius: 2 } as const;
  const text = share === null ? NO_VALUE : fixed(share * 100, 0);
  return [
    { ...box, fill: 'accent', opacity: (share ?? 0) ** 2 * STRONGEST, stroke: bold ? 'edge' : 'faint' },
    textAt(text, x + width / 2, height / 2, { size: SMALL, anchor: 'middle', bold }),
  ];
}

/** A heat map of shares, printed from 0 to 100. Columns that do not fit the width carry on in a band beneath. */
export function shareMap<Row, Column>(
  { title, columns, shareAt, inWords, ...map }: ShareMap<Row, Column>,
  width: number,
): Drawing {
  const rows = map.rows.map((row) => {
    const { label, bold, indent = 0 } = row;
    return { row, indent, lines: wrapText(label, Math.min(200, width * 0.4) - indent, undefined, bold) };
  });
  const left =
    10 + Math.max(...rows.map(({ row, indent, lines }) => indent + widest(lines, undefined, row.bold)));
  const bands = Math.ceil(columns.length / Math.max(1, Math.floor((width - left) / CELL.narrowest)));
  const perBand = Math.ceil(columns.length / bands);
  const cellWidth = Math.min(CELL.widest, (width - left) / perBand);

  const marks: Mark[] = [];
  let y = 0;
  for (let start = 0; start < columns.length; start += perBand) {
    const band = columns.slice(start, start + perBand);
    const head = headings(band, left, cellWidth, y);
    marks.push(...head.marks);
    y = head.bottom;
    for (const { row, indent, lines } of rows) {
      const { key, label, bold, gap = 0 } = row;
      const height = Math.max(CELL.height, lines.length * LINE_HEIGHT + 4);
      const cells = band.map((column, place): Mark => {
        const share = shareAt(row, column);
        const own = cell(share, column.bold, left + place * cellWidth, cellWidth, height);
        return { kind: 'group', label: `${column.label}: ${inWords(share)}`, marks: own };
      });
      marks.push({
        kind: 'group',
        y,
        key,
        label,
        marks: [...textLines(lines, indent, height / 2, { bold }), ...cells],
      });
      y += height + gap;
    }
    y += 12;
  }
  const key = remark(map.key, width, y, SMALL);
  return { title, width, height: key.bottom, marks: [...marks, ...key.marks] };
}
