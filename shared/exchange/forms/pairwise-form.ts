import { pairwiseFormWords } from '../../messages/weights/pairwise-form';
import { refuse } from '../../messages/refusal';
import { byId } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import type { AskedSet, PairwiseRound } from '../../study/records/pairwise-round';
import { responseOf } from '../../study/rounds';
import { childrenOf } from '../../study/tree';
import { judgmentOf, pairKey, sameRatio, SCALE_POINTS } from '../../study/weights/judgments';
import type { FormKind } from './form-kind';

export interface SetQuestions {
  /** Null for the categories. */
  parent: FrozenNode | null;
  members: readonly FrozenNode[];
  pairs: AskedSet['pairs'];
}

export interface PairwiseQuestions extends Pick<PairwiseRound, 'maxCr' | 'randomIndex'> {
  sets: SetQuestions[];
  /** Only the expert's worst pairs are shown, with their earlier answers. */
  isReask: boolean;
}

/** The round's own sets, or the few pairs of them that one expert is asked again. */
export function pairwiseQuestions(round: PairwiseRound, again?: readonly AskedSet[]): PairwiseQuestions {
  const { snapshot, maxCr, randomIndex } = round;
  const sets = (again ?? round.sets).map(({ parentId, pairs }) => ({
    parent: parentId && (byId(snapshot).get(parentId) ?? null),
    members: childrenOf(snapshot, parentId),
    pairs,
  }));
  return { maxCr, randomIndex, sets, isReask: again !== undefined };
}

export const pairwiseForm: FormKind<'pairwise', PairwiseQuestions> = {
  questions: (_study, round) => pairwiseQuestions(round),

  check(study, round, personId, { judgments }) {
    const nodes = byId(round.snapshot);
    // A form starts from the counted answers, which a table may have given between the scale's points.
    const counted = responseOf(study, round, personId)?.answers.judgments ?? [];
    const seen = new Set<string>();
    for (const judgment of judgments) {
      const [left, right] = [nodes.get(judgment.left), nodes.get(judgment.right)];
      const earlier = judgmentOf(counted, judgment);
      if (!left || !right || left === right || left.parentId !== right.parentId)
        refuse(pairwiseFormWords.notAsked);
      if (!earlier && !round.sets.some(({ parentId }) => parentId === left.parentId))
        refuse(pairwiseFormWords.notAsked);
      if (seen.has(pairKey(judgment))) refuse(pairwiseFormWords.answeredTwice(left.name, right.name));
      seen.add(pairKey(judgment));
      if (![...SCALE_POINTS, earlier?.value ?? 1].some((point) => sameRatio(point, judgment.value)))
        refuse(pairwiseFormWords.offScale(left.name, right.name, judgment.value));
    }
  },
};
