import { levelMsg } from '../levels';
import { listing as listingAll, namedOrCounted } from '../listing';
import { inLanguage, listOf, msg, plural, type Message } from '../message';
import { percent } from '../numbers';

type Names = readonly string[];

/** A long list is only counted: the tables mark each one. */
const listing = (en: string, zh: string): ((names: Names) => Message) =>
  listingAll(en, zh, (names) => namedOrCounted(names, 'inAll'));

export const diagnosisNotes = {
  rekeyed: listing(
    'The key was changed after answers were given to the same wording, and they are scored by the new key: #.',
    '以下题目在作答之后更改了参考排序而措辞未变，作答按新的参考排序计分：#。',
  ),
  oldWording: listing(
    'Some answers are to an earlier wording, and are scored by the key of that wording: #.',
    '以下题目有针对较早措辞的作答，按该措辞的参考排序计分：#。',
  ),
  superseded: listing(
    'Where a respondent answered several wordings, only the latest counts: #.',
    '作答者回答过以下题目的多个措辞版本，只计最新的版本：#。',
  ),
  needFacets: listing(
    'These items need a {facet}, and count in overall accuracy only: #.',
    '以下题目需要指定{要素}，目前只计入总体正确率：#。',
  ),
  // Notes go into the report, which names no person, so they count respondents and never list them.
  silent: ({ length: count }: Names): Message =>
    msg(
      `${plural(count, 'respondent')} answered nothing, and so ${count === 1 ? 'has' : 'have'} no scores.`,
      `有 ${count} 名作答者没有任何作答，因此没有得分。`,
    ),
  incomplete: ({ length: count }: Names): Message =>
    msg(
      `${plural(count, 'respondent')} answered only some of the items; the rest are missing, not wrong.`,
      `有 ${count} 名作答者只回答了部分题目；其余题目计为缺失而非答错。`,
    ),
  unanswered: listing('Some items have no answers: #.', '部分题目无人作答：#。'),
  withoutItems: listing(
    'Some {facets} have no items, and so no accuracy: #.',
    '部分{要素}没有题目，因此没有正确率：#。',
  ),
  groupWithoutAnswers: msg(
    'Where a group answered none of a node’s items, its accuracy and gap there are undefined.',
    '若某组未回答某节点下的任何题目，该组在此节点的正确率和差距无定义。',
  ),
  exploratory: (names: Names, enough: number): Message =>
    listing(
      `Results that rest on fewer than ${enough} answered items are exploratory: #.`,
      `有作答的题目少于 ${enough} 道的指标，其结果仅供探索：#。`,
    )(names),
  noDiscrimination: listing(
    'Discrimination needs three respondents and scores that vary, so it is undefined for some items: #.',
    '区分度需要至少三名作答者且得分有差异，部分题目的区分度无定义：#。',
  ),
  noWeights: levelMsg(
    'The {facets} have no weights, so there is no weighted score.',
    '{要素}尚无权重，因此没有加权得分。',
  ),
  unweighted: listing(
    'There is no weighted score for those who answered {facets} that have no weight: #.',
    '以下{要素}没有权重，回答过其题目的作答者没有加权得分：#。',
  ),
  partlyCovered: (least: number, most: number): Message => {
    const share = [...new Set([percent(least), percent(most)])].join('–');
    return levelMsg(
      `The {facets} with answers carry ${share} of the weight; weighted scores are rescaled to that share.`,
      `有作答的{要素}占总权重的 ${share}；加权得分已按该比例重新标定。`,
    );
  },
  noSuchReference: (name: string): Message =>
    msg(
      `The reference group "${name}" has no respondents, so there are no gaps.`,
      `参照组“${name}”没有作答者，因此没有差距。`,
    ),
  groupsOfOne: listing(
    'These groups have a single respondent, so their intervals treat the items as the sample: #.',
    '以下各组只有一名作答者，其区间以题目为样本：#。',
  ),
  loneAnswer: msg('One respondent on one item has no interval.', '单个作答者在单道题目上的结果没有区间。'),
  equalChanges: msg(
    'A change has no interval where only one respondent answered twice, or all changed by the same amount.',
    '若只有一名作答者两次都作答，或所有人的变化量相同，则该变化没有区间。',
  ),
  negative: (names: Names): Message =>
    listing(
      `${plural(names.length, 'item has', 'items have')} negative discrimination, and the key deserves another look: #.`,
      `有 ${names.length} 道题目的区分度为负，应复核其参考排序：#。`,
    )(names),
  otherItems: listing(
    'These groups did not answer the same items as the group they are compared with, so a difference may lie in the items: #.',
    '以下各组与其比较对象回答的题目不完全相同，差异可能来自题目本身：#。',
  ),
  gateWithoutAnswers: listing(
    'A gate on a node with no answers fails: #.',
    '没有作答的节点，其门槛判为未通过：#。',
  ),
  doesNotCertify: msg(
    'A static test diagnoses and does not certify: it shows where a respondent’s rankings depart from the experts’, not how they will behave in a live exchange.',
    '静态测验用于诊断，不能作为认证：它显示作答者的排序在何处偏离专家，而不能说明其在真实互动中的表现。',
  ),
};

