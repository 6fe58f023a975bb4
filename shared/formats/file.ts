/** A file on its way in or out. Readers name it in their refusals. */
export interface NamedFile {
  name: string;
  bytes: Uint8Array;
}

export function textFile(name: string, text: string): NamedFile {
  return { name, bytes: new TextEncoder().encode(text) };
}

/** The lower-case extension without its dot, or '' where there is none. */
export function extensionOf(name: string): string {
  return /\.([^./\\]+)$/.exec(name)?.[1]?.toLowerCase() ?? '';
}

/** The name without folders or extension. */
export function stemOf(name: string): string {
  return name.replace(/^.*[/\\]/, '').replace(/\.[^.]+$/, '');
}

export const STUDY_EXTENSION = 'facetwork';

export function isStudyFile(name: string): boolean {
  return extensionOf(name) === STUDY_EXTENSION;
}
