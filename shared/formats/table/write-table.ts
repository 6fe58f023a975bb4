import Papa from 'papaparse';
import { unusedName } from '../../text/names';
import { guardFormula } from './formula-guard';
import type { OutputCell, OutputSheet } from './table';

const MOST_CELL_CHARACTERS = 32_767;

const isBlank = (cell: OutputCell): boolean =>
  cell === null || (typeof cell === 'number' && !Number.isFinite(cell));

/** UTF-8 with a byte-order mark, without which Excel garbles Chinese. */
export function writeCsv(rows: readonly (readonly OutputCell[])[]): Uint8Array {
  const cells = rows.map((row) =>
    row.map((cell) => (isBlank(cell) ? '' : typeof cell === 'string' ? guardFormula(cell) : cell)),
  );
  // Quoting every other separator leaves no doubt about which one the file uses.
  const quotes = (cell: unknown): boolean => typeof cell === 'string' && /[;\t|]/.test(cell);
  return new TextEncoder().encode(`\ufeff${Papa.unparse(cells, { quotes })}\r\n`);
}

function columnWidths(rows: readonly OutputCell[][]): { width: number }[] {
  const widths: number[] = [];
  for (const row of rows.slice(0, 200)) {
    row.forEach((cell, column) => {
      const width = typeof cell === 'string' ? cell.replace(/[\u2e80-\uffef]/g, '..').length : 0;
      widths[column] = Math.min(60, Math.max(widths[column] ?? 10, width + 2));
    });
  }
  return widths.map((width) => ({ width }));
}

/** A workbook whose first rows are bold and stay in view. Text is never a formula, and equal sheets give equal bytes. */
export async function writeXlsx(sheets: readonly OutputSheet[]): Promise<Uint8Array> {
  const [{ default: writeXlsxFile }, { readZip, writeZip }] = await Promise.all([
    import('write-excel-file/universal'),
    import('../zip'),
  ]);
  const names: string[] = [];
  const content = sheets.map(({ name, rows }) => {
    // Excel allows 31 characters in a sheet's name, and none of these.
    const sheet = unusedName(
      name
        .replace(/[\\/?*[\]:']/g, ' ')
        .slice(0, 28)
        .trim() || 'Sheet',
      names,
    );
    names.push(sheet);
    const data = rows.map((row, index) =>
      row.map((cell) => {
        if (cell === null || isBlank(cell)) return null;
        const value = typeof cell === 'string' ? cell.slice(0, MOST_CELL_CHARACTERS) : cell;
        return index === 0 ? { value, fontWeight: 'bold' as const } : { value };
      }),
    );
    return { sheet, data, columns: columnWidths(rows), stickyRowsCount: 1 };
  });
  const blob = await writeXlsxFile(content).toBlob();
  return writeZip(readZip({ name: 'workbook', bytes: new Uint8Array(await blob.arrayBuffer()) }));
}
