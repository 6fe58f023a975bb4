import { auditNotes } from '../../messages/scorers/audit-results';
import type { Message } from '../../messages/message';
import type { Resampling } from '../../stats/resampling';
import { pairsAmong } from '../../study/lookup';
import type { AuditInput } from '../../study/records/scorers';
import { cautionsOf, mergeNotes } from './cautions';
import { compareScorers, type ScorerComparison } from './compare-scorers';
import { driftOf, isEvenShift, type Drift } from './drift';
import { facetScores, type FacetScores } from './facet-scores';
import { scorerResult, type ScorerResult } from './scorer-result';
import { yardstickOf, type Yardstick } from './yardstick';

export const DEFAULT_DISAGREEMENTS = 5;

/** With more scorers than this, each is compared with the first and not with every other. */
const MOST_SCORERS_IN_ALL_PAIRS = 8;

/** Each list runs through the facets in order. */
export interface AuditResults {
  reference: { experts: string[]; consensus: AuditInput['consensus'] };
  cases: number;
  facets: string[];
  scorers: ScorerResult[];
  expertAgreement: Yardstick[];
  comparisons: ScorerComparison[];
  drift: Drift[];
  notes: Message[];
}

export interface AuditOptions {
  /** How many disagreements to list in each direction. */
  top?: number;
  /** The scorers to compare with each other, where not all are wanted. */
  pairs?: readonly [string, string][];
}

function facetNotes(facet: FacetScores, scorers: readonly ScorerResult[]): Message[] {
  const unreferenced = facet.audit.cases.filter(
    (_, index) =>
      facet.reference[index] === null && facet.scorers.some((scorer) => facet.of(scorer)[index] !== null),
  );
  const withoutKappa = scorers
    .filter(({ quadraticKappa }) => quadraticKappa.value === null)
    .map(({ id }) => id);
  return [
    ...(unreferenced.length > 0 ? [auditNotes.withoutReference(unreferenced.map(({ id }) => id))] : []),
    ...(withoutKappa.length > 0 ? [auditNotes.notRubric(withoutKappa)] : []),
    ...(withoutKappa.length < scorers.length &&
    !facet.reference.every((score) => Number.isInteger(score ?? 0))
      ? [auditNotes.roundedReference]
      : []),
  ];
}

function pairsToCompare({ scorers }: FacetScores, asked: AuditOptions['pairs']): readonly [string, string][] {
  if (asked) return asked.filter((pair) => pair.every((id) => scorers.includes(id)));
  return pairsAmong(scorers).filter(
    ([first]) => scorers.length <= MOST_SCORERS_IN_ALL_PAIRS || first === scorers[0],
  );
}

export function auditResults(
  audit: AuditInput,
  resampling: Resampling,
  { top = DEFAULT_DISAGREEMENTS, pairs }: AuditOptions = {},
): AuditResults {
  const byFacet = audit.facets.map((stored, position) => {
    const facet = facetScores(audit, stored);
    const yardstick = yardstickOf(facet);
    const scorers = facet.scorers.map((id) => scorerResult(facet, id, top, resampling));
    const comparisons = pairsToCompare(facet, pairs).map((pair, index, { length }) =>
      compareScorers(facet, pair, {
        ...resampling,
        onProgress: (done) =>
          resampling.onProgress?.((position + (index + done) / length) / audit.facets.length),
      }),
    );
    const drift = audit.reruns.map((runs) => driftOf(facet, runs));
    const notes = [
      ...cautionsOf(facet, scorers),
      ...facetNotes(facet, scorers),
      ...comparisons.flatMap(({ first, second, notes: own }) =>
        own.map((note) => auditNotes.about([first.id, second.id], note)),
      ),
      ...(drift.some(isEvenShift) ? [auditNotes.sameShift] : []),
    ];

    return { facet: facet.name, yardstick, scorers, comparisons, drift, notes };
  });
  return {
    reference: { experts: audit.experts, consensus: audit.consensus },
    cases: audit.cases.length,
    facets: byFacet.map(({ facet }) => facet),
    scorers: byFacet.flatMap(({ scorers }) => scorers),
    expertAgreement: byFacet.flatMap(({ yardstick }) => yardstick ?? []),
    comparisons: byFacet.flatMap(({ comparisons }) => comparisons),
    drift: byFacet.flatMap(({ drift }) => drift),
    notes: mergeNotes(byFacet),
  };
}

export type FacetResults = Pick<AuditResults, 'scorers' | 'expertAgreement' | 'comparisons' | 'drift'>;

export function resultsForFacet(
  { scorers, expertAgreement, comparisons, drift }: FacetResults,
  name: string,
): FacetResults {
  const isOwn = ({ facet }: { facet: string }): boolean => facet === name;
  return {
    scorers: scorers.filter(isOwn),
    expertAgreement: expertAgreement.filter(isOwn),
    comparisons: comparisons.filter(isOwn),
    drift: drift.filter(isOwn),
  };
}
