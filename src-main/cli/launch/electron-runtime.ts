import { spawnSync } from 'node:child_process';
import { existsSync, readFileSync } from 'node:fs';
import { createRequire } from 'node:module';
import { dirname, join } from 'node:path';
import { writeAtomically } from '../../files/atomic-write';

const DOWNLOAD_MS = 120_000;

/** The folder of the `electron` package. Importing the package instead would start a download with no time limit. */
export function electronPackage(root: string): string | null {
  try {
    return dirname(createRequire(join(root, 'package.json')).resolve('electron/package.json'));
  } catch {
    return null;
  }
}

export function installedRuntime(electron: string): string | null {
  const pointer = join(electron, 'path.txt');
  if (!existsSync(pointer)) return null;
  const runtime = join(electron, 'dist', readFileSync(pointer, 'utf8').trim());
  return existsSync(runtime) ? runtime : null;
}

/**
 * Electron's executable, downloaded if need be. A failed download is not tried again until its record is deleted:
 * later starts are quick, and stay in the host that holds the user's working copies.
 */
export async function obtainRuntime(
  electron: string,
  dataRoot: string,
  tell: (line: string) => void,
  timeout: number = DOWNLOAD_MS,
): Promise<string | null> {
  const record = join(dataRoot, 'electron-unavailable.txt');
  const installed = installedRuntime(electron);
  if (installed || existsSync(record)) return installed;
  tell('Downloading Electron, for two minutes at most. Starting with --browser skips this.');
  const { stderr, error } = spawnSync(process.execPath, [join(electron, 'install.js')], {
    encoding: 'utf8',
    timeout,
    killSignal: 'SIGKILL',
  });
  const downloaded = installedRuntime(electron);
  if (downloaded) return downloaded;
  const advice = 'Electron could not be downloaded. Delete this file to try again.';
  await writeAtomically(record, Buffer.from(`${advice}\n\n${error?.message ?? stderr}\n`));
  tell(`Electron could not be downloaded, so a browser will be used. To try again, delete ${record}`);
  return null;
}
