import { readingOf } from '../../measures/measure';
import { FAIR_CORRELATION, SCORERS } from '../../measures/scorers';
import { auditReadings } from '../../messages/scorers/audit-results';
import type { Message } from '../../messages/message';
import type { Correlation } from '../../stats/correlation-test';
import type { PairedDifferences } from '../../stats/paired-differences';
import type { Interval } from '../../stats/resampling';

/** A bias of half the standard deviation of the experts' scores is large enough to change decisions. */
const LARGE_BIAS = 0.5;

export const excludesZero = (bounds: Interval | null): boolean =>
  bounds !== null && (bounds[0] > 1e-12 || bounds[1] < -1e-12);

/** Where every case fits a figure exactly, its interval has no width, and would claim certainty. */
export const isCollapsed = (bounds: Interval | null): boolean =>
  bounds !== null && bounds[1] - bounds[0] < 1e-9;

export const withWidth = (bounds: Interval | null): Interval | null => (isCollapsed(bounds) ? null : bounds);

export function isBiased({ bias, biasCi }: PairedDifferences, referenceSd: number | null): boolean {
  return excludesZero(biasCi) && Math.abs(bias ?? 0) >= LARGE_BIAS * (referenceSd ?? 0);
}

export function correlationReading({ value: r, ci }: Correlation, n: number): Message {
  if (r === null) return auditReadings.noCorrelation;
  const figure = auditReadings.figure(r, withWidth(ci), n);
  if (!excludesZero(ci)) return auditReadings.noClearCorrelation(figure);
  const strength = r > 0 ? readingOf(SCORERS.pearson, r) : null;
  return strength ? auditReadings.correlation(strength.label, figure) : auditReadings.reversed(figure);
}

/** An interval that includes zero shows a small bias only where it also leaves out every large one. */
export function biasReading(
  differences: PairedDifferences,
  referenceSd: number | null,
  r: number | null,
): Message[] {
  const { bias, biasCi } = differences;
  if (bias === null || biasCi === null) return [];
  if (isBiased(differences, referenceSd)) return [auditReadings.biased(bias, (r ?? 0) >= FAIR_CORRELATION)];
  if (isCollapsed(biasCi)) return [auditReadings.inStep(bias)];
  if (excludesZero(biasCi)) return [auditReadings.leans(bias, biasCi)];
  const isSmall = biasCi.every((bound) => Math.abs(bound) <= LARGE_BIAS * (referenceSd ?? 0));
  return [isSmall ? auditReadings.smallBias(bias, biasCi) : auditReadings.uncertainBias(bias, biasCi)];
}
