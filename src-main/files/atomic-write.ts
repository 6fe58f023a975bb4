import type { HostFile } from '@shared/host/host';
import { Refusal, refuse } from '@shared/messages/refusal';
import { savingMessages } from '@shared/messages/files/saving';
import { randomBytes } from 'node:crypto';
import { copyFile, mkdir, open, realpath, rename, rm, stat } from 'node:fs/promises';
import { dirname, join } from 'node:path';
import { pathInside } from './path-inside';

/** New contents, whole and on disk beside the file they are to replace. */
interface Staged {
  /** As the user wrote it. */
  path: string;
  target: string;
  temporary: string;
  replaces: boolean;
}

/** Runs a write, turning the system's error into a refusal that names the path. */
export async function writingTo<Result>(path: string, action: () => Promise<Result>): Promise<Result> {
  try {
    return await action();
  } catch (error) {
    if (error instanceof Refusal) throw error;
    const { code, message } = error as NodeJS.ErrnoException;
    return refuse(savingMessages.failed(code ?? message), { file: path });
  }
}

const temporaryBeside = (target: string): string =>
  join(dirname(target), `.facetwork-${randomBytes(6).toString('hex')}.tmp`);

const discard = (path: string): Promise<void> => rm(path, { force: true }).catch(() => undefined);

function stage(path: string, bytes: Uint8Array, mode?: number): Promise<Staged> {
  return writingTo(path, async () => {
    // Saving through a link changes the file it points to, and leaves it a link.
    const target = await realpath(path).catch(() => path);
    const old = await stat(path).catch(() => null);
    if (old && !old.isFile()) refuse(savingMessages.notAFile, { file: path });
    await mkdir(dirname(target), { recursive: true });
    const temporary = temporaryBeside(target);
    const handle = await open(temporary, 'wx', mode ?? old?.mode);
    try {
      await handle.writeFile(bytes);
      await handle.sync();
    } catch (error) {
      await discard(temporary);
      throw error;
    } finally {
      await handle.close();
    }
    return { path, target, temporary, replaces: old !== null };
  });
}

async function commit({ path, target, temporary }: Staged): Promise<void> {
  await writingTo(path, () => rename(temporary, target));
  // Flushing the folder makes the new name survive a power cut. Windows and some network drives cannot.
  const folder = await open(dirname(target), 'r').catch(() => null);
  await folder?.sync().catch(() => undefined);
  await folder?.close();
}

/** However the save ends, `path` holds all of its old contents or all of the new. Missing folders are made. */
export async function writeAtomically(path: string, bytes: Uint8Array, mode?: number): Promise<void> {
  const staged = await stage(path, bytes, mode);
  try {
    await commit(staged);
  } finally {
    await discard(staged.temporary);
  }
}

/**
 * Writes all of the files into `folder`, or on a refusal none of them. Names may hold subfolders ("a/b.csv").
 * Other files in the folder stay as they are.
 */
export function writeFolder(folder: string, files: readonly HostFile[]): Promise<void> {
  return writeFolders([{ folder, files }]);
}

/** `writeFolder` for several folders that must be written together or not at all. */
export async function writeFolders(
  folders: readonly { folder: string; files: readonly HostFile[] }[],
): Promise<void> {
  const all = folders.flatMap(({ folder, files }) => files.map((file) => ({ folder, ...file })));
  const temporaries: string[] = [];
  const rollbacks: (() => Promise<void>)[] = [];
  try {
    const staged: Staged[] = [];
    for (const { folder, name, bytes } of all) {
      if (pathInside(folder, name) === null) refuse(savingMessages.outsideFolder, { file: name });
      const file = await stage(join(folder, name), bytes);
      staged.push(file);
      temporaries.push(file.temporary);
    }
    // A later rename can still fail, as when Word has the old report open.
    for (const file of staged) {
      const previous = temporaryBeside(file.target);
      temporaries.push(previous);
      if (file.replaces) await writingTo(file.path, () => copyFile(file.target, previous));
      await commit(file);
      rollbacks.unshift(() => (file.replaces ? rename(previous, file.target) : rm(file.target)));
    }
  } catch (error) {
    for (const rollback of rollbacks) await rollback().catch(() => undefined);
    throw error;
  } finally {
    await Promise.all(temporaries.map(discard));
  }
}
