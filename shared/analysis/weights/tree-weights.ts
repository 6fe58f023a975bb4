import type { Message } from '../../messages/message';
import { inSet, weightingMessages } from '../../messages/weights/weighting';
import { bootstrapHierarchy } from '../../stats/ahp/bootstrap';
import { seatsByAnswers, weighHierarchy } from '../../stats/ahp/hierarchy';
import { rankRanges, ranksOf } from '../../stats/ahp/ranks';
import { sum } from '../../stats/descriptives';
import { percentileInterval, type Interval, type Resampling } from '../../stats/resampling';
import { byId, groupBy } from '../../study/lookup';
import type { FrozenNode, Level } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { WeightSettings } from '../../study/records/pairwise-round';
import { childrenOf, LEVELS } from '../../study/tree';
import { weightSettingsOf, withSettings } from '../../study/weights/settings';
import { intervalNotes, noteOn, setNotes } from './weight-notes';
import {
  hierarchyOf,
  setName,
  weighSets,
  type SetStatus,
  type WeightedSet,
  type WeightedSets,
  type WeightInputs,
} from './weighted-sets';

export interface WeightedNode extends FrozenNode {
  /** That of its sibling set. */
  status: SetStatus | 'onlyChild';
  /** The size of its set, itself included: few siblings make for large global weights. */
  siblings: number;
  localWeight: number | null;
  /** The local weight times the parent's global weight, unrounded. */
  globalWeight: number | null;
  localInterval: Interval | null;
  /** That of the global weight. */
  interval: Interval | null;
  /** By global weight among the weighted nodes of its level; 1 is the heaviest. */
  rank: number | null;
  /** The best and worst rank in the middle 95% of resamples. */
  rankRange: [number, number] | null;
}

export interface TreeWeights extends WeightedSets {
  nodes: WeightedNode[];
  /** For each level the tree has, Σ g·CI / Σ g·RI over its judged sets, g being the parent's global weight. */
  levels: { level: Level; consistencyRatio: number | null }[];
  /** Experts who count in at least one set. */
  expertsUsed: number;
  /** Null where there are no intervals. */
  resampling: { resamples: number; seed: number; redrawn: number } | null;
  notes: Message[];
}

export const definedWeight = (weight: number | undefined): number | null =>
  weight === undefined || Number.isNaN(weight) ? null : weight;

/** For each level, the places of its nodes that have a global weight: those that are ranked against each other. */
function rivalsByLevel(nodes: readonly FrozenNode[], global: Float64Array): number[][] {
  const weighted = [...nodes.keys()].filter((place) => definedWeight(global[place]) !== null);
  return [...groupBy(weighted, (place) => nodes[place]?.level).values()];
}

/** Runs `rank` on each group of rivals, and gives its results by node. */
export function byRivals<Rank>(
  rivals: readonly number[][],
  rank: (places: number[]) => Rank[],
): Map<number, Rank> {
  return new Map(
    rivals.flatMap((places) => rank(places).map((value, index) => [places[index] as number, value])),
  );
}

function overallConsistency(nodes: readonly WeightedNode[], sets: readonly WeightedSet[]): number | null {
  const terms = sets.flatMap(({ parentId, group }) => {
    if (group?.consistencyIndex == null) return [];
    const share = parentId === null ? 1 : (byId(nodes).get(parentId)?.globalWeight ?? NaN);
    return [{ index: share * group.consistencyIndex, random: share * group.randomIndex }];
  });
  const random = sum(terms.map((term) => term.random));
  if (terms.length === 0 || Number.isNaN(random)) return null;
  return random === 0 ? 0 : sum(terms.map((term) => term.index)) / random;
}

function notesOnSets({ sets, settings }: WeightedSets): Message[] {
  const named = (test: (set: WeightedSet) => boolean): (Message | string)[] => sets.filter(test).map(setName);
  const reasons = sets.flatMap(({ experts }) =>
    experts.flatMap(({ name, reason }) =>
      reason === null ? [] : [weightingMessages.excluded(name, reason)],
    ),
  );
  return [
    ...noteOn(
      named(({ status, experts }) => status === 'unweighted' && experts.length === 0),
      weightingMessages.unweighted,
    ),
    ...noteOn(
      named(({ status }) => status === 'stale'),
      weightingMessages.stale,
    ),
    ...noteOn(
      named(({ status }) => status === 'equal'),
      weightingMessages.equal,
    ),
    ...noteOn(
      named(({ kept }) => kept),
      weightingMessages.kept,
    ),
    ...noteOn(
      named(({ group }) => group?.expertsUsed === 1),
      weightingMessages.oneJudge,
    ),
    ...new Map(reasons.map((note) => [note.en, note])).values(),
    ...sets.flatMap((set) =>
      [
        ...setNotes(set.experts, set.group, settings),
        ...noteOn(set.unconnected, weightingMessages.unconnected),
      ].map((note) => inSet(setName(set), note)),
    ),
  ];
}

/**
 * The weights of the tree as it stands, by the study's method unless `overrides` say otherwise.
 * Without `resampling` there are no intervals or rank ranges, and it is quick enough to call while drawing.
 */
export function treeWeights(
  study: WeightInputs,
  resampling: Resampling | null = null,
  overrides: Partial<WeightSettings> = {},
): TreeWeights {
  const weighed = weighSets(study, withSettings(weightSettingsOf(study), overrides));
  const { sets } = weighed;
  const hierarchy = hierarchyOf(weighed);
  const { local, global } = weighHierarchy(hierarchy);
  const outcome = resampling && bootstrapHierarchy(hierarchy, resampling);
  const draws = typeof outcome === 'string' ? null : outcome;

  const rivals = rivalsByLevel(weighed.nodes, global);
  const ranks = byRivals(rivals, (places) => ranksOf(places.map((place) => global[place] as number)));
  const ranges =
    draws &&
    byRivals(rivals, (places) => rankRanges(places.map((place) => draws.global[place] as Float64Array)));
  const intervalOf = (drawn: Float64Array | undefined): Interval | null =>
    drawn && definedWeight(drawn[0]) !== null ? percentileInterval(drawn) : null;
  const statuses = new Map<NodeId | null, SetStatus>(sets.map(({ parentId, status }) => [parentId, status]));
  const nodes = weighed.nodes.map((node, place): WeightedNode => ({
    ...node,
    status: statuses.get(node.parentId) ?? 'onlyChild',
    siblings: childrenOf(weighed.nodes, node.parentId).length,
    localWeight: definedWeight(local[place]),
    globalWeight: definedWeight(global[place]),
    localInterval: intervalOf(draws?.local[place]),
    interval: intervalOf(draws?.global[place]),
    rank: ranks.get(place) ?? null,
    rankRange: ranges?.get(place) ?? null,
  }));

  return {
    ...weighed,
    nodes,
    levels: LEVELS.filter((level) => nodes.some((node) => node.level === level)).map((level) => ({
      level,
      consistencyRatio: overallConsistency(
        nodes,
        sets.filter((set) => set.level === level),
      ),
    })),
    expertsUsed: seatsByAnswers(hierarchy).length,
    resampling: resampling &&
      draws && { resamples: resampling.resamples, seed: resampling.seed, redrawn: draws.redrawn },
    notes: [...notesOnSets(weighed), ...(outcome ? intervalNotes(outcome, sets) : [])],
  };
}
