import readXlsxFile from 'read-excel-file/universal';
import { zipSync } from 'fflate';
import { at, refuse } from '../../messages/refusal';
import { tableMessages } from '../../messages/tables';
import { nameKey } from '../../text/names';
import type { NamedFile } from '../file';
import { readZip } from '../zip';
import { tidyCell, type Grid } from './grid';
import type { TableOptions } from './table';

function cellText(value: unknown): string {
  if (value instanceof Date) {
    const rounded = new Date(Math.round(value.getTime() / 1000) * 1000);
    return rounded.toJSON()?.slice(0, 19).replace('T', ' ').replace(' 00:00:00', '') ?? '#DATE!';
  }
  if (typeof value === 'boolean') return value ? 'TRUE' : 'FALSE';
  return typeof value === 'string' ? tidyCell(value) : '';
}

/** Whole numbers keep every digit, since they may be ids; others lose the binary noise that Excel hides. */
function numberText(stored: string): string {
  return /^-?\d+$/.test(stored) ? stored : String(Number(Number(stored).toPrecision(15)));
}

export async function readWorkbook(file: NamedFile, options: TableOptions): Promise<Grid> {
  const place = { file: file.name };
  const parts = readZip(file, (name) => /^xl\/.*\.(xml|rels)$/.test(name));
  if (!parts.some(({ name }) => name === 'xl/workbook.xml')) refuse(tableMessages.notATable, place);
  // Handed over uncompressed, the library neither unpacks them a second time nor starts workers to do so.
  const stored = zipSync(Object.fromEntries(parts.map(({ name, bytes }) => [name, bytes])), { level: 0 });
  const all = await readXlsxFile(stored.buffer, { parseNumber: numberText }).catch(() =>
    refuse(tableMessages.damagedWorkbook, place),
  );
  const sheets = all.map(({ sheet }) => sheet);
  const filled = all.filter(({ data }) => data.length > 0);
  const asked = options.sheet;
  const chosen = asked
    ? (all.find(({ sheet }) => nameKey(sheet) === nameKey(asked)) ??
      refuse(tableMessages.noSuchSheet(asked, sheets), place))
    : (filled[0] ?? refuse(tableMessages.empty, place));
  const others = asked ? [] : filled.slice(1).map(({ sheet }) => sheet);
  return {
    file: file.name,
    rows: chosen.data
      .map((row, index) => ({ number: index + 1, cells: row.map(cellText) }))
      .filter(({ cells }) => cells.some(Boolean)),
    notes: others.length > 0 ? [at(place, tableMessages.sheetChosen(chosen.sheet, others))] : [],
    sheets,
    sheet: chosen.sheet,
  };
}
