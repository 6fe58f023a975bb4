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
const CHUNK_CHARACTERS = 1_000_000;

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
    // The wrong separator cuts through quoted cells, and leaves their quotation marks unpaired.
    const whole = data.filter((row) => row.every((cell) => cell.split('"').length % 2 === 1));
    const lengths = whole.map((row) => row.length).filter((length) => length > 1);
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

/** The rows that hold anything. Parsing stops at the first fault, or as soon as the table is past its limit. */
function parseRows(file: string, text: string, delimiter: string, isQuoted = true): TableRow[] {
  const rows: TableRow[] = [];
  let [number, size, cursor] = [0, 0, 0];
  let fault: { row: number; index: number } | undefined;
  const config = { delimiter, newline: '\n', fastMode: !isQuoted || !text.includes('"') } as const;
  const chunk = ({ data, errors, meta }: Papa.ParseResult<string[]>, parser: Papa.Parser): void => {
    // A row that the chunk cuts short is parsed again with the next.
    const error = errors.find(({ row = 0 }) => row < data.length);
    if (error) fault = { row: number + (error.row ?? 0) + 1, index: cursor + (error.index ?? 0) };
    data.forEach((written) => {
      const cells = written.map((cell) => unguardFormula(tidyCell(cell)));
      number++;
      size += cells.length;
      if (cells.some(Boolean)) rows.push({ number, cells });
    });
    cursor = meta.cursor;
    if (fault || size > LIMITS.tableCells) parser.abort();
  };
  // Papa's types know chunks only for files.
  Papa.parse(text, { ...config, chunk, chunkSize: CHUNK_CHARACTERS } as Papa.ParseConfig);
  if (size > LIMITS.tableCells) refuse(pastLimit.tableCells, { file });
  if (!fault) return rows;
  // Tab-separated text is often written without any quoting, so its quotation marks are just text.
  if (delimiter === '\t') return parseRows(file, text, delimiter, false);
  const start = Math.max(0, fault.index - 1);
  const [excerpt = ''] = text.slice(start, start + 80).split('\n');
  return refuse(tableMessages.strayQuote(excerpt), { file, row: fault.row });
}

/** CSV or TSV, whatever its separator and encoding. */
export function readDelimited(file: NamedFile, options: TableOptions): Grid {
  const place = { file: file.name };
  const { text: decoded, encoding, notes } = decodeText(file, options.encoding);
  // The last character is the end-of-file mark of old Windows programs.
  const whole = (decoded.endsWith('\x1a') ? decoded.slice(0, -1) : decoded).replace(/\r\r\n|\r\n?/g, '\n');
  if (whole.slice(0, SAMPLE_CHARACTERS).includes('\0')) refuse(encodingMessages.notText, place);
  if (/^\s*(<\?xml|<!doctype|<html|<table|%PDF|\{\\rtf|\[\s*\{|\{\s*")/i.test(whole.slice(0, 100)))
    refuse(tableMessages.notATable, place);

  const declared = /^"?sep=([^"\n])"?[,;\t]*(?=\n|$)/i.exec(whole);
  // The line break stays, so that rows keep their numbers.
  const text = whole.slice(declared?.[0].length ?? 0);
  const separator = declared?.[1] ?? guessSeparator(text);
  const name = separatorNames.get(separator);
  if (name && !declared) notes.push(at(place, tableMessages.separator(name)));

  const filled = parseRows(file.name, withoutSpacesBeforeQuotes(text, separator), separator);
  const { rows, prose } = withoutMarkdown(filled, separator === '|');
  if (prose.length > 0) notes.push(at(place, tableMessages.prose(prose.map(textOf))));
  return { file: file.name, rows, notes, encoding };
}
