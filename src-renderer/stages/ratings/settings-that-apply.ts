import { usesCvi } from '@shared/analysis/ratings/verdicts';
import { THRESHOLD_SETTINGS as S } from '@shared/settings/ratings';
import { testsCv, thresholdsUnder } from '@shared/study/ratings/rules';
import type { Protocol } from '@shared/study/designs';
import type { Criterion } from '@shared/study/records/rating-round';

/** Lawshe's scale has its own test, and a team's own rules take the place of the I-CVI and CV. */
export function settingsThatApply({
  scale,
  criteria,
  thresholds,
}: Pick<Protocol, 'scale' | 'thresholds'> & {
  criteria: readonly Criterion[];
}): (typeof S)[keyof typeof S][] {
  if (scale.kind === 'lawshe') return [S.countCannotJudge];
  const rules = criteria.map((criterion) => thresholdsUnder(thresholds, criterion));
  const isUsual = rules.some(({ keep }) => !keep);
  return [
    S.relevantFrom,
    ...(isUsual ? [S.minCvi] : []),
    ...(rules.some(usesCvi) ? [S.minScaleCvi] : []),
    ...(isUsual && testsCv(scale) ? [S.maxCv] : []),
    S.countCannotJudge,
    S.boundaryValues,
  ];
}
