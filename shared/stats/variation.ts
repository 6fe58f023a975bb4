import { mean, standardDeviation } from './descriptives';
import { quantileSorted } from './quantile';

/** The sample deviation over the mean. Null below two values, or where the mean is not positive. */
export function coefficientOfVariation(values: readonly number[]): number | null {
  const [centre, deviation] = [mean(values), standardDeviation(values)];
  return centre !== null && deviation !== null && centre > 0 ? deviation / centre : null;
}

/** From type 7 quartiles, as R's `IQR`. Null for no values. */
export function interquartileRange(values: readonly number[]): number | null {
  if (values.length === 0) return null;
  const sorted = Float64Array.from(values).sort();
  return quantileSorted(sorted, 0.75) - quantileSorted(sorted, 0.25);
}
