import { comparisonFileMessages } from '../../messages/weights/comparison-files';
import { refuse } from '../../messages/refusal';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { NodeJudgment } from '../../study/records/pairwise-round';
import { judgmentOf, sameRatio, separateGroups, valueFrom, type Pair } from '../../study/weights/judgments';
import { pairsOf } from '../../study/weights/pair-design';
import { requireRatio } from './ratio';

/** The judgments in a matrix typed by hand. One that is as it was `earlier` stays whole, with the expert's first answer. */
export function typedJudgments(
  members: readonly FrozenNode[],
  textOf: (pair: Pair<NodeId>) => string,
  earlier: readonly NodeJudgment[],
): NodeJudgment[] {
  const answered = pairsOf(members).flatMap(({ left, right }) => {
    const pair = { left: left.id, right: right.id };
    const text = textOf(pair).trim();
    if (text === '') return [];
    const value = requireRatio(text, { expert: null, left: left.name, right: right.name });
    const before = judgmentOf(earlier, pair);
    const isUnchanged = before && sameRatio(valueFrom(left.id, before), value);
    return { left, right, judgment: isUnchanged ? before : { ...pair, value } };
  });
  const groups = separateGroups(members, answered).map((group) => group.map(({ name }) => name));
  if (answered.length > 0 && groups.length > 1) refuse(comparisonFileMessages.unconnected(null, groups));
  return answered.map(({ judgment }) => judgment);
}
