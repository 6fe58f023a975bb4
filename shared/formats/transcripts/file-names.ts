import { extensionOf } from '../file';

/** "Interview 2" before "Interview 10": the order of files becomes interview order. */
export function inNumberOrder<File>(files: readonly File[], nameOf: (file: File) => string): File[] {
  // The first collator of a run is slow to make, and most study folders hold no transcripts.
  if (files.length < 2) return [...files];
  const collator = new Intl.Collator('en', { numeric: true });
  return files.toSorted((first, second) => collator.compare(nameOf(first), nameOf(second)));
}

/** With .doc, .rtf and .odt, so that these get a refusal with advice and are not passed over in silence. */
export const TRANSCRIPT_FILES = [
  '.txt',
  '.md',
  '.docx',
  '.pdf',
  '.vtt',
  '.srt',
  '.csv',
  '.tsv',
  '.xlsx',
  '.doc',
  '.rtf',
  '.odt',
];

/** Hidden files and Word's lock files are none. */
export function isTranscriptFile(path: string): boolean {
  return !/(^|\/)[.~][^/]*$/.test(path) && TRANSCRIPT_FILES.includes(`.${extensionOf(path)}`);
}
