import { pick } from '@shared/analysis/pick';
import type { AuditResults } from '@shared/analysis/scorers/audit-results';
import type { ComparedScorer } from '@shared/analysis/scorers/compare-scorers';
import {
  withPointIntervals,
  type Disagreement,
  type ScorerResult,
} from '@shared/analysis/scorers/scorer-result';

const CLOSENESS = ['pearson', 'meanAbsoluteError'] as const;
const DIFFERENCES = ['meanAbsoluteError', 'bias', 'biasCi', 'limitsOfAgreement'] as const;

const correlation = (r: ScorerResult['pearson']): object => pick(r, 'value', 'ci', 'p');
const disagreement = (row: Disagreement & { group?: string }): object =>
  pick(row, 'case', 'reference', 'score', 'difference', 'text', 'group');
const side = (scorer: ComparedScorer): object => ({
  ...pick(scorer, 'id', ...CLOSENESS),
  all: pick(scorer.all, 'n', ...CLOSENESS),
});

export function scorerJson(result: ScorerResult): object {
  const scorer = withPointIntervals(result);
  const { disagreements, outcome, withSingleExperts } = scorer;
  return {
    ...pick(scorer, 'id', 'facet', 'n'),
    pearson: correlation(scorer.pearson),
    ...pick(scorer, 'rSquared', 'spearman', 'icc21', 'icc21Ci', ...DIFFERENCES),
    quadraticKappa: pick(scorer.quadraticKappa, 'value', 'se', 'ci'),
    ...pick(scorer, 'exactAgreement', 'adjacentAgreement', 'standardisedBias', 'prmse', 'prmseCi'),
    ...pick(scorer, 'biased', 'differentScale', 'reading'),
    withSingleExperts: withSingleExperts && pick(withSingleExperts, ...CLOSENESS),
    disagreements: {
      tooHigh: disagreements.tooHigh.map(disagreement),
      tooLow: disagreements.tooLow.map(disagreement),
    },
    groups: scorer.groups.map((group) =>
      pick(group, 'group', 'n', 'pearson', ...DIFFERENCES, 'standardisedBias'),
    ),
    outcome: outcome && {
      n: outcome.n,
      pearson: correlation(outcome.pearson),
      referencePearson: correlation(outcome.referencePearson),
    },
    notes: scorer.notes,
  };
}

/** What `compare --json` prints. */
export function auditJson(results: AuditResults): object {
  return {
    reference: pick(results.reference, 'experts', 'consensus'),
    ...pick(results, 'cases', 'facets'),
    scorers: results.scorers.map(scorerJson),
    expertAgreement: results.expertAgreement.map((yardstick) => ({
      ...pick(yardstick, 'facet', ...CLOSENESS, 'n', 'icc21', 'icc21Ci'),
      pairs: yardstick.pairs.map((pair) => pick(pair, 'first', 'second', 'n', ...CLOSENESS)),
    })),
    comparisons: results.comparisons.map((comparison) => ({
      ...pick(comparison, 'facet', 'n', 'reading', 'notes'),
      first: side(comparison.first),
      second: side(comparison.second),
      pearsonDifference: pick(comparison.pearsonDifference, 'value', 'ci'),
      errorDifference: pick(comparison.errorDifference, 'value', 'ci'),
    })),
    drift: results.drift.map(({ crossings, ...drift }) => ({
      ...pick(drift, 'facet', 'first', 'second', 'n', 'changed', 'meanShift', 'shiftCi'),
      ...pick(drift, 'meanAbsoluteShift', 'largestShift', 'pearson', 'icc21'),
      crossings: crossings && {
        ...pick(crossings, 'cut', 'count'),
        up: crossings.up.map((move) => pick(move, 'case', 'first', 'second')),
        down: crossings.down.map((move) => pick(move, 'case', 'first', 'second')),
      },
    })),
  };
}
