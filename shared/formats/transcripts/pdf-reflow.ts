import { findSpeakerLabels } from '../../text/speaker-labels';
import { linesOf } from '../../text/spans';
import { unwrap } from './speeches';

/** A line on a page, in points. `y` grows upwards. */
export interface PrintedLine {
  text: string;
  y: number;
  right: number;
  size: number;
}

type Pages = readonly (readonly PrintedLine[])[];

const PAGE_NUMBER = /^[-–— ]*(?:page |第 ?)?\d+(?: ?页)?(?:[ ,，]*(?:of|\/|共) ?\d+(?: ?页)?)?[-–— ]*$/i;

/** Drops a page's top and bottom line where it is a page number, or stands apart at the same height on most pages. */
function withoutRunningHeads(pages: Pages): Pages {
  const keyOf = ({ text, y }: PrintedLine): string => `${Math.round(y)} ${text.replace(/\d+/g, '#')}`;
  const edges = pages.map((lines) => {
    const downwards = lines.toSorted((first, second) => second.y - first.y);
    return [downwards, downwards.toReversed()].flatMap(([edge, neighbour]) => {
      const standsApart = edge && (!neighbour || Math.abs(edge.y - neighbour.y) > edge.size * 1.8);
      return edge && (standsApart || PAGE_NUMBER.test(edge.text)) ? edge : [];
    });
  });
  const counts = new Map<string, number>();
  for (const key of edges.flatMap((own) => [...new Set(own.map(keyOf))]))
    counts.set(key, (counts.get(key) ?? 0) + 1);
  const isFurniture = (line: PrintedLine): boolean =>
    PAGE_NUMBER.test(line.text) ||
    ((counts.get(keyOf(line)) ?? 0) > Math.max(1, pages.length / 2) &&
      !/\d:\d\d\)?$|[.?!。？！]$/.test(line.text));
  return pages.map((lines, page) =>
    lines.filter((line) => !(edges[page]?.includes(line) && isFurniture(line))),
  );
}

/** Joins wrapped lines. A paragraph ends before a speaker's label, at a wide gap, or where the next word would have fitted. */
export function reflow(pages: Pages): string {
  const lines = withoutRunningHeads(pages).flat();
  const printed = lines.map(({ text }) => text).join('\n');
  const spans = linesOf(printed);
  const labels = findSpeakerLabels(printed).filter(({ isSpeaker }) => isSpeaker);
  const labelStarts = new Set(labels.map(({ start }) => start));
  const labelEnds = new Set(labels.map(({ end }) => end));
  const margin = lines.reduce((widest, { right }) => Math.max(widest, right), 0);
  const gaps = lines.map((line, index) => (lines[index - 1]?.y ?? line.y) - line.y);
  const leading = gaps.filter((gap) => gap > 0).sort((a, b) => a - b)[Math.floor(lines.length / 10)] ?? 0;

  const paragraphs: string[][] = [];
  lines.forEach((line, index) => {
    const [above, start] = [lines[index - 1], spans[index]?.start ?? 0];
    const firstWord = /^[!-~’]*/.exec(line.text)?.[0] ?? '';
    const isWrapped =
      above !== undefined &&
      !labelStarts.has(start) &&
      !labelEnds.has(start - 1) &&
      (gaps[index] ?? 0) < leading * 1.3 &&
      above.right + (firstWord.length * 0.7 + 2) * line.size > margin &&
      !(paragraphs.length < 12 && /^[^:：]{2,20}[:：]/.test(line.text) && start < (labels[0]?.start ?? 0));
    if (isWrapped) paragraphs.at(-1)?.push(line.text);
    else paragraphs.push([line.text]);
  });
  return paragraphs.map((pieces) => `${unwrap(pieces)}\n`).join('');
}
