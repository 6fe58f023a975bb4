import { beyondChance, type CodePattern } from './code-patterns';
import { percentAgreement } from './percent-agreement';

/** Brennan and Prediger's (1981) coefficient: chance picks every category equally often. Null for one category. */
export function brennanPrediger(patterns: readonly CodePattern[], categoryCount: number): number | null {
  return beyondChance(percentAgreement(patterns), 1 / categoryCount);
}
