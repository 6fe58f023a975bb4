import type { Pair } from './judgments';

/** Every pair, or for large sets three or two times as many pairs as items. */
export const PAIR_DESIGNS = ['all', 'three', 'two'] as const;
export type PairDesign = (typeof PAIR_DESIGNS)[number];

const SECONDS_PER_PAIR = 20;
const SECONDS_PER_SET = 30;

/**
 * The pairs to ask. A subset seats the items in a ring and compares each with its next two or three
 * neighbours: all are connected, each appears equally often, and triangles remain to test consistency.
 */
export function pairsOf<Item>(items: readonly Item[], design: PairDesign = 'all'): Pair<Item>[] {
  const reach = { all: Infinity, three: 3, two: 2 }[design];
  return items.flatMap((left, from) =>
    items.slice(from + 1).flatMap((right, skipped) => {
      const distance = Math.min(skipped + 1, items.length - skipped - 1);
      return distance <= reach ? [{ left, right }] : [];
    }),
  );
}

/** What a questionnaire asks of each expert. The minutes are a rule of thumb, for planning. */
export function workloadOf(sets: readonly { pairs: readonly unknown[] }[]): {
  comparisons: number;
  minutes: number;
} {
  const comparisons = sets.reduce((total, { pairs }) => total + pairs.length, 0);
  return {
    comparisons,
    minutes: Math.ceil((comparisons * SECONDS_PER_PAIR + sets.length * SECONDS_PER_SET) / 60),
  };
}
