/** "Interview 2" before "Interview 10": the order of files becomes interview order. */
export function inNumberOrder<File>(files: readonly File[], nameOf: (file: File) => string): File[] {
  const collator = new Intl.Collator('en', { numeric: true });
  return files.toSorted((first, second) => collator.compare(nameOf(first), nameOf(second)));
}
