import { levelMsg } from '../levels';
import { listOf, msg, plural, type Message } from '../message';

export const itemTabs = {
  bank: msg('Bank', '题目'),
  blueprint: msg('Blueprint', '命题蓝图'),
  validation: msg('Validation', '题目评审'),
};

export const kindName = { ranking: msg('Ranking', '排序题'), ratingScale: msg('Rating scale', '量表题') };

export const originName = {
  'self-developed': msg('Self-developed', '自编'),
  adapted: msg('Adapted', '改编'),
};

export const itemsStatus = {
  headline: (items: number, validated: number): Message =>
    msg(`${plural(items, 'item')}, ${validated} validated`, `${items} 道题目，${validated} 道通过评审`),
  write: levelMsg(
    'Write or import items, each tied to one {facet}.',
    '编写或导入题目，每道题对应一个{要素}。',
  ),
  place: (count: number): Message =>
    levelMsg(`Choose a {facet} for ${plural(count, 'item')}.`, `请为 ${count} 道题目指定{要素}。`),
  revise: (count: number): Message =>
    msg(
      `Revise ${plural(count, 'item')} that fell short in validation.`,
      `请修订 ${count} 道评审未达标的题目。`,
    ),
  validate: (count: number): Message =>
    msg(`Have ${plural(count, 'item')} rated by evaluators.`, `请安排评审者评价 ${count} 道题目。`),
};

