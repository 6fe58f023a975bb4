import { sum } from '../../stats/descriptives';
import { facetOf, itemTree, takesItems } from '../../study/items/facets';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { Item } from '../../study/records/items';
import type { Study } from '../../study/study';
import { pathOf } from '../../study/tree';
import { treeWeights } from '../weights/tree-weights';
import type { WeightInputs } from '../weights/weighted-sets';

/** Below this many items a node's result is exploratory. */
export const ENOUGH_ITEMS = 5;

/** Global weights by node; null or absent where there is none. */
export type Weights = ReadonlyMap<NodeId, number | null>;

export function studyWeights(study: WeightInputs): Weights {
  if (study.nodes.length === 0) return new Map();
  return new Map(treeWeights(study).nodes.map(({ id, globalWeight }) => [id, globalWeight]));
}

/** For each node, the places in `items` of those beneath it. */
export function itemsBeneath(nodes: readonly FrozenNode[], items: readonly Item[]): Map<NodeId, number[]> {
  const beneath = new Map(nodes.map(({ id }): [NodeId, number[]] => [id, []]));
  items.forEach((item, place) => {
    for (const { id } of pathOf(nodes, facetOf(nodes, item)?.id ?? null)) beneath.get(id)?.push(place);
  });
  return beneath;
}

export interface BlueprintRow {
  facet: FrozenNode;
  items: number;
  weight: number | null;
  /** The facet's weight times the planned number of items, in whole items that add up to it. */
  target: number | null;
}

export interface Blueprint {
  nodes: readonly FrozenNode[];
  rows: BlueprintRow[];
  /** The number of items that the targets share out. */
  planned: number;
  /** The share of the weight on facets that have an item; null unless every facet has a weight. */
  weightCovered: number | null;
}

/** Hamilton's largest remainder method. */
function apportion(shares: readonly number[], total: number): number[] {
  const quotas = shares.map((share) => (share / sum(shares)) * total);
  const counts = quotas.map(Math.floor);
  const neediest = [...quotas.keys()].sort(
    (a, b) => ((quotas[b] as number) % 1) - ((quotas[a] as number) % 1),
  );
  const raised = new Set(neediest.slice(0, total - sum(counts)));
  return counts.map((count, place) => count + Number(raised.has(place)));
}

/** Each facet's items against its weight, for a bank of `planned` items or of its present size. */
export function blueprintOf(study: WeightInputs & Pick<Study, 'items'>, planned?: number): Blueprint {
  const nodes = itemTree(study);
  const weights = studyWeights(study);
  const beneath = itemsBeneath(nodes, study.items);
  const counted = nodes
    .filter((node) => takesItems(nodes, node))
    .map((facet) => ({
      facet,
      items: beneath.get(facet.id)?.length ?? 0,
      weight: weights.get(facet.id) ?? null,
    }));
  const total = planned ?? sum(counted.map(({ items }) => items));
  const shares = counted.flatMap(({ weight }) => weight ?? []);
  const targets = shares.length > 0 && shares.length === counted.length ? apportion(shares, total) : null;
  return {
    nodes,
    rows: counted.map((row, place) => ({ ...row, target: targets?.[place] ?? null })),
    planned: total,
    weightCovered: targets && sum(counted.map(({ items, weight }) => (items > 0 ? (weight ?? 0) : 0))),
  };
}
