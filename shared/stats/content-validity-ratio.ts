import { fairCoinChances } from './fair-coin';

const ALPHA = 0.05;

/** Lawshe's (1975) ratio, from −1 (nobody says essential) to 1 (everybody). Null with no experts. */
export function contentValidityRatio(essential: number, experts: number): number | null {
  return experts > 0 ? (2 * essential) / experts - 1 : null;
}

/**
 * The fewest "essential" answers that beat chance in an exact one-sided binomial test at 5%
 * (Ayre and Scally 2014). Null below five experts, where even unanimity does not.
 */
export function criticalCount(experts: number): number | null {
  const chances = fairCoinChances(experts);
  let tail = 0;
  let count = experts;
  while ((tail += chances[count] as number) <= ALPHA) count--;
  return count < experts ? count + 1 : null;
}
