import { readingMessages, type Coefficient } from '../../messages/agreement/coefficients';
import type { Message } from '../../messages/message';

/** Keeps 0.6000000000000001 from counting as above 0.60. */
const ROUNDING = 1e-9;

/** The labels of Landis and Koch (1977). */
export function kappaReading(value: number | null): Message {
  if (value === null) return readingMessages.undefined;
  const { almostPerfect, substantial, moderate, fair, slight, none } = readingMessages.kappa;
  const bands = [
    [0.8, almostPerfect],
    [0.6, substantial],
    [0.4, moderate],
    [0.2, fair],
    [0, slight],
  ] as const;
  return bands.find(([floor]) => value > floor + ROUNDING)?.[1] ?? none;
}

/** Krippendorff's (2004) thresholds: .800 is reliable, .667 tentative. */
export function alphaReading(value: number | null): Message {
  if (value === null) return readingMessages.undefined;
  const { reliable, tentative, unreliable } = readingMessages.alpha;
  return value + ROUNDING >= 0.8 ? reliable : value + ROUNDING >= 0.667 ? tentative : unreliable;
}

/** Null for observed agreement, which has no conventional labels. */
export function coefficientReading(coefficient: Coefficient, value: number | null): Message | null {
  if (coefficient === 'percentAgreement') return null;
  return coefficient === 'krippendorffAlpha' ? alphaReading(value) : kappaReading(value);
}
