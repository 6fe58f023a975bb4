import { sum } from '../descriptives';

function entropy(shares: ArrayLike<number>): number {
  let total = 0;
  for (let item = 0; item < shares.length; item++) {
    const share = shares[item] as number;
    if (share > 0) total -= share * Math.log(share);
  }
  return total;
}

/**
 * Goepel's consensus indicator as AHP-OS now computes it, not the 2013 form: 1 where all experts'
 * weights are the same, 0 where each puts another item nine times above the rest. Null for one expert or item.
 */
export function consensusOf(expertWeights: readonly ArrayLike<number>[]): number | null {
  const experts = expertWeights.length;
  const size = expertWeights[0]?.length ?? 0;
  if (experts < 2 || size < 2) return null;
  const items = Array.from({ length: size }, (_, item) => item);
  const meanWeights = items.map((item) => sum(expertWeights.map((own) => own[item] as number)) / experts);
  const betweenExperts = entropy(meanWeights) - sum(expertWeights.map(entropy)) / experts;
  const floor = Math.exp(entropy(items.map((item) => (item === 0 ? 9 : 1) / (size + 8)))) / size;
  return Math.min(1, Math.max(0, (Math.exp(-betweenExperts) - floor) / (1 - floor)));
}
