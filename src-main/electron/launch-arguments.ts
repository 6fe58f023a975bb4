import { resolve } from 'node:path';

const DATA_DIR = '--data-dir=';

/** Chromium adds and reorders switches, so arguments are known by their form, not their position. */
export function launchArguments(
  argv: readonly string[],
  workingFolder: string,
): { dataDir: string | undefined; studies: string[] } {
  return {
    dataDir: argv.find((word) => word.startsWith(DATA_DIR))?.slice(DATA_DIR.length),
    studies: argv
      .filter((word) => !word.startsWith('--') && isStudyFile(word))
      .map((path) => resolve(workingFolder, path)),
  };
}

export const isStudyFile = (path: string): boolean => /\.facetwork$/i.test(path);
