import { diffArrays } from 'diff';
import type { Replacement } from './edits';

/** A word where the script has spaces, and otherwise a character. */
const TOKEN = /[\p{sc=Latin}\p{sc=Greek}\p{sc=Cyrillic}\p{N}\p{M}]+|[^]/gu;

/** Past this the passage was rewritten, not corrected, and comparing it would take seconds. */
const MOST_CHANGED_TOKENS = 1000;

/** The few words that differ, so that codings between two corrections in one passage are left alone. */
export function replacementsBetween(before: string, after: string, offset: number): Replacement[] {
  const parts = diffArrays<string>(before.match(TOKEN) ?? [], after.match(TOKEN) ?? [], {
    maxEditLength: MOST_CHANGED_TOKENS,
  });
  if (!parts) return [{ start: offset, end: offset + before.length, text: after }];
  const replacements: Replacement[] = [];
  for (const { value, added, removed } of parts) {
    const text = value.join('');
    if (added || removed) {
      if (replacements.at(-1)?.end !== offset) replacements.push({ start: offset, end: offset, text: '' });
      const replacement = replacements.at(-1) as Replacement;
      if (added) replacement.text += text;
      else replacement.end += text.length;
    }
    if (!added) offset += text.length;
  }
  return replacements;
}
