import type { Message } from '../../messages/message';
import { tableMessages } from '../../messages/files/tables';
import { nameKey } from '../../text/names';
import { tally } from './grid';
import type { Choices } from './table';
import { criterionIn } from './vocabulary';

const PLAIN_NUMBER = /^[+-]?(\d+(\.\d*)?|\.\d+)(e[+-]?\d+)?$/i;

/** Digits grouped in thousands, in the ways that cannot be mistaken for a decimal mark. */
const GROUPED = [
  { pattern: /^[+-]?\d{1,3}((,\d{3})+\.\d+|(,\d{3}){2,})$/, separator: /,/g },
  { pattern: /^[+-]?\d{1,3}((\.\d{3})+,\d+|(\.\d{3}){2,})$/, separator: /\./g },
  { pattern: /^[+-]?\d{1,3}([ '’]\d{3})+([.,]\d+)?$/, separator: /[ '’]/g },
];

/** Full-width forms as plain ones. NFKC would go further, and read 2² as 22. */
function narrow(cell: string): string {
  return cell
    .replace(/[！-～]/g, (wide) => String.fromCharCode(wide.charCodeAt(0) - 0xfee0))
    .replace(/\s/g, ' ')
    .trim();
}

/** The number in a cell such as 2, 2.0, 0,25, ３ or −1; null for anything else. A lone comma is a decimal mark. */
export function parseNumber(cell: string): number | null {
  let text = cell;
  if (!PLAIN_NUMBER.test(text)) {
    text = narrow(text).replace(/^'/, '').replace(/^[−–]/, '-');
    const grouping = GROUPED.find(({ pattern }) => pattern.test(text));
    text = (grouping ? text.replace(grouping.separator, '') : text).replace(/[,。]/, '.');
    if (!PLAIN_NUMBER.test(text)) return null;
  }
  const value = Number(text);
  return Number.isFinite(value) ? value + 0 : null;
}

/**
 * The comma in 1,200 is hardly a decimal mark beside 980 or 1.5, unless another cell shows that commas are;
 * nor is the point in 1.200 beside 1,5. Such a cell, if there is one.
 */
export function doubtfulComma(cells: readonly string[]): string | undefined {
  const find = (pattern: RegExp): string | undefined => cells.find((cell) => pattern.test(cell));
  if (find(/^-?[\d.]+,(\d{1,2}|\d{4,})$|^-?0,\d+$/)) return find(/^-?[1-9]\d{0,2}\.\d{3}$/);
  return find(/^-?(\d{3,}|[\d,]+\.\d+)$/) && find(/^-?[1-9]\d{0,2},\d{3}$/);
}

const NUMBER_THEN_LABEL = /^([-−]?\d+(?:[.,]\d+)?)(?:\s*[-–—=:.、)(]\s*|\s+|(?=\p{Script=Han}))\p{L}/u;
const LABEL_THEN_NUMBER = /^\p{L}[^\d]*\((-?\d|10)分?\)$/u;
/** Words that make the number something other than a rating: "3 or 4", "4分半", "2 times", "Error (5)". */
const NO_RATING =
  /^[\d.,]+\s*((or|to|and|of|out of|或者?|到|至|分?[或到至])\s*\d|(and a )?half|ish|plus|or (so|more|less|above|below)|分?(半|多|左右|以[上下]|点|成)|[百千万年月日天秒次个])|error|exception|fail(ed|ure)|time.?out|timed out|错误|失败|超时|^[45]\d\d\b/i;

/** A number, alone or beside its label: "4 - Highly relevant", "4分", "Highly relevant (4)". */
export function parseRating(cell: string): number | null {
  const plain = parseNumber(cell);
  if (plain !== null || looksLikeDate(cell)) return plain;
  const text = narrow(cell);
  if (NO_RATING.test(text)) return null;
  return parseNumber((NUMBER_THEN_LABEL.exec(text) ?? LABEL_THEN_NUMBER.exec(text))?.[1] ?? '');
}

/**
 * Among bare numbers, "Refused (2)" or "4 tries left" is a message and not a labelled rating. A survey may
 * label only the ends of its scale, and then those numbers are never bare.
 */
export function messageAmong(cells: readonly string[], areEndsBare = false): string | undefined {
  const distinct = [...new Set(cells)];
  const bare = distinct.flatMap((cell) => parseNumber(cell) ?? []);
  const worded = distinct.filter(
    (cell) => /^\p{L}.*\d|^\d+ \p{Ll}/u.test(cell) && parseRating(cell) !== null && !criterionIn(cell),
  );
  const message = worded.find((cell) => {
    const value = parseRating(cell) ?? NaN;
    return areEndsBare || (bare.some((other) => other <= value) && bare.some((other) => other >= value));
  });
  return message && 2 * cells.filter((cell) => worded.includes(cell)).length < cells.filter(Boolean).length
    ? message
    : undefined;
}

const MONTH =
  '(jan(uary)?|feb(ruary)?|mar(ch)?|apr(il)?|ma[yi]|june?|july?|aug(ust)?|sep(t|tember)?|o[ck]t(ober)?|nov(ember)?|de[cz](ember)?|mrz|mär|janv|févr|ene|abr|ago|dic)\\.?';
const DATE = new RegExp(
  `^(${[
    '\\d{4}[-/.]\\d{1,2}[-/.]\\d{1,2}',
    '\\d{1,2}[-/.]\\d{1,2}[-/.](\\d{4}|\\d{2})',
    `\\d{1,2}[-/. ]+${MONTH}([-/ ]\\d{2,4})?`,
    `${MONTH}[-/ ]\\d{1,4}(,? \\d{4})?`,
    '(\\d{2,4}年)?\\d{1,2}月(\\d{1,2}[日号])?',
  ].join('|')})([ T]\\d{1,2}:\\d{2}.*)?$`,
  'i',
);

/** Spreadsheets turn a typed 1/3 into a date, and save it as 2026-01-03, 3-Jan or 1月3日. */
export function looksLikeDate(cell: string): boolean {
  return DATE.test(narrow(cell));
}

const NO_ANSWER = new Set(['', 'na', 'n/a', '#n/a', 'n.a.', '<na>', 'nan', '(空)', '(跳过)', '(跳過)']);
const NOT_APPLICABLE = /^(not applicable|不适用|不適用)$/;
const DONT_KNOW =
  /^\(?((i )?(don['’‘`]?t|do not) know|(can['’]?t|cannot|unable to) (say|judge|assess)|我?不知道|不清楚|不了解|[无無]法判[断斷])[.。]?\)?$/;

/** Among ratings and scores a lone mark, or "not applicable", is no answer. Among codes it may be a category. */
export function isNoScore(cell: string): boolean {
  return /^[-–—－.。…#?？/／\\*_]{1,3}$/.test(cell) || NOT_APPLICABLE.test(nameKey(cell));
}

export function isDontKnow(cell: string): boolean {
  return DONT_KNOW.test(nameKey(cell));
}

/** Blank, NA, "don't know" and the like, or one of the user's own words for no answer. */
export function isMissing(cell: string, { missing = [] }: Choices = {}): boolean {
  if (cell === '') return true;
  if (missing.length === 0 && PLAIN_NUMBER.test(cell)) return false;
  const key = nameKey(cell);
  if (NO_ANSWER.has(key) || DONT_KNOW.test(key)) return true;
  const value = parseNumber(cell);
  return missing.some((word) => nameKey(word) === key || (value !== null && parseNumber(word) === value));
}

/** A note that counts missing cells by their spelling, unless there are none. */
export function countedAsMissing(spellings: readonly (readonly [string, number])[]): Message[] {
  const total = spellings.reduce((sum, [, times]) => sum + times, 0);
  return total > 0 ? [tableMessages.missingCells(total, spellings)] : [];
}

/** That note, for those among `cells` that are missing. */
export function missingNotes(cells: Iterable<string>, options: Choices = {}): Message[] {
  return countedAsMissing([...tally([...cells])].filter(([cell]) => isMissing(cell, options)));
}

/** What a formula leaves when it fails, such as #REF! or #DIV/0!. */
export function isSpreadsheetError(cell: string): boolean {
  return /^#(ref|value|div\/0|num|null|spill|name)[!?]$/i.test(cell);
}

/** Ids match whatever their letter width; 7 and 7.0 are one id, but 007 is another, and long ids keep every digit. */
export function idKey(id: string): string {
  return /^[\w-]*$/.test(id) ? id : id.normalize('NFKC').replace(/^(\d+)[.,]0$/, '$1');
}
