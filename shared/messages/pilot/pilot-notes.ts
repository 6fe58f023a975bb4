import { levelMsg, literal } from '../levels';
import { listing } from '../listing';
import { listOf, msg, plural, sentences, type Message } from '../message';

type Names = readonly string[];

/** Why figures are missing, and what limits them. */
export const pilotNotes = {
  scaleGuessed: (low: number, high: number): Message =>
    msg(
      `The scale is taken to run from ${low} to ${high}, the lowest and highest answers.`,
      `量尺范围取最低和最高的作答，即 ${low} 至 ${high}。`,
    ),
  reworded: listing(
    'Answers to an earlier wording are left out for #.',
    '以下题目针对较早措辞的作答未计入：#。',
  ),
  needFacets: listing('An item without a {facet} is left out: #.', '以下题目没有所属{要素}，未计入：#。'),
  setAside: listing('Set aside, and so left out of the scale’s figures: #.', '以下题目已被搁置：#。'),
  constant: listing(
    'An item without two different answers is left out: #.',
    '以下题目没有两种不同的作答，未计入分析：#。',
  ),
  emptied: listing('No item is left in #.', '以下{要素}已没有可分析的题目：#。'),
  oneItem: listing(
    'A {facet} of one item has no reliability, AVE or HTMT, and is modelled without error: #.',
    '只有一道题目的{要素}没有信度、AVE 和 HTMT，建模时视为没有测量误差：#。',
  ),
  twoItems: listing(
    'A {facet} of two items has no alpha if one is deleted, and its loadings lean on the other {facets}: #.',
    '只有两道题目的{要素}没有删题后的 α，其载荷的估计依赖于其他{要素}：#。',
  ),
  fewRows: listing(
    'Alpha needs three respondents who answered all of a {facet}’s items, and is undefined for #.',
    'α 需要至少三人答完该{要素}的全部题目，以下{要素}的 α 无定义：#。',
  ),
  constantSum: listing(
    'Everyone has the same total, so alpha is undefined for #.',
    '所有人的总分相同，以下{要素}的 α 无定义：#。',
  ),
  silent: (count: number): Message =>
    msg(
      `${plural(count, 'row holds', 'rows hold')} no answer at all, and ${count === 1 ? 'is' : 'are'} in no figure but the number of respondents.`,
      `有 ${count} 行没有任何作答，只计入作答人数。`,
    ),
  incomplete: (complete: number, all: number): Message =>
    levelMsg(
      `Of ${all} respondents, ${complete} answered every item analysed. Correlations and factor models use those, and a {facet}’s alpha uses those who answered all of its items.`,
      `${all} 名作答者中有 ${complete} 名答完了全部所分析的题目。相关和因子模型使用这些作答，α 使用答完相应{要素}全部题目者的作答。`,
    ),
  smallSample: (rows: number, items: number, steady: { rows: number; perItem: number }): Message =>
    msg(
      `With ${plural(rows, 'complete respondent')} for ${plural(items, 'item')}, the factor models are tentative: a common rule asks for ${steady.rows}, and ${steady.perItem} for each item.`,
      `${items} 道题目只有 ${rows} 份完整作答，因子模型的结果仅供参考：常用标准是至少 ${steady.rows} 份，且每题至少 ${steady.perItem} 份。`,
    ),
  noResamples: msg(
    'There is no parallel analysis, as no random samples were drawn.',
    '未抽取随机样本，因此没有平行分析。',
  ),
  saturated: msg(
    'The model has no degrees of freedom, so it fits any data and its fit cannot be tested.',
    '模型的自由度为 0，对任何数据都能拟合，因此无法检验拟合度。',
  ),
  heywood: listing(
    'The exploratory factors explain all the variance of #, or more. The loadings of such a Heywood case are not to be trusted.',
    '探索性因子对以下题目方差的解释达到或超过全部（Heywood 情形），其载荷不可靠：#。',
  ),

  tooFewItems: msg(
    'Factor analysis needs at least two items whose answers vary.',
    '因子分析至少需要两道作答有差异的题目。',
  ),
  tooFewRows: (rows: number, needed: number): Message =>
    msg(
      `Factor analysis of these items needs at least ${needed} respondents who answered all of them, and there ${rows === 1 ? 'is' : 'are'} ${rows}. Collect more answers, or set aside the items that many skipped.`,
      `对这些题目作因子分析至少需要 ${needed} 名答完全部题目的作答者，目前只有 ${rows} 名。请收集更多作答，或搁置漏答较多的题目。`,
    ),
  constantWhereComplete: (names: Names, rows: number): Message =>
    msg(
      `The ${rows} respondents who answered every item all gave the same answer to ${listOf(names).en}, so there are no correlations. Collect more answers, or set that aside.`,
      `答完全部题目的 ${rows} 名作答者对 ${listOf(names).zh} 的作答完全相同，无法计算相关。请收集更多作答，或搁置相应题目。`,
    ),
  twins: listing(
    'The correlation matrix is singular, so no factors can be fitted. Set aside one item of each pair that correlates perfectly: #.',
    '相关矩阵奇异，无法拟合因子。以下各对题目完全相关，请各搁置其中一道：#。',
  ),
  dependent: msg(
    'The correlation matrix is singular, so no factors can be fitted: an item follows from others, as a total does, or too many rows are alike. Remove that item, or collect more answers.',
    '相关矩阵奇异，无法拟合因子：某道题目可由其他题目推出（如总分），或相同的作答行过多。请去掉该题，或收集更多作答。',
  ),
  tooManyFactors: (factors: number, items: number): Message =>
    msg(
      `${plural(items, 'item')} with these correlations cannot support ${plural(factors, 'exploratory factor')}. Ask for fewer, or use principal components.`,
      `这 ${items} 道题目的相关不足以提取 ${factors} 个探索性因子。请减少因子数，或改用主成分法。`,
    ),
  notSettled: (factors: number): Message =>
    msg(
      `The exploratory analysis did not settle with ${plural(factors, 'factor')}. Ask for fewer, or use principal components.`,
      `提取 ${factors} 个因子时，探索性分析未能收敛。请减少因子数，或改用主成分法。`,
    ),
  unidentified: levelMsg(
    'The confirmatory model has more unknowns than the items have correlations. Add items: a {facet} that stands alone needs three.',
    '验证性模型的待估参数多于题目间的相关数，模型无法识别。请增加题目：单独一个{要素}至少需要三道题目。',
  ),
  notConverged: msg(
    'The confirmatory model did not converge, so it has no figures. Collect more answers, and check for weak items and for reversed ones that are not marked.',
    '验证性模型未能收敛，因此没有结果。请收集更多作答，并检查是否有较弱的题目或未标记的反向题。',
  ),
  improper: (items: Names, closest?: { first: string; second: string }): Message =>
    sentences([
      msg(
        'The confirmatory solution is improper, and its figures should not be reported.',
        '验证性模型得到的是不当解，其结果不宜报告。',
      ),
      ...(items.length > 0
        ? [
            listing(
              'The residual variance is negative for #. A {facet} with such a Heywood case has no omega or AVE.',
              '以下题目的残差方差为负（Heywood 情形），其所属{要素}没有 ω 和 AVE：#。',
            )(items),
          ]
        : []),
      ...(closest
        ? [
            levelMsg(
              `The {facets}’ correlations are impossible together; the closest are ${literal(closest.first)} and ${literal(closest.second)}.`,
              `各{要素}间的相关不可能同时成立；最接近的是“${literal(closest.first)}”和“${literal(closest.second)}”。`,
            ),
          ]
        : []),
    ]),
};

