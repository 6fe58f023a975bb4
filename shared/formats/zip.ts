import { unzipSync, zipSync, type UnzipFileInfo } from 'fflate';
import { containerMessages } from '../messages/files/containers';
import { LIMITS, pastLimit } from '../messages/limits';
import { Refusal, refuse } from '../messages/refusal';
import type { NamedFile } from './file';

export function isZip({ bytes }: NamedFile): boolean {
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] === 3 || bytes[2] === 5);
}

function unpack(file: NamedFile, filter: (entry: UnzipFileInfo) => boolean): Record<string, Uint8Array> {
  try {
    return unzipSync(file.bytes, { filter });
  } catch (error) {
    if (error instanceof Refusal) throw error;
    return refuse(containerMessages.damagedArchive, { file: file.name });
  }
}

/** The entries' names, after checking from the directory alone that the archive is within the limits. */
export function listZip(file: NamedFile, counts: (name: string) => boolean = () => true): string[] {
  if (file.bytes.length > LIMITS.fileBytes) refuse(pastLimit.fileBytes, { file: file.name });
  const names: string[] = [];
  let unpacked = 0;
  unpack(file, ({ name, size, originalSize }) => {
    // A damaged directory can claim billions of entries; each real one takes up dozens of bytes.
    if (names.push(name) > file.bytes.length / 40)
      refuse(containerMessages.damagedArchive, { file: file.name });
    if (counts(name)) unpacked += Math.max(size, originalSize);
    if (unpacked > LIMITS.unpackedBytes) refuse(pastLimit.unpackedBytes, { file: file.name });
    return false;
  });
  return names;
}

export function readZip(file: NamedFile, wanted: (name: string) => boolean = () => true): NamedFile[] {
  listZip(file, wanted);
  const entries = unpack(file, ({ name }) => !name.endsWith('/') && wanted(name));
  return Object.entries(entries).map(([name, bytes]) => ({ name, bytes }));
}

/** The same entries always give the same bytes. */
export function writeZip(entries: readonly NamedFile[]): Uint8Array {
  const content = Object.fromEntries(entries.map(({ name, bytes }) => [name, bytes]));
  return zipSync(content, { level: 4, mtime: new Date(2000, 0, 1) });
}
