import type { Mark, Paint, TextMark } from './drawing';

// Single marks, placed by their coordinates.

export const LINE_HEIGHT = 15;
/** The size of ticks, counts and other lesser text. */
export const SMALL = 11;

type TextStyle = Omit<TextMark, 'kind' | 'text' | 'x' | 'y'>;

export function textAt(text: string, x: number, y: number, style: TextStyle = {}): TextMark {
  return { ...style, kind: 'text', text, x, y };
}

/** Wrapped lines, centred as a block on `y`. */
export function textLines(lines: readonly string[], x: number, y: number, style?: TextStyle): TextMark[] {
  const top = y - ((lines.length - 1) * LINE_HEIGHT) / 2;
  return lines.map((text, index) => textAt(text, x, top + index * LINE_HEIGHT, style));
}

export function dot(x: number, y: number, radius: number, paint: Paint): Mark {
  return { kind: 'circle', x, y, radius, ...paint };
}

/** A horizontal bar, centred on `y`. */
export function bar(from: number, to: number, y: number, thickness: number, paint: Paint): Mark {
  return { kind: 'rect', x: from, y: y - thickness / 2, width: to - from, height: thickness, ...paint };
}

/** For a bar behind a row, so that the whole row can be clicked. */
export const UNSEEN: Paint = { fill: 'paper', opacity: 0 };

export function uprightLine(x: number, from: number, to: number, paint: Paint): Mark {
  return { kind: 'line', x1: x, x2: x, y1: from, y2: to, ...paint };
}

export function levelLine(from: number, to: number, y: number, paint: Paint): Mark {
  return { kind: 'line', x1: from, x2: to, y1: y, y2: y, ...paint };
}

export function lineThrough(points: readonly (readonly [x: number, y: number])[], paint: Paint): Mark {
  return {
    kind: 'path',
    path: points.map(([x, y], index) => `${index === 0 ? 'M' : 'L'}${x},${y}`).join(''),
    ...paint,
  };
}

/** An interval drawn as a capped horizontal line. */
export function whisker(from: number, to: number, y: number, paint: Paint = { stroke: 'ink' }): Mark {
  return { kind: 'path', path: `M${from},${y - 3}v6m0,-3H${to}m0,-3v6`, ...paint };
}
