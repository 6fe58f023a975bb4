// What the rounds so far have settled, what is left to ask, and whether to stop.
import type { Message } from '../../messages/message';
import { progressMessages as words, ruleMessages } from '../../messages/ratings/rules';
import { settled } from '../../measures/ratings';
import { byId } from '../../study/lookup';
import type { RatedTree } from '../../study/ratings/commands';
import { isLoose } from '../../study/ratings/loose-items';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { Criterion, RatingRound, Thresholds } from '../../study/records/rating-round';
import type { Study } from '../../study/study';
import { inReadingOrder } from '../../study/tree';
import { ratedRounds, type RatedRound } from '../publish/node-ratings';
import { compareRounds } from './compare-rounds';
import type { Outcome } from './round-results';

type Rounds = Pick<Study, 'rounds' | 'responses'>;

/** The study as it was when this round began. */
export const before = (study: Rounds, round: RatingRound): Rounds => ({
  ...study,
  rounds: study.rounds.filter(({ number }) => number < round.number),
});

/** A node's outcome in the last round in which anyone rated it. */
export type Standing = Outcome & Pick<RatedRound, 'round'>;

export function standingsAfter(rounds: readonly RatedRound[]): Map<NodeId, Standing> {
  return new Map(
    rounds.flatMap(({ round, results }) =>
      results.outcomes
        .filter((outcome) => outcome.results.some(({ iCvi }) => iCvi !== null))
        .map((outcome) => [outcome.node.id, { ...outcome, round }] as const),
    ),
  );
}

/** The verdict is for the words that were rated. */
const standsFor = ({ node, verdict }: Standing, now: FrozenNode | undefined): boolean =>
  verdict !== 'unresolved' && node.name === now?.name && node.definition === now.definition;

/** The tree with only those items that are unresolved, new, reworded, or not yet rated on one of these criteria. */
export function stillToAsk(
  study: Rounds,
  { snapshot, items }: RatedTree,
  criteria: readonly Criterion[],
): RatedTree {
  const standings = standingsAfter(ratedRounds(study));
  const isSettled = (id: NodeId): boolean => {
    const standing = standings.get(id);
    if (!standing || !standsFor(standing, byId(snapshot).get(id))) return false;
    return standing.verdict === 'drop' || criteria.every((each) => standing.round.criteria.includes(each));
  };
  return { snapshot, items: items.filter(({ nodeId }) => !isSettled(nodeId)) };
}

/** Nodes that the rules dropped and the framework still has. One with anything undropped beneath it is the team's to decide. */
export function droppedButPresent(study: Rounds & Pick<Study, 'nodes' | 'decisions'>): FrozenNode[] {
  const standings = standingsAfter(ratedRounds(study));
  const isDropped = (node: FrozenNode): boolean => {
    const standing = standings.get(node.id);
    if (standing?.verdict !== 'drop' || !standsFor(standing, node)) return false;
    // A focus group may overrule the rules.
    return !study.decisions.some(
      ({ after, decidedAt }) =>
        decidedAt >= standing.round.createdAt && after.some(({ id }) => id === node.id),
    );
  };
  return inReadingOrder(study.nodes).filter(
    (node) => isDropped(node) && inReadingOrder(study.nodes, node.id).every(isDropped),
  );
}

const STOPS = {
  rounds: 'stopAfterRounds',
  consensus: 'stopAtConsensus',
  stability: 'stopAtStability',
} as const;

function stopsOf(thresholds: Thresholds): { kind: keyof typeof STOPS; limit: number }[] {
  return (['rounds', 'consensus', 'stability'] as const).flatMap((kind) => {
    const limit = thresholds[STOPS[kind]];
    return limit === undefined ? [] : { kind, limit };
  });
}

export function stoppingRule(thresholds: Thresholds): Message | null {
  const stops = stopsOf(thresholds).map(({ kind, limit }) => words.stop[kind](limit));
  return stops.length > 0 ? words.stopMethod(ruleMessages.any(stops)) : null;
}

export interface Progress {
  /** What a round that narrows left out, as it stood before. */
  carried: Standing[];
  /** The figures that a stopping rule tests. `stability` is that of the least stable criterion. */
  reached: Record<keyof typeof STOPS, number | null>;
  /** Null without a stopping rule, and while responses are still awaited. */
  stops: boolean | null;
  sentence: Message | null;
}

/** No more responses are awaited. */
export const isComplete = ({ round, results }: RatedRound): boolean =>
  round.closedAt !== null || results.responded >= round.panel.length;

export function progressOf(study: Rounds, { round, results }: RatedRound): Progress {
  const earlier = ratedRounds(before(study, round));
  const asked = new Set(round.items.map(({ nodeId }) => nodeId));
  // A list imported without a tree holds only what it asks, so an item that is absent has not been removed.
  const isList = round.snapshot.some(isLoose);
  const carried = [...(round.narrows ? standingsAfter(earlier).values() : [])].filter(
    ({ node, verdict }) =>
      !asked.has(node.id) &&
      (verdict === 'drop' ||
        byId(round.snapshot).has(node.id) ||
        (verdict === 'keep' && isList && isLoose(node))),
  );
  const all = [...results.outcomes, ...carried];
  const reached = {
    rounds: earlier.length + 1,
    consensus: all.filter(({ verdict }) => verdict !== 'unresolved').length / all.length,
    stability: leastStability(study, earlier.at(-1)?.round, round),
  };
  const rule = stopsOf(round.thresholds);
  if (rule.length === 0 || results.responded === 0 || !isComplete({ round, results }))
    return { carried, reached, stops: null, sentence: null };
  const met = rule.flatMap(({ kind, limit }) => {
    const value = reached[kind];
    return value !== null && settled(value) >= limit ? words.stop[kind](value) : [];
  });
  return {
    carried,
    reached,
    stops: met.length > 0,
    sentence: met.length > 0 ? words.stopped(ruleMessages.all(met)) : words.notStopped,
  };
}

function leastStability(study: Rounds, earlier: RatingRound | undefined, later: RatingRound): number | null {
  const shares = later.criteria.flatMap(
    (criterion) =>
      (earlier?.criteria.includes(criterion)
        ? compareRounds(study, earlier, later, criterion).meanKept
        : null) ?? [],
  );
  return shares.length > 0 ? Math.min(...shares) : null;
}
