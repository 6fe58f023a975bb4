import { frameworkRefusals } from '../../messages/framework/framework-files';
import { refuse } from '../../messages/refusal';
import type { Reference } from '../../study/framework/evidence-commands';

// Five fields are all we need; the maintained parsers bring a LaTeX engine and a language model with them.

const ACCENTS = new Map(
  Object.entries({
    '`': '\u0300',
    "'": '\u0301',
    '^': '\u0302',
    '~': '\u0303',
    '=': '\u0304',
    u: '\u0306',
    '.': '\u0307',
    '"': '\u0308',
    r: '\u030a',
    H: '\u030b',
    v: '\u030c',
    c: '\u0327',
    k: '\u0328',
  }),
);
const LETTERS = new Map(
  Object.entries({
    ss: 'ß',
    o: 'ø',
    O: 'Ø',
    l: 'ł',
    L: 'Ł',
    aa: 'å',
    AA: 'Å',
    ae: 'æ',
    AE: 'Æ',
    oe: 'œ',
    i: 'i',
    textendash: '–',
    textemdash: '—',
  }),
);

function plainText(latex: string): string {
  return latex
    .replace(
      /\\([`'^~=."]|[urHvck](?![a-zA-Z]))\s?\{?\\?([a-zA-Z])\}?/g,
      (_, accent: string, letter: string) => letter + ACCENTS.get(accent),
    )
    .replace(
      /\\([a-zA-Z]+)(\s?)(\{?)/g,
      (_, command: string, space: string, brace: string) =>
        LETTERS.get(command) ?? (brace ? '' : command + space),
    )
    .replace(/\\([&%$#_{}])|[{}$]/g, '$1')
    .replace(/---?/g, (dashes) => (dashes.length > 2 ? '—' : '–'))
    .replaceAll('~', ' ');
}

/** Splits at each match of the sticky `separator` that stands outside braces and quotes. */
function splitOutside(text: string, separator: RegExp, quotes: boolean = true): string[] {
  const parts: string[] = [];
  let [depth, quoted, from] = [0, false, 0];
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    separator.lastIndex = index;
    if (character === '\\') index++;
    else if (character === '{') depth++;
    else if (character === '}') depth--;
    else if (quotes && character === '"' && depth === 0) quoted = !quoted;
    else if (depth === 0 && !quoted && separator.test(text)) {
      parts.push(text.slice(from, index));
      from = separator.lastIndex;
      index = from - 1;
    }
  }
  return [...parts, text.slice(from)];
}

/** Where the entry that opens at `start` closes, or −1. */
function endOfEntry(text: string, start: number): number {
  const closer = text[start] === '(' ? ')' : '}';
  let [depth, quoted] = [0, false];
  for (let index = start + 1; index < text.length; index++) {
    const character = text[index];
    if (character === '\\') index++;
    else if (character === closer && depth === 0 && !quoted) return index;
    else if (character === '{') depth++;
    else if (character === '}') depth--;
    else if (character === '"' && depth === 0 && closer === ')') quoted = !quoted;
  }
  return -1;
}

/** Macros may repeat each other, which could otherwise double a value's length with every line. */
const LONGEST_MACRO = 1000;

function fieldsOf(body: string, macros: ReadonlyMap<string, string>): [string, string][] {
  return splitOutside(body, /,/y).flatMap((field): [string, string][] => {
    const equals = field.indexOf('=');
    if (equals < 0) return [];
    const pieces = splitOutside(field.slice(equals + 1), /#/y).map((piece) => piece.trim());
    const value = pieces.map((piece) =>
      /^[{"]/.test(piece)
        ? piece.slice(1, -1)
        : (macros.get(piece.toLowerCase())?.slice(0, LONGEST_MACRO) ?? piece),
    );
    return [[field.slice(0, equals).trim().toLowerCase(), value.join('')]];
  });
}

export function readBibtex(text: string, file: string): Reference[] {
  const references: Reference[] = [];
  const macros = new Map<string, string>();
  const opening = /^[ \t]*@(\w+)\s*[{(]/gm;
  for (let match = opening.exec(text); match; match = opening.exec(text)) {
    const end = endOfEntry(text, opening.lastIndex - 1);
    if (end < 0)
      refuse(frameworkRefusals.unclosedEntry, { file, row: text.slice(0, match.index).split('\n').length });
    const fields = new Map(fieldsOf(text.slice(opening.lastIndex, end), macros));
    opening.lastIndex = end;
    const type = match[1]?.toLowerCase();
    if (type === 'string') for (const [name, value] of fields) macros.set(name, value);
    if (type === 'string' || type === 'comment' || type === 'preamble') continue;
    const first = (...names: string[]): string => names.map((name) => fields.get(name)).find(Boolean) ?? '';
    references.push({
      authors: splitOutside(first('author', 'editor'), /\sand\s/iy, false).map(plainText),
      year: plainText(first('year', 'date')),
      title: plainText(first('title')),
      venue: plainText(first('journal', 'journaltitle', 'booktitle', 'publisher', 'school', 'institution')),
      doi: first('doi').replace(/[\\{}]/g, ''),
    });
  }
  return references;
}
