import { levelMsg } from '../levels';
import { namedOrCounted } from '../listing';
import { keepingLevels, msg, plural, verbatim, type Message } from '../message';
import { inFull, NO_VALUE } from '../numbers';

export const weightMethodName = {
  eigen: msg('Principal eigenvector', '特征向量法'),
  geometric: msg('Geometric mean', '几何平均法（方根法）'),
  sum: msg('Normalised column sums', '和积法'),
};

export const aggregateName = {
  judgments: msg('Geometric mean of judgments', '判断的几何平均'),
  priorities: msg('Arithmetic mean of priorities', '各专家权重的算术平均'),
};

export const randomIndexName = {
  'saaty-1980': verbatim('Saaty 1980'),
  'saaty-2005': verbatim('Saaty 2005'),
  chinese: msg('Chinese textbooks', '中文教材常用表'),
  'donegan-dodd': verbatim('Donegan–Dodd (AHPy)'),
  ahpsurvey: verbatim('ahpsurvey'),
  'alonso-lamata': verbatim('Alonso–Lamata (AHP-OS)'),
};

export const setStatusName = {
  weighted: msg('Weighted', '已赋权'),
  onlyChild: msg('Only child', '唯一下级'),
  equal: msg('Equal by choice', '指定等权'),
  unweighted: msg('Unweighted', '未赋权'),
  stale: msg('Stale', '已过时'),
};

/** What the set of categories is called, having no parent to be named after. */
export const topSetName = levelMsg('{Categories}', '{类别}');

/** Titles, headings and cells of the result tables. */
export const weightTableWords = {
  tree: msg('The weighted framework', '加权框架'),
  sets: msg('Consistency and consensus of each matrix', '各判断矩阵的一致性与共识度'),
  pooledMatrix: msg('Pooled matrix', '合并判断矩阵'),
  experts: msg('Experts', '专家'),
  expert: msg('Expert', '专家'),
  parent: msg('Members of', '所属上级'),
  basis: msg('What the local weights are made from', '局部权重的计算依据'),
  round: msg('Round', '轮次'),
  level: msg('Level', '层级'),
  status: msg('Status', '状态'),
  rankWithRange: msg('Rank (range)', '排序（范围）'),
  overallCr: msg('Overall CR', '总排序 CR'),
  withEveryone: msg('With every expert', '含全部专家'),
  withoutFlagged: msg('Without the flagged', '不含超标专家'),
  flagged: msg('Flagged', '超标'),
  highGci: msg('High GCI', 'GCI 偏高'),
  remarks: msg('Remarks and worst judgment', '备注及最不一致的判断'),
  excluded: (reason: string | null): Message =>
    reason ? msg(`Excluded (${reason}).`, `已排除（${reason}）。`) : msg('Excluded.', '已排除。'),
  revised: (count: number): Message => msg(`${count} revised.`, `已修改 ${count} 题。`),
  blanks: (count: number): Message => msg(`${plural(count, 'blank pair')}.`, `${count} 对空缺。`),
  suggests: (said: Message, suggested: Message): Message =>
    msg(`${said.en}. The rest suggest: ${suggested.en}.`, `${said.zh}。其余判断提示：${suggested.zh}。`),
};

interface Method {
  method: keyof typeof weightMethodName;
  aggregate: keyof typeof aggregateName;
  randomIndex: keyof typeof randomIndexName;
  excludeAbove: number | null;
}

/** How matrices are solved, in one line. */
export function methodInWords(
  { method, aggregate, randomIndex, excludeAbove }: Method,
  isPooled: boolean = true,
): Message {
  const [weights, pooling, table] = [
    weightMethodName[method],
    aggregateName[aggregate],
    randomIndexName[randomIndex],
  ];
  if (!isPooled)
    return msg(`${weights.en}; random index: ${table.en}`, `${weights.zh}；随机一致性指标：${table.zh}`);
  return msg(
    `${weights.en}; ${pooling.en.toLowerCase()}; random index: ${table.en}${excludeAbove === null ? '' : `; experts with CR above ${excludeAbove} left out`}`,
    `${weights.zh}；${pooling.zh}；随机一致性指标：${table.zh}${excludeAbove === null ? '' : `；排除 CR 大于 ${excludeAbove} 的专家`}`,
  );
}

/** "3 (2–5)": a rank and, where resampling moves it, its range. */
export function rankText({
  rank,
  rankRange,
}: {
  rank: number | null;
  rankRange: [number, number] | null;
}): string {
  if (rank === null) return NO_VALUE;
  return rankRange && rankRange[0] < rankRange[1]
    ? `${rank} (${rankRange[0]}–${rankRange[1]})`
    : String(rank);
}

