import { levelMsg } from '../levels';
import { keepingLevels, listOf, msg, plural, type Message } from '../message';

type Names = readonly (Message | string)[];

/** The Weights stage's screen. */
export const weightsStageWords = {
  tabs: {
    tree: msg('Tree', '权重树'),
    sets: msg('Sibling sets', '各组结果'),
    robustness: msg('Robustness', '稳健性'),
    rounds: msg('Rounds', '轮次'),
  },
  emptyTitle: msg('How much does each part matter?', '各部分有多重要？'),
  emptyText: msg(
    'Experts compare siblings two at a time, and their answers become weights. Send them a form, or bring comparisons that you already have.',
    '专家对同级节点作两两比较，由此得出权重。可以向专家发放问卷，也可以导入已有的比较结果。',
  ),
  noTreeText: msg(
    'Weights need a framework with at least two siblings. A single matrix can be analysed without one.',
    '赋权需要一个至少含两个同级节点的框架。单个判断矩阵则无需框架即可分析。',
  ),
  view: msg('View', '视图'),
  views: { bars: msg('Bars', '条形图'), sunburst: msg('Sunburst', '旭日图'), table: msg('Table', '表格') },
  exportLink: msg('Export JSON, CSV or a report', '导出 JSON、CSV 或报告'),
  resampling: msg('Resampling experts…', '正在对专家重抽样…'),
  setsWeighted: msg('Sets weighted', '已赋权的组'),
  experts: (count: number): Message => msg(plural(count, 'expert'), `${count} 位专家`),
  overallCr: keepingLevels((level: Message): Message =>
    msg(`Overall CR: ${level.en.toLowerCase()}`, `总排序 CR：${level.zh}`),
  ),
  setsTested: (tested: number, sets: number): Message =>
    msg(`${tested} of ${plural(sets, 'set')} could be tested`, `${sets} 组中有 ${tested} 组可检验`),
  ownFlagged: (flagged: number, experts: number): Message =>
    msg(
      `Pooled; ${flagged} of ${experts} experts are flagged`,
      `合并矩阵；${experts} 位专家中 ${flagged} 位超标`,
    ),
  upTo: (threshold: string): Message => msg(`Acceptable up to ${threshold}`, `不超过 ${threshold} 即可接受`),
  consistent: msg('Consistent', '一致'),
  inconsistent: msg('Inconsistent', '不一致'),
  inconsistentSets: (count: number): Message =>
    msg(`Inconsistent answers in ${plural(count, 'set')}`, `${count} 组存在不一致的判断`),
  staleSets: keepingLevels((sets: Names): Message =>
    msg(
      `Changed since weighting, and without weights until asked again: ${listOf(sets, 6).en}.`,
      `以下各组在赋权后发生了变动，重新比较之前没有权重：${listOf(sets, 6).zh}。`,
    ),
  ),
  unweightedSets: keepingLevels((sets: Names): Message =>
    msg(`Unweighted: ${listOf(sets, 6).en}.`, `尚未赋权：${listOf(sets, 6).zh}。`),
  ),
  unratedSets: keepingLevels((sets: Names): Message =>
    msg(
      `Unweighted until every member is rated: ${listOf(sets, 6).en}.`,
      `以下各组的节点全部评分后才有权重：${listOf(sets, 6).zh}。`,
    ),
  ),
  flaggedExperts: (names: Names): Message =>
    msg(
      `Inconsistent in at least one set, and still counted: ${listOf(names, 6).en}.`,
      `以下专家至少在一组中判断不一致，目前仍计入：${listOf(names, 6).zh}。`,
    ),
  awaited: keepingLevels((sets: Names): Message =>
    msg(
      `Waiting for the experts’ answers: ${listOf(sets, 6).en}.`,
      `正在等待专家作答：${listOf(sets, 6).zh}。`,
    ),
  ),
  seeRound: msg('See the round', '查看轮次'),
  askAgain: msg('Ask again', '重新比较'),
  review: msg('Review', '查看'),
  moreNotes: (count: number): Message =>
    msg(`${plural(count, 'note')} on these figures`, `关于这些数字的 ${count} 条说明`),

  set: msg('Sibling set', '同级组'),
  size: msg('Members', '节点数'),
  weight: msg('Weight', '权重'),
  multiplication: msg('The multiplication', '逐层相乘'),
  seeJudgments: msg('See the judgments behind it', '查看背后的判断'),
  allSets: msg('All sets', '全部同级组'),
  derivedMatrix: msg('Matrix from differences of means', '由均值之差构造的判断矩阵'),
  matrixLead: msg(
    'Each cell says how many times its row outweighs its column.',
    '每个单元格表示所在行是所在列的几倍。',
  ),

  exclude: msg('Exclude…', '排除…'),
  excludeTitle: (name: string): Message => msg(`Exclude ${name}`, `排除 ${name}`),
  excludeSubmit: msg('Exclude', '排除'),
  excludeHint: msg(
    'Their answers are kept, and the reason is reported with the weights. If they answer again, the new answers count.',
    '其答案会保留，理由将随权重一并报告。若该专家重新作答，新答案将计入。',
  ),
  scope: msg('Leave out of', '排除范围'),
  scopes: { set: msg('This set only', '仅本组'), everywhere: msg('Every set', '所有组') },
  include: msg('Count again', '恢复计入'),
  reask: msg('Save a re-ask form', '保存复问问卷'),
  reaskName: (round: string): Message => msg(`${round} (asked again)`, `${round}（复问）`),
  reaskAll: msg('Save re-ask forms', '保存复问问卷'),
  reaskHint: msg(
    'A re-ask form shows an expert only their worst pairs. Add the response under Rounds; it revises their earlier one.',
    '复问问卷只向专家呈现其最不一致的几对。请在“轮次”中添加回复，它会修订原有答案。',
  ),
  unweightedSet: msg(
    'No judgments count for this set, so it has no weights. Equal weights are never assumed.',
    '本组没有可计入的判断，因此没有权重。系统不会默认等权。',
  ),
  staleSet: msg(
    'This set changed after it was weighted. A change of members can reverse ranks, so the earlier judgments do not count.',
    '本组在赋权后发生了变动。成员变化可能导致排序逆转，因此原有判断不再计入。',
  ),
  equalSet: msg(
    'You chose equal weights for this set. They are reported as chosen, not judged.',
    '您为本组指定了等权。报告中会注明这是指定而非专家判断。',
  ),
  keptSet: msg(
    'You reviewed this set after it changed and kept the earlier judgments.',
    '本组变动后，您已复核并沿用了原有判断。',
  ),
  ask: msg('Ask experts', '请专家比较'),
  useEqual: msg('Use equal weights', '指定等权'),
  useEqualForAll: msg('Use equal weights for these', '为这些组指定等权'),
  keep: msg('Keep the earlier judgments', '沿用原有判断'),
  takeBack: msg('Take this back', '撤回此选择'),

  robustnessTitle: msg('How sure are the weights?', '权重有多可靠？'),
  noExperts: msg(
    'No weight rests on experts’ comparisons or ratings, so there is nothing to test.',
    '没有任何权重来自专家的两两比较或评分，因此无可检验。',
  ),
  sureTitle: msg('How sure is each weight?', '各权重有多可靠？'),
  sureLead: msg(
    'Weights are global, or local where marked, beneath an unweighted set. The last column names the expert whose absence would move the weight most, and by how much.',
    '此处为组合权重；上级未赋权的节点则标注为局部权重。最后一列是去掉后对该权重影响最大的专家及变化量。',
  ),
  weightShown: msg('Weight shown', '所示权重'),
  movedMost: msg('Moved most without', '影响最大的专家'),
  methodsTitle: msg('Would another method change the order?', '换一种方法，排序会变吗？'),
  order: msg('Order', '排序'),
  inUse: msg('In use', '当前方法'),
  sameOrder: msg('Same order', '排序不变'),
  reordered: (count: number): Message =>
    msg(`${plural(count, 'node changes', 'nodes change')} rank`, `${count} 个节点名次改变`),
  groupsTitle: msg('Do groups of experts differ?', '不同专家群体有差异吗？'),
  groupsCaution: msg(
    'With many nodes and small groups, some differences have a 95% interval that leaves out zero by chance. Read them as leads, not findings.',
    '节点多、群体小时，部分差值的 95% 区间不含零纯属偶然，请视为线索而非结论。',
  ),
  noColumns: msg(
    'Give the experts a field, or another column of the roster, to compare groups of them.',
    '请在专家名册中填写领域或其他属性，以便比较不同群体。',
  ),
  groupBy: msg('Group by', '分组依据'),
  undivided: (column: Message): Message =>
    msg(
      `The experts who count do not differ in "${column.en}", so there are no groups to compare.`,
      `计入的专家在“${column.zh}”上没有差别，因此没有可比较的群体。`,
    ),
  compareWith: (group: string): Message => msg(`Compare ${group} with`, `与${group}比较的群体`),
  differs: msg('Differs', '有差异'),

  newRound: msg('New round', '新建轮次'),
  roundName: (number: number): Message => msg(`Weighting round ${number}`, `赋权第 ${number} 轮`),
  startRound: msg('Start the round', '发起轮次'),
  freezes: msg('The round freezes the tree as it now stands.', '本轮将冻结当前的框架。'),
  setsToAsk: msg('Sibling sets to weight', '要赋权的同级组'),
  only: keepingLevels((level: Message): Message => msg(`${level.en} only`, `仅${level.zh}`)),
  aboveFacets: levelMsg('{Categories} and {dimensions}', '{类别}与{维度}'),
  setOption: keepingLevels((name: Message | string, pairs: number): Message =>
    msg(`${listOf([name]).en} (${plural(pairs, 'pair')})`, `${listOf([name]).zh}（${pairs} 对）`),
  ),
  design: msg('Pairs in large sets', '大组的配对方式'),
  designHint: msg(
    'A subset still connects every member and can still show inconsistency.',
    '部分配对仍能连接所有节点，也仍可检验一致性。',
  ),
  designs: {
    all: msg('Every pair', '全部配对'),
    three: msg('Each member in six pairs', '每个节点比较六次'),
    two: msg('Each member in four pairs', '每个节点比较四次'),
  },
  workload: ({ comparisons, minutes }: { comparisons: number; minutes: number }): Message =>
    msg(
      `${plural(comparisons, 'comparison')} for each expert, about ${plural(minutes, 'minute')}.`,
      `每位专家需比较 ${comparisons} 次，约 ${minutes} 分钟。`,
    ),
  noRounds: msg('No pairwise round yet', '还没有两两比较轮次'),
  questionnaire: msg('Save a questionnaire for a survey tool', '保存问卷平台用的题目'),

  enter: msg('Enter comparisons', '录入比较'),
  type: msg('Type a matrix', '录入判断矩阵'),
  typeLead: msg(
    'Type how many times each row outweighs each column: 3 if the row matters moderately more, 1/3 if the column does. The other half fills itself in. Leave an unanswered pair blank.',
    '请填写行是列的几倍：行稍微重要填 3，列稍微重要填 1/3。另一半会自动补全。未作答的留空。',
  ),
  typedRound: msg('Entered comparisons', '录入的两两比较'),
  expertHint: msg('A pseudonym from the panel, or a new one.', '专家组中已有的化名，或新的化名。'),
  cell: (left: string, right: string): Message => msg(`${left} against ${right}`, `${left}对${right}`),
  tableLayout: msg(
    'Rows of expert, parent, left, right and value, where the value is how many times left outweighs right, such as 3 or 1/3. One expert’s square matrix of a sibling set also works.',
    '每行包含专家、上级、左项、右项和比值，比值即左项是右项的几倍（如 3 或 1/3）。也可以导入一位专家对某一同级组的判断矩阵。',
  ),
  templateName: msg('comparisons', '两两比较'),
  templateExpert: msg('Expert 1', '专家 1'),
  whose: msg('Expert, if the table names none', '专家（表格未注明时）'),
  setsJudged: msg('Sets', '组数'),
  judgments: msg('Comparisons', '比较次数'),
  firstReading: msg('For example', '示例'),
  replaces: msg('Replaces earlier answers', '将替换原有答案'),
  withdrawn: msg('Withdrawn, left out', '已退出，不导入'),
  newPerson: msg('New to the panel', '新加入专家组'),
  lone: msg('Analyse a single matrix', '分析单个矩阵'),
  loneLayout: msg(
    'A labelled square matrix, rows of expert, left, right and value, or a survey export. It is analysed on its own, apart from the framework, and is not stored in the study.',
    '带行列名称的方阵，含专家、左项、右项、比值的明细表，或问卷平台导出的数据。它独立于框架单独分析，不会存入研究。',
  ),
  loneCoded: msg(
    'The headings do not name the items. List them, as in “A, B, C, D”, and give the heading of each column that compares A with B. The other pairs must follow in the order A–C, A–D, B–C, B–D, C–D.',
    '列名未写明比较的项目。请依次列出各项（如“A，B，C，D”），并填写比较 A 与 B 的各列列名。其余各对须按 A–C、A–D、B–C、B–D、C–D 的顺序排在其后。',
  ),
  saveResults: msg('Save the weights as CSV', '将权重保存为 CSV'),

  method: msg('Method', '方法'),
  otherSources: msg('Use ratings or typed weights', '用评分或手动指定权重'),
  sourceLead: msg(
    'A single set can differ: open it under Sibling sets.',
    '单个同级组可以例外：请在“各组结果”中打开该组。',
  ),
  setSource: msg('This set’s weights come from', '本组权重来源'),
  countEqually: msg('Equally', '专家等权'),
  byAuthority: msg('By authority (Cr)', '按权威系数（Cr）'),
  typeWeights: msg('Type the weights', '填写权重'),
  typeWeightsLead: msg(
    'Give each node its share of its parent, as 0.3 or as 30. The values of a set are divided by their sum.',
    '请填写各节点在其上级中所占的份额，如 0.3 或 30。每组数值将按其总和归一化。',
  ),
  sum: (total: number): Message => msg(`Sum: ${total}`, `合计：${total}`),

  did: {
    exclude: msg('exclude an expert', '排除专家'),
    include: msg('count an expert again', '恢复计入专家'),
    choose: msg('choose a set’s weights', '指定同级组的权重'),
    method: msg('change the weighting method', '更改赋权方法'),
    typeWeights: msg('type weights', '指定权重'),
    start: msg('start a pairwise round', '发起两两比较轮次'),
    type: msg('enter comparisons', '录入两两比较'),
    import: msg('import comparisons', '导入两两比较'),
  },
};
