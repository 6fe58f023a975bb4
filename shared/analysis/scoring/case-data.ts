import { extent } from 'd3';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import { scoringMessages as messages } from '../../messages/scoring/scoring';
import { sum } from '../../stats/descriptives';
import { normalised } from '../../stats/scoring/composite';
import { groupBy } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import type { CaseRow, Scoring } from '../../study/records/scoring';
import { labelOf, leavesOf } from '../../study/scoring/cases';
import { nameKey } from '../../text/names';

/** A leaf on which some case has a value. The arrays are by case, with NaN for a blank. */
export interface LeafData {
  node: FrozenNode;
  label: string;
  lowerIsBetter: boolean;
  /** Its place among a row's values. */
  column: number;
  /** The mean over the case's raters. */
  values: Float64Array;
  /** From 0 at the worst end to 1 at the best. All NaN where the leaf is left out for being the same in every case. */
  shares: Float64Array;
  isCounted: boolean;
}

export interface CaseData {
  /** In order of first appearance. */
  cases: { id: string; rows: CaseRow[] }[];
  leaves: LeafData[];
  notes: Message[];
}

/** Means of the same ratings may differ by this much, having been added in another order. */
const SAME = 1e-12;

/** A scale with more points than this is a measurement, for which a share of raters at each point means nothing. */
const MOST_POINTS = 101;

/** Each case's value on each leaf, and where that lies between the worst and the best. */
export function caseData(nodes: readonly FrozenNode[], scoring: Scoring): CaseData {
  const { scale, leafIds, lowerIsBetter } = scoring;
  const cases = [...groupBy(scoring.rows, ({ name }) => nameKey(name)).values()].map((rows) => ({
    id: rows[0]?.name ?? '',
    rows,
  }));
  const everyLeaf = leavesOf(nodes).map((node): LeafData => {
    const [label, column] = [labelOf(nodes, node), leafIds.indexOf(node.id)];
    const values = new Float64Array(cases.length);

    cases.forEach(({ id, rows }, at) => {
      let [total, count] = [0, 0];
      for (const row of rows) {
        const value = row.values[column] ?? null;
        if (value === null) continue;
        if (scale && (value < scale.low || value > scale.high))
          refuse(messages.caseOffScale(id, label, value, scale));
        total += value;
        count++;
      }
      values[at] = total / count;
    });
    const [least = NaN, greatest = NaN] = extent(values);
    const { low, high } = scale ?? { low: least, high: greatest };
    const isCounted = high - low > SAME * Math.max(Math.abs(low), Math.abs(high));
    const isReversed = lowerIsBetter.includes(node.id);
    const shares = normalised(values, isReversed ? high : low, isReversed ? low : high);
    return {
      node,
      label,
      column,
      values,
      isCounted,
      lowerIsBetter: isReversed,
      shares: isCounted ? shares : shares.fill(NaN),
    };
  });
  const leaves = everyLeaf.filter(({ values }) => !values.every(Number.isNaN));
  if (leaves.length === 0) refuse(messages.noValues);
  if (!leaves.some(({ isCounted }) => isCounted)) refuse(messages.nothingVaries);

  const labels = (test: (leaf: LeafData) => boolean): string[] =>
    everyLeaf.filter(test).map(({ label }) => label);
  const absent = labels((leaf) => !leaves.includes(leaf));
  const constant = labels((leaf) => leaves.includes(leaf) && !leaf.isCounted);
  const lapsed = leafIds.filter(
    (id, column) =>
      !everyLeaf.some(({ node }) => node.id === id) &&
      scoring.rows.some(({ values }) => values[column] != null),
  );
  const notes = [
    ...(scale ? [] : [messages.relative]),
    ...(constant.length > 0 ? [messages.constant(constant)] : []),
    ...(absent.length > 0 ? [messages.absent(absent)] : []),
    ...(lapsed.length > 0 ? [messages.lapsed(lapsed.length)] : []),
  ];
  return { cases, leaves, notes };
}

/** The first case, and in it the first leaf, without a value. */
export function firstBlank({ cases, leaves }: CaseData): { id: string; leaf: string } | undefined {
  const firsts = leaves.map(({ label, values }) => ({ leaf: label, at: values.findIndex(Number.isNaN) }));
  const [first] = firsts.filter(({ at }) => at >= 0).sort((a, b) => a.at - b.at);
  return first && { id: cases[first.at]?.id ?? '', leaf: first.leaf };
}

/**
 * Fuzzy comprehensive evaluation: for each case and each point of the scale, the weighted share of its raters who gave
 * that point. Null without a scale of whole points and whole ratings.
 */
export function memberships(
  { cases, leaves }: CaseData,
  weights: readonly number[],
  { scale, rows: everyRow }: Scoring,
): (number[] | null)[] | null {
  if (!scale || scale.high - scale.low >= MOST_POINTS || ![scale.low, scale.high].every(Number.isInteger))
    return null;
  if (!everyRow.every(({ values }) => leaves.every(({ column }) => Number.isInteger(values[column] ?? 0))))
    return null;
  return cases.map(({ rows }) => {
    const points = new Array<number>(scale.high - scale.low + 1).fill(0);
    leaves.forEach(({ column, lowerIsBetter }, leaf) => {
      const raters = rows.reduce((count, { values }) => count + Number(values[column] != null), 0);
      for (const { values } of rows) {
        const value = values[column] ?? null;
        if (value === null) continue;
        const point = lowerIsBetter ? scale.high - value : value - scale.low;
        points[point] = (points[point] ?? 0) + (weights[leaf] ?? 0) / raters;
      }
    });
    const covered = sum(points);
    return covered > 0 ? points.map((share) => share / covered) : null;
  });
}
