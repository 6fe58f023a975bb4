import { Unzip, UnzipInflate, unzipSync } from 'fflate';
import { LIMITS } from '../../../messages/limits';
import type { NamedFile } from '../../file';
import { parseAddress } from './cell-address';

/** No filled cell is shorter than <c><v>1</v></c>. */
const SHORTEST_CELL = 15;
const CHUNK_BYTES = 16_384;

/** The cells in the range that the start of a sheet says it uses. */
function declaredCells(start: string): number {
  const corner = parseAddress(/dimension ref="\w+:(\w+)"/.exec(start)?.[1] ?? '');
  return corner ? (corner.column + 1) * corner.row : 0;
}

/** Tells from a stream, without holding the sheet in memory. Sheets too short to pass the limit are not unpacked. */
export function hasTooManyCells({ bytes }: NamedFile, sheetPath: string): boolean {
  let size = 0;
  unzipSync(bytes, {
    filter({ name, originalSize }) {
      if (name === sheetPath) size = originalSize;
      return false;
    },
  });
  if (size < LIMITS.tableCells * SHORTEST_CELL) return false;

  let cells = 0;
  const decoder = new TextDecoder();
  const archive = new Unzip((entry) => {
    if (entry.name !== sheetPath) return;
    entry.ondata = (error, chunk) => {
      const text = error ? '' : decoder.decode(chunk);
      if (cells === 0 && declaredCells(text) > LIMITS.tableCells) cells = Infinity;
      for (let at = text.indexOf('c>'); at >= 0; at = text.indexOf('c>', at + 2))
        if ('/:'.includes(text[at - 1] ?? ' ')) cells++;
    };
    entry.start();
  });
  archive.register(UnzipInflate);
  for (let start = 0; start < bytes.length && cells <= LIMITS.tableCells; start += CHUNK_BYTES)
    archive.push(bytes.subarray(start, start + CHUNK_BYTES));
  return cells > LIMITS.tableCells;
}
