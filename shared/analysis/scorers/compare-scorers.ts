import { auditNotes, auditReadings } from '../../messages/scorers/audit-results';
import { sentences, type Message } from '../../messages/message';
import { pairedBootstrap } from '../../stats/paired-bootstrap';
import type { Interval, Resampling } from '../../stats/resampling';
import { sharedCases, type FacetScores } from './facet-scores';
import { excludesZero } from './readings';
import { clashingRanges } from './score-scales';
import { closenessOf, type Closeness } from './yardstick';

export interface ComparedScorer extends Closeness {
  id: string;
  /** On all of its own cases, which may be easier or harder than the shared ones. */
  all: Closeness & { n: number };
}

export interface Difference {
  /** First − second. */
  value: number | null;
  ci: Interval | null;
}

export interface ScorerComparison {
  facet: string;
  /** The cases that both scorers and the experts scored. */
  n: number;
  first: ComparedScorer;
  second: ComparedScorer;
  pearsonDifference: Difference;
  errorDifference: Difference;
  reading: Message;
  notes: Message[];
}

/** A bootstrap interval takes two resamples at the least. */
export const isResampled = ({ resamples }: Resampling): boolean => resamples > 1;

/** Two scorers on the cases both scored, with a paired bootstrap interval for each difference. */
export function compareScorers(
  facet: FacetScores,
  [firstId, secondId]: readonly [string, string],
  resampling: Resampling,
): ScorerComparison {
  const [x, a, b] = sharedCases(facet.reference, facet.of(firstId), facet.of(secondId)).values;
  const side = (id: string, scores: readonly number[]): ComparedScorer => {
    const [reference, own] = sharedCases(facet.reference, facet.of(id)).values;
    return { id, ...closenessOf(x, scores), all: { n: own.length, ...closenessOf(reference, own) } };
  };
  const [first, second] = [side(firstId, a), side(secondId, b)];
  const bootstrap = x.length > 3 ? pairedBootstrap(x, a, b, resampling) : null;
  const difference = (figure: keyof Closeness): Difference => {
    const [one, other] = [first[figure], second[figure]];
    return one === null || other === null
      ? { value: null, ci: null }
      : { value: one - other, ci: bootstrap?.[figure] ?? null };
  };
  const [pearsonDifference, errorDifference] = [difference('pearson'), difference('meanAbsoluteError')];
  const higher = ({ ci }: Difference): [string, string] =>
    (ci?.[0] ?? 0) > 0 ? [firstId, secondId] : [secondId, firstId];
  const errorReading = excludesZero(errorDifference.ci)
    ? auditReadings.errsLess(higher(errorDifference)[1])
    : errorDifference.ci
      ? auditReadings.errsAlike
      : auditReadings.errorsInStep(errorDifference.value ?? 0);
  const isOnOtherScale = [firstId, secondId].some((id) => clashingRanges(facet, id));
  const reading = sentences([
    excludesZero(pearsonDifference.ci)
      ? auditReadings.correlatesBetter(higher(pearsonDifference)[0])
      : auditReadings.correlatesAlike,
    isOnOtherScale ? auditReadings.errorsOnOtherScales : errorReading,
  ]);
  const skipped = pearsonDifference.ci ? (bootstrap?.undefinedResamples ?? 0) : 0;
  return {
    facet: facet.name,
    n: x.length,
    first,
    second,
    pearsonDifference,
    errorDifference,
    reading: !bootstrap
      ? auditReadings.tooFewToCompare
      : isResampled(resampling)
        ? reading
        : auditReadings.notResampled,
    notes: skipped > 0 ? [auditNotes.undefinedResamples(skipped)] : [],
  };
}
