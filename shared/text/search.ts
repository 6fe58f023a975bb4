import { snapSpan } from './graphemes';
import type { Span } from './spans';

const SPACED_LETTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}\p{M}]`;
const IS_SPACED_LETTER = new RegExp(SPACED_LETTER, 'u');

const escaped = (text: string): string => text.replace(/[\\^$.*+?()[\]{}|/]/g, '\\$&');

/** One character in the forms that look alike to a reader: either width, either quote, composed or not. */
function patternFor(character: string): string {
  if (/['‘’]/.test(character)) return "['‘’]";
  if (/["“”]/.test(character)) return '["“”]';
  const narrow = character.normalize('NFKC');
  const wide = /^[!-~]$/.test(narrow) ? String.fromCharCode(narrow.charCodeAt(0) + 0xfee0) : character;
  const forms = [...new Set([character, narrow, wide, character.normalize('NFD')])];
  return `(?:${forms.map(escaped).join('|')})`;
}

/**
 * Where the words occur, whatever their case and spacing. `wholeWords` keeps "Ann" out of
 * "Annual"; it asks nothing of Chinese, which has no spaces to go by.
 */
export function findInText(text: string, query: string, wholeWords: boolean = false): Span[] {
  const characters = [...query.normalize('NFC').trim().replace(/\s+/g, ' ')];
  if (characters.length === 0) return [];
  const needsEdge = (character = ''): boolean => wholeWords && IS_SPACED_LETTER.test(character);
  const pattern = [
    needsEdge(characters[0]) ? `(?<!${SPACED_LETTER})` : '',
    ...characters.map((character) => (character === ' ' ? String.raw`\s+` : patternFor(character))),
    needsEdge(characters.at(-1)) ? `(?!${SPACED_LETTER})` : '',
  ].join('');
  return Array.from(text.matchAll(new RegExp(pattern, 'giu')), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
}

/** Up to `reach` characters on either side of the span, from its own paragraph. */
export function contextOf(text: string, span: Span, reach: number): { before: string; after: string } {
  const wide = snapSpan(text, { start: span.start - reach, end: span.end + reach });
  const before = text.slice(wide.start, span.start);
  const after = text.slice(span.end, wide.end);
  return {
    before: before.includes('\n') || wide.start === 0 ? (before.split('\n').at(-1) ?? '') : `…${before}`,
    after: after.includes('\n') || wide.end === text.length ? (after.split('\n')[0] ?? '') : `${after}…`,
  };
}
