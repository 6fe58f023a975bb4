import { seededRandom } from './random';
import { percentileInterval, type Interval, type Resampling } from './resampling';

/** One code in one cluster of units, such as a transcript. */
export interface ClusterCount {
  cluster: number;
  /** Units with the code, for each coder. */
  applied: readonly number[];
  /** Units on which two coders differ, summed over all pairs of coders. */
  differing: number;
}

export interface KappaWithInterval {
  value: number | null;
  ci: Interval | null;
}

/** 1 − observed ÷ chance disagreement, which equals (pₒ − pₑ) / (1 − pₑ). */
const kappaOf = (differing: number, byChance: number): number | null =>
  byChance > 0 ? 1 - differing / byChance : null;

function addScaled(total: Float64Array, times: Float64Array, count: number): void {
  if (count === 0) return;
  for (let draw = 0; draw < total.length; draw++)
    total[draw] = (total[draw] as number) + (times[draw] as number) * count;
}

function estimate(differing: Float64Array, byChance: Float64Array, hasInterval: boolean): KappaWithInterval {
  const resampled: number[] = [];
  for (let draw = 1; hasInterval && draw < differing.length; draw++) {
    const kappa = kappaOf(differing[draw] as number, byChance[draw] as number);
    if (kappa !== null) resampled.push(kappa);
  }
  return { value: kappaOf(differing[0] ?? 0, byChance[0] ?? 0), ci: percentileInterval(resampled) };
}

/**
 * Cohen's kappa of each present-or-absent code, and the pooled kappa of de Vries et al. (2008):
 * (mean pₒ − mean pₑ) / (1 − mean pₑ). With more coders pₒ and pₑ are means over all pairs, as in
 * Conger (1980). Intervals are percentile bootstraps over clusters; what was seen in one cluster
 * only has none, since resampling could not vary it.
 */
export function pooledKappa(
  clusterSizes: readonly number[],
  codes: readonly (readonly ClusterCount[])[],
  { resamples, seed, onProgress }: Resampling,
): { pooled: KappaWithInterval; perCode: KappaWithInterval[] } {
  // Draw 0 is the data as they are.
  const perDraw = (): Float64Array => new Float64Array(resamples + 1);
  const timesDrawn = clusterSizes.map(() => perDraw().fill(1, 0, 1));
  const random = seededRandom(seed);
  for (let draw = 1; draw <= resamples; draw++) {
    for (let pick = 0; pick < clusterSizes.length; pick++) {
      const times = timesDrawn[Math.floor(random() * clusterSizes.length)] as Float64Array;
      times[draw] = (times[draw] as number) + 1;
    }
  }
  const units = perDraw();
  timesDrawn.forEach((times, cluster) => addScaled(units, times, clusterSizes[cluster] ?? 0));

  const [allDiffering, allByChance] = [perDraw(), perDraw()];
  const perCode = codes.map((counts, code) => {
    const [differing, byChance] = [perDraw(), perDraw()];
    const applied = (counts[0]?.applied ?? []).map(perDraw);
    for (const count of counts) {
      const times = timesDrawn[count.cluster] as Float64Array;
      addScaled(differing, times, count.differing);
      applied.forEach((total, coder) => addScaled(total, times, count.applied[coder] ?? 0));
    }
    applied.forEach((first, coder) => {
      for (const second of applied.slice(coder + 1)) {
        units.forEach((n, draw) => {
          const [a, b] = [first[draw] as number, second[draw] as number];
          if (n > 0) byChance[draw] = (byChance[draw] as number) + (a * (n - b) + b * (n - a)) / n;
        });
      }
    });
    addScaled(allDiffering, differing, 1);
    addScaled(allByChance, byChance, 1);
    onProgress?.((code + 1) / codes.length);
    const { value, ci } = estimate(differing, byChance, counts.length > 1);
    // A rare code that the coders always, or never, shared has the same kappa in every resample, which is no certainty.
    return { value, ci: ci && ci[1] - ci[0] > 1e-9 ? ci : null };
  });
  const clustersCoded = new Set(codes.flatMap((counts) => counts.map(({ cluster }) => cluster)));
  return { pooled: estimate(allDiffering, allByChance, clustersCoded.size > 1), perCode };
}
