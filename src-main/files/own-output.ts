// An export replaces only what an earlier export left. Its README or report ends with the digest of each file.
import type { HostFile } from '@shared/host/host';
import { savingMessages } from '@shared/messages/files/saving';
import { plural } from '@shared/messages/message';
import { releaseMessages } from '@shared/messages/publish/publish';
import { refuse } from '@shared/messages/refusal';
import { createHash } from 'node:crypto';
import { readFileSync, statSync } from 'node:fs';
import { join } from 'node:path';
import { writeFolders } from './atomic-write';

export interface ExportKind {
  /** The file that carries the digests, in a comment that Markdown and HTML both hide. */
  index: string;
  /** Version 0.1 wrote no digests. Its folders are known by this text in this file. */
  mark?: { name: string; text: string };
}

const STAMP = /<!-- facetwork-export ([0-9a-f ]*) -->\n$/;

/** The files of one export are written within this many milliseconds; one that is not has been changed or put there. */
const ONE_EXPORT = 30_000;

const digestOf = ({ name, bytes }: HostFile): string =>
  createHash('sha256').update(`${name}\n`).update(bytes).digest('hex').slice(0, 12);

/** The files with the index first, stamped. */
function stamped(files: readonly HostFile[], { index }: ExportKind): HostFile[] {
  const stamp = Buffer.from(`<!-- facetwork-export ${files.map(digestOf).join(' ')} -->\n`);
  return [
    ...files
      .filter(({ name }) => name === index)
      .map(({ name, bytes }) => ({ name, bytes: Buffer.concat([bytes, stamp]) })),
    ...files.filter(({ name }) => name !== index),
  ];
}

/** Refuses where one of `files` would replace anything but our own unchanged output. */
function requireReplaceable(folder: string, files: readonly HostFile[], { index, mark }: ExportKind): void {
  const read = (name: string): { bytes: Buffer; changedAt: number } | null => {
    try {
      return { bytes: readFileSync(join(folder, name)), changedAt: statSync(join(folder, name)).mtimeMs };
    } catch {
      // What is not a readable file is missing, or is refused when it comes to be written.
      return null;
    }
  };
  const [stamp, digests] = STAMP.exec(read(index)?.bytes.toString() ?? '') ?? [];
  const marked = mark && read(mark.name);
  for (const { name, bytes } of files) {
    const old = read(name);
    if (!old || old.bytes.equals(bytes)) continue;
    const isOurs = stamp
      ? digests?.includes(
          digestOf({ name, bytes: name === index ? old.bytes.subarray(0, -stamp.length) : old.bytes }),
        )
      : mark &&
        marked?.bytes.includes(mark.text) &&
        Math.abs(old.changedAt - marked.changedAt) < ONE_EXPORT &&
        (!name.endsWith('.csv') || old.bytes.toString().startsWith('\ufeff'));
    if (!isOurs) refuse(savingMessages.notOurs, { file: join(folder, name) });
  }
}

/** Writes all of the exports or none, and returns a line for each. `force` replaces whatever is there. */
export async function writeOwnFolders(
  exports: readonly { folder: string; files: readonly HostFile[]; kind: ExportKind }[],
  force: boolean = false,
): Promise<string> {
  for (const { folder, files, kind } of exports) {
    if (folder.trim() === '') refuse(releaseMessages.noFolderName);
    if (!force) requireReplaceable(folder, files, kind);
  }
  await writeFolders(exports.map(({ folder, files, kind }) => ({ folder, files: stamped(files, kind) })));
  return exports.map(({ folder, files }) => `Wrote ${plural(files.length, 'file')} to ${folder}`).join('\n');
}
