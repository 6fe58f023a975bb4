import { fixed } from '../../messages/numbers';
import { sum } from '../../stats/descriptives';

export const WEIGHT_DIGITS = 3;

/** What weights that sum to 1 add up to as printed, or null where that is 1 too. They are footnoted, never adjusted. */
export function printedTotal(weights: readonly number[]): number | null {
  const total = sum(weights.map((weight) => Number(fixed(weight, WEIGHT_DIGITS))));
  return Math.abs(total - 1) < 1e-9 ? null : total;
}
