import { firstEndingAfter, type Span } from '../../text/spans';

/**
 * The ways programs count positions. The standard means code points; NVivo counts UTF-16 units.
 * With `-lf`, a Windows line end counts as one character and not two. None counts a byte-order mark.
 */
export const OFFSET_READINGS = ['code-points', 'utf-16', 'code-points-lf', 'utf-16-lf'] as const;
export type OffsetReading = (typeof OFFSET_READINGS)[number];

export interface OffsetChoice {
  reading: OffsetReading;
  by: 'user' | 'origin' | 'boundaries' | 'no-difference';
}

/** What is one position under each reading, but two UTF-16 units. */
const DOUBLE_UNITS: Record<OffsetReading, RegExp> = {
  'code-points': /[\u{10000}-\u{10ffff}]/gu,
  'utf-16': /(?!)/g,
  'code-points-lf': /[\u{10000}-\u{10ffff}]|\r\n/gu,
  'utf-16-lf': /\r\n/g,
};

function doublesIn(text: string, reading: OffsetReading): number[] {
  return reading === 'utf-16' ? [] : Array.from(text.matchAll(DOUBLE_UNITS[reading]), ({ index }) => index);
}

/** Turns a file's positions into UTF-16 offsets of `text`. */
export function fromPositions(text: string, reading: OffsetReading): (position: number) => number {
  const doubles = doublesIn(text, reading).map((at, before) => ({ start: 0, end: at - before + 1 }));
  return (position) => position + firstEndingAfter(doubles, position);
}

export function toPositions(text: string, reading: OffsetReading): (offset: number) => number {
  const doubles = doublesIn(text, reading).map((at) => ({ start: at, end: at + 2 }));
  return (offset) => offset - firstEndingAfter(doubles, offset);
}

const WORD = /[\p{L}\p{N}\p{M}]/u;

/** How like a selection's end the offset is: 2 at the edge of a line, 1 of a word, 0 neither, −1 impossible. */
function fitOf(text: string, offset: number, side: keyof Span): number {
  if (offset > text.length || (text.codePointAt(offset - 1) ?? 0) > 0xffff) return -1;
  const before = [...text.slice(Math.max(0, offset - 2), offset)].at(-1) ?? '\n';
  const after = [...text.slice(offset, offset + 2)][0] ?? '\n';
  if (before === '\r' && after === '\n') return -1;
  const [inside, outside] = side === 'start' ? [after, before] : [before, after];
  // A selection may take its trailing space or line end with it, but rarely starts on one.
  if (/\s/.test(inside)) return side === 'end' && !/\s/.test(outside) ? 0.5 : 0;
  return /[\r\n]/.test(outside) ? 2 : WORD.test(outside) && WORD.test(inside) ? 0 : 1;
}

export interface PositionedText {
  text: string;
  selections: readonly Span[];
}

/** The reading that `origin` suggests, unless another puts clearly more selections on word and line boundaries. */
export function chooseReading(origin: string, sources: readonly PositionedText[]): OffsetChoice {
  const expected: OffsetReading = /nvivo|utf-16/i.test(origin) ? 'utf-16' : 'code-points';
  const endsUnder = (reading: OffsetReading): { offset: number; fit: number }[] =>
    sources.flatMap(({ text, selections }) => {
      const offsetOf = fromPositions(text, reading);
      return selections.flatMap((span) =>
        (['start', 'end'] as const).map((side) => {
          const offset = offsetOf(span[side]);
          return { offset, fit: fitOf(text, offset, side) };
        }),
      );
    });
  const expectedEnds = endsUnder(expected);
  let best: { reading: OffsetReading; lead: number } = { reading: expected, lead: 0 };
  let differs = false;
  for (const reading of OFFSET_READINGS.filter((other) => other !== expected)) {
    let [wins, losses, misfits] = [0, 0, 0];
    endsUnder(reading).forEach(({ offset, fit }, index) => {
      const rival = expectedEnds[index];
      if (!rival || rival.offset === offset) return;
      differs = true;
      if (fit > rival.fit) wins++;
      if (fit < rival.fit) losses++;
      if (fit < 1) misfits++;
    });
    const lead = wins - losses;
    // A sign test at two standard deviations; with few selections, a reading that fits every one of them.
    const isClear = lead > 2 * Math.sqrt(wins + losses) || (lead >= 2 && losses + misfits === 0);
    if (isClear && lead > best.lead) best = { reading, lead };
  }
  // Our own exports say how they count, and their selections may lie anywhere.
  if (best.reading !== expected && !origin.startsWith('Facetwork'))
    return { reading: best.reading, by: 'boundaries' };
  return { reading: expected, by: differs ? 'origin' : 'no-difference' };
}
