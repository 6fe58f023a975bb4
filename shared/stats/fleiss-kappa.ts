import { beyondChance, categoryShares, type CodePattern } from './code-patterns';
import { sum } from './descriptives';
import { percentAgreement } from './percent-agreement';

/** Fleiss's (1971) kappa, as Gwet (2014) extends it to missing codes. Null where only one category is used. */
export function fleissKappa(patterns: readonly CodePattern[], categoryCount: number): number | null {
  const chance = sum(categoryShares(patterns, categoryCount).map((share) => share ** 2));
  return beyondChance(percentAgreement(patterns), chance);
}
