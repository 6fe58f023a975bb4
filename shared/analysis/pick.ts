/** The named fields alone. Renaming one then fails to compile, instead of changing what `--json` prints. */
export function pick<Entry, Key extends keyof Entry>(entry: Entry, ...keys: Key[]): Pick<Entry, Key> {
  return Object.fromEntries(keys.map((key) => [key, entry[key]])) as Pick<Entry, Key>;
}
