import { msg } from '../message';
import type { Method } from '../method';
import { comparisonMessages, figureName } from './rating-results';

const POLIT = 'Polit, Beck and Owen (2007)';

export const ratingMethods = {
  iCvi: {
    name: figureName.iCvi,
    explanation: msg(
      'The share of experts who endorse an item. It is compared with its threshold at two decimals, so 7 of 9 reaches 0.78.',
      '认可该条目的专家比例。与阈值比较时保留两位小数，因此 9 人中 7 人认可即达到 0.78。',
    ),
    formula: 'I-CVI = A / n',
    citation: POLIT,
  },
  modifiedKappa: {
    name: figureName.modifiedKappa,
    explanation: msg(
      'I-CVI corrected for chance: fair from 0.40, good from 0.60, excellent above 0.74.',
      '校正随机一致后的 I-CVI：0.40 起为一般，0.60 起为良好，高于 0.74 为优秀。',
    ),
    formula: 'κ* = (I-CVI − pc) / (1 − pc),  pc = C(n, A) / 2ⁿ',
    citation: POLIT,
  },
  aikenV: {
    name: figureName.aikenV,
    explanation: msg(
      "The mean rating as a share of the scale's range, with a 95% score interval.",
      '平均评分在量表全距中所处的比例，附 95% 得分区间。',
    ),
    formula: msg('V = (mean − lowest) / (highest − lowest)', 'V =（均值 − 最低分）/（最高分 − 最低分）'),
    citation: 'Penfield and Giacobbi (2004)',
  },
  cv: {
    name: figureName.cv,
    explanation: msg(
      'How far the experts differ about an item, relative to its mean. SD is the sample deviation.',
      '专家对同一条目的分歧相对于均值的大小。标准差为样本标准差。',
    ),
    formula: msg('CV = SD / mean', '变异系数 = 标准差 / 均值'),
  },
  sCviAve: {
    name: figureName.sCviAve,
    explanation: msg(
      'The mean I-CVI of the rated items. S-CVI/UA is the share that every expert endorsed.',
      '各条目 I-CVI 的平均值。S-CVI/UA 是全体专家一致认可的条目比例。',
    ),
    citation: POLIT,
  },
  kendallW: {
    name: figureName.kendallW,
    explanation: msg(
      'How alike the experts rank the items, from 0 to 1, corrected for ties. It uses the k items that all m experts rated.',
      '专家对各条目排序的一致程度，取值 0 至 1，已作同分校正。只使用全部 m 位专家均已评分的 k 个条目。',
    ),
    formula: 'W = 12·Σ(R − m(k+1)/2)² / (m²(k³−k) − m·Σ(t³−t))',
  },
  cvr: {
    name: figureName.cvr,
    explanation: msg(
      'From −1, where nobody calls the item essential, to 1, where all do. The count needed comes from an exact one-sided binomial test at 5%.',
      '取值从 −1（无人认为必要）到 1（全体认为必要）。临界人数来自 5% 水平的单侧精确二项检验。',
    ),
    formula: msg('CVR = 2·essential / n − 1', 'CVR = 2 × 认为必要的人数 / n − 1'),
    citation: 'Lawshe (1975); Ayre and Scally (2014)',
  },
  authority: {
    name: figureName.authority,
    explanation: msg(
      "From the experts' own answers: Ca sums their four grounds of judgment and Cs scores their familiarity. The scores are under Settings.",
      '来自专家自评：Ca 为四项判断依据的得分之和，Cs 为熟悉程度得分。赋值表见“设置”。',
    ),
    formula: '(Ca + Cs) / 2',
  },
  stability: {
    name: comparisonMessages.stability,
    explanation: msg(
      'For each unchanged item, the share of experts who gave the same rating in both rounds, averaged over the items.',
      '对每个未改动的条目，计算两轮评分相同的专家比例，再对各条目取平均。',
    ),
  },
} satisfies Record<string, Method>;
