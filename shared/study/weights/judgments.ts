import type { Message } from '../../messages/message';
import { judgmentWithStrength } from '../../messages/weights/judgments';
import { mustFind } from '../lookup';
import type { FrozenNode } from '../records/framework';
import type { NodeId } from '../records/ids';

export interface Pair<Item> {
  left: Item;
  right: Item;
}

/** `value` is how many times left outweighs right. */
export interface Judgment<Item> extends Pair<Item> {
  value: number;
}

/** The same for a pair whichever way round it is written. */
export function pairKey({ left, right }: Pair<string | number>): string {
  return left < right ? `${left} ${right}` : `${right} ${left}`;
}

/** How many times `left` outweighs the other item of the judgment. */
export function valueFrom<Item>(left: Item, judgment: Judgment<Item>): number {
  return judgment.left === left ? judgment.value : 1 / judgment.value;
}

export function sameRatio(first: number, second: number): boolean {
  return Math.abs(first / second - 1) < 1e-9;
}

/** The items in groups that no chain of pairs joins. Weights need a single group. */
export function separateGroups<Item>(items: readonly Item[], pairs: readonly Pair<Item>[]): Item[][] {
  const groupOf = new Map(items.map((item) => [item, [item]]));
  for (const { left, right } of pairs) {
    const [into, from] = [groupOf.get(left), groupOf.get(right)];
    if (!into || !from || into === from) continue;
    into.push(...from);
    for (const item of from) groupOf.set(item, into);
  }
  return [...new Set(groupOf.values())].map((group) => items.filter((item) => groupOf.get(item) === group));
}

/** The judgments with their items as places in `items`, which is how the statistics take them. */
export function byPlace<Item>(
  items: readonly Item[],
  judgments: readonly Judgment<Item>[],
): Judgment<number>[] {
  return judgments.map(({ left, right, value }) => ({
    left: items.indexOf(left),
    right: items.indexOf(right),
    value,
  }));
}

/** One set of items and each expert's judgments of it, apart from any tree. */
export interface Comparisons {
  items: string[];
  experts: { id: string; judgments: Judgment<number>[] }[];
}

/** The judgment of this pair, whichever way round it is written. */
export function judgmentOf<Entry extends Pair<string>>(
  judgments: readonly Entry[],
  pair: Pair<string>,
): Entry | undefined {
  return judgments.find((judgment) => pairKey(judgment) === pairKey(pair));
}

/** `judgments` with one pair answered. A revision remembers the answer that it replaces, unless it returns to it. */
export function withAnswer<Item extends string>(
  judgments: readonly (Judgment<Item> & { first?: number })[],
  answer: Judgment<Item>,
  isRevision: boolean,
): (Judgment<Item> & { first?: number })[] {
  const earlier = judgmentOf(judgments, answer);
  if (!earlier) return [...judgments, answer];
  const { left, right, first = isRevision ? earlier.value : undefined } = earlier;
  const value = valueFrom(left, answer);
  const next =
    first === undefined || sameRatio(first, value) ? { left, right, value } : { left, right, value, first };
  return judgments.map((judgment) => (judgment === earlier ? next : judgment));
}

/** A judgment of two of these nodes, in words. */
export function describeJudgment(
  nodes: readonly FrozenNode[],
  { left, right, value }: Judgment<NodeId>,
): Message {
  return judgmentWithStrength(mustFind(nodes, left).name, mustFind(nodes, right).name, value);
}

/** The 17 points of Saaty's scale, from "left matters 9 times as much" to "right does". */
export const SCALE_POINTS: readonly number[] = Array.from({ length: 17 }, (_, point) =>
  point <= 8 ? 9 - point : 1 / (point - 7),
);
