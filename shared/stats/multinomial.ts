import { randomBinomial } from 'd3';
import { sum } from './descriptives';
import type { Random } from './random';

/** Up to this mean, walking the distribution from zero is quicker than d3's method for any size. */
const SMALL_MEAN = 400;

function binomialByInversion(trials: number, chance: number, random: Random): number {
  const odds = chance / (1 - chance);
  let mass = Math.exp(trials * Math.log1p(-chance));
  let successes = 0;
  for (let rest = random(); rest > mass && mass > 0 && successes < trials; successes++) {
    rest -= mass;
    mass *= (odds * (trials - successes)) / (successes + 1);
  }
  return successes;
}

/**
 * Bootstrap resamples of units that fall into kinds, as counts per kind: a multinomial draw made of one
 * binomial per kind, so its cost does not grow with the number of units. Each call overwrites the last result.
 */
export function countResampler(counts: readonly number[], random: Random): () => Float64Array {
  const binomial = randomBinomial.source(random);
  const units = sum(counts);
  const drawn = new Float64Array(counts.length);
  return () => {
    let toDraw = units;
    let toDrawFrom = units;
    for (let kind = 0; kind < counts.length; kind++) {
      const count = counts[kind] as number;
      const chance = count > 0 ? count / toDrawFrom : 0;
      const isSmall = chance <= 0.5 && toDraw * chance < SMALL_MEAN;
      const times = isSmall ? binomialByInversion(toDraw, chance, random) : binomial(toDraw, chance)();
      drawn[kind] = times;
      toDraw -= times;
      toDrawFrom -= count;
    }
    return drawn;
  };
}
