import { mean } from '../../stats/descriptives';
import { coefficientOfVariation } from '../../stats/variation';
import { gridOf, type RatingCell } from '../../study/ratings/grid';
import { scaleText } from '../../study/ratings/scale';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId, PersonId } from '../../study/records/ids';
import type { Criterion, RatingRound } from '../../study/records/rating-round';
import { responseOf, responsesTo } from '../../study/rounds';
import type { Study } from '../../study/study';
import { roundResults, type NodeResult, type ScaleSummary } from './round-results';

/** Over the experts who rated the node in both rounds. */
export interface Stability {
  experts: number;
  /** The share who gave the same rating again. */
  kept: number;
  meanChange: number;
  cvChange: number | null;
}

export interface NodeComparison {
  /** As last worded. */
  node: FrozenNode;
  status: 'unchanged' | 'reworded' | 'added' | 'removed';
  before: NodeResult | null;
  after: NodeResult | null;
  /** Only for an unchanged node rated on the same scale. */
  stability: Stability | null;
}

export interface RoundComparison {
  nodes: NodeComparison[];
  /** The earlier round's, then the later's. */
  summaries: ScaleSummary[];
  sameScale: boolean;
  /** The mean of the nodes' shares who kept their rating. */
  meanKept: number | null;
  /** How many nodes that mean is over. */
  compared: number;
  answeredBoth: number;
  left: PersonId[];
  joined: PersonId[];
  /** The share of those who answered the earlier round and not the later. */
  attrition: number | null;
}

type Rated = { result: NodeResult; cells: RatingCell[] };

function stabilityOf(before: readonly RatingCell[], after: readonly RatingCell[]): Stability | null {
  const pairs = before.flatMap((was, expert) => {
    const now = after[expert];
    return typeof was === 'number' && typeof now === 'number' ? [{ was, now }] : [];
  });
  const meanChange = mean(pairs.map(({ was, now }) => now - was));
  if (meanChange === null) return null;
  const cvBefore = coefficientOfVariation(pairs.map(({ was }) => was));
  const cvAfter = coefficientOfVariation(pairs.map(({ now }) => now));
  return {
    experts: pairs.length,
    kept: pairs.filter(({ was, now }) => was === now).length / pairs.length,
    meanChange,
    cvChange: cvBefore === null || cvAfter === null ? null : cvAfter - cvBefore,
  };
}

function statusOf(before: FrozenNode | undefined, after: FrozenNode): NodeComparison['status'] {
  if (!before) return 'added';
  return before.name === after.name && before.definition === after.definition ? 'unchanged' : 'reworded';
}

/** Two rounds side by side under one criterion. */
export function compareRounds(
  study: Pick<Study, 'responses'>,
  earlier: RatingRound,
  later: RatingRound,
  criterion: Criterion,
): RoundComparison {
  // Tallies do not say who gave what, so nobody can be followed into them or out of them.
  const respondents = (round: RatingRound): PersonId[] =>
    earlier.areCounts || later.areCounts ? [] : responsesTo(study, round).map(({ personId }) => personId);
  const [first, second] = [respondents(earlier), respondents(later)];
  const both = first.filter((id) => second.includes(id));
  const side = (round: RatingRound): { summary: ScaleSummary; rated: Map<NodeId, Rated> } => {
    const paired = both.flatMap((id) => responseOf(study, round, id) ?? []);
    const { items } = gridOf(round, paired, criterion);
    const { nodes, summary } = roundResults(study, { ...round, criteria: [criterion] }).criteria[0];
    const rated = nodes.map(
      (result, index) => [result.node.id, { result, cells: items[index]?.cells ?? [] }] as const,
    );
    return { summary, rated: new Map(rated) };
  };
  const [before, after] = [side(earlier), side(later)];
  const sameScale = scaleText(earlier.scale) === scaleText(later.scale);

  const current = [...after.rated].map(([id, { result, cells }]): NodeComparison => {
    const was = before.rated.get(id);
    const status = statusOf(was?.result.node, result.node);
    const stability = was && sameScale && status === 'unchanged' ? stabilityOf(was.cells, cells) : null;
    return { node: result.node, status, before: was?.result ?? null, after: result, stability };
  });
  const removed = [...before.rated]
    .filter(([id]) => !after.rated.has(id))
    .map(([, { result }]): NodeComparison => ({
      node: result.node,
      status: 'removed',
      before: result,
      after: null,
      stability: null,
    }));
  return {
    nodes: [...current, ...removed],
    summaries: [before.summary, after.summary],
    sameScale,
    meanKept: mean(current.flatMap(({ stability }) => stability?.kept ?? [])),
    compared: current.filter(({ stability }) => stability).length,
    answeredBoth: both.length,
    left: first.filter((id) => !both.includes(id)),
    joined: second.filter((id) => !both.includes(id)),
    attrition: first.length > 0 ? 1 - both.length / first.length : null,
  };
}
