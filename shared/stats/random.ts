import { randomLcg } from 'd3';

/** Uniform on [0, 1). */
export type Random = () => number;

/** The same stream for the same seed, on every platform. Changing it would change published intervals. */
export function seededRandom(seed: number): Random {
  // Neighbouring seeds give a linear congruential generator nearly the same first draws, so spread them out.
  const spread = Math.imul(seed ^ (seed >>> 16), 0x9e3779b1);
  return randomLcg(((spread ^ (spread >>> 15)) >>> 0) / 2 ** 32);
}
