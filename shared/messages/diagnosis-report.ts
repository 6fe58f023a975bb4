import { listOf, msg, plural, type Message } from './message';

export const diagnosisReport = {
  title: msg('Ranking items and diagnosis', '排序题与诊断'),
  bank: (items: number, scenarios: number, facets: number, adapted: number): Message =>
    msg(
      `The bank held ${plural(items, 'ranking item')}${scenarios > 0 ? ` over ${plural(scenarios, 'scenario')}` : ''}, covering ${plural(facets, 'facet')}${adapted > 0 ? `; ${plural(adapted, 'item was', 'items were')} adapted from other sources` : ''}.`,
      `题库共有 ${items} 道排序题${scenarios > 0 ? `，分属 ${scenarios} 个情境` : ''}，覆盖 ${facets} 个要素${adapted > 0 ? `，其中 ${adapted} 道改编自其他来源` : ''}。`,
    ),
  validationMethod: (rounds: number, thresholds: readonly string[]): Message =>
    msg(
      `In ${plural(rounds, 'round')}, evaluators other than an item’s author scored its validity, reliability and neutrality from 1 to 5; an item was validated when each mean reached ${listOf(thresholds).en}, and a revised item had to be rated again.`,
      `在 ${rounds} 轮评审中，由命题人以外的评审者按 1 至 5 分评价题目的效度、信度和中立性；三项均值均达到 ${listOf(thresholds).zh} 即通过评审，修订后的题目须重新评审。`,
    ),
  validationResult: (validated: number, revise: number, unrated: number): Message =>
    msg(
      `In their current versions, ${plural(validated, 'item was', 'items were')} validated, ${revise} fell short and ${unrated} had not been rated.`,
      `就当前版本而言，${validated} 道题目通过评审，${revise} 道未达标，${unrated} 道尚未评审。`,
    ),
  allScored: msg(
    'Accuracy was computed over all items, validated or not.',
    '正确率按全部题目计算，不论是否通过评审。',
  ),
  groupResult: (group: string, respondents: number, accuracy: string): Message =>
    msg(
      `The accuracy of “${group}” (${plural(respondents, 'respondent')}) was ${accuracy}.`,
      `“${group}”（${respondents} 名作答者）的正确率为 ${accuracy}。`,
    ),
  lowestGap: (group: string, reference: string, node: string, gap: string, exploratory: boolean): Message =>
    msg(
      `Against “${reference}”, the lowest gap of “${group}” was on ${node}: ${gap}${exploratory ? ', an exploratory result' : ''}.`,
      `与“${reference}”相比，“${group}”差距值最低的是“${node}”：${gap}${exploratory ? '，该结果仅供探索' : ''}。`,
    ),
  gateResult: (profile: string, passed: number, checked: number): Message =>
    msg(
      `Of ${plural(checked, 'respondent')} checked against the profile “${profile}”, ${passed} passed every gate.`,
      `按门槛方案“${profile}”检查的 ${checked} 名作答者中，有 ${passed} 名通过了全部门槛。`,
    ),
  gatesByRespondent: (profile: string): Message =>
    msg(`Gates by respondent: ${profile}`, `各作答者的门槛结果：${profile}`),
  numbered: (number: number): Message => msg(`Respondent ${number}`, `作答者 ${number}`),
  numberedNote: msg(
    'Respondents are numbered in the order of their answers. † Fewer than five items.',
    '作答者按作答顺序编号。† 少于五道题目。',
  ),
  gapsOf: (group: string): Message =>
    msg(`Accuracy and gaps by node: ${group}`, `各节点的正确率与差距：${group}`),
  exploratoryNote: msg(
    '† Exploratory: fewer than five items have answers.',
    '† 有作答的题目少于五道，仅供探索。',
  ),
  mapCaption: msg('Accuracy of each group by category and dimension', '各组在各类别和维度上的正确率'),
};

export const validationTerms = {
  byDimension: msg('Item validation: means by dimension', '题目评审：各维度均值'),
  rated: msg('Rated', '已评审'),
  validated: msg('Validated', '通过评审'),
  revise: msg('Needs revision', '需要修订'),
  unrated: msg('Not rated', '未评审'),
};
