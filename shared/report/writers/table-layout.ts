import { sum } from '../../stats/descriptives';
import type { SetTable } from '../document/typeset';
import { textWidth } from '../drawing/text-fit';

/** A table of more rows may run over a page. */
export const MOST_ROWS_KEPT_TOGETHER = 20;
/** Between the margins of an A4 page; in pixels, like every length here. */
export const TEXT_WIDTH = 642;
export const TABLE_FONT_SIZE = 12;
export const CELL_PADDING = 4;
const INDENT = 12;
/** No single word may claim more than this; a longer one breaks. */
const LONGEST_WORD = 110;
/** Against the Arial that `textWidth` assumes: Times, and the widest face that stands in where Times is missing. */
const FACES = { times: 0.93, arial: 1, widest: 1.2 };
/** Eight points instead of nine. */
const SMALLER = 8 / 9;
/** Past this share of the page, smaller type leaves more room to the names of the rows. */
const COMFORTABLE = 0.88;
/** A table that wants so many times the page is mostly prose, and cannot spare the allowance for a wider face. */
const WORDY = 1.4;

const HAN = /\p{Script=Han}/gu;

/** Chinese is as wide in any face. */
function widthOf(text: string, bold: boolean, face: number): number {
  const chinese = (text.match(HAN) ?? []).length * TABLE_FONT_SIZE;
  return chinese + textWidth(text.replace(HAN, ''), TABLE_FONT_SIZE, bold) * face;
}

/** A Chinese heading of five or six characters, broken after four, would leave one or two alone on a line. */
const HEADING_WORDS = /\p{Script=Han}{5,6}(?!\p{Script=Han})|\p{Script=Han}{1,4}|[^\s\p{Script=Han}]+/gu;
const WORDS = /\p{Script=Han}{1,4}|[^\s\p{Script=Han}]+/gu;

function longestWord(text: string, bold: boolean, face: number, pattern: RegExp = WORDS): number {
  const widths = (text.match(pattern) ?? []).map((word) => widthOf(word, bold, face));
  return Math.min(
    LONGEST_WORD,
    widths.reduce((most, width) => Math.max(most, width), 0),
  );
}

/** The table's rows, after its headings as a row. */
export function withHead({ columns, rows }: SetTable): SetTable['rows'] {
  return [
    { cells: columns.map(({ heading }) => ({ text: heading })), bold: true, indent: 0, spans: false },
    ...rows,
  ];
}

/** How far a cell's text is set in: by its depth in the tree, or to keep it off the figures in the column before. */
export function insetOf({ columns, indented }: SetTable, column: number, indent: number): number {
  if (column === indented) return indent * INDENT;
  return columns[column - 1]?.numeric && !columns[column]?.numeric ? INDENT : 0;
}

/** The width in which each column breaks no number or word, and that in which it breaks nothing. */
function needsOf(table: SetTable, face: number, headingWords: RegExp): { least: number; wanted: number }[] {
  const rows = table.rows.filter(({ spans }) => !spans);
  return table.columns.map(({ heading }, column) => {
    let least = insetOf(table, column, 0) + longestWord(heading, true, face, headingWords);
    let wanted = insetOf(table, column, 0) + widthOf(heading, true, FACES.times);
    for (const { cells, bold, indent } of rows) {
      const { text = '', values } = cells[column] ?? {};
      const margin = insetOf(table, column, indent);
      least = Math.max(least, margin + (values ? widthOf : longestWord)(text, bold, face));
      wanted = Math.max(wanted, margin + widthOf(text, bold, face));
    }
    // A heading that nearly fits would leave a scrap on its second line.
    const whole = insetOf(table, column, 0) + widthOf(heading, true, face);
    if (headingWords === HEADING_WORDS && whole < least * 1.35) least = Math.max(least, whole);
    const padding = 2 * CELL_PADDING + 1;
    return { least: least + padding, wanted: Math.max(least, Math.min(wanted, TEXT_WIDTH * 0.7)) + padding };
  });
}

/** Shares out the page's width: numbers never wrap, and text wraps where it must. `scale` shrinks a crowded table's type. */
export function columnWidths(table: SetTable): { widths: number[]; scale: number } {
  const roomy = needsOf(table, FACES.widest, HEADING_WORDS);
  const total = (needs: typeof roomy, key: 'least' | 'wanted'): number => sum(needs.map((need) => need[key]));
  const isRoomy = total(roomy, 'least') <= TEXT_WIDTH * COMFORTABLE || total(roomy, 'wanted') <= TEXT_WIDTH;
  const choices =
    total(roomy, 'wanted') > WORDY * TEXT_WIDTH
      ? [needsOf(table, FACES.arial, HEADING_WORDS)]
      : [roomy, needsOf(table, FACES.widest, WORDS)];
  const needs =
    choices.find((each) => total(each, 'least') * SMALLER <= TEXT_WIDTH) ??
    needsOf(table, FACES.times, WORDS);
  const [least, wanted] = [total(needs, 'least'), total(needs, 'wanted')];
  const scale = isRoomy ? 1 : Math.min(SMALLER, TEXT_WIDTH / least);
  const room = TEXT_WIDTH / scale;
  const widthFor = (need: (typeof needs)[number]): number => {
    if (wanted > room + 1e-6)
      return need.least + ((need.wanted - need.least) * (room - least)) / (wanted - least);
    return table.columns.some(({ numeric }) => numeric)
      ? need.wanted + (room - wanted) / needs.length
      : (need.wanted * room) / wanted;
  };
  return { widths: needs.map((need) => widthFor(need) * scale), scale };
}
