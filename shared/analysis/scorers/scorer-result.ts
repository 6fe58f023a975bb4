import { auditNotes, auditReadings } from '../../messages/scorers/audit-results';
import { sentences, type Message } from '../../messages/message';
import { correlationTest, type Correlation } from '../../stats/correlation-test';
import { mean, standardDeviation } from '../../stats/descriptives';
import { intraclassCorrelation } from '../../stats/icc';
import { pairedDifferences, type PairedDifferences } from '../../stats/paired-differences';
import { paired } from '../../stats/pairs';
import { pearson } from '../../stats/pearson';
import { prmse, type MultiplyScored } from '../../stats/prmse';
import { quadraticKappa } from '../../stats/quadratic-kappa';
import type { Interval, Resampling } from '../../stats/resampling';
import { spearman } from '../../stats/spearman';
import { groupBy } from '../../study/lookup';
import { rangeOf, sharedCases, type FacetScores } from './facet-scores';
import { biasReading, correlationReading, excludesZero, isBiased, isCollapsed, withWidth } from './readings';
import { clashingRanges } from './score-scales';
import { withSingleExperts, type Closeness, yardstickFor, type Yardstick } from './yardstick';

/** 0 to 20 is the longest scale that is still a rubric; on more points kappa only repeats the ICC. */
const MOST_RUBRIC_POINTS = 21;
/** Below this the interval of r is wider than half its range, which earns a note. */
const FEW_CASES = 10;

export interface Disagreement {
  case: string;
  reference: number;
  score: number;
  difference: number;
  text: string;
}

export interface GroupError extends PairedDifferences {
  group: string;
  n: number;
  pearson: number | null;
  /** In standard deviations of the reference over all of the scorer's cases. */
  standardisedBias: number | null;
}

export interface ScorerResult extends PairedDifferences {
  id: string;
  facet: string;
  n: number;
  pearson: Correlation;
  rSquared: number | null;
  spearman: number | null;
  icc21: number | null;
  icc21Ci: Interval | null;
  quadraticKappa: { value: number | null; se: number | null; ci: Interval | null };
  exactAgreement: number | null;
  adjacentAgreement: number | null;
  standardisedBias: number | null;
  prmse: number | null;
  prmseCi: Interval | null;
  biased: boolean;
  differentScale: boolean;
  withSingleExperts: Closeness | null;
  /** On its cases. */
  experts: Yardstick | null;
  reading: Message;
  /** The largest in each direction, largest first. */
  disagreements: { tooHigh: Disagreement[]; tooLow: Disagreement[] };
  groups: GroupError[];
  /** The scorer's and the experts' correlation with the outcome, on the same cases. */
  outcome: { n: number; pearson: Correlation; referencePearson: Correlation } | null;
  notes: Message[];
}

/** The reference and the score of each case. */
type Pairs = readonly (readonly [number, number])[];

function rubricKappa(facet: FacetScores, scorer: string, pairs: Pairs): ReturnType<typeof quadraticKappa> {
  const given = [scorer, ...facet.experts].flatMap(facet.of);
  const [low, high] = rangeOf(given);
  const isRubric = high - low < MOST_RUBRIC_POINTS && given.every((score) => Number.isInteger(score ?? 0));
  return isRubric && pairs.length >= 3 ? quadraticKappa(pairs.map(([x, y]) => [Math.round(x), y])) : null;
}

/** Every case that the scorer and the experts both scored, in the audit's order. */
function scoredCases(facet: FacetScores, scorer: string): (Disagreement & { group: string })[] {
  const scores = facet.of(scorer);
  return facet.audit.cases.flatMap(({ id, text, group }, index) => {
    const [reference, score] = [facet.reference[index], scores[index]];
    if (reference == null || score == null) return [];
    return { case: id, reference, score, difference: score - reference, text, group };
  });
}

const standardised = ({ bias }: PairedDifferences, sd: number | null): number | null =>
  bias !== null && sd && sd > 1e-12 ? bias / sd : null;

/** The share of cases whose two scores, each rounded with halves upward, differ by at most `points`. */
function shareWithin(points: number, facet: FacetScores, pairs: Pairs): number | null {
  if (!facet.given.flat().every(Number.isInteger)) return null;
  return mean(pairs.map(([x, y]) => Number(Math.abs(Math.round(x) - Math.round(y)) <= points)));
}

function multiplyScored(facet: FacetScores, scorer: string): MultiplyScored[] {
  return facet.of(scorer).flatMap((score, index) => {
    const experts = facet.given[index] ?? [];
    return score === null || experts.length === 0 ? [] : [{ experts, score }];
  });
}

function groupErrors(cases: ReturnType<typeof scoredCases>, sd: number | null): GroupError[] {
  const groups = groupBy(
    cases.filter(({ group }) => group),
    ({ group }) => group,
  );
  return [...groups].map(([group, members]) => {
    const [x, y] = [members.map(({ reference }) => reference), members.map(({ score }) => score)];
    const differences = pairedDifferences(x, y);
    return {
      group,
      n: members.length,
      pearson: pearson(x, y),
      ...differences,
      standardisedBias: standardised(differences, sd),
    };
  });
}

