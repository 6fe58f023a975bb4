import { msg, type Message } from '../message';

interface Definition {
  name: Message;
  formula: string;
  source: string;
}

/** The agreement coefficients, under their JSON keys and in the order they are shown. */
export const COEFFICIENTS = {
  percentAgreement: {
    name: msg('Observed agreement', '观察一致率'),
    formula: 'pₐ = mean of Σ rₖ(rₖ − 1) / (r(r − 1))',
    source: 'Gwet (2014)',
  },
  cohenKappa: {
    name: msg("Cohen's kappa", 'Cohen kappa 系数'),
    formula: 'κ = (pₒ − pₑ) / (1 − pₑ), pₑ = Σ pₖ₊ p₊ₖ',
    source: 'Cohen (1960); Fleiss, Cohen & Everitt (1969)',
  },
  linearKappa: {
    name: msg('Linear weighted kappa', '线性加权 kappa 系数'),
    formula: 'κ = (pₒ − pₑ) / (1 − pₑ), w = 1 − |xⱼ − xₖ| / range',
    source: 'Cohen (1968); Fleiss, Cohen & Everitt (1969)',
  },
  quadraticKappa: {
    name: msg('Quadratic weighted kappa', '二次加权 kappa 系数'),
    formula: 'κ = (pₒ − pₑ) / (1 − pₑ), w = 1 − ((xⱼ − xₖ) / range)²',
    source: 'Cohen (1968); Fleiss, Cohen & Everitt (1969)',
  },
  fleissKappa: {
    name: msg("Fleiss's kappa", 'Fleiss kappa 系数'),
    formula: 'κ = (pₐ − pₑ) / (1 − pₑ), pₑ = Σ πₖ²',
    source: 'Fleiss (1971); Gwet (2014)',
  },
  congerKappa: {
    name: msg("Conger's kappa", 'Conger kappa 系数'),
    formula: 'κ = (pₐ − pₑ) / (1 − pₑ), pₑ = mean of Σ pₖ(g) pₖ(h)',
    source: 'Conger (1980); Gwet (2014)',
  },
  brennanPrediger: {
    name: msg('Brennan–Prediger', 'Brennan–Prediger 系数'),
    formula: '(pₐ − 1/q) / (1 − 1/q)',
    source: 'Brennan & Prediger (1981)',
  },
  gwetAc1: {
    name: msg("Gwet's AC1", 'Gwet AC1 系数'),
    formula: 'AC1 = (pₐ − pₑ) / (1 − pₑ), pₑ = Σ πₖ(1 − πₖ) / (q − 1)',
    source: 'Gwet (2014)',
  },
  krippendorffAlpha: {
    name: msg("Krippendorff's alpha", 'Krippendorff alpha 系数'),
    formula: 'α = 1 − (N − 1) Σ oⱼₖ δⱼₖ / Σ nⱼ nₖ δⱼₖ',
    source: 'Krippendorff (2011)',
  },
} as const satisfies Record<string, Definition>;

export type Coefficient = keyof typeof COEFFICIENTS;

export const readingMessages = {
  undefined: msg('undefined', '无法计算'),
  kappa: {
    almostPerfect: msg('almost perfect agreement', '几乎完全一致'),
    substantial: msg('substantial agreement', '高度一致'),
    moderate: msg('moderate agreement', '中等一致'),
    fair: msg('fair agreement', '一致性一般'),
    slight: msg('slight agreement', '一致性很低'),
    none: msg('no better than chance', '不高于随机水平'),
  },
  alpha: {
    reliable: msg('reliable', '可靠'),
    tentative: msg('tentative conclusions only', '仅可得出初步结论'),
    unreliable: msg('not reliable', '不可靠'),
  },
};
