import { midranks } from './midranks';
import { pearson } from './pearson';

/** Spearman's rho: Pearson's r of the midranks, as R's `cor(method = "spearman")` gives it. */
export function spearman(x: readonly number[], y: readonly number[]): number | null {
  return pearson(midranks(x), midranks(y));
}
