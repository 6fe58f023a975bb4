import { groupBy } from '../../study/lookup';
import type { NodeId, PersonId, RoundId } from '../../study/records/ids';
import type { AskedSet } from '../../study/records/pairwise-round';
import { conflictsOf } from './set-weights';
import type { WeightedSets } from './weighted-sets';

/** Three, so that a set of three shows its whole triangle. */
const PAIRS_PER_SET = 3;

/** A short form for one expert, which revises their response to a round. */
export interface Reask {
  personId: PersonId;
  roundId: RoundId;
  sets: AskedSet[];
}

/** For each flagged expert, the worst pairs of each set in which they are flagged. Kept sets were asked of another tree, and are not among them. */
export function worstPairsToReask({ sets, settings }: WeightedSets): Reask[] {
  const asked = sets
    .filter(({ kept }) => !kept)
    .flatMap(({ parentId, memberIds, experts }) =>
      experts
        .filter(({ flagged }) => flagged)
        .map(({ personId, roundId, judgments }) => {
          const pairs = conflictsOf(memberIds.length, judgments, settings, PAIRS_PER_SET).map(
            ({ left, right }) => ({
              left: memberIds[left] as NodeId,
              right: memberIds[right] as NodeId,
            }),
          );
          return { personId, roundId, set: { parentId, pairs } };
        }),
    );
  return [...groupBy(asked, ({ personId, roundId }) => `${personId} ${roundId}`).values()].flatMap(
    ([first, ...rest]) =>
      first
        ? [{ personId: first.personId, roundId: first.roundId, sets: [first, ...rest].map(({ set }) => set) }]
        : [],
  );
}
