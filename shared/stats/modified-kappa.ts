import { fairCoinChances } from './fair-coin';

/**
 * The item content validity index adjusted for the chance that exactly this many experts would
 * call it relevant by tossing a coin (Polit, Beck and Owen 2007). Null with no experts.
 */
export function modifiedKappa(relevant: number, experts: number): number | null {
  if (experts === 0) return null;
  const chance = fairCoinChances(experts)[relevant] as number;
  return (relevant / experts - chance) / (1 - chance);
}
