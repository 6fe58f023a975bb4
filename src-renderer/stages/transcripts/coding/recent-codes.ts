import type { CodeId, PersonId } from '@shared/study/records/ids';

const MOST_RECENT = 6;

/** Kept for as long as the window is open, across transcripts. */
const recentByCoder = new Map<PersonId, readonly CodeId[]>();

export function recentCodes(coderId: PersonId): readonly CodeId[] {
  return recentByCoder.get(coderId) ?? [];
}

export function noteRecentCode(coderId: PersonId, codeId: CodeId): void {
  recentByCoder.set(coderId, [...new Set([codeId, ...recentCodes(coderId)])].slice(0, MOST_RECENT));
}
