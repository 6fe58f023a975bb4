import { LANGUAGES } from '../../messages/message';
import { criterionName, PRESET_CRITERIA, scaleMessages } from '../../messages/ratings/rating-terms';
import { ruleMessages } from '../../messages/ratings/rules';
import { refuse } from '../../messages/refusal';
import { nameKey } from '../../text/names';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { nodesNamed } from '../find-node';
import { mustFind } from '../lookup';
import type { FrozenNode, Level } from '../records/framework';
import type { RoundId } from '../records/ids';
import {
  authorityTablesSchema,
  type AuthorityTables,
  type Criterion,
  type RatingRound,
  type Thresholds,
} from '../records/rating-round';
import { digestOf, newRoundFields, responsesTo, type RoundSetup } from '../rounds';
import { freezeTree, levelsIn, pathName } from '../tree';
import { decides } from './rules';
import { DEFAULT_AUTHORITY_TABLES, GROUNDS } from './authority';
import { thresholdsFor, type ThresholdChanges } from './thresholds';

export interface RatingSetup
  extends
    RoundSetup,
    Pick<
      RatingRound,
      'criteria' | 'scale' | 'asksAuthority' | 'wordings' | 'background' | 'narrows' | 'groupBy' | 'areCounts'
    > {
  /** Those left out take their defaults. */
  thresholds: ThresholdChanges;
}

/** What a round asks about. */
export type RatedTree = Pick<RatingRound, 'snapshot' | 'items'>;

/** Every node of these levels, labelled by its name, or by its path where the name repeats. */
export function ratedLevels(nodes: readonly FrozenNode[], levels: readonly Level[]): RatedTree {
  const snapshot = freezeTree(nodes);
  const items = snapshot
    .filter(({ level }) => levels.includes(level))
    .map(({ id, name }) => ({
      nodeId: id,
      label: nodesNamed(snapshot, name).length > 1 ? pathName(snapshot, id) : name,
    }));
  return { snapshot, items };
}

/** The criterion that a typed name means: a preset where it is one's name in either language. */
export function criterionNamed(typed: string, others: readonly Criterion[]): Criterion {
  const name = requireName(typed);
  const isCalled = (criterion: Criterion): boolean =>
    LANGUAGES.some((language) => nameKey(criterionName(criterion)[language]) === nameKey(name));
  if (others.some(isCalled)) refuse(scaleMessages.criterionTwice(name));
  return PRESET_CRITERIA.find(isCalled) ?? name;
}

function deciding(thresholds: Thresholds, criteria: readonly Criterion[]): Thresholds {
  return criteria.some((criterion) => decides(thresholds, criterion))
    ? thresholds
    : refuse(ruleMessages.nothingDecides);
}

export function createRatingRound(edit: Edit, setup: RatingSetup, { snapshot, items }: RatedTree): RoundId {
  const { criteria, scale, asksAuthority, narrows, groupBy, areCounts } = setup;
  const wordings = (setup.wordings ?? []).filter(
    ({ criterion, question, labels }) => criteria.includes(criterion) && (question || labels.some(Boolean)),
  );
  const background = setup.background ?? [];
  const asked = { ...(wordings.length > 0 && { wordings }), ...(background.length > 0 && { background }) };
  if (items.length === 0) refuse(scaleMessages.nothingToRate);
  if (criteria.length === 0) refuse(scaleMessages.noCriterion);
  const rated = items.map(({ nodeId }) => mustFind(snapshot, nodeId));
  return edit.add('rounds', {
    ...newRoundFields(
      edit,
      'rating',
      { ...setup, name: requireName(setup.name) },
      { rated, criteria, scale, ...asked },
    ),
    kind: 'rating',
    snapshot,
    levels: levelsIn(rated),
    items,
    criteria,
    scale,
    thresholds: deciding(thresholdsFor(scale, setup.thresholds), criteria),
    thresholdChanges: [],
    asksAuthority,
    authorityTables: DEFAULT_AUTHORITY_TABLES,
    ...asked,
    ...(narrows && { narrows }),
    ...(groupBy && { groupBy }),
    ...(areCounts && { areCounts }),
  });
}

export function ratingRound(edit: Edit, id: RoundId): RatingRound {
  return edit.get('rounds', id) as RatingRound;
}

/** Once responses have arrived, a change could favour a result, so it is logged in the round. */
export function setThresholds(edit: Edit, id: RoundId, changes: ThresholdChanges): void {
  const round = ratingRound(edit, id);
  const from = round.thresholds;
  const to = deciding(thresholdsFor(round.scale, changes, from), round.criteria);
  if (digestOf(to) === digestOf(from)) return;
  const logged = responsesTo(edit.study, round).length > 0 ? [{ at: edit.now, from, to }] : [];
  edit.put('rounds', { ...round, thresholds: to, thresholdChanges: [...round.thresholdChanges, ...logged] });
}

export function setAuthorityTables(edit: Edit, id: RoundId, authorityTables: AuthorityTables): void {
  const highest = GROUNDS.reduce((total, ground) => total + Math.max(...authorityTables[ground]), 0);
  if (!authorityTablesSchema.safeParse(authorityTables).success || highest > 1 + 1e-9)
    refuse(scaleMessages.groundsPastOne);
  edit.put('rounds', { ...ratingRound(edit, id), authorityTables });
}

export function setDesign(edit: Edit, id: RoundId, design: Pick<RatingRound, 'groupBy' | 'narrows'>): void {
  edit.put('rounds', { ...ratingRound(edit, id), ...design });
}
