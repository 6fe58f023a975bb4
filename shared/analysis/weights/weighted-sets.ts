import type { Uncorrected } from '../../measures/corrections';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import { sourceMessages } from '../../messages/weights/sources';
import { topSetName } from '../../messages/weights/weighting';
import type { Hierarchy, SetPool } from '../../stats/ahp/hierarchy';
import {
  differenceMatrix,
  meanRatings,
  ratingPool,
  sharesOf,
  type Rater,
} from '../../stats/ahp/mean-ratings';
import { SOLVERS } from '../../stats/ahp/pooling';
import { sum } from '../../stats/descriptives';
import { mustFind } from '../../study/lookup';
import { pseudonymOf } from '../../study/people';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId, PersonId, RoundId } from '../../study/records/ids';
import type { Exclusion, WeightSettings, WeightSource } from '../../study/records/pairwise-round';
import type { Study } from '../../study/study';
import { freezeTree } from '../../study/tree';
import { everExcluded, exclusionOf } from '../../study/weights/exclusions';
import { byPlace } from '../../study/weights/judgments';
import {
  judgedSets,
  type JudgedSet,
  type Siblings,
  type WeightSources,
} from '../../study/weights/sibling-sets';
import { sourceOf, typedWeightOf } from '../../study/weights/sources';
import { lastRatings, standingsOf, type LastRatings } from './from-ratings';
import {
  derivedFigures,
  expertFigures,
  groupFigures,
  poolOf,
  type AnalysedSet,
  type ExpertAnswers,
  type ExpertFigures,
} from './set-weights';

/** All of a study that its weights depend on. */
export type WeightInputs = WeightSources &
  Pick<Study, 'people' | 'exclusions' | 'weightSettings'> &
  Uncorrected;

export type SetStatus = 'weighted' | 'equal' | 'unweighted' | 'stale';

export interface SetExpert extends ExpertAnswers, ExpertFigures {
  personId: PersonId;
  roundId: RoundId;
  revised: number;
  exclusion: Exclusion | undefined;
  /** Earlier answers of theirs were excluded, and these are not. */
  wasExcluded: boolean;
  corrected: boolean;
}

/** What a member's weight is made from: its mean rating, or the value that was typed. Null where it has none. */
export interface Basis {
  name: string;
  value: number | null;
  /** Of a mean: how many rated it, and in which round. */
  n?: number;
  round?: string;
  isTally?: boolean;
}

export interface WeightedSet extends Siblings, AnalysedSet<SetExpert> {
  source: WeightSource;
  status: SetStatus;
  /** By member; null where the set has none. */
  weights: number[] | null;
  /** By member, where the source is mean ratings or typed values. */
  basis: Basis[];
  raters: (Rater & { personId: PersonId })[];
  /** Why the chosen method cannot be applied. The set is then unweighted. */
  fault: Message | null;
  /** The judgments were made before the set changed, and the team kept them. */
  kept: boolean;
  /** A stale set whose earlier judgments cover every member. */
  canKeep: boolean;
  /** The names of experts whose answers do not connect the members. */
  unconnected: string[];
}

/** The tree with every set analysed, before anything is multiplied or resampled. */
export interface WeightedSets {
  settings: WeightSettings;
  /** In reading order. */
  nodes: FrozenNode[];
  sets: WeightedSet[];
  /** Who sits in each seat. */
  panel: PersonId[];
  /** What the mean ratings are of, where any set uses them. */
  criterion: LastRatings['criterion'];
}

export function setName({ parent }: Pick<WeightedSet, 'parent'>): Message | string {
  return parent ?? topSetName;
}

export const usesRatings = ({ source }: Pick<WeightedSet, 'source'>): boolean =>
  source === 'means' || source === 'mean-differences';

/** Tallies give the means, but no expert who could be left out or drawn again. */
export const restsOnTallies = ({ basis }: WeightedSet): boolean => basis.some(({ isTally }) => isTally);

/** Those whose answers the set's weights rest on. */
export function countedIn({ experts, raters, weights }: WeightedSet): { personId: PersonId }[] {
  return weights ? [...experts.filter(({ excluded }) => !excluded), ...raters] : [];
}

