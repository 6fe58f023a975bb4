import { mean } from '../../stats/descriptives';
import { intraclassCorrelation } from '../../stats/icc';
import { paired } from '../../stats/pairs';
import { pearson } from '../../stats/pearson';
import type { Interval } from '../../stats/resampling';
import { pairsAmong } from '../../study/lookup';
import { sharedCases, type FacetScores } from './facet-scores';

export interface Closeness {
  pearson: number | null;
  meanAbsoluteError: number | null;
}

export interface RaterPair extends Closeness {
  first: string;
  second: string;
  n: number;
}

/** How well the experts agree among themselves: `pearson` and `meanAbsoluteError` are means over their pairs. */
export interface Yardstick extends Closeness {
  facet: string;
  pairs: RaterPair[];
  /** The cases that every expert scored, on which the ICC rests. */
  n: number;
  icc21: number | null;
  icc21Ci: Interval | null;
}

export function closenessOf(x: readonly number[], y: readonly number[]): Closeness {
  return {
    pearson: pearson(x, y),
    meanAbsoluteError: mean(paired(x, y).map(([reference, score]) => Math.abs(score - reference))),
  };
}

function raterPair(facet: FacetScores, first: string, second: string): RaterPair {
  const [x, y] = sharedCases(facet.of(first), facet.of(second)).values;
  return { first, second, n: x.length, ...closenessOf(x, y) };
}

function averageOf(pairs: readonly Closeness[]): Closeness {
  return {
    pearson: mean(pairs.flatMap((pair) => pair.pearson ?? [])),
    meanAbsoluteError: mean(pairs.flatMap((pair) => pair.meanAbsoluteError ?? [])),
  };
}

/** Null with one expert. */
export function yardstickOf(facet: FacetScores): Yardstick | null {
  if (facet.experts.length < 2) return null;
  const pairs = pairsAmong(facet.experts).map(([first, second]) => raterPair(facet, first, second));
  const { indexes, values } = sharedCases(...facet.experts.map(facet.of));
  return {
    facet: facet.name,
    ...averageOf(pairs),
    n: indexes.length,
    ...intraclassCorrelation(values),
    pairs,
  };
}

/** A mean of experts is steadier than any one of them, so this, and not the scorer's own r, is what the yardstick measures. */
export function withSingleExperts(facet: FacetScores, scorer: string): Closeness | null {
  return facet.experts.length > 1
    ? averageOf(facet.experts.map((expert) => raterPair(facet, expert, scorer)))
    : null;
}

/** The experts among themselves on the cases that a scorer scored, since others may be easier or harder to agree on. */
export function yardstickFor(facet: FacetScores, scorer: string): Yardstick | null {
  const own = facet.of(scorer);
  return yardstickOf({
    ...facet,
    of: (rater) => facet.of(rater).map((score, index) => (own[index] == null ? null : score)),
  });
}
