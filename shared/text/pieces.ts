import { graphemeAt } from './graphemes';
import { firstEndingAfter, linesOf, quoteOf, type Span } from './spans';

// How a text is cut up to be drawn with highlights.

/** One unbroken block makes every new highlight lay the whole of it out again. */
const LONGEST_BLOCK = 2000;

function breakWithin(text: string, start: number): number {
  const from = start + LONGEST_BLOCK / 2;
  const stretch = text.slice(from, start + LONGEST_BLOCK);
  const pause = /[.?!] |[。？！]/.exec(stretch) ?? /\s/.exec(stretch);
  return graphemeAt(text, pause ? from + pause.index + pause[0].length - 1 : from).end;
}

/** The lines that are not blank, long ones cut after a sentence. */
export function blocksOf(text: string): Span[] {
  return linesOf(text).flatMap((line) => {
    if (quoteOf(text, line).trim() === '') return [];
    const blocks: Span[] = [];
    for (let { start } = line; start < line.end;) {
      const end = line.end - start > LONGEST_BLOCK ? breakWithin(text, start) : line.end;
      blocks.push({ start, end });
      start = end;
    }
    return blocks;
  });
}

/** The marks that touch each block, by the block's index. */
export function marksByBlock<Mark extends Span>(
  blocks: readonly Span[],
  marks: readonly Mark[],
): Map<number, Mark[]> {
  const found = new Map<number, Mark[]>();
  for (const mark of marks) {
    if (mark.start === mark.end) continue;
    for (
      let index = firstEndingAfter(blocks, mark.start);
      (blocks[index]?.start ?? Infinity) < mark.end;
      index++
    ) {
      const own = found.get(index);
      if (own) own.push(mark);
      else found.set(index, [mark]);
    }
  }
  return found;
}

/** The block cut at every mark's ends, so that overlapping highlights need no nesting. */
export function piecesOf<Mark extends Span>(
  block: Span,
  marks: readonly Mark[],
): (Span & { marks: Mark[] })[] {
  const inner = marks
    .flatMap(({ start, end }) => [start, end])
    .filter((cut) => cut > block.start && cut < block.end);
  const cuts = [...new Set([block.start, ...inner])].sort((first, second) => first - second);
  return cuts.map((start, index) => {
    const end = cuts[index + 1] ?? block.end;
    return { start, end, marks: marks.filter((mark) => mark.start <= start && mark.end >= end) };
  });
}

/** For spans in order of position, the first lane in which each has room beside the earlier ones. */
export function lanesOf(spans: readonly Span[]): number[] {
  const ends: number[] = [];
  return spans.map(({ start, end }) => {
    const free = ends.findIndex((taken) => taken <= start);
    const lane = free < 0 ? ends.length : free;
    ends[lane] = end;
    return lane;
  });
}
