import type { NamedFile } from '@shared/formats/file';
import type { FolderFile } from '@shared/formats/folder/folder';
import { LIMITS, pastLimit } from '@shared/messages/limits';
import { pathMessages } from '@shared/messages/files/paths';
import { refuse } from '@shared/messages/refusal';
import { readdirSync, readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';

function onDisk<Result>(path: string, action: () => Result): Result {
  try {
    return action();
  } catch (error) {
    const { code = '' } = error as NodeJS.ErrnoException;
    return refuse(code === 'ENOENT' ? pathMessages.notFound : pathMessages.unreadable(code), { file: path });
  }
}

export function isFolder(path: string): boolean {
  return onDisk(path, () => statSync(path)).isDirectory();
}

export function readInput(path: string): NamedFile {
  const stats = onDisk(path, () => statSync(path));
  if (stats.isDirectory()) refuse(pathMessages.notAFile, { file: path });
  if (stats.size > LIMITS.fileBytes) refuse(pastLimit.fileBytes, { file: path });
  const buffer = onDisk(path, () => readFileSync(path));
  return { name: path, bytes: new Uint8Array(buffer.buffer, buffer.byteOffset, buffer.byteLength) };
}

/** The files of a folder and of its own subfolders, each read only when asked for. */
export function listFolder(path: string): FolderFile[] {
  if (!isFolder(path)) refuse(pathMessages.notAFolder, { file: path });
  const namesIn = (folder: string): string[] => onDisk(folder, () => readdirSync(folder)).sort();
  const isSubfolder = (name: string): boolean =>
    statSync(join(path, name), { throwIfNoEntry: false })?.isDirectory() ?? false;
  return namesIn(path)
    .filter((name) => !name.startsWith('.'))
    .flatMap((name) =>
      isSubfolder(name) ? namesIn(join(path, name)).map((inner) => `${name}/${inner}`) : [name],
    )
    .map((name) => ({ path: name, read: () => readInput(join(path, name)) }));
}
