import { maxIndex } from 'd3';
import { PILOT_LIMITS } from '../../measures/pilot';
import { pilotNotes } from '../../messages/pilot/pilot-notes';
import { sum } from '../../stats/descriptives';
import { explore } from '../../stats/factors/exploratory';
import { parallelAnalysis } from '../../stats/factors/parallel-analysis';
import type { Resampling } from '../../stats/resampling';
import type { Correlated } from './correlations';
import type { Pilot } from './results';

/** Roughly the share of a large analysis that goes on the random samples. */
const PARALLEL_SHARE = 0.6;

/** A facet's factor is the one that explains most of its items. An item strays if it clearly loads most on another. */
function matchFactors({ facets, items, method }: Pilot): void {
  for (const facet of facets.filter(({ items }) => items > 0)) {
    const own = items.filter((item) => item.facet === facet.name);
    const explained = (factor: number): number =>
      sum(own.map(({ efaLoadings }) => (efaLoadings?.[factor] ?? 0) ** 2));
    facet.factor = maxIndex(Array.from({ length: method.factors }, (_, factor) => explained(factor)));
  }
  for (const item of items) {
    const sizes = item.efaLoadings?.map(Math.abs) ?? [];
    if (Math.max(...sizes) < PILOT_LIMITS.salientLoading) continue;
    const owners = facets.filter(({ factor }) => factor === maxIndex(sizes)).map(({ name }) => name);
    if (!owners.includes(item.facet)) item.landsOn = owners;
  }
}

/** Adds the parallel analysis and the exploratory factors. */
export function addExploration(
  pilot: Pilot,
  { items, correlations, inverse }: Correlated,
  resampling: Resampling,
): void {
  const onProgress = (done: number): void => resampling.onProgress?.(done * PARALLEL_SHARE);
  if (resampling.resamples === 0) pilot.notes.push(pilotNotes.noResamples);
  else
    pilot.parallel = parallelAnalysis(pilot.eigenvalues ?? [], pilot.completeRows, {
      ...resampling,
      onProgress,
    });

  const found = explore(correlations, inverse, pilot.method);
  resampling.onProgress?.((1 + PARALLEL_SHARE) / 2);
  if (typeof found === 'string') {
    pilot.obstacles.efa = pilotNotes[found](pilot.method.factors, items.length);
    return;
  }
  items.forEach((item, place) => {
    item.communality = found.communalities[place] ?? null;
    item.efaLoadings = found.loadings[place] ?? null;
  });
  pilot.efa = {
    variance: found.variance,
    varianceShare: sum(found.communalities) / items.length,
    correlations: found.correlations,
  };
  matchFactors(pilot);
  const held = items.filter((_, place) => found.heywood.includes(place)).map(({ id }) => id);
  if (held.length > 0) pilot.notes.push(pilotNotes.heywood(held));
}
