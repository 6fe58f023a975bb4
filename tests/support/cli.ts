import { spawnSync } from 'node:child_process';
import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import { BIN, ROOT } from './paths';

/** Runs the built command. */
export function facetwork(args: string[], cwd = ROOT) {
  const { status, stdout, stderr } = spawnSync(process.execPath, [BIN, ...args], {
    cwd,
    encoding: 'utf8',
    maxBuffer: 2 ** 28,
  });
  return { status, stdout, stderr };
}

/** What the command prints with `--json`. */
export const jsonOf = (...args: string[]) => JSON.parse(facetwork([...args, '--json']).stdout);

/** A folder that is removed when the test ends. */
export function scratchFolder() {
  const folder = mkdtempSync(join(tmpdir(), 'facetwork-'));
  onTestFinished(() => rmSync(folder, { recursive: true, force: true }));
  return folder;
}