export const bankWords = {
  emptyTitle: msg('No items yet', '还没有题目'),
  emptyText: levelMsg(
    'An item puts a question about a scenario and asks for its options in order from best to worst, or is a statement to be rated. Each measures exactly one {facet}, so that results can be read {facet} by {facet}.',
    '每道题目就一个情境提问，要求将选项从最好到最差排序；也可以是一条供人评分的陈述。每道题只测量一个{要素}，因此可以逐个{要素}解读结果。',
  ),
  write: msg('Write an item', '编写题目'),
  importItems: msg('Import items', '导入题目'),
  asCsv: msg('Items as CSV', '题目（CSV）'),
  asWorkbook: msg('Items, versions and ratings as a workbook', '题目、版本与评审（工作簿）'),
  fileName: msg('items', '题目'),
  summary: (items: number, scenarios: number, facets: number): Message =>
    levelMsg(
      `${plural(items, 'item')}${scenarios > 0 ? ` · ${plural(scenarios, 'scenario')}` : ''} · ${plural(facets, '{facet}', '{facets}')}`,
      `${items} 道题目${scenarios > 0 ? ` · ${scenarios} 个情境` : ''} · ${facets} 个{要素}`,
    ),
  search: msg('Search items', '搜索题目'),
  everyFacet: levelMsg('Every {facet}', '全部{要素}'),
  needsFacet: levelMsg('Needs a {facet}', '需要指定{要素}'),
  formerFacet: (name: string): Message =>
    levelMsg(
      `Its {facet} “${name}” is not in the framework. Edit the item to choose another.`,
      `其{要素}“${name}”不在框架中。请编辑题目并另选{要素}。`,
    ),
  scenario: msg('Scenario', '情境'),
  scenarioHint: msg('Items with the same text share one scenario.', '情境文字相同的题目属于同一情境。'),
  kind: msg('Kind', '题型'),
  statement: msg('Statement', '陈述'),
  statementHint: msg(
    'Respondents say how far it fits them, on the scale set in Pilot.',
    '作答者按“预测试”中设定的量尺评价该陈述与自己的符合程度。',
  ),
  reversed: levelMsg('Reversed: agreeing means less of the {facet}', '反向计分：越同意，该{要素}的水平越低'),
  reversedMark: msg('Reversed', '反向计分'),
  question: msg('Question', '问题'),
  status: msg('Validation', '评审状态'),
  origin: msg('Origin', '来源类型'),
  source: msg('Source', '来源'),
  author: msg('Author', '命题人'),
  authorHint: msg('Never asked to rate this item.', '不会被邀请评价本题。'),
  noAuthor: msg('Not recorded', '未记录'),
  version: msg('Version', '版本'),
  versionNumber: (number: number): Message => msg(`Version ${number}`, `版本 ${number}`),
  earlierVersions: msg('Earlier versions', '历史版本'),
  restore: msg('Revise from this version', '以此版本为基础修订'),
  another: msg('Add an item to this scenario', '为此情境添加题目'),
  editItem: (name: string): Message => msg(`Edit ${name}`, `编辑 ${name}`),
  facetHint: levelMsg('There is no framework yet, so type its name.', '尚未建立框架，请直接输入{要素}名称。'),
  options: msg('Options, best first', '选项（最好的在前）'),
  optionsHint: msg(
    'This order is the key. Respondents see the options shuffled.',
    '此顺序即参考排序。作答者看到的选项顺序是打乱的。',
  ),
  optionAt: (place: number, count: number): Message =>
    place === 1
      ? msg('Best option', '最好的选项')
      : place === count
        ? msg('Worst option', '最差的选项')
        : msg(`Option in place ${place}`, `第 ${place} 位的选项`),
  addOption: msg('Add an option', '添加选项'),
  raise: (place: number): Message => msg(`Move option ${place} up`, `上移第 ${place} 个选项`),
  lower: (place: number): Message => msg(`Move option ${place} down`, `下移第 ${place} 个选项`),
  removeOption: (place: number): Message => msg(`Remove option ${place}`, `移除第 ${place} 个选项`),
  forAll: (others: number): Message =>
    msg(
      `Reword the scenario in its ${plural(others, 'other item')} too`,
      `同时修改该情境下另外 ${others} 道题目的情境文字`,
    ),
  newVersion: (number: number): Message =>
    msg(
      `This saves version ${number}, which has to be rated afresh. Answers already given stay with the wording they were given to.`,
      `将保存为版本 ${number}，须重新评审。已有的作答仍对应其作答时的措辞。`,
    ),
  newKey: msg(
    'Answers already given to this wording will be scored by the new order.',
    '针对当前措辞的已有作答将按新的参考排序计分。',
  ),
  revisionReason: msg('Reason for the revision', '修订理由'),
  importLayout: msg(
    'A row per item, with the columns item, facet and key (such as B>A>C). Optional: scenario, question, a column per option (A, B, C…), origin, source and author. For a rating-scale item, put its statement under question, leave the key blank and write yes or no in a column reversed. A row with the name of an existing item revises it.',
    '每道题一行，包含“题目”“要素”“参考排序”（如 B>A>C）三列。可选：“情境”“问题”、每个选项一列（A、B、C…）、“来源类型”“来源”“作者”。量表题请将陈述写在“问题”列，参考排序留空，并在“反向计分”列填写“是”或“否”。与现有题目同名的行将修订该题。',
  ),
  key: msg('Key', '参考排序'),
  effect: msg('On import', '导入后'),
  effects: {
    new: msg('New', '新增'),
    revised: msg('New version', '新版本'),
    same: msg('Same version', '版本不变'),
  },
  templateHeader: [
    msg('item', '题目'),
    msg('facet', '要素'),
    msg('scenario', '情境'),
    msg('question', '问题'),
    'A',
    'B',
    'C',
    msg('key', '参考排序'),
    msg('reversed', '反向计分'),
    msg('source', '来源'),
    msg('author', '作者'),
  ],
  templateRow: [
    msg('A friend tells you that she has lost her job.', '一位朋友告诉你她失业了。'),
    msg('What do you say first?', '你首先说什么？'),
    msg('Have you updated your CV?', '简历更新了吗？'),
    msg('I am sorry. How are you?', '真为你难过，你还好吗？'),
    msg('I saw it coming.', '我早就料到了。'),
  ],
  templateStatement: [msg('My mind wanders when others talk.', '别人说话时我常常走神。'), msg('yes', '是')],
  templateFacet: msg('Listening', '倾听'),
};

