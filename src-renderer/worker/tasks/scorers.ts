import { auditResults, type AuditOptions, type AuditResults } from '@shared/analysis/audits/audit-results';
import { compareScorers, type ScorerComparison } from '@shared/analysis/audits/compare-scorers';
import { facetScores } from '@shared/analysis/audits/facet-scores';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import type { AuditFacet, AuditInput } from '@shared/study/records/audits';
import { reportProgress } from '../progress';

export { joinScores } from '@shared/formats/audits/join-scores';
export { guessPlans } from '@shared/formats/audits/score-plan';

const resampling = { ...DEFAULT_RESAMPLING, onProgress: reportProgress };

export function resultsOf(audit: AuditInput, options?: AuditOptions): AuditResults {
  return auditResults(audit, resampling, options);
}

export function comparePair(audit: AuditInput, facet: AuditFacet, pair: [string, string]): ScorerComparison {
  return compareScorers(facetScores(audit, facet), pair, resampling);
}
