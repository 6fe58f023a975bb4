import { GENERAL } from '../../measures/general';
import type { Measure } from '../../measures/measure';
import { asPrinted, RATINGS } from '../../measures/ratings';
import { sentences, type Message } from '../../messages/message';
import { fixed, percent } from '../../messages/numbers';
import { resultMessages } from '../../messages/ratings/rating-results';
import { ruleMessages as words, type verdictName } from '../../messages/ratings/rules';
import { failureReasons } from '../../messages/ratings/validity';
import {
  conditionsOf,
  decides,
  figureKey,
  hasOwnRules,
  parseRule,
  SIGNS,
  testsCv,
  thresholdsUnder,
  usualRule,
  type Condition,
  type RULE_FIGURES,
} from '../../study/ratings/rules';
import type { Criterion, RatingRound, Scale, Thresholds } from '../../study/records/rating-round';

export type Verdict = keyof typeof verdictName;

export type Figures = Record<(typeof RULE_FIGURES)[number], number | null> & {
  /** Those that the rules test, by such keys as `share:7-9`. */
  shares: Record<string, number | null>;
};

export interface Judgment {
  /** Null under a criterion that is only reported. */
  verdict: Verdict | null;
  /** Under the usual rule an item is said to pass or fail instead. */
  byOwnRules: boolean;
  /** What the rules test, which a short table shows. */
  tested: Condition[];
  passes: boolean;
  /** Why it is not kept; empty where it is. */
  reasons: Message[];
}

/** Floating-point noise must not move a figure that is exactly on its limit to either side. */
const NOISE = 1e-9;

export function measureOf(condition: Condition): Measure {
  if (condition.figure !== 'share') return { ...GENERAL, ...RATINGS }[condition.figure];
  return { key: figureKey(condition), name: words.share(condition.from, condition.to), format: percent };
}

export const isInPercent = ({ figure }: Pick<Condition, 'figure'>): boolean =>
  figure === 'share' || figure === 'fullScoreRate';

export const figureIn = (figures: Figures, condition: Condition): number | null =>
  condition.figure === 'share' ? (figures.shares[figureKey(condition)] ?? null) : figures[condition.figure];

/** Why the condition does not hold, or null where it does. */
function shortfall(figures: Figures, condition: Condition): Message | null {
  const { figure, sign, limit } = condition;
  const { name } = measureOf(condition);
  const exact = figureIn(figures, condition);
  if (exact === null) return words.isUndefined(name);
  const value = figure === 'iCvi' ? asPrinted(exact) : exact;
  const side = Math.abs(value - limit) <= NOISE ? '=' : value > limit ? '>' : '<';
  if (sign.includes(side)) return null;
  // With as many digits as show the limit whole, and the figure apart from it.
  const [print, least] = isInPercent(condition) ? [percent, 1] : [fixed, 2];
  const isWhole = (digits: number): boolean =>
    Math.abs(Number(limit.toFixed(digits + (least === 1 ? 2 : 0))) - limit) <= NOISE;
  let digits = least;
  while (digits < 8 && (!isWhole(digits) || (side !== '=' && print(value, digits) === print(limit, digits))))
    digits++;
  return words.misses(name, print(value, digits), words.missed[sign], print(limit, digits));
}

export function judgeItem(figures: Figures, scale: Scale, thresholds: Thresholds): Judgment {
  const { keep = [usualRule(thresholds, scale)], drop = [] } = thresholds;
  const basis = { byOwnRules: hasOwnRules(thresholds), tested: conditionsOf({ keep, drop }) };
  if (figures.iCvi === null)
    return { verdict: 'unresolved', ...basis, passes: false, reasons: [failureReasons.unrated] };
  const missedBy = (rules: readonly string[]): Message[][] =>
    rules.map((rule) => parseRule(rule).flatMap((condition) => shortfall(figures, condition) ?? []));
  const missed = missedBy(keep);
  const [keeps, drops] = [missed, missedBy(drop)].map((rules) => rules.some(({ length }) => length === 0));
  const verdict = keeps === drops ? 'unresolved' : keeps ? 'keep' : 'drop';
  const distinct = [...new Map(missed.flat().map((reason) => [reason.en, reason])).values()];
  return {
    verdict,
    ...basis,
    passes: verdict === 'keep',
    reasons: !keeps ? distinct : drops ? [words.bothHold] : [],
  };
}

/** Kept if every criterion that has rules keeps it, and dropped if any drops it. */
export function combined(verdicts: readonly (Verdict | null)[]): Verdict {
  return verdicts.includes('drop') ? 'drop' : verdicts.includes('unresolved') ? 'unresolved' : 'keep';
}

export function countVerdicts(entries: readonly { verdict: Verdict | null }[]): Record<Verdict, number> {
  const count = (wanted: Verdict): number => entries.filter(({ verdict }) => verdict === wanted).length;
  return { keep: count('keep'), drop: count('drop'), unresolved: count('unresolved') };
}

/** "mean ≥ 3.5 and CV < 0.25, or median ≥ 4". */
export function rulesInWords(rules: readonly string[]): Message {
  const inWords = (condition: Condition): Message =>
    words.condition(
      measureOf(condition).name,
      SIGNS[condition.sign],
      isInPercent(condition) ? `${Number((condition.limit * 100).toFixed(6))}%` : String(condition.limit),
    );
  return words.any(rules.map((rule) => words.all(parseRule(rule).map(inWords))));
}

/** Whether the I-CVI has a part in the verdict. Where it has none, its family of indices is not the team's protocol. */
export function usesCvi(thresholds: Thresholds): boolean {
  return (
    !thresholds.keep ||
    conditionsOf(thresholds).some(({ figure }) => figure === 'iCvi' || figure === 'modifiedKappa')
  );
}

/** How items on a scale of points are judged. */
export function pointRule(scale: Pick<Scale, 'low' | 'high'>, thresholds: Thresholds): Message {
  if (!hasOwnRules(thresholds) && testsCv(scale)) return resultMessages.rule(thresholds);
  const { keep = [usualRule(thresholds, scale)], drop } = thresholds;
  return sentences([
    ...(usesCvi(thresholds) ? [words.endorsing(thresholds.relevantFrom)] : []),
    words.stated(rulesInWords(keep), drop ? rulesInWords(drop) : null),
  ]);
}

export function passRule(
  { scale, thresholds }: Pick<RatingRound, 'scale' | 'thresholds'>,
  criterion: Criterion,
): Message {
  if (scale.kind === 'lawshe') return resultMessages.lawsheRule;
  return decides(thresholds, criterion)
    ? pointRule(scale, thresholdsUnder(thresholds, criterion))
    : words.reportedOnly;
}
