// Krippendorff's ratio distance, δ = ((x − y)/(x + y))², summed over every pair of many values.
import { sum } from './descriptives';

/** The trapezoid rule's step, and the range of ln(t·x) outside which nothing is left, for an error near 1e-14. */
const STEP = 0.25;
const [LOWEST, HIGHEST] = [-17, 3.5];

/**
 * Σ n_j·n_k·δ_jk as a function of the counts n, in time linear in the number of values. It rests on
 * 1 − δ = 4xy/(x + y)² = 4∫ (tx·e^(−tx))·(ty·e^(−ty)) d(ln t), under which the double sum is a square.
 * Null where summing the pairs is as quick, or the values are so close that 1 − δ would lose digits.
 */
export function ratioDistanceSum(values: readonly number[]): ((counts: Int32Array) => number) | null {
  const logs = values.filter((value) => value > 0).map(Math.log);
  const [least, greatest] = [
    logs.reduce((a, b) => Math.min(a, b), Infinity),
    logs.reduce((a, b) => Math.max(a, b), -Infinity),
  ];
  const length = Math.ceil((HIGHEST - LOWEST + greatest - least) / STEP);
  if (!(greatest - least > 0.01) || length > values.length) return null;
  const terms = Array.from({ length }, (_, step) => {
    const t = Math.exp(LOWEST - greatest + step * STEP);
    return Float64Array.from(values, (value) => t * value * Math.exp(-t * value));
  });
  const zero = values.indexOf(0);
  return (counts) => {
    let integral = 0;
    for (const term of terms) {
      let weighted = 0;
      for (let index = 0; index < term.length; index++)
        weighted += (counts[index] as number) * (term[index] as number);
      integral += weighted * weighted * STEP;
    }
    const all = sum(counts);
    return counts.includes(all) ? 0 : all ** 2 - (counts[zero] ?? 0) ** 2 - 4 * integral;
  };
}
