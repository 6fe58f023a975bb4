import { snapSpan } from './graphemes';
import type { Span } from './spans';

const SPACED_LETTER = String.raw`[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{M}]`;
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

function spansOf(text: string, pattern: RegExp): Span[] {
  return Array.from(text.matchAll(pattern), ({ 0: { length }, index }) => ({
    start: index,
    end: index + length,
  }));
}

const HAN = /\p{sc=Han}/u;

/** Where the words occur, whatever their case and spacing. Chinese is found with or without spaces, which speech-to-text and PDFs add. */
export function findInText(text: string, query: string, wholeWords: boolean = false): Span[] {
  const words = query.normalize('NFC').split(/\s+/).filter(Boolean);
  if (words.length === 0) return [];
  const characters = words.flatMap((word) =>
    [...word].map((character, place) => ({ character, beginsWord: place === 0 })),
  );
  const parts = characters.map(({ character, beginsWord }, place) => {
    const previous = characters[place - 1]?.character;
    if (previous === undefined) return patternFor(character);
    const [between, within] = HAN.test(previous + character) ? ['\\s*', '[^\\S\\n]*'] : ['\\s+', ''];
    return (beginsWord ? between : within) + patternFor(character);
  });
  const body = parts.join('');
  return spansOf(text, new RegExp(wholeWords ? bounded(body, query.trim()) : body, 'giu'));
}

const GAP = String.raw`[\s_.\-]`;

/** "Ann" is not in "Annual", though it is in "Ann01". Chinese has no spaces to go by. */
function edgeFor(character: string = ''): string | null {
  if (/\p{N}/u.test(character)) return String.raw`\p{N}`;
  return IS_SPACED_LETTER.test(character) ? SPACED_LETTER : null;
}

function bounded(body: string, words: string): string {
  const [before, after] = [edgeFor([...words][0]), edgeFor([...words].at(-1))];
  return `${before ? `(?<!${before})` : ''}${body}${after ? `(?!${after})` : ''}`;
}

/** The source of a pattern for a whole name, with `_`, `-` and `.` taken for spaces, as in a file's name. */
export function namePattern(name: string): string {
  const words = name.normalize('NFC').split(new RegExp(GAP, 'u')).filter(Boolean);
  // Lists and labels pad a short Chinese name with a space, as in 李 明.
  const spelled = (word: string): string =>
    [...word].map(patternFor).join(/^\p{sc=Han}+$/u.test(word) ? '[^\\S\\n]*' : '');
  const body = words.map(spelled).join(`${GAP}*`);
  return body && bounded(body, words.join(''));
}

/** Finds any of the names in any case, the longest first. */
export function nameFinder(names: readonly string[]): (text: string) => Span[] {
  const sources = names
    .toSorted((first, second) => second.length - first.length)
    .map(namePattern)
    .filter(Boolean);
  const pattern = new RegExp(sources.join('|'), 'giu');
  return (text) => (sources.length > 0 ? spansOf(text, pattern) : []);
}

interface Context {
  before: string;
  after: string;
}

/** About `reach` characters on either side of the span, in whole words where there are spaces. An ellipsis shows a cut. */
export function surroundings(text: string, span: Span, reach: number): Context & { isAll: boolean } {
  const wide = snapSpan(text, { start: span.start - reach, end: span.end + reach });
  const [before, after] = [text.slice(wide.start, span.start), text.slice(span.end, wide.end)];
  const [isFirst, isLast] = [wide.start === 0, wide.end === text.length];
  return {
    before: isFirst ? before : `…${before.replace(/^\S{0,20} /, '')}`,
    after: isLast ? after : `${after.replace(/ \S{0,20}$/, '')}…`,
    isAll: isFirst && isLast,
  };
}

/** The surroundings within the span's own paragraph. */
export function contextOf(text: string, span: Span, reach: number): Context {
  const { before, after } = surroundings(text, span, reach);
  return { before: before.split('\n').at(-1) ?? '', after: after.split('\n')[0] ?? '' };
}
