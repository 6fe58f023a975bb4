import { sum } from './descriptives';
import { seededRandom } from './random';
import { percentileInterval, type Interval, type Resampling } from './resampling';

function centred(values: readonly number[]): Float64Array {
  const centre = sum(values) / values.length;
  return Float64Array.from(values, (value) => value - centre);
}

/** Pearson's r of the drawn cases, from running sums: this runs once per resample and scorer. NaN where undefined. */
function drawnCorrelation(x: Float64Array, y: Float64Array, drawn: Int32Array): number {
  let [sx, sy, sxx, syy, sxy] = [0, 0, 0, 0, 0];
  for (let index = 0; index < drawn.length; index++) {
    const a = x[drawn[index] as number] as number;
    const b = y[drawn[index] as number] as number;
    sx += a;
    sy += b;
    sxx += a * a;
    syy += b * b;
    sxy += a * b;
  }
  const [spreadX, spreadY] = [sxx - (sx * sx) / drawn.length, syy - (sy * sy) / drawn.length];
  if (spreadX <= 1e-10 * sxx || spreadY <= 1e-10 * syy) return NaN;
  return (sxy - (sx * sy) / drawn.length) / Math.sqrt(spreadX * spreadY);
}

/**
 * Percentile intervals for first − second in correlation with `reference` and in mean absolute error.
 * Each resample draws the same cases for both, so what makes a case hard for both cancels out.
 */
export function pairedBootstrap(
  reference: readonly number[],
  first: readonly number[],
  second: readonly number[],
  { resamples, seed, onProgress }: Resampling,
): { pearson: Interval | null; meanAbsoluteError: Interval | null; undefinedResamples: number } {
  const random = seededRandom(seed);
  const n = reference.length;
  const [x, a, b] = [centred(reference), centred(first), centred(second)];
  const errorGaps = Float64Array.from(
    reference,
    (value, index) =>
      Math.abs((first[index] as number) - value) - Math.abs((second[index] as number) - value),
  );
  const drawn = new Int32Array(n);
  const [correlations, errors]: [number[], number[]] = [[], []];
  for (let done = 1; done <= resamples; done++) {
    let errorGap = 0;
    for (let index = 0; index < n; index++)
      errorGap += errorGaps[(drawn[index] = Math.floor(random() * n))] as number;
    errors.push(errorGap / n);
    const gap = drawnCorrelation(x, a, drawn) - drawnCorrelation(x, b, drawn);
    if (!Number.isNaN(gap)) correlations.push(gap);
    onProgress?.(done / resamples);
  }
  return {
    pearson: percentileInterval(correlations),
    meanAbsoluteError: percentileInterval(errors),
    undefinedResamples: resamples - correlations.length,
  };
}