/** For a command, and for a change of method: what cannot be applied is refused, and not merely left unweighted. */
export function refuseFaults({ sets }: WeightedSets): void {
  for (const { fault } of sets) if (fault) refuse(fault);
}

interface Weighing {
  study: WeightInputs;
  settings: WeightSettings;
  seatOf(personId: PersonId): number;
  standingOf(personId: PersonId): number | null;
}

type Outcome = Partial<WeightedSet>;

function standingFault(
  { study, settings, standingOf }: Weighing,
  people: readonly PersonId[],
): Message | null {
  const names = people.filter((id) => standingOf(id) === null).map((id) => pseudonymOf(study, id));
  return names.length > 0 ? sourceMessages.noStanding(names, settings.expertWeights ?? '') : null;
}

function fromComparisons(weighing: Weighing, set: JudgedSet): Outcome {
  const { study, settings, seatOf, standingOf } = weighing;
  const { parentId, memberIds, choice } = set;
  const experts = set.ballots.map((ballot): SetExpert => {
    const { personId, roundId, judgments, corrected } = ballot;
    const exclusion = exclusionOf(study, ballot, parentId);
    const answers = {
      name: pseudonymOf(study, personId),
      seat: seatOf(personId),
      standing: standingOf(personId) ?? 1,
      judgments: byPlace(memberIds, judgments),
      reason: exclusion?.reason ?? null,
    };
    return {
      ...{ personId, roundId, corrected, exclusion, ...answers },
      revised: judgments.filter(({ first }) => first !== undefined).length,
      wasExcluded: !exclusion && everExcluded(study, personId, parentId),
      ...expertFigures(memberIds.length, answers, settings),
    };
  });
  const used = experts.filter(({ excluded }) => !excluded);
  const fault = standingFault(
    weighing,
    used.map(({ personId }) => personId),
  );
  const pool = fault ? null : poolOf(memberIds.length, used, settings);
  const judged = { experts, fault, unconnected: set.unconnected.map((id) => pseudonymOf(study, id)) };
  if (pool) {
    const group = groupFigures(pool, used, settings);
    return { ...judged, status: 'weighted', group, weights: group.weights, kept: choice === 'keep' };
  }
  if (choice === 'equal') return { ...judged, ...equalWeights(set) };
  return set.hasChanged && experts.length === 0
    ? { ...judged, status: 'stale', canKeep: set.canKeep }
    : judged;
}

function equalWeights({ memberIds }: Siblings): Outcome {
  return { status: 'equal', weights: memberIds.map(() => 1 / memberIds.length) };
}

/** Weights in proportion to the basis, if every member has a value. */
function inProportion(basis: Basis[]): Outcome {
  const values = basis.map(({ value }) => value ?? NaN);
  return sum(values) > 0 ? { basis, status: 'weighted', weights: sharesOf(values) } : { basis };
}

function fromRatings(
  weighing: Weighing,
  members: readonly FrozenNode[],
  source: WeightSource,
  { byNode }: LastRatings,
): Outcome {
  const { settings, seatOf, standingOf } = weighing;
  const rated = members.map(({ id }) => byNode.get(id));
  const people = [...new Set(rated.flatMap((own) => [...(own?.ratings.keys() ?? [])]))];
  const raters = people.map((personId) => ({
    personId,
    seat: seatOf(personId),
    standing: standingOf(personId) ?? 1,
    ratings: rated.map((own) => own?.ratings.get(personId) ?? NaN),
  }));
  const means = meanRatings(members.length, raters);
  const basis = members.map(({ name }, place): Basis => {
    const own = rated[place];
    return {
      name,
      value: own ? (means[place] ?? null) : null,
      n: own?.ratings.size ?? 0,
      round: own?.round.name,
      isTally: own?.round.areCounts,
    };
  });

  const rounds = [...new Set(rated.flatMap((own) => own?.round ?? []))];
  const negative = source === 'means' && rounds.find(({ scale }) => scale.low < 0);
  const scales = new Set(rounds.map(({ scale }) => `${scale.low} ${scale.high}`));
  const fault = negative
    ? sourceMessages.negativeScale(negative.name)
    : scales.size > 1
      ? sourceMessages.mixedScales(rounds.map(({ name }) => name))
      : standingFault(weighing, people);
  if (fault || !means.every(Number.isFinite)) return { basis, fault };
  if (source === 'means') return { raters, ...inProportion(basis) };
  const group = derivedFigures(differenceMatrix(means, settings.differenceStep), raters.length, settings);
  return { raters, basis, group, status: 'weighted', weights: group.weights };
}

