import type { PairwiseQuestions, SetQuestions } from '@shared/exchange/forms/pairwise-form';
import { consistencyOf, exceeds } from '@shared/stats/ahp/consistency-ratio';
import { principalEigenvector } from '@shared/stats/ahp/eigenvector';
import { isConnected, matrixOf } from '@shared/stats/ahp/matrix';
import { worstJudgments, type Conflict } from '@shared/stats/ahp/repair';
import type { NodeJudgment } from '@shared/study/records/pairwise-round';
import { byPlace, judgmentOf, sameRatio } from '@shared/study/weights/judgments';

const MOST_CONFLICTS = 3;

export interface SetFeedback {
  weights: number[];
  /** Null where the answers could not contradict each other. */
  consistencyRatio: number | null;
  isInconsistent: boolean;
  /** Empty unless it is inconsistent. */
  conflicts: Conflict[];
}

export function answeredIn({ pairs }: SetQuestions, judgments: readonly NodeJudgment[]): number {
  return pairs.filter((pair) => judgmentOf(judgments, pair)).length;
}

/** The expert's own weights and consistency for a set; null until every pair shown is answered. */
export function feedbackOn(
  set: SetQuestions,
  judgments: readonly NodeJudgment[],
  { maxCr, randomIndex }: PairwiseQuestions,
): SetFeedback | null {
  const ids = set.members.map(({ id }) => id);
  const ratios = byPlace(
    ids,
    judgments.filter(({ left }) => ids.includes(left)),
  );
  const matrix = matrixOf(ids.length, ratios);
  if (answeredIn(set, judgments) < set.pairs.length || !isConnected(matrix)) return null;
  const { weights, lambdaMax } = principalEigenvector(matrix);
  const { consistencyRatio } = consistencyOf(matrix, lambdaMax, randomIndex);
  const isInconsistent = exceeds(consistencyRatio, maxCr);
  const worst = isInconsistent
    ? worstJudgments(ids.length, ratios, principalEigenvector, MOST_CONFLICTS)
    : [];
  return {
    weights: Array.from(weights),
    consistencyRatio: ids.length > 2 ? consistencyRatio : null,
    isInconsistent,
    conflicts: worst.filter(({ value, suggested }) => !sameRatio(value, suggested)),
  };
}