export const diagnosisRefusals = {
  noAnswers: msg(
    'There are no answers to diagnose. Add responses.csv with the columns respondent, item and ranking.',
    '没有可供诊断的作答。请添加 responses.csv，包含 respondent、item 和 ranking 三列。',
  ),
  unknownGroup: (name: string, groups: Names): Message =>
    msg(
      `There is no group "${name}" to use as the reference. Choose from: ${listOf(groups, 10).en}.`,
      `没有可作为参照的“${name}”组。可选：${listOf(groups, 10).zh}。`,
    ),
  unknownProfile: (name: string, profiles: Names): Message =>
    profiles.length > 0
      ? msg(
          `There is no gate profile "${name}". Choose from: ${listOf(profiles, 10).en}.`,
          `没有名为“${name}”的门槛方案。可选：${listOf(profiles, 10).zh}。`,
        )
      : msg(
          `There is no gate profile "${name}", nor any other. Give a file with --gates.`,
          `没有名为“${name}”的门槛方案，也没有其他方案。请用 --gates 指定文件。`,
        ),
  nobodyToGate: (group: string): Message =>
    msg(
      `Everyone is in the reference group "${group}", so the gates would check nobody. Add other respondents, or use no reference group.`,
      `所有作答者都属于参照组“${group}”，门槛没有可检查的对象。请添加其他作答者，或不设参照组。`,
    ),
};

/** The words of the result tables. */
export const diagnosisTerms = {
  respondent: msg('Respondent', '作答者'),
  group: msg('Group', '组别'),
  defaultGroup: msg('all', '全体'),
  item: msg('Item', '题目'),
  exploratory: msg('Exploratory', '仅供探索'),
  overall: msg('Overall', '总体'),
  verdict: msg('Verdict', '结论'),
  passes: msg('Passes', '通过'),
  fails: msg('Fails', '未通过'),
  shortfall: {
    gone: msg('Not in the framework', '不在框架中'),
    noItems: msg('No items', '没有题目'),
    noAnswers: msg('No answers', '无作答'),
    fewAnswers: msg('Too few answers', '作答过少'),
    belowMinimum: msg('Below the minimum', '低于最低分'),
  },
  answered: msg('Answered', '已作答'),
  answeredParts: [msg('Items answered', '已作答题数'), msg('Items asked', '总题数')],
  tooFew: (answered: string): Message => msg(`Only ${answered} answered`, `仅作答 ${answered}`),
  failedGateNote: (share: string): Message =>
    msg(
      `* Below the minimum. A gate also fails unless ${share} of its items were answered.`,
      `* 低于最低分。相应题目中已作答的题目不足 ${share} 时，门槛同样判为未通过。`,
    ),
  changes: (from: Message | string, to: Message | string): Message =>
    msg(
      `Change of the same respondents from ${inLanguage(from, 'en')} to ${inLanguage(to, 'en')}`,
      `同一批作答者从“${inLanguage(from, 'zh')}”到“${inLanguage(to, 'zh')}”的变化`,
    ),
  byGroup: msg('Exact-order accuracy by group', '各组的完全排序正确率'),
  reliability: msg('Reliability of the test', '测验的信度'),
  everyone: msg('All respondents', '全部作答者'),
  byItem: msg('Accuracy by item', '各题的正确率'),
  itemStatistics: msg('Difficulty and discrimination', '难度与区分度'),
  byNode: (group: Message | string, withGaps: boolean): Message =>
    msg(
      `Accuracy${withGaps ? ' and gaps' : ''} across the framework: ${inLanguage(group, 'en')}`,
      `各指标的正确率${withGaps ? '与差距' : ''}：${inLanguage(group, 'zh')}`,
    ),
  asReference: (group: string): Message => msg(`${group} (reference)`, `${group}（参照组）`),
  gatesOf: (profile: string, isContinued: boolean): Message =>
    msg(
      `Gates: ${profile}${isContinued ? ', continued' : ''}`,
      `门槛：${profile}${isContinued ? '（续）' : ''}`,
    ),
  atLeast: (node: Message | string, minimum: string): Message =>
    msg(`${inLanguage(node, 'en')} ≥\u00a0${minimum}`, `${inLanguage(node, 'zh')} ≥\u00a0${minimum}`),
  bestAndWorstNote: msg(
    'Best right and worst right are the shares of answers with the first, and the last, option in its place.',
    '最佳项正确率和最差项正确率分别是首位、末位选项排对的作答所占比例。',
  ),
  exploratoryNote: msg(
    '† Exploratory: fewer than five items have answers.',
    '† 有作答的题目少于五道，仅供探索。',
  ),
};