export function weighSets(study: WeightInputs, settings: WeightSettings): WeightedSets {
  const nodes = freezeTree(study.nodes);
  const seats = new Map<PersonId, number>();
  const seatOf = (id: PersonId): number => seats.get(id) ?? seats.set(id, seats.size).size - 1;
  const weighing = { study, settings, seatOf, standingOf: standingsOf(study, settings) };
  let ratings: LastRatings | undefined;

  function outcomeOf(set: JudgedSet, members: readonly FrozenNode[], source: WeightSource): Outcome {
    if (source === 'comparisons') return fromComparisons(weighing, set);
    if (source === 'equal') return equalWeights(set);
    if (source === 'typed')
      return inProportion(members.map((node) => ({ name: node.name, value: typedWeightOf(settings, node) })));
    return fromRatings(weighing, members, source, (ratings ??= lastRatings(study, settings)));
  }

  const sets = judgedSets(study).map((set): WeightedSet => {
    const { parentId, level, memberIds } = set;
    const members = memberIds.map((id) => mustFind(nodes, id));
    const source = sourceOf(settings, set);
    return {
      ...{ parentId, level, memberIds, source },
      parent: parentId && mustFind(nodes, parentId).name,
      members: members.map(({ name }) => name),
      ...{ status: 'unweighted', weights: null, group: null, fault: null, kept: false, canKeep: false },
      ...{ experts: [], raters: [], basis: [], unconnected: [] },
      ...outcomeOf(set, members, source),
    };
  });
  return { settings, nodes, sets, panel: [...seats.keys()], criterion: ratings?.criterion ?? null };
}

type Count = (expert: Pick<SetExpert, 'personId'> & Partial<SetExpert>) => boolean;

function poolFor(set: WeightedSet, count: Count, settings: WeightSettings): SetPool | null {
  const { source, members, experts, raters, fault } = set;
  if (!usesRatings(set)) return fault ? null : poolOf(members.length, experts.filter(count), settings);
  if (!set.weights) return null;
  const fromDifferences = (means: number[]): Float64Array =>
    SOLVERS[settings.method](differenceMatrix(means, settings.differenceStep)).weights;
  const isMeans = source === 'means';
  return ratingPool(
    members.length,
    raters.filter(count),
    isMeans ? sharesOf : fromDifferences,
    isMeans && !restsOnTallies(set),
  );
}

/** The tree as the statistics take it, pooling the experts who `count`: by default, all who are not excluded. */
export function hierarchyOf(
  { settings, nodes, sets, panel }: WeightedSets,
  count: Count = ({ excluded }) => !excluded,
): Hierarchy {
  const places = new Map<NodeId | null, number>(nodes.map(({ id }, place) => [id, place]));
  const placeOf = (id: NodeId | null): number => places.get(id) ?? -1;
  // What is in no set is an only child.
  const fixed = new Float64Array(nodes.length).fill(1);
  const pooled = sets.flatMap((set) => {
    const members = set.memberIds.map(placeOf);
    const chosen = set.status === 'equal' || set.source === 'typed' ? set.weights : null;
    members.forEach((member, place) => (fixed[member] = chosen?.[place] ?? NaN));
    const pool = poolFor(set, count, settings);
    return pool ? [{ members, pool }] : [];
  });
  return {
    parents: nodes.map(({ parentId }) => placeOf(parentId)),
    fixed,
    sets: pooled,
    seats: panel.length,
  };
}
