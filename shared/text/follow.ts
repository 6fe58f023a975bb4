import { countWords, narrowed } from './differences';
import { applyReplacements, editsOf, spanMapper, type MappedSpan, type Replacement } from './edits';
import { snapSpan } from './graphemes';
import { holds, overlaps, quoteOf, type Span } from './spans';

/** A correction, and where it leaves any passage of the old text. A passage in doubt is `damaged`. */
export interface Correction {
  replacements: readonly Replacement[];
  follow(span: Span): MappedSpan;
}

function occurrences(text: string, words: string, within: Span): Span[] {
  const [found, stretch]: [Span[], string] = [[], quoteOf(text, within)];
  for (let at = stretch.indexOf(words); at >= 0; at = stretch.indexOf(words, at + 1))
    found.push({ start: within.start + at, end: within.start + at + words.length });
  return found;
}

/**
 * `typed` are the editor's own changes. What was only inserted or deleted is known for certain. Within a
 * stretch that was typed over we can only compare, so a passage there must show that it is still itself.
 */
export function correctionOf(before: string, typed: readonly Replacement[]): Correction {
  const replacements = typed.flatMap((replacement) => narrowed(before, replacement));
  const after = applyReplacements(before, replacements);
  const map = spanMapper(editsOf(replacements));
  const changed = replacements.map(spanMapper(editsOf(replacements), 'inside'));
  const overtyped = typed.filter(({ start, end, text }) => start < end && text !== '');

  /** Where these words stand now and did not before. */
  function arrivalsOf(words: string): Span[] {
    const found = changed.flatMap(({ start, end }) =>
      occurrences(after, words, {
        start: Math.max(0, start - words.length + 1),
        end: end + words.length - 1,
      }),
    );
    return [...new Map(found.map((span) => [span.start, span])).values()];
  }

  /** An equal passage came or went, and comparing cannot tell which of them is the one. */
  const hasTwin = (words: string, stretch: Replacement): boolean =>
    occurrences(before, words, stretch).length !==
    occurrences(stretch.text, words, { start: 0, end: stretch.text.length }).length;

  /** New words came in at an end, or the passage's own first or last words now stand in it once more. */
  function mayHaveSpread(span: Span, mapped: Span): boolean {
    const inner = replacements.filter(({ start, end }) => start < span.end && end > span.start);
    const repeats = (words: string): boolean =>
      words !== '' && occurrences(after, words, mapped).length > occurrences(before, words, span).length;
    return (
      inner.some(
        (one) =>
          (one.start <= span.start || one.end >= span.end) &&
          countWords(one.text) > countWords(quoteOf(before, one)),
      ) ||
      (overtyped.some((stretch) => overlaps(stretch, span)) &&
        [before.slice(span.start, inner[0]?.start), before.slice(inner.at(-1)?.end, span.end)].some(
          (words) => countWords(words) > 0 && repeats(words),
        ))
    );
  }

  function place(span: Span): MappedSpan {
    const [words, mapped] = [quoteOf(before, span), map(span)];
    if (words === '') return mapped;
    if (quoteOf(after, mapped) === words) {
      const stretch = overtyped.find((one) => holds(one, span));
      return { ...mapped, damaged: stretch !== undefined && hasTwin(words, stretch) };
    }
    const [arrival, another] = arrivalsOf(words);
    if (!arrival || another)
      return { ...mapped, damaged: mapped.damaged || !!another || mayHaveSpread(span, mapped) };
    // The very words, elsewhere: most likely they were moved, but only a person can know.
    return { ...arrival, damaged: true };
  }

  return {
    replacements,
    follow(span) {
      const placed = place(span);
      return { ...placed, ...snapSpan(after, placed) };
    },
  };
}
