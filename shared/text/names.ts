/** A name as it is stored: composed, trimmed, with single spaces. */
export function tidyName(name: string): string {
  return name.normalize('NFC').replace(/\s+/g, ' ').trim();
}

/** Two names are the same when their keys are: case, width and spacing do not count. */
export function nameKey(name: string): string {
  return tidyName(name.normalize('NFKC')).toLowerCase();
}

/** `name`, or "name 2", "name 3"… where it is taken. */
export function unusedName(name: string, taken: readonly string[]): string {
  const keys = new Set(taken.map(nameKey));
  let candidate = name;
  for (let copy = 2; keys.has(nameKey(candidate)); copy++) candidate = `${name} ${copy}`;
  return candidate;
}

/** A file name that every operating system accepts. */
export function fileNameOf(name: string, extension: string): string {
  const stem = [...tidyName(name.replace(/[\\/:*?"<>|\p{Cc}]/gu, ' ')).replace(/^\.+/, '')]
    .slice(0, 60)
    .join('');
  return `${stem || 'facetwork'}.${extension}`;
}