export const pilotRefusals = {
  factorCount: (factors: number, items: number): Message =>
    msg(
      `There cannot be ${factors} factors of ${plural(items, 'item')}. Give a number from 1 to ${items}.`,
      `${items} 道题目无法提取 ${factors} 个因子。请输入 1 至 ${items} 之间的数。`,
      '--factors',
    ),
  noColumn: (names: Names): Message =>
    msg(
      `There is no column for ${listOf(names, 8).en}. Head a column with each item’s name or its exact wording.`,
      `没有 ${listOf(names, 8).zh} 对应的列。请以题目名称或题目原文作为列标题。`,
    ),
  twoColumns: (name: string): Message =>
    msg(`Two columns hold the item "${name}". Remove one.`, `有两列都是题目“${name}”。请删除其中一列。`),
  unreadable: (cell: string): Message =>
    msg(
      `"${cell}" is neither a number nor a label of the scale. Correct it, leave it blank, or give the scale.`,
      `“${cell}”既不是数字，也不是量尺的选项文字。请更正、留空，或设定量尺。`,
      '--scale',
    ),
  offScale: (cell: string, low: number, high: number): Message =>
    msg(
      `"${cell}" is not on the scale from ${low} to ${high}. Correct it, leave it blank, or name it as meaning no answer.`,
      `“${cell}”不在 ${low} 至 ${high} 的量尺范围内。请更正、留空，或将其指定为缺失值。`,
      '--missing',
    ),
  repeatedRespondent: (name: string, row: number): Message =>
    msg(
      `"${name}" answered on row ${row} too. Keep one row for each respondent.`,
      `“${name}”在第 ${row} 行也有作答。每位作答者请只保留一行。`,
    ),
  noItems: msg(
    'There are no rating-scale items. Give a table with the columns item, facet and reversed.',
    '没有量表题。请提供包含“题目”“要素”“反向计分”三列的表格。',
    '--items',
  ),
  noAnswers: msg('Nobody has answered the rating-scale items.', '量表题尚无人作答。'),
  unknownItem: (name: string): Message =>
    msg(
      `There is no rating-scale item "${name}". Correct the name.`,
      `没有名为“${name}”的量表题。请更正名称。`,
    ),
  needsReason: msg(
    'Say why the item is set aside. The report gives the reason.',
    '请说明搁置该题的理由，报告中将写明。',
  ),
  scaleOrder: msg('The scale’s lowest point must be below its highest.', '量尺的最低点必须小于最高点。'),
  labelCount: (points: number): Message =>
    msg(
      `The scale has ${points} points. Give a line for each, or none.`,
      `量尺共有 ${points} 个点。请为每个点各写一行，或全部留空。`,
    ),
  scalePoints: msg(
    'A form’s scale needs from 2 to 11 whole points. Change the scale.',
    '问卷的量尺须有 2 至 11 个整数点。请更改量尺。',
  ),
  scaleInUse: (low: number, high: number): Message =>
    msg(
      `A round was asked on the scale from ${low} to ${high}, so its ends cannot change.`,
      `已有轮次使用 ${low} 至 ${high} 的量尺，因此不能更改其两端。`,
    ),
  scaleTooNarrow: (low: number, high: number): Message =>
    msg(
      `The answers run from ${low} to ${high}, and the scale must hold them all.`,
      `已有作答的范围是 ${low} 至 ${high}，量尺必须包含全部作答。`,
    ),
  sameAnswers: (name: string): Message =>
    msg(`These answers were already imported, as "${name}".`, `这些作答已经以“${name}”的名称导入。`),
  notOnForm: msg(
    'The response gives an answer that is not on the round’s scale. Ask for the form to be filled in again.',
    '答卷中有不在本轮量尺上的作答。请对方重新填写问卷。',
  ),
};
