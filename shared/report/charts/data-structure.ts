import type { Strand } from '../../analysis/framework/evidence-tables';
import { evidenceWords as words } from '../../messages/framework/evidence';
import { inOwnWords } from '../../messages/levels';
import { levelPlural } from '../../messages/terms';
import { sum } from '../../stats/descriptives';
import { groupBy } from '../../study/lookup';
import type { Level } from '../../study/records/framework';
import { levelsIn } from '../../study/tree';
import { hue, PRINT_WIDTH, type Canvas, type Drawing, type Mark } from '../drawing/drawing';
import { dot, LINE_HEIGHT, SMALL, textLines } from '../drawing/marks';
import { wrapText } from '../drawing/text-fit';

const PADDING = 5;
const ROW_GAP = 6;
const COLUMN_GAP = 22;
const BULLET = 8;
/** The codes' column is this many times as wide as a level's. */
const CODES_WIDTH = 1.9;
/** The tables list them all. */
const MOST_CODES = 6;
const PAGE_HEIGHT = 820;
const CENTRED = { size: SMALL, anchor: 'middle' } as const;

/** A box, and those to its left that lead to it. */
interface Box {
  column: number;
  /** One name, or a list of codes, each as its lines. */
  entries: string[][];
  category: number;
  sources: Box[];
}

const ownHeight = ({ entries }: Box): number => entries.flat().length * LINE_HEIGHT + 2 * PADDING - 2;
const stackHeight = (boxes: readonly Box[]): number =>
  sum(boxes.map((box) => heightOf(box) + ROW_GAP)) - ROW_GAP;
const heightOf = (box: Box): number => Math.max(ownHeight(box), stackHeight(box.sources));

function planOf(
  all: readonly Strand[],
  shown: readonly Strand[],
  { width, language }: Canvas,
): { columns: { x: number; width: number }[]; levels: Level[]; roots: Box[] } {
  const levels = levelsIn(all.flatMap(({ path }) => path)).reverse();
  const unit = (width - 2 - levels.length * COLUMN_GAP) / (CODES_WIDTH + levels.length);
  const columns = [
    { x: 1, width: unit * CODES_WIDTH },
    ...levels.map((_, place) => ({
      x: 1 + unit * (CODES_WIDTH + place) + (place + 1) * COLUMN_GAP,
      width: unit,
    })),
  ];
  const categories = [...new Set(all.map(({ path }) => path[0]))];

  function codesBox({ codes }: Strand, category: number): Box {
    const widest = new Set(
      codes
        .toSorted((a, b) => b.interviewees - a.interviewees)
        .slice(0, codes.length > MOST_CODES ? MOST_CODES - 1 : MOST_CODES),
    );
    const names = codes.filter((code) => widest.has(code)).map(({ name }) => name);
    if (names.length < codes.length) names.push(words.more(codes.length - names.length)[language]);
    return {
      column: 0,
      category,
      sources: [],
      entries: names.map((name) => wrapText(name, unit * CODES_WIDTH - 2 * PADDING - BULLET, SMALL)),
    };
  }

  const boxesAt = (strands: readonly Strand[], depth: number): Box[] =>
    [...groupBy(strands, ({ path }) => path[depth])].flatMap(([node, own]): Box[] => {
      const category = categories.indexOf(own[0]?.path[0]);
      if (!node) return own.map((strand) => codesBox(strand, category));
      const entries = [wrapText(node.name, unit - 2 * PADDING, SMALL, depth === 0)];
      return [
        { column: levels.indexOf(node.level) + 1, category, entries, sources: boxesAt(own, depth + 1) },
      ];
    });
  return {
    columns,
    levels,
    roots: boxesAt(
      shown.filter(({ codes }) => codes.length > 0),
      0,
    ),
  };
}

/** As many strands as fit a printed page, and whole categories where they fit. */
export function structurePages(all: readonly Strand[]): Strand[][] {
  const fits = (strands: readonly Strand[]): boolean =>
    stackHeight(planOf(strands, strands, { width: PRINT_WIDTH, language: 'en' }).roots) <= PAGE_HEIGHT;
  const categories = [
    ...groupBy(
      all.filter(({ codes }) => codes.length > 0),
      ({ path }) => path[0],
    ).values(),
  ];
  const pages: Strand[][] = [];
  for (const part of categories.flatMap((strands) =>
    fits(strands) ? [strands] : strands.map((strand) => [strand]),
  )) {
    const page = pages.at(-1);
    if (page && fits([...page, ...part])) page.push(...part);
    else pages.push([...part]);
  }
  return pages;
}

/** Codes on the left, gathered by arrows into ever broader themes, as in Gioia, Corley and Hamilton (2013). */
export function dataStructure(
  all: readonly Strand[],
  canvas: Canvas,
  shown: readonly Strand[] = all,
): Drawing {
  const { width, language, levelNames } = canvas;
  const { columns, levels, roots } = planOf(all, shown, canvas);
  const headings = [words.codes, ...levels.map((level) => levelPlural[level])].map((heading, column) =>
    wrapText(
      inOwnWords(heading, language, levelNames).replace(/^./u, (first) => first.toUpperCase()),
      columns[column]?.width ?? 0,
      SMALL,
      true,
    ),
  );
  const top = Math.max(...headings.map(({ length }) => length)) * LINE_HEIGHT + 10;
  const marks: Mark[] = columns.flatMap((column, place) =>
    textLines(headings[place] ?? [], column.x + column.width / 2, top / 2 - 2, {
      ...CENTRED,
      bold: true,
      fill: 'muted',
    }),
  );

  /** Draws the boxes one beneath the other, and gives the point at which an arrow leaves each. */
  function draw(boxes: readonly Box[], from: number): [number, number][] {
    return boxes.map((box) => {
      const { x, width: room } = columns[box.column] ?? { x: 0, width: 0 };
      const [middle, height] = [from + heightOf(box) / 2, ownHeight(box)];
      from += heightOf(box) + ROW_GAP;
      const ends = draw(box.sources, middle - stackHeight(box.sources) / 2);
      const frame = { kind: 'rect', x, y: middle - height / 2, width: room, height, radius: 3 } as const;
      if (box.column === 0) {
        marks.push({ ...frame, fill: 'paper', stroke: 'edge' });
        let y = frame.y + PADDING - 1;
        for (const lines of box.entries) {
          marks.push(
            dot(x + PADDING + 2, y + LINE_HEIGHT / 2, 1.5, { fill: 'muted' }),
            ...textLines(lines, x + PADDING + BULLET, y + (lines.length * LINE_HEIGHT) / 2, { size: SMALL }),
          );
          y += lines.length * LINE_HEIGHT;
        }
      } else {
        const bend = x - COLUMN_GAP / 2 - 2;
        marks.push(
          {
            kind: 'path',
            path: ends.map(([fromX, fromY]) => `M${fromX},${fromY}H${bend}V${middle}H${x - 5}`).join(''),
            stroke: 'edge',
          },
          { kind: 'path', path: `M${x},${middle}l-6,-3v6z`, fill: 'edge' },
          { ...frame, fill: hue(box.category), opacity: 0.08 * box.column, stroke: hue(box.category) },
          ...textLines(box.entries.flat(), x + room / 2, middle, {
            ...CENTRED,
            bold: box.column === levels.length,
          }),
        );
      }
      return [x + room, middle];
    });
  }
  draw(roots, top);
  return { title: words.structureTitle[language], width, height: top + stackHeight(roots) + 2, marks };
}
