import { extent } from 'd3';
import { mean, median } from '../../stats/descriptives';
import type { AuditFacet, AuditInput } from '../../study/records/scorers';

/** One for each case of the audit; null where there is none. */
export type Scores = readonly (number | null)[];

/** One facet of an audit, ready for analysis. */
export interface FacetScores {
  audit: AuditInput;
  name: string;
  /** For each case, the scores of the experts who scored it. */
  given: readonly (readonly number[])[];
  /** Their mean or median. */
  reference: Scores;
  /** Those with any score on this facet; in an audit of one facet, all. */
  experts: string[];
  scorers: string[];
  of(rater: string): Scores;
}

export function facetScores(audit: AuditInput, { name, scores }: AuditFacet): FacetScores {
  const of = (rater: string): Scores => scores[audit.raters.indexOf(rater)] ?? [];
  const present = audit.raters.filter(
    (rater) => audit.facets.length === 1 || of(rater).some((score) => score !== null),
  );
  const experts = present.filter((rater) => audit.experts.includes(rater));
  const combine = audit.consensus === 'median' ? median : mean;
  const columns = experts.map(of);
  const given = audit.cases.map((_, index) => columns.flatMap((column) => column[index] ?? []));
  // Sorted first, so that the same scores in another order give the very same mean, and tie when ranked.
  const reference = given.map((own) => combine(own.toSorted((a, b) => a - b)));
  const scorers = present.filter((rater) => !experts.includes(rater));
  return { audit, name, given, reference, experts, scorers, of };
}

/** The cases that every column has a score for, and each column's scores of those cases. */
export function sharedCases<const Columns extends readonly Scores[]>(
  ...columns: Columns
): { indexes: number[]; values: { [Column in keyof Columns]: number[] } } {
  const indexes = [...(columns[0]?.keys() ?? [])].filter((index) =>
    columns.every((column) => column[index] != null),
  );
  const values = columns.map((column) => indexes.map((index) => column[index] as number));
  return { indexes, values: values as { [Column in keyof Columns]: number[] } };
}

/** The lowest and highest; infinite for no scores. */
export function rangeOf(scores: Scores): [number, number] {
  const [low = Infinity, high = -Infinity] = extent(scores, (score) => score);
  return [low, high];
}

/** The cases that have both scores, as points to plot. */
export function scorePoints(
  { audit }: FacetScores,
  across: Scores,
  up: Scores,
): { case: string; x: number; y: number }[] {
  return audit.cases.flatMap(({ id }, index) => {
    const [x, y] = [across[index], up[index]];
    return x == null || y == null ? [] : [{ case: id, x, y }];
  });
}

/** How many cases both an expert and a scorer scored, on any of the facets. */
export function checkedCases(audit: AuditInput, facets: readonly AuditFacet[] = audit.facets): number {
  const isExpert = audit.raters.map((rater) => audit.experts.includes(rater));
  const isScoredBy = (experts: boolean, { scores }: AuditFacet, index: number): boolean =>
    scores.some((column, rater) => isExpert[rater] === experts && column[index] != null);
  return audit.cases.filter((_, index) =>
    facets.some((facet) => isScoredBy(true, facet, index) && isScoredBy(false, facet, index)),
  ).length;
}
