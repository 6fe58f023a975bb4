import type { Span } from './spans';

let segmenter: Intl.Segmenter | undefined;

/** Latin letters, common Chinese characters and LF: two of these side by side never form one grapheme. */
function standsAlone(unit: number): boolean {
  return (unit < 0x300 && unit !== 0x0d) || (unit >= 0x4e00 && unit <= 0x9fff);
}

/** The grapheme that holds the UTF-16 unit at `offset`. Only its neighbourhood is segmented, since texts run to millions of characters. */
export function graphemeAt(text: string, offset: number): Span {
  const isBreak = (at: number): boolean =>
    at <= 0 ||
    at >= text.length ||
    text[at - 1] === '\n' ||
    (standsAlone(text.charCodeAt(at - 1)) && standsAlone(text.charCodeAt(at)));
  let [from, to] = [offset, offset + 1];
  while (!isBreak(from)) from--;
  while (!isBreak(to)) to++;
  if (to - from === 1) return { start: from, end: to };
  segmenter ??= new Intl.Segmenter('en', { granularity: 'grapheme' });
  const found = segmenter.segment(text.slice(from, to)).containing(offset - from);
  const start = from + (found?.index ?? 0);
  return { start, end: start + (found?.segment.length ?? 0) };
}

/** The span within the text, widened to whole graphemes. An empty span stays empty. */
export function snapSpan(text: string, span: Span): Span {
  const start = Math.min(Math.max(span.start, 0), text.length);
  const end = Math.min(span.end, text.length);
  const first = start < text.length ? graphemeAt(text, start).start : start;
  return { start: first, end: end > start ? graphemeAt(text, end - 1).end : first };
}