export const blueprintWords = {
  planned: msg('Planned number of items', '计划题目数'),
  coveredDetail: levelMsg('On {facets} with at least one item', '至少有一道题目的{要素}所占权重'),
  without: levelMsg('{Facets} without items', '没有题目的{要素}'),
  thin: levelMsg('Thin {facets}', '题目偏少的{要素}'),
  thinDetail: msg('One to four items: results are exploratory', '一至四道题目，结果仅供探索'),
  outOf: (facets: number): Message =>
    levelMsg(`of ${plural(facets, '{facet}', '{facets}')}`, `共 ${facets} 个{要素}`),
  noWeights: levelMsg(
    'Once every {facet} has a weight, the blueprint shows how many items each calls for.',
    '全部{要素}都有权重后，蓝图将显示每个{要素}应有的题目数。',
  ),
  gap: msg('Gap', '缺口'),
  short: (count: number): Message => msg(`${count} short`, `缺 ${count} 道`),
  none: msg('No items', '没有题目'),
  enough: msg('Enough', '充足'),
  writeFor: (facet: string): Message => msg(`Write an item for ${facet}`, `为${facet}编写题目`),
};

export const validationWords = {
  emptyTitle: msg('No items have been rated', '还没有题目经过评审'),
  emptyText: msg(
    'Evaluators other than an item’s author score its validity, reliability and neutrality from 1 to 5. An item with a mean under the threshold goes back for revision and is rated again.',
    '由命题人以外的评审者按 1 至 5 分评价题目的效度、信度和中立性。任一均值低于阈值的题目须修订并重新评审。',
  ),
  start: msg('Start a validation round', '发起题目评审'),
  create: msg('Start the round', '开始本轮'),
  importRatings: msg('Import ratings', '导入评分'),
  importLayout: msg(
    'A row per evaluator and item, with the columns item, evaluator, validity, reliability and neutrality. Optional: comment, version, round and threshold. The ratings become a new round.',
    '每位评审者对每道题一行，包含“题目”“评审者”“效度”“信度”“中立性”五列。可选：“意见”“版本”“轮次”“阈值”。评分将成为新的一轮。',
  ),
  templateName: msg('item ratings', '题目评分'),
  evaluator: msg('Evaluator', '评审者'),
  comment: msg('Comment', '意见'),
  which: msg('Items to rate', '待评题目'),
  unrated: (count: number): Message =>
    msg(`New and revised items (${count})`, `新题目和已修订的题目（${count} 道）`),
  notValidated: (count: number): Message =>
    msg(`Every item not yet validated (${count})`, `所有尚未通过评审的题目（${count} 道）`),
  all: (count: number): Message => msg(`All items (${count})`, `全部题目（${count} 道）`),
  threshold: msg('Threshold', '阈值'),
  thresholdOf: (threshold: number): Message =>
    msg(`Each of the three means must reach ${threshold}.`, `三项均值均须达到 ${threshold}。`),
  results: msg('Results of this round', '本轮结果'),
  revise: msg('Revise', '修订'),
  reviseItem: (name: string): Message => msg(`Revise ${name}`, `修订 ${name}`),
  awaiting: (names: readonly string[]): Message =>
    msg(`Waiting for revision: ${listOf(names, 8).en}.`, `有待修订：${listOf(names, 8).zh}。`),
  revisedSince: msg('Revised since', '此后已修订'),
};

export const itemActions = {
  add: msg('add item', '添加题目'),
  edit: msg('edit item', '编辑题目'),
  remove: msg('delete item', '删除题目'),
  importItems: msg('import items', '导入题目'),
  startValidation: msg('start validation round', '发起题目评审'),
  importRatings: msg('import item ratings', '导入题目评分'),
};

export const validationTerms = {
  byDimension: levelMsg('Item validation: means by {dimension}', '题目评审：各{维度}均值'),
  validated: msg('Validated', '通过评审'),
  revise: msg('Needs revision', '需要修订'),
  unrated: msg('Not rated', '未评审'),
};
