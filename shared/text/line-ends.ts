import { applyReplacements, editsOf, type TextEdit } from './edits';

/** A byte-order mark, and every line end but LF: Windows's, old Macs', Word's soft break, a page break, Unicode's. */
const IRREGULAR = /^\uFEFF|\r(?=\n)|[\r\v\f\u0085\u2028\u2029]/g;

/** The text as it is stored, with the edits that carry offsets of the raw text into it (see `spanMapper`). */
export function normaliseLineEnds(raw: string): { text: string; edits: TextEdit[] } {
  const replacements = Array.from(raw.matchAll(IRREGULAR), ({ 0: found, index }) => ({
    start: index,
    end: index + 1,
    text: found === '\uFEFF' || (found === '\r' && raw[index + 1] === '\n') ? '' : '\n',
  }));
  return { text: applyReplacements(raw, replacements), edits: editsOf(replacements) };
}
