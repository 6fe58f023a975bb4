import { msg } from '../message';
import type { Method } from '../method';

/** How each figure of the weighting is computed. */
export const weightMethods = {
  globalWeight: {
    name: msg('Global weight', '全局权重'),
    explanation: msg(
      'Experts are pooled within each sibling set, which gives local weights. These are then multiplied down the tree, unrounded. Nodes with few siblings get larger global weights.',
      '先在每组同级节点内汇总专家意见，得到局部权重，再沿框架逐层相乘（不作舍入）。同级节点越少，全局权重往往越大。',
    ),
    formula: msg('global = local × parent’s global', '全局权重 = 局部权重 × 上级的全局权重'),
    citation: 'Saaty (1980)',
  },
  consistencyRatio: {
    name: msg('Consistency ratio (CR)', '一致性比率（CR）'),
    explanation: msg(
      'How far the judgments contradict each other, against what random answers would give. Pooling hides inconsistency, so look at each expert’s ratio too.',
      '衡量判断之间相互矛盾的程度，并与随机作答相比。汇总会掩盖不一致，因此还应查看每位专家的比率。',
    ),
    formula: 'CI = (λmax − n) / (n − 1);  CR = CI / RI',
    citation: 'Saaty (1980); Harker (1987)',
  },
  overallRatio: {
    name: msg('Overall consistency ratio', '层次总排序一致性比率'),
    explanation: msg(
      'The consistency of a whole level. Each sibling set counts by its parent’s global weight g, so it is undefined while a parent is unweighted.',
      '整个层级的一致性。各组按其上级的全局权重 g 加权，因此上级未赋权时无定义。',
    ),
    formula: 'CR = Σ g·CI / Σ g·RI',
    citation: 'Saaty (1980)',
  },
  gci: {
    name: msg('Geometric consistency index (GCI)', '几何一致性指标（GCI）'),
    explanation: msg(
      'The squared distance, on a log scale, between the m judgments and the weights that fit them best.',
      '在对数尺度上，m 个判断与最佳拟合权重之间的平方偏差。',
    ),
    formula: 'GCI = Σ (ln aᵢⱼ − ln wᵢ + ln wⱼ)² / (m − n + 1)',
    citation: 'Aguarón and Moreno-Jiménez (2003)',
  },
  consensus: {
    name: msg('Consensus', '共识度'),
    explanation: msg(
      'How alike the experts’ weights are: 1 where all are the same, 0 where each favours another item. H is Shannon entropy, and f the value of exp(−Hβ) at complete disagreement.',
      '各专家权重的相似程度：完全相同时为 1，各自偏向不同项目时为 0。H 为香农熵，f 为完全分歧时 exp(−Hβ) 的值。',
    ),
    formula: msg(
      '(exp(−Hβ) − f) / (1 − f);  Hβ = H(mean weights) − mean H',
      '(exp(−Hβ) − f) / (1 − f)；Hβ = H(平均权重) − H 的均值',
    ),
    citation: 'Goepel, AHP-OS',
  },
  bootstrap: {
    name: msg('Intervals and rank ranges', '区间与名次范围'),
    explanation: msg(
      'Whole experts are drawn with replacement and the whole tree is rebuilt, 1,000 times. The interval holds the middle 95% of a node’s weights, and the rank range the middle 95% of its ranks within its level.',
      '对专家整体有放回抽样并重建整棵树，共 1,000 次。区间为节点权重的中间 95%，名次范围为其在本层级名次的中间 95%。',
    ),
    citation: 'Efron and Tibshirani (1993)',
  },
} satisfies Record<string, Method>;
