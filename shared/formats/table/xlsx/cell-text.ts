// How the values that a workbook stores become the text of cells (ECMA-376, part 1, section 18).
import { textFile } from '../../file';
import { below, readXml, type XmlElement } from '../../xml';

const DAY = 86_400;
const DAYS_TO_1970 = { from1900: 25_569, from1904: 24_107 };

/** The built-in number formats that show dates or times, those of East Asian and Thai versions included. */
const DATE_FORMAT_IDS = [
  [14, 22],
  [27, 36],
  [45, 47],
  [50, 58],
  [71, 81],
] as const;

function isDateFormat(code: string): boolean {
  const tokens = code.replace(/"[^"]*"|\\.|[_*].|\[[^[\]]*\]|general/gi, '');
  return /[ymdhs]/i.test(tokens);
}

/** For each cell style, whether it shows a number as a date. */
export function dateStyles(styles: XmlElement): boolean[] {
  const custom = new Map(
    below(styles, 'numFmts', 'numFmt').map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  return below(styles, 'cellXfs', 'xf').map(({ attributes: { numFmtId } }) => {
    const code = custom.get(numFmtId);
    return code
      ? isDateFormat(code)
      : DATE_FORMAT_IDS.some(([low, high]) => Number(numFmtId) >= low && Number(numFmtId) <= high);
  });
}

export function dateText(serial: number, from1904: boolean): string {
  const seconds = Math.round((serial - DAYS_TO_1970[from1904 ? 'from1904' : 'from1900']) * DAY);
  const moment = new Date(seconds * 1000).toJSON() as string | null;
  return moment?.slice(0, 19).replace('T', ' ').replace(' 00:00:00', '') ?? '#NUM!';
}

/** Whole numbers keep every digit, since they may be ids; others lose the binary noise that Excel hides. */
export function numberText(stored: string): string {
  const value = Number(stored);
  return /^-?\d*$/.test(stored) || !Number.isFinite(value) ? stored : String(Number(value.toPrecision(15)));
}

/** Stored text without its XML entities and Excel's own _x000D_ escapes. */
export function plainText(stored: string, file: string): string {
  const text = /[&<]/.test(stored) ? readXml(textFile(file, `<t>${stored}</t>`)).text : stored;
  return text
    .replace(/_x([\dA-F]{4})_/gi, (_, code: string) => String.fromCharCode(parseInt(code, 16)))
    .replace(/\r\n?/g, '\n');
}

const tagsNamed = (name: string): RegExp => new RegExp(`<(/?)(?:\\w+:)?${name}(?:\\s[^<>]*)?/?>`, 'g');
const TAGS = { si: tagsNamed('si'), t: tagsNamed('t') };

/** The content of each element of this name. Sheets are too large to parse into a tree, and these never nest. */
export function* contentsOf(xml: string, name: keyof typeof TAGS): Generator<string> {
  let start = -1;
  for (const match of xml.matchAll(TAGS[name])) {
    if (match[0].endsWith('/>')) yield '';
    else if (!match[1]) start = match.index + match[0].length;
    else if (start >= 0) yield xml.slice(start, match.index);
  }
}

/** A string's runs of formatted text as one. The phonetic guides that follow them are not part of it. */
export function richText(xml: string, file: string): string {
  const [runs = ''] = xml.split(/<(?:\w+:)?rPh\b/, 1);
  return [...contentsOf(runs, 't')].map((run) => plainText(run, file)).join('');
}
