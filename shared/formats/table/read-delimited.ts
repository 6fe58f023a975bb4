import Papa from 'papaparse';
import { encodingMessages } from '../../messages/files/encoding';
import { LIMITS, pastLimit } from '../../messages/limits';
import { at, refuse } from '../../messages/refusal';
import { separatorNames, tableMessages } from '../../messages/files/tables';
import { decodeText } from '../encoding';
import type { NamedFile } from '../file';
import { unguardFormula } from './formula-guard';
import { commonest, textOf, tidyCell, type Grid } from './grid';
import { withoutMarkdown } from './markdown';
import type { TableOptions, TableRow } from './table';

/** In order of preference: commas also occur as decimal marks and in sentences, so they lose a tie. */
const SEPARATORS = ['\t', ';', ',', '|', '，'];
const SAMPLE_CHARACTERS = 200_000;
const QUOTE = 0x22;
const SPACE = 0x20;

/** Counted on the bytes, so that an oversized table is refused before it takes up memory. */
function hasTooManyCells(bytes: Uint8Array): boolean {
  if (bytes.length <= LIMITS.tableCells) return false;
  const head = new TextDecoder().decode(bytes.subarray(0, SAMPLE_CHARACTERS));
  const mark = guessSeparator(head.replace(/\r\n?/g, '\n')).charCodeAt(0);
  const lineEnd = (head.includes('\n') ? '\n' : '\r').charCodeAt(0);
  // Only at a cell's start does a quotation mark open quoted text. Zeros are the other half of UTF-16.
  let [cells, isQuoted, mayOpen] = [0, false, true];
  for (let index = 0; index < bytes.length && cells <= LIMITS.tableCells; index++) {
    const byte = bytes[index];
    if (byte === QUOTE && (isQuoted || mayOpen)) isQuoted = !isQuoted;
    else if (isQuoted) continue;
    else if (byte === mark || byte === lineEnd) {
      cells++;
      mayOpen = true;
    } else if (byte !== 0 && byte !== SPACE) mayOpen = false;
  }
  return cells > LIMITS.tableCells;
}

/** The separator that splits the most rows, into the most even lengths. */
function guessSeparator(text: string): string {
  const sample = text.slice(0, SAMPLE_CHARACTERS).replace(/^```.*/gm, '');
  // Spaces separate columns only as R writes them, between quoted headings.
  if (/^"[^"\n]*"( "[^"\n]*")+\n/.test(sample)) return ' ';
  // Markdown's rule settles it, unless it may lie inside a quoted cell.
  if (/^\|? *:?-{3,}:? *\|[ :|-]*$/m.test(sample.split('"', 1).join())) return '|';
  const scores = SEPARATORS.filter((separator) => sample.includes(separator)).map((separator) => {
    const { data } = Papa.parse<string[]>(sample, {
      delimiter: separator,
      newline: '\n',
      preview: 100,
      fastMode: false,
    });
    const lengths = data.map((row) => row.length).filter((length) => length > 1);
    const score = lengths.length + 2 * commonest(lengths).times;
    // A bar or a full-width comma is ordinary text unless nearly every row has it.
    const isRare =
      '|，'.includes(separator) && lengths.length < 0.7 * data.filter((row) => row.join('')).length;
    return { separator, score: isRare ? 0 : score };
  });
  const [best] = scores.sort((a, b) => b.score - a.score);
  return best && best.score > 0 ? best.separator : ',';
}

/** People type a space after a comma, which would make a quotation mark after it part of the cell. */
function withoutSpacesBeforeQuotes(text: string, delimiter: string): string {
  if (!',;'.includes(delimiter) || !text.includes(' "')) return text;
  return text.replace(new RegExp(`(^|${delimiter}) *("(?:[^"]*"")*[^"]*")`, 'gm'), '$1$2');
}

function parseRows(file: string, written: string, delimiter: string): string[][] {
  const text = withoutSpacesBeforeQuotes(written, delimiter);
  const { data, errors } = Papa.parse<string[]>(text, { delimiter, newline: '\n' });
  const [error] = errors;
  if (!error) return data;
  // Tab-separated text is often written without any quoting, so its quotation marks are just text.
  if (delimiter === '\t')
    return Papa.parse<string[]>(text, { delimiter, newline: '\n', fastMode: true }).data;
  const start = Math.max(0, (error.index ?? 0) - 1);
  const [excerpt = ''] = text.slice(start, start + 80).split('\n');
  return refuse(tableMessages.strayQuote(excerpt), { file, row: (error.row ?? 0) + 1 });
}

/** CSV or TSV, whatever its separator and encoding. */
export function readDelimited(file: NamedFile, options: TableOptions): Grid {
  const place = { file: file.name };
  if (hasTooManyCells(file.bytes)) refuse(pastLimit.tableCells, place);
  const { text: decoded, encoding, notes } = decodeText(file, options.encoding);
  // The last character is the end-of-file mark of old Windows programs.
  const whole = (decoded.endsWith('\x1a') ? decoded.slice(0, -1) : decoded).replace(/\r\r\n|\r\n?/g, '\n');
  if (whole.includes('\0')) refuse(encodingMessages.notText, place);
  if (/^\s*(<\?xml|<!doctype|<html|<table|%PDF|\{\\rtf|\[\s*\{|\{\s*")/i.test(whole.slice(0, 100)))
    refuse(tableMessages.notATable, place);

  const declared = /^"?sep=([^"\n])"?[,;\t]*(?=\n|$)/i.exec(whole);
  // The line break stays, so that rows keep their numbers.
  const text = whole.slice(declared?.[0].length ?? 0);
  const separator = declared?.[1] ?? guessSeparator(text);
  const name = separatorNames.get(separator);
  if (name && !declared) notes.push(at(place, tableMessages.separator(name)));

  const filled: TableRow[] = [];
  parseRows(file.name, text, separator).forEach((cells, index) => {
    for (let column = 0; column < cells.length; column++)
      cells[column] = unguardFormula(tidyCell(cells[column] as string));
    if (cells.some(Boolean)) filled.push({ number: index + 1, cells });
  });
  const { rows, prose } = withoutMarkdown(filled, separator === '|');
  if (prose.length > 0) notes.push(at(place, tableMessages.prose(prose.map(textOf))));
  return { file: file.name, rows, notes, encoding };
}
