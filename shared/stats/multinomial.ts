import { sum } from './descriptives';
import type { Random } from './random';

/** Draws `first + index` with a chance in proportion to `weights[index]`, through a guide table (Chen and Asau 1974). */
class Lottery {
  private readonly cumulative: Float64Array;
  private readonly guide: Int32Array;

  constructor(
    weights: readonly number[],
    private readonly first: number = 0,
  ) {
    const total = sum(weights);
    let running = 0;
    this.cumulative = Float64Array.from(weights, (weight) => (running += weight) / total);
    let index = 0;
    this.guide = new Int32Array(2 * weights.length).map((_, slot, { length }) => {
      while ((this.cumulative[index] as number) <= slot / length) index++;
      return index;
    });
  }

  draw(uniform: number): number {
    let index = this.guide[Math.floor(uniform * this.guide.length)] as number;
    while ((this.cumulative[index] as number) <= uniform) index++;
    return this.first + index;
  }
}

/** The Poisson distribution, as far out as a chance of 1e-14 of the mode's. */
function poisson(mean: number): Lottery {
  const mode = Math.floor(mean);
  const [below, above]: [number[], number[]] = [[], [1]];
  for (let k = mode, weight = 1; k > 0 && weight > 1e-14; k--) below.push((weight *= k / mean));
  for (let k = mode + 1, weight = 1; weight > 1e-14; k++) above.push((weight *= mean / k));
  return new Lottery([...below.toReversed(), ...above], mode - below.length);
}

/**
 * Bootstrap resamples of units that fall into kinds, as counts per kind. Each call overwrites the last result.
 *
 * Independent Poisson counts are multinomial given their total. So one Poisson draw per kind, aimed a little
 * short, and single draws for the shortfall, make an exact resample at a cost that hardly grows with the units.
 */
export function countResampler(counts: readonly number[], random: Random): () => Int32Array {
  const units = sum(counts);
  const aim = Math.max(0, 1 - 1.5 / Math.sqrt(units));
  const byCount = new Map([...new Set(counts)].map((count) => [count, poisson(count * aim)]));
  const lotteries = counts.map((count) => byCount.get(count) as Lottery);
  const anyKind = new Lottery(counts);
  const drawn = new Int32Array(counts.length);
  return () => {
    let shortfall = -1;
    while (shortfall < 0) {
      shortfall = units;
      for (let kind = 0; kind < drawn.length; kind++)
        shortfall -= drawn[kind] = (lotteries[kind] as Lottery).draw(random());
    }
    for (; shortfall > 0; shortfall--) (drawn[anyKind.draw(random())] as number)++;
    return drawn;
  };
}