type Names = readonly (Message | string)[];

const aboutSets = (write: (sets: Message) => Message): ((sets: Names) => Message) =>
  keepingLevels((sets: Names) => write(namedOrCounted(sets, 'sets')));

/** A note about some sibling sets, under their names. */
export const inSets = keepingLevels((sets: Names, note: Message): Message => {
  const names = namedOrCounted(sets, 'sets');
  return msg(`${names.en}: ${note.en}`, `${names.zh}：${note.zh}`);
});

/** An expert, with the sets in which something is true of them. */
export const withSets = keepingLevels((expert: string, sets: Names): Message => {
  const names = namedOrCounted(sets, 'sets');
  return msg(`${expert} (${names.en})`, `${expert}（${names.zh}）`);
});

/** Why a weighting command is refused, and why a figure is undefined or needs care. */
export const weightingMessages = {
  nothingToCompare: msg(
    'Choose at least one set of two or more siblings.',
    '请至少选择一组含两个或更多节点的同级节点。',
  ),
  reasonNeeded: msg(
    'Give the reason for the exclusion. It is reported with the weights.',
    '请填写排除理由，它会随权重一并报告。',
  ),
  noFramework: msg(
    'There is no framework to weight. A folder needs framework.csv or framework.xlsx, with the columns category, dimension and facet.',
    '没有可赋权的框架。文件夹中需要有 framework.csv 或 framework.xlsx，其中包含类别、维度、要素三列。',
  ),
  importedRound: msg('Imported comparisons', '导入的两两比较'),
  unnamedExpert: msg('Unnamed expert', '未署名专家'),

  flagged: keepingLevels((experts: Names, threshold: number): Message =>
    msg(
      `${plural(experts.length, 'expert has', 'experts have')} a consistency ratio above ${inFull(threshold)} and still ${experts.length === 1 ? 'counts' : 'count'}: ${namedOrCounted(experts, 'experts').en}.`,
      `${experts.length} 位专家的一致性比率大于 ${inFull(threshold)}，但仍计入：${namedOrCounted(experts, 'experts').zh}。`,
    ),
  ),
  pooledFlagged: (threshold: number): Message =>
    msg(
      `The pooled matrix has a consistency ratio above ${inFull(threshold)}.`,
      `汇总矩阵的一致性比率大于 ${inFull(threshold)}。`,
    ),
  overThreshold: keepingLevels((experts: Names, threshold: number): Message =>
    msg(
      `Left out for a consistency ratio above ${threshold}: ${namedOrCounted(experts, 'experts').en}.`,
      `因一致性比率大于 ${threshold} 而排除：${namedOrCounted(experts, 'experts').zh}。`,
    ),
  ),
  excluded: keepingLevels((expert: string, sets: Names, reason: string): Message =>
    msg(
      `${expert} is excluded from ${namedOrCounted(sets, 'sets').en}. Reason: ${reason}`,
      `已将 ${expert} 排除在${namedOrCounted(sets, 'sets').zh}之外。理由：${reason}`,
    ),
  ),
  countsAgain: (experts: Names): Message =>
    msg(
      `Earlier answers of ${namedOrCounted(experts, 'experts').en} were excluded. The answers given or changed since then count.`,
      `${namedOrCounted(experts, 'experts').zh} 先前的答案曾被排除，此后新给出或修改的答案已计入。`,
    ),
  corrected: (experts: Names): Message =>
    msg(
      `The team corrected answers of ${namedOrCounted(experts, 'experts').en}, and recorded why.`,
      `研究团队更正过 ${namedOrCounted(experts, 'experts').zh} 的答案，并记录了理由。`,
    ),
  allExcluded: msg(
    'Every expert is excluded, so the weights are undefined.',
    '所有专家均被排除，因此权重无定义。',
  ),
  unconnected: (experts: Names): Message =>
    msg(
      `Left out because their answers do not connect all members: ${namedOrCounted(experts, 'experts').en}.`,
      `以下专家的答案未能连接所有节点，已略去：${namedOrCounted(experts, 'experts').zh}。`,
    ),
  blanks: (blanks: number, pairs: number): Message =>
    msg(
      `${blanks} of ${pairs} pairs ${blanks === 1 ? 'is' : 'are'} unanswered. The ordinary random index flatters an incomplete matrix.`,
      `${pairs} 对比较中有 ${blanks} 对无人作答。常规随机一致性指标会高估残缺矩阵的一致性。`,
    ),
  untestable: msg(
    'The answers only just connect the items, so none could contradict another: CI, CR and GCI are undefined.',
    '答案恰好把各项连起来，彼此不可能矛盾，因此 CI、CR 和 GCI 无定义。',
  ),
  untestableExperts: keepingLevels((experts: Names): Message =>
    msg(
      `The consistency ratio is undefined for ${namedOrCounted(experts, 'experts').en}: with so few answers none could contradict another.`,
      `${namedOrCounted(experts, 'experts').zh} 的答案过少，彼此不可能矛盾，因此一致性比率无定义。`,
    ),
  ),
  noConsensus: msg(
    'Consensus is undefined for one expert or one item.',
    '只有一位专家或一个项目时，共识度无定义。',
  ),
  noWorstJudgment: msg(
    'Where an expert’s answers do not conflict, there is no worst judgment.',
    '专家的答案互不冲突时，不存在最不一致的判断。',
  ),
  triangle: msg(
    'With three items all three judgments conflict equally; the first is given as the worst.',
    '只有三项时，三个判断的冲突程度相同；此处列出第一个。',
  ),
  unweighted: aboutSets(({ en, zh }) =>
    msg(
      `No judgments count for these sets, so their weights and the global weights beneath them are undefined: ${en}.`,
      `以下各组没有可计入的判断，其权重及其下的组合权重无定义：${zh}。`,
    ),
  ),
  stale: aboutSets(({ en, zh }) =>
    msg(
      `These sets changed after they were weighted, so their weights are undefined until they are asked again: ${en}.`,
      `以下各组在赋权后发生了变动，重新比较之前权重无定义：${zh}。`,
    ),
  ),
  equal: aboutSets(({ en, zh }) =>
    msg(
      `Equal weights were chosen, not judged, for: ${en}.`,
      `以下各组的等权由研究者指定，并非专家判断：${zh}。`,
    ),
  ),
  kept: aboutSets(({ en, zh }) =>
    msg(
      `Judgments made before the set changed were reviewed and kept for: ${en}.`,
      `以下各组经复核后沿用了变动前的判断：${zh}。`,
    ),
  ),
  oneExpert: msg('Intervals are undefined with fewer than two experts.', '专家少于两位时，区间无定义。'),
  unmoved: (names: Names): Message =>
    msg(
      `Leaving out any one expert changes nothing, so no interval can be estimated for: ${namedOrCounted(names, 'inAll').en}.`,
      `剔除任何一位专家都不会改变结果，因此无法估计以下各项的区间：${namedOrCounted(names, 'inAll').zh}。`,
    ),
  oneJudge: aboutSets(({ en, zh }) =>
    msg(
      `These sets rest on one expert, so they have no consensus, the weights in and beneath them have no interval, and rank ranges leave out their uncertainty: ${en}.`,
      `以下各组只有一位专家，因此没有共识度，组内及其下的权重没有区间，名次范围也未包含其不确定性：${zh}。`,
    ),
  ),
  oneJudgeResampled: aboutSets(({ en, zh }) =>
    msg(
      `These sets rest on one expert, so they have no consensus and the intervals leave out their uncertainty: ${en}.`,
      `以下各组只有一位专家，因此没有共识度，区间也未包含其不确定性：${zh}。`,
    ),
  ),
  redrawn: (count: number): Message =>
    msg(
      `${plural(count, 'resample')} left a set without a judge and ${count === 1 ? 'was' : 'were'} drawn again.`,
      `${count} 次重抽样使某一组没有专家，已重新抽取。`,
    ),
  bootstrapped: msg(
    'These are the percentile bootstrap intervals that the release published. With fewer than about 12 experts they are too narrow.',
    '此处为该发布版本当时的百分位自助法区间。专家少于约 12 位时，这种区间偏窄。',
  ),
  noDraws: {
    oneExpert: msg(
      'Intervals and rank ranges are undefined with fewer than two experts.',
      '专家少于两位时，区间与名次范围无定义。',
    ),
    noResamples: msg(
      'Rank ranges are undefined with fewer than two resamples.',
      '重抽样少于两次时，名次范围无定义。',
    ),
    tooSparse: msg(
      'Rank ranges are undefined: the sets were judged by such different experts that almost every resample left one without a judge.',
      '名次范围无定义：各组的专家几乎互不重叠，绝大多数重抽样都会使某一组没有专家。',
    ),
  },
};
