import { predates } from '../../measures/corrections';
import type { Message } from '../../messages/message';
import { sourceMessages } from '../../messages/weights/sources';
import { weightingMessages } from '../../messages/weights/weighting';
import { bootstrapHierarchy, type Draws } from '../../stats/ahp/bootstrap';
import { seatsByAnswers, weighHierarchy, type Hierarchy } from '../../stats/ahp/hierarchy';
import { leaveEachOut, weightInterval, type ByNode } from '../../stats/ahp/intervals';
import { rankRanges, ranksOf } from '../../stats/ahp/ranks';
import { sum } from '../../stats/descriptives';
import { percentileInterval, type Interval, type Resampling } from '../../stats/resampling';
import { byId, groupBy, mustFind } from '../../study/lookup';
import type { FrozenNode, Level } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { WeightSettings, WeightSource } from '../../study/records/pairwise-round';
import { childrenOf, levelsIn } from '../../study/tree';
import { weightSettingsOf, withSettings } from '../../study/weights/settings';
import { sourceOf } from '../../study/weights/sources';
import type { AnalysedSet } from './set-weights';
import { noteOn, notesOnSets } from './weight-notes';
import {
  hierarchyOf,
  restsOnTallies,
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
  weightSource: WeightSource;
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
  /** For each level, Σ g·CI / Σ g·RI, g being the parent's global weight, and how many sets could be tested for it. */
  levels: { level: Level; consistencyRatio: number | null; tested: number }[];
  /** Experts who count in at least one set. */
  expertsUsed: number;
  /** Releases of the first edition of the methods keep their bootstrap intervals. */
  intervalMethod: 'jackknife' | 'bootstrap' | null;
  /** Null where there are no rank ranges. */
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

/** A matrix of two, or one with no answer to spare, cannot contradict itself. */
const isTestable = ({ members, group }: AnalysedSet): boolean =>
  members.length > 2 && group?.consistencyRatio != null;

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

function intervalsOf(
  hierarchy: Hierarchy,
  method: TreeWeights['intervalMethod'],
  draws: Draws | null,
): ByNode<Interval | null> {
  if (method === 'jackknife') {
    const { local, global } = leaveEachOut(hierarchy);
    return { local: local.map(weightInterval), global: global.map(weightInterval) };
  }
  const middles = (drawn: Float64Array[] = []): (Interval | null)[] =>
    drawn.map((own) => (definedWeight(own[0]) === null ? null : percentileInterval(own)));
  return { local: middles(draws?.local), global: middles(draws?.global) };
}

/** Why a weight that experts gave has no interval. */
function intervalNotes({ sets, nodes, intervalMethod }: TreeWeights): Message[] {
  const pooled = sets.filter(
    (set) =>
      set.status === 'weighted' && ['comparisons', 'means'].includes(set.source) && !restsOnTallies(set),
  );
  const lone = pooled.filter(
    ({ group, basis }) => group?.expertsUsed === 1 || basis.some(({ n }) => n === 1),
  );
  if (intervalMethod === 'bootstrap')
    return [
      weightingMessages.bootstrapped,
      ...noteOn(lone.map(setName), weightingMessages.oneJudgeResampled),
    ];
  const unmoved = pooled
    .filter((set) => !lone.includes(set))
    .flatMap(({ memberIds }) => memberIds.map((id) => mustFind(nodes, id)))
    .filter(({ localInterval }) => !localInterval);
  return [
    ...noteOn(lone.map(setName), weightingMessages.oneJudge),
    ...noteOn(intervalMethod ? unmoved.map(({ name }) => name) : [], weightingMessages.unmoved),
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
  const tallied = sets.filter(restsOnTallies);
  const outcome = tallied.length > 0 ? null : resampling && bootstrapHierarchy(hierarchy, resampling);
  const draws = typeof outcome === 'string' ? null : outcome;

  const rivals = rivalsByLevel(weighed.nodes, global);
  const ranks = byRivals(rivals, (places) => ranksOf(places.map((place) => global[place] as number)));
  const ranges =
    draws &&
    byRivals(rivals, (places) => rankRanges(places.map((place) => draws.global[place] as Float64Array)));
  const expertsUsed = seatsByAnswers(hierarchy).length;
  const hasIntervals = expertsUsed > 1 && hierarchy.sets.some(({ pool }) => pool.hasInterval);
  const jackknife = resampling && hasIntervals ? 'jackknife' : null;
  const intervalMethod = predates(study, 'weightIntervals') ? draws && 'bootstrap' : jackknife;
  const intervals = intervalsOf(hierarchy, intervalMethod, intervalMethod && draws);
  const statuses = new Map<NodeId | null, SetStatus>(sets.map(({ parentId, status }) => [parentId, status]));
  const nodes = weighed.nodes.map((node, place): WeightedNode => ({
    ...node,
    status: statuses.get(node.parentId) ?? 'onlyChild',
    weightSource: statuses.get(node.parentId) === 'equal' ? 'equal' : sourceOf(weighed.settings, node),
    siblings: childrenOf(weighed.nodes, node.parentId).length,
    localWeight: definedWeight(local[place]),
    globalWeight: definedWeight(global[place]),
    localInterval: intervals.local[place] ?? null,
    interval: intervals.global[place] ?? null,
    rank: ranks.get(place) ?? null,
    rankRange: ranges?.get(place) ?? null,
  }));

  const weights: TreeWeights = {
    ...weighed,
    nodes,
    levels: levelsIn(nodes).map((level) => {
      const own = sets.filter((set) => set.level === level);
      return {
        level,
        consistencyRatio: overallConsistency(nodes, own),
        tested: own.filter(isTestable).length,
      };
    }),
    expertsUsed,
    intervalMethod,
    resampling: resampling &&
      draws && { resamples: resampling.resamples, seed: resampling.seed, redrawn: draws.redrawn },
    notes: notesOnSets(weighed),
  };
  weights.notes.push(...intervalNotes(weights), ...noteOn(tallied.map(setName), sourceMessages.tallied));
  if (typeof outcome === 'string' && expertsUsed > 0) weights.notes.push(weightingMessages.noDraws[outcome]);
  if (draws?.redrawn) weights.notes.push(weightingMessages.redrawn(draws.redrawn));
  return weights;
}
