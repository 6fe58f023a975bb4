/** A stretch of a text. Offsets are half-open UTF-16 and never fall inside a grapheme. */
export interface Span {
  start: number;
  end: number;
}

export function byPosition(first: Span, second: Span): number {
  return first.start - second.start || first.end - second.end;
}

/** Whether they share a character. An empty span overlaps nothing. */
export function overlaps(first: Span, second: Span): boolean {
  return Math.max(first.start, second.start) < Math.min(first.end, second.end);
}

export function holds(outer: Span, inner: Span): boolean {
  return outer.start <= inner.start && outer.end >= inner.end;
}

export function isSameSpan(first: Span, second: Span): boolean {
  return first.start === second.start && first.end === second.end;
}

export function quoteOf(text: string, { start, end }: Span): string {
  return text.slice(start, end);
}

/** The span without the white space at its ends. */
export function trimSpan(text: string, span: Span): Span {
  const quote = quoteOf(text, span);
  const start = span.start + quote.length - quote.trimStart().length;
  return { start, end: start + quote.trim().length };
}

/** Every line, blank ones too, without its line end. */
export function linesOf(text: string): Span[] {
  let start = 0;
  return text.split('\n').map(({ length }) => {
    const line = { start, end: start + length };
    start += length + 1;
    return line;
  });
}

/** The index of the first span that ends after `offset`, among spans in order that do not overlap. */
export function firstEndingAfter(spans: readonly Span[], offset: number): number {
  let [low, high] = [0, spans.length];
  while (low < high) {
    const middle = (low + high) >>> 1;
    if ((spans[middle] as Span).end > offset) high = middle;
    else low = middle + 1;
  }
  return low;
}

/** The stretches from 0 to `length` that spans in order leave uncovered. */
export function gapsBetween(spans: readonly Span[], length: number): Span[] {
  return [...spans, { start: length, end: length }]
    .map(({ start }, index) => ({ start: spans[index - 1]?.end ?? 0, end: start }))
    .filter(({ start, end }) => start < end);
}