function outcomeOf(facet: FacetScores, scorer: string): ScorerResult['outcome'] {
  const outcomes = facet.audit.cases.map(({ outcome }) => outcome);
  if (outcomes.every((outcome) => outcome === null)) return null;
  const [outcome, x, y] = sharedCases(outcomes, facet.reference, facet.of(scorer)).values;
  return {
    n: outcome.length,
    pearson: correlationTest(outcome, y),
    referencePearson: correlationTest(outcome, x),
  };
}

function sampleNotes(x: readonly number[], y: readonly number[], r: number | null): Message[] {
  const [first = 0] = y;
  if (x.length < 3) return [auditNotes.tooFew(x.length)];
  if (r === null)
    return [y.every((score) => score === first) ? auditNotes.constant(first) : auditNotes.constantReference];
  if (x.length === 3) return [auditNotes.noInterval];
  return x.length < FEW_CASES ? [auditNotes.few(x.length)] : [];
}

/** Withholds every interval of no width, with a note. The readings have been drawn from them already. */
function withoutCollapsed(result: ScorerResult): ScorerResult {
  const { groups, outcome, notes } = result;
  const ofDifferences = <Own extends PairedDifferences>(own: Own): Own => ({
    ...own,
    biasCi: withWidth(own.biasCi),
    limitsOfAgreement: withWidth(own.limitsOfAgreement),
  });
  const ofCorrelation = (own: Correlation): Correlation => ({ ...own, ci: withWidth(own.ci) });
  const intervals = [
    ...[result, ...groups].map(({ biasCi }) => biasCi),
    ...[result.pearson, outcome?.pearson, outcome?.referencePearson].map((own) => own?.ci ?? null),
  ];
  return {
    ...ofDifferences(result),
    pearson: ofCorrelation(result.pearson),
    groups: groups.map(ofDifferences),
    outcome: outcome && {
      n: outcome.n,
      pearson: ofCorrelation(outcome.pearson),
      referencePearson: ofCorrelation(outcome.referencePearson),
    },
    notes: intervals.some(isCollapsed) ? [...notes, auditNotes.noWidth] : notes,
  };
}

/** For releases and JSON, where others check the figures: r and the bias keep a withheld interval as its one point. */
export function withPointIntervals<Result extends ScorerResult>(result: Result): Result {
  const { n, pearson: r, bias, biasCi } = result;
  const point = (value: number | null, fewest: number): Interval | null =>
    value !== null && n >= fewest ? [value, value] : null;
  return { ...result, pearson: { ...r, ci: r.ci ?? point(r.value, 4) }, biasCi: biasCi ?? point(bias, 2) };
}

/** One scorer against the experts, on the cases they share. `top` is how many disagreements to list each way. */
export function scorerResult(
  facet: FacetScores,
  id: string,
  top: number,
  resampling: Resampling,
): ScorerResult {
  const cases = scoredCases(facet, id);
  const [x, y] = [cases.map(({ reference }) => reference), cases.map(({ score }) => score)];
  const pairs = paired(x, y);
  const correlation = correlationTest(x, y);
  const r = correlation.value;
  const differences = pairedDifferences(x, y);
  const sd = standardDeviation(x);
  const clash = clashingRanges(facet, id);
  const biased = !clash && isBiased(differences, sd);
  const yardstick = yardstickFor(facet, id);
  const single = withSingleExperts(facet, id);
  const [ownError, expertError] = [single?.meanAbsoluteError ?? null, yardstick?.meanAbsoluteError ?? null];
  const largest = (direction: 1 | -1): Disagreement[] =>
    cases
      .filter(({ difference }) => difference * direction > 1e-9)
      .sort((a, b) => (b.difference - a.difference) * direction)
      .slice(0, top);
  const againstExperts = [
    ...biasReading(differences, sd, excludesZero(correlation.ci) ? r : null),
    ...(ownError !== null && expertError !== null ? [auditReadings.yardstick(ownError, expertError)] : []),
  ];
  return withoutCollapsed({
    id,
    facet: facet.name,
    n: cases.length,
    pearson: correlation,
    rSquared: r === null ? null : r * r,
    spearman: spearman(x, y),
    ...intraclassCorrelation([x, y]),
    ...differences,
    quadraticKappa: rubricKappa(facet, id, pairs) ?? { value: null, se: null, ci: null },
    exactAgreement: shareWithin(0, facet, pairs),
    adjacentAgreement: shareWithin(1, facet, pairs),
    standardisedBias: standardised(differences, sd),
    ...prmse(multiplyScored(facet, id), resampling),
    biased,
    differentScale: clash !== null,
    withSingleExperts: single,
    experts: yardstick,
    reading:
      cases.length === 0
        ? auditReadings.noCases
        : sentences([
            correlationReading(correlation, cases.length),
            ...(clash ? [auditReadings.otherScale] : againstExperts),
          ]),
    disagreements: { tooHigh: largest(1), tooLow: largest(-1) },
    groups: groupErrors(cases, sd),
    outcome: outcomeOf(facet, id),
    notes: [...sampleNotes(x, y, r), ...(clash ? [auditNotes.otherScale(clash.own, clash.experts)] : [])],
  });
}
