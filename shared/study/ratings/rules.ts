// A rule is text, such as `mean>=3.5,cv<0.25`: conditions that must all hold. Of several rules, one must hold.
import { ruleMessages as words } from '../../messages/ratings/rules';
import { refuse } from '../../messages/refusal';
import type { Criterion, Scale, Thresholds } from '../records/rating-round';

export const RULE_FIGURES = [
  'mean',
  'median',
  'sd',
  'cv',
  'iqr',
  'fullScoreRate',
  'iCvi',
  'modifiedKappa',
  'aikenV',
] as const;
export const SIGNS = { '>=': '≥', '>': '>', '<=': '≤', '<': '<' } as const;

export type Condition = { sign: keyof typeof SIGNS; limit: number } & (
  { figure: (typeof RULE_FIGURES)[number] } | { figure: 'share'; from: number; to: number }
);

export type Rules = Pick<Thresholds, 'keep' | 'drop'>;

const AT_MOST_ONE: readonly Condition['figure'][] = [
  'share',
  'fullScoreRate',
  'iCvi',
  'modifiedKappa',
  'aikenV',
];
const CONDITION = /^([^<>=]+)(<=|>=|<|>)(-?\d*\.?\d+(?:e-?\d+)?)(%?)$/;

function parseCondition(text: string): Condition {
  const plain = text
    .normalize('NFKC')
    .replace(/\s/g, '')
    .replace('≥', '>=')
    .replace('≤', '<=')
    .replace(/[–−]/g, '-');
  const [, name = '', sign, digits, percent] = CONDITION.exec(plain) ?? refuse(words.unreadable(text));
  const test = { sign: sign as Condition['sign'], limit: Number(digits) / (percent ? 100 : 1) };
  const [, from, to = from] = /^share:(-?\d+)(?:-(-?\d+))?$/i.exec(name) ?? [];
  if (from) return { figure: 'share', from: Number(from), to: Number(to), ...test };
  const figure = RULE_FIGURES.find((known) => known.toLowerCase() === name.toLowerCase());
  return {
    figure: figure ?? refuse(words.unknownFigure(name, [...RULE_FIGURES, 'share:LOW-HIGH'])),
    ...test,
  };
}

export const parseRule = (rule: string): Condition[] => rule.split(/[,，]/).map(parseCondition);

/** `mean`, or `share:7-9`. */
export const figureKey = (condition: Condition): string =>
  condition.figure === 'share' ? `share:${condition.from}-${condition.to}` : condition.figure;

export const ruleText = (conditions: readonly Condition[]): string =>
  conditions.map((condition) => `${figureKey(condition)}${condition.sign}${condition.limit}`).join(',');

/** The rule as it is stored. One that cannot be meant on this scale is refused. */
export function checkedRule(rule: string, { low, high }: Scale): string {
  const conditions = parseRule(rule);
  for (const condition of conditions) {
    const text = ruleText([condition]);
    if (
      condition.figure === 'share' &&
      !(low <= condition.from && condition.from <= condition.to && condition.to <= high)
    )
      refuse(words.offScale(text, low, high));
    if (AT_MOST_ONE.includes(condition.figure) && condition.limit > 1) refuse(words.notAShare(text));
  }
  return ruleText(conditions);
}

/** On a yes/no scale the CV only restates the I-CVI, and depends on how the two answers are numbered. */
export const testsCv = ({ low, high }: Pick<Scale, 'low' | 'high'>): boolean => high - low > 1;

export function usualRule({ minCvi, maxCv }: Thresholds, scale: Pick<Scale, 'low' | 'high'>): string {
  return testsCv(scale) ? `iCvi>=${minCvi},cv<${maxCv}` : `iCvi>=${minCvi}`;
}

/** Whether items are kept, dropped or unresolved, and do not simply pass or fail. */
export const hasOwnRules = ({ keep, drop, byCriterion }: Thresholds): boolean =>
  Boolean(keep ?? drop ?? byCriterion);

/** The thresholds with this criterion's rules in the place of the round's. */
export function thresholdsUnder(thresholds: Thresholds, criterion: Criterion): Thresholds {
  const own = thresholds.byCriterion?.find((each) => each.criterion === criterion);
  return own ? { ...thresholds, keep: own.keep, drop: own.drop } : thresholds;
}

export function decides({ byCriterion }: Thresholds, criterion: Criterion): boolean {
  return !byCriterion?.some((each) => each.criterion === criterion && each.reportedOnly);
}

/** Every condition of the team's rules. */
export const conditionsOf = ({ keep = [], drop = [] }: Rules): Condition[] =>
  [...keep, ...drop].flatMap(parseRule);

export const MEAN_AND_CV: Rules = { keep: ['mean>=3.5,cv<0.25,fullScoreRate>0.2'] };
export const IN_AND_OUT: Rules = {
  keep: ['share:7-9>=0.7,share:1-3<0.15'],
  drop: ['share:1-3>=0.7,share:7-9<0.15'],
};

/** The presets that suit a scale. */
export function presetsFor(
  { low, high }: Scale,
  { relevantFrom }: Thresholds,
): Partial<Record<keyof typeof words.presets, Rules>> {
  return {
    contentValidity: {},
    ...(low === 1 && high === 5 && { meanAndCv: MEAN_AND_CV }),
    ...(low === 1 && high === 9 && { inAndOut: IN_AND_OUT, medianAndIqr: { keep: ['median>=7,iqr<=2'] } }),
    agreement: { keep: [`share:${relevantFrom}-${high}>=0.75`] },
  };
}
