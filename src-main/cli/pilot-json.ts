import { pick } from '@shared/analysis/pick';
import type { Pilot } from '@shared/analysis/pilot/results';

/** An object stays where its figures are undefined, with null for each. */
export function pilotJson(pilot: Pilot): object {
  const { bartlett, parallel, efa, cfa, method, withAllItems } = pilot;
  return {
    ...pick(pilot, 'respondents', 'completeRows', 'scale', 'kmo', 'eigenvalues'),
    bartlett: { chiSquare: bartlett?.chiSquare ?? null, df: bartlett?.df ?? null, p: bartlett?.p ?? null },
    parallel: { factors: parallel?.factors ?? null, thresholds: parallel?.thresholds ?? null },
    items: pilot.items.map((item) => ({
      ...pick(item, 'id', 'facet', 'reversed', 'leftOut', 'n', 'mean', 'sd', 'floor', 'ceiling'),
      ...pick(item, 'itemTotal', 'alphaIfDeleted'),
      ...pick(item, 'kmo', 'communality', 'efaLoadings', 'landsOn', 'cfaLoading'),
    })),
    facets: pilot.facets.map((facet) => ({
      ...pick(facet, 'name', 'items', 'n', 'omega', 'ave', 'factor'),
      alpha: { value: facet.alpha, ci: facet.alphaCi },
    })),
    pairs: pilot.pairs.map((pair) => pick(pair, 'first', 'second', 'htmt', 'correlation')),
    efa: {
      ...pick(method, 'extraction', 'rotation'),
      factors: efa && method.factors,
      variance: efa?.variance ?? null,
      varianceShare: efa?.varianceShare ?? null,
      correlations: efa?.correlations ?? null,
    },
    cfa: {
      ...pick(cfa, 'status', 'chiSquare', 'df', 'p', 'cfi', 'tli', 'srmr'),
      rmsea: { value: cfa.rmsea, ci90: cfa.rmseaCi },
    },
    withAllItems: withAllItems && pilotJson(withAllItems),
  };
}
