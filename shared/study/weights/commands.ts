import { refuse } from '../../messages/refusal';
import { weightingMessages } from '../../messages/weights/weighting';
import type { Edit } from '../edit';
import type { NodeId, PersonId, RoundId } from '../records/ids';
import type { AskedSet, Exclusion, SetChoice } from '../records/pairwise-round';
import { newRoundFields, type RoundSetup } from '../rounds';
import type { Study } from '../study';
import { childrenOf, freezeTree } from '../tree';
import { pairsOf, type PairDesign } from './pair-design';
import { weightSettingsOf } from './settings';
import { siblingsIn } from './sibling-sets';

export interface PairwisePlan {
  /** The parents whose children are compared; null for the categories. */
  parentIds: readonly (NodeId | null)[];
  design?: PairDesign;
}

export function askedSets(study: Pick<Study, 'nodes'>, { parentIds, design }: PairwisePlan): AskedSet[] {
  return siblingsIn(study.nodes)
    .filter(({ parentId }) => parentIds.includes(parentId))
    .map(({ parentId, memberIds }) => ({ parentId, pairs: pairsOf(memberIds, design) }));
}

/** Freezes the tree as it stands and asks for the chosen sets. */
export function startPairwiseRound(edit: Edit, setup: RoundSetup, plan: PairwisePlan): RoundId {
  const sets = askedSets(edit.study, plan);
  if (sets.length === 0) refuse(weightingMessages.nothingToCompare);
  const { maxCr, randomIndex } = weightSettingsOf(edit.study);
  const instrument = { snapshot: freezeTree(edit.study.nodes), sets };
  return edit.add('rounds', {
    ...newRoundFields(edit, 'pairwise', setup, instrument),
    ...instrument,
    kind: 'pairwise',
    maxCr,
    randomIndex,
  });
}

export function exclusionOf(
  study: Pick<Study, 'exclusions'>,
  personId: PersonId,
  parentId: NodeId | null,
): Exclusion | undefined {
  return study.exclusions.find(
    (exclusion) =>
      exclusion.personId === personId &&
      (exclusion.scope === 'everywhere' || exclusion.parentId === parentId),
  );
}

/** Leaves an expert out of the weights. Their answers stay, and the reason is reported. */
export function excludeExpert(
  edit: Edit,
  { personId, scope, parentId, reason }: Omit<Exclusion, 'id' | 'createdAt'>,
): void {
  if (!reason.trim()) refuse(weightingMessages.reasonNeeded);
  const everywhere = scope === 'everywhere';
  for (const earlier of edit.study.exclusions) {
    const isReplaced = everywhere || (earlier.scope === 'set' && earlier.parentId === parentId);
    if (earlier.personId === personId && isReplaced) edit.remove('exclusions', earlier.id);
  }
  edit.add('exclusions', {
    personId,
    scope,
    parentId: everywhere ? null : parentId,
    reason: reason.trim(),
    createdAt: edit.now,
  });
}

/** Chooses equal weights, or the earlier judgments, for the children of `parentId`; null takes the choice back. */
export function chooseForSet(edit: Edit, parentId: NodeId | null, choice: SetChoice['choice'] | null): void {
  for (const earlier of edit.study.setChoices)
    if (earlier.parentId === parentId) edit.remove('setChoices', earlier.id);
  const memberIds = childrenOf(edit.study.nodes, parentId).map(({ id }) => id);
  if (choice) edit.add('setChoices', { parentId, memberIds, choice, createdAt: edit.now });
}
