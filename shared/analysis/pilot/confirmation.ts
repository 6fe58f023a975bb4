import { greatest } from 'd3';
import { pilotNotes } from '../../messages/pilot/pilot-notes';
import { mean, ratio, sum } from '../../stats/descriptives';
import { confirm, degreesOfFreedom } from '../../stats/factors/confirmatory';
import { eigenvaluesOf } from '../../stats/factors/eigen';
import { fitOf, NO_FIT } from '../../stats/factors/fit-indices';
import { at, entry } from '../../stats/factors/matrix';
import type { Correlated } from './correlations';
import type { Pilot } from './results';

/** Adds the model with a factor for each facet: its fit, loadings, omega, AVE and the facets' correlations. */
export function addConfirmation(
  pilot: Pilot,
  { items, facets, correlations, logDeterminant }: Correlated,
): void {
  const [names, places] = [[...facets.keys()], [...facets.values()]];
  const df = degreesOfFreedom(places);
  const model = df < 0 ? null : confirm(correlations, logDeterminant, places);
  if (!model) {
    const status = df < 0 ? 'unidentified' : 'notConverged';
    pilot.cfa = { ...NO_FIT, status, df: df < 0 ? null : df };
    pilot.obstacles.cfa = pilotNotes[status];
    return;
  }

  items.forEach((item, place) => (item.cfaLoading = entry(model.loadings, place)));
  for (const facet of pilot.facets) {
    const own = facets.get(facet.name) ?? [];
    const loadings = own.map((place) => entry(model.loadings, place));
    const residuals = own.map((place) => entry(model.residuals, place));
    if (own.length < 2 || residuals.some((residual) => residual < 0)) continue;
    facet.omega = ratio(sum(loadings) ** 2, sum(loadings) ** 2 + sum(residuals));
    facet.ave = mean(loadings.map((loading) => loading ** 2));
  }
  for (const pair of pilot.pairs) {
    const [first, second] = [names.indexOf(pair.first), names.indexOf(pair.second)];
    if (first >= 0 && second >= 0) pair.correlation = at(model.correlations, first, second);
  }

  const negative = items.filter((_, place) => entry(model.residuals, place) < 0).map(({ id }) => id);
  const closest = greatest(pilot.pairs, ({ correlation }) => Math.abs(correlation ?? 0));
  const overlap = eigenvaluesOf(model.correlations).some((value) => value < 0) ? closest : undefined;
  const isImproper = negative.length > 0 || overlap !== undefined;
  pilot.cfa = {
    ...fitOf(model, correlations, logDeterminant, pilot.completeRows, df),
    status: isImproper ? 'improper' : 'ok',
  };
  if (isImproper) pilot.obstacles.cfa = pilotNotes.improper(negative, overlap);
  if (df === 0) pilot.notes.push(pilotNotes.saturated);
}
