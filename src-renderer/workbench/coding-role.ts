import type { Layer } from '@shared/study/coding/segments';
import type { PersonId } from '@shared/study/records/ids';
import { useCurrentCoder } from '../state/coder';

/** Whose work the coding screens show, and what may be changed there. */
export interface CodingRole {
  /** Null for the whole team's view, in which nothing can be coded. */
  coderId: PersonId | null;
  layer: Layer;
  /** A study opened from a coder pack keeps its coder and its transcripts. */
  inPack: boolean;
  /** No code may be added or changed. */
  frozen: boolean;
}

export function useCodingRole(): CodingRole {
  const coderId = useCurrentCoder()?.id ?? null;
  return { coderId, layer: coderId ?? 'team', inPack: false, frozen: false };
}
