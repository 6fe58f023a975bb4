import { max } from 'd3';
import { intraclassCorrelation } from '../../stats/icc';
import { pairedDifferences } from '../../stats/paired-differences';
import { pearson } from '../../stats/pearson';
import type { Interval } from '../../stats/resampling';
import { scorePoints, type FacetScores } from './facet-scores';
import { withWidth } from './readings';

export interface Move {
  case: string;
  first: number;
  second: number;
}

export interface Drift {
  facet: string;
  first: string;
  second: string;
  /** The cases scored in both runs, whether or not an expert scored them. */
  n: number;
  changed: number;
  /** The mean of second − first. */
  meanShift: number | null;
  shiftCi: Interval | null;
  meanAbsoluteShift: number | null;
  largestShift: number | null;
  pearson: number | null;
  icc21: number | null;
  /** A case passes at the cut score or above. Null without a cut score. */
  crossings: { cut: number; count: number; up: Move[]; down: Move[] } | null;
}

/** How far one scorer's scores moved between two runs on the same cases. */
export function driftOf(facet: FacetScores, [first, second]: readonly [string, string]): Drift {
  const { cut } = facet.audit;
  const points = scorePoints(facet, facet.of(first), facet.of(second));
  const [x, y] = [points.map((point) => point.x), points.map((point) => point.y)];
  const moves = points
    .map((point): Move => ({ case: point.case, first: point.x, second: point.y }))
    .filter((move) => move.first !== move.second);
  const crossingsAt = (score: number): Drift['crossings'] => {
    const up = moves.filter((move) => move.first < score && move.second >= score);
    const down = moves.filter((move) => move.first >= score && move.second < score);
    return { cut: score, count: up.length + down.length, up, down };
  };
  const { bias, biasCi, meanAbsoluteError } = pairedDifferences(x, y);
  return {
    facet: facet.name,
    first,
    second,
    n: points.length,
    changed: moves.length,
    meanShift: bias,
    shiftCi: withWidth(biasCi),
    meanAbsoluteShift: meanAbsoluteError,
    largestShift: max(points, (point) => Math.abs(point.y - point.x)) ?? null,
    pearson: pearson(x, y),
    icc21: intraclassCorrelation([x, y]).icc21,
    crossings: cut === null ? null : crossingsAt(cut),
  };
}

/** Whether every case moved by the same amount, which leaves the mean shift no interval. */
export const isEvenShift = ({ n, shiftCi }: Drift): boolean => n > 1 && shiftCi === null;
