import { listOf, msg, type Message } from '../message';
import { quotedList } from './tables';

/** Why a row or column is left out. A column holds one of these or a role, so no role may have one of these keys. */
export const leftOutAs = {
  ignored: msg('you asked', '按要求'),
  hidden: msg('hidden in the workbook', '在工作簿中隐藏'),
  title: msg('titles', '标题'),
  header: msg('part of the header', '表头'),
  section: msg('the heading of a block', '分段标题'),
  remark: msg('remarks', '备注'),
  summary: msg('computed summaries', '汇总数字'),
  decision: msg("the coders' decision", '商定结果'),
  bookkeeping: msg('bookkeeping', '记录信息'),
  background: msg('background', '背景信息'),
  prose: msg('comments or quoted text', '意见或原文'),
  descriptive: msg('descriptions', '说明文字'),
  unanswered: msg('unanswered', '无人作答'),
  offScale: msg('mostly off the scale', '多数取值不在量表范围内'),
  trialRun: msg('previews, tests or spam', '预览、测试或垃圾答卷'),
  answerKey: msg('the answer key', '参考答案'),
  unused: msg('not needed here', '此处用不到'),
};
export type Why = keyof typeof leftOutAs;

export const roleNames = {
  read: msg('Read', '读取'),
  unit: msg('Unit', '单元'),
  coder: msg('Coder', '编码员'),
  code: msg('Code', '编码'),
  variable: msg('Variable', '变量'),
  item: msg('Item', '条目'),
  expert: msg('Expert', '专家'),
  rating: msg('Rating', '评分'),
  criterion: msg('Criterion', '评价标准'),
  parent: msg('Heading above the item', '条目的上级'),
  comment: msg('Comment', '意见'),
  email: msg('E-mail', '电子邮箱'),
  authority: msg('Authority question', '权威程度问题'),
  count: msg('Count', '频数'),
  option: msg('Option', '选项'),
  case: msg('Case id', '案例编号'),
  score: msg('Score', '分数'),
  rater: msg('Expert or scorer', '专家或评分器'),
  facet: msg('Facet', '要素'),
  run: msg('Run', '运行次序'),
  text: msg('Text', '文本'),
  group: msg('Group', '分组'),
  outcome: msg('Outcome', '效标'),
  weight: msg('Weight', '权重'),
  definition: msg('Definition', '定义'),
};

export const layoutNames = {
  wide: msg('A grid', '行列表'),
  long: msg('A row for each answer', '每行一条记录'),
  variables: msg('Headings that name two things', '列名含两项信息'),
  blocks: msg('Blocks, one above another', '上下分段'),
  counts: msg('Counts by category', '各类别的频数'),
  crosstab: msg("Two coders' cross table", '两位编码员的交叉表'),
  sheets: msg('A sheet for each person', '每人一张工作表'),
};
export type Layout = keyof typeof layoutNames;

/** What a row or column is to the others. */
export const shapeNames = {
  least: msg('It always equals the least of the others.', '它总是等于其余各项的最小值。'),
  greatest: msg('It always equals the greatest of the others.', '它总是等于其余各项的最大值。'),
  median: msg('It always equals the median of the others.', '它总是等于其余各项的中位数。'),
  mode: msg('It always follows the majority of the others.', '它总是与其余各项的多数一致。'),
  mean: msg('It always equals the mean of the others.', '它总是等于其余各项的均值。'),
  centre: msg('It is always near the mean of the others.', '它总是接近其余各项的均值。'),
  sum: msg('It always equals the sum of the others.', '它总是等于其余各项之和。'),
  spread: msg('It always equals the spread of the others.', '它总是等于其余各项的差距。'),
  count: msg('It always equals the number of the others.', '它总是等于其余各项的个数。'),
  share: msg(
    'It always shows how many of the others reach some rating.',
    '它总是表示其余各项中有多少达到某一分值。',
  ),
  votes: msg('It always shows how many of the others agree.', '它总是表示其余各项中有多少彼此一致。'),
  agreement: msg('It always shows whether the others agree.', '它总是表示其余各项是否一致。'),
  foreign: msg("Its values are unlike the others'.", '它的取值与其余各项不同。'),
  blocks: msg('It is constant, or runs in sorted blocks.', '它的取值不变，或成段排列。'),
  name: msg("Its name is unlike the others'.", '它的名称与其余各项不同。'),
  background: msg('Such a heading usually holds background.', '这一列名通常是背景问题。'),
  key: msg('It has every answer right, as a key has.', '它的每个答案都正确，像是标准答案。'),
  apart: msg('It stands alone below the table.', '它单独位于表格下方。'),
};

const lower = ({ en }: Message): string => en.toLowerCase();
const aOne = (role: Message): string => `${/^[aeio]/.test(lower(role)) ? 'an' : 'a'} ${lower(role)}`;

export const questions = {
  column: (name: string, role: Message, sign: Message): Message =>
    msg(`is the column "${name}" ${aOne(role)}? ${sign.en}`, `“${name}”列是${role.zh}吗？${sign.zh}`),
  row: (name: string, sign: Message): Message =>
    msg(`is the row "${name}" data? ${sign.en}`, `“${name}”这一行是数据吗？${sign.zh}`),
  mark: (mark: string): Message =>
    msg(
      `does "${mark}" mean no answer? It is unlike every other value.`,
      `“${mark}”表示未作答吗？它与其他取值都不同。`,
    ),
  direction: (role: Message): Message =>
    msg(
      `is each row ${aOne(role)}? The header does not show it.`,
      `每一行是一位${role.zh}吗？从表头看不出方向。`,
    ),
  counts: msg(
    'are these counts? The rows share one sum, or the headings are ratings.',
    '这些是频数吗？各行的总和相同，或列名是评分等级。',
  ),
  frequencies: (name: string): Message =>
    msg(
      `does the column "${name}" count the units? Each combination of codes has one row.`,
      `“${name}”列是单元的个数吗？每种编码组合各占一行。`,
    ),
  crosstab: msg(
    'is this a cross table? Its rows and columns have the same labels.',
    '这是交叉表吗？行与列的名称相同。',
  ),
  pairs: (first: readonly string[], second: readonly string[]): Message =>
    msg(
      `does each heading name two things? They pair ${quotedList(first, 4).en} with ${quotedList(second, 4).en}.`,
      `每个列名都含两项信息吗？它们由${quotedList(first, 4).zh}与${quotedList(second, 4).zh}组合而成。`,
    ),
  blocks: msg(
    'does the table hold several blocks? Its labels repeat.',
    '此表是否分为几段？各行的名称重复出现。',
  ),
  blockColumn: (name: string): Message =>
    msg(`does the column "${name}" part the table into blocks?`, `“${name}”列是否把此表分成了几段？`),
  which: (role: Message): Message => msg(`which column holds the ${lower(role)}?`, `哪一列是${role.zh}？`),
  reversed: (cell: string): Message =>
    msg(
      `is the lowest number the best rating? One cell reads "${cell}".`,
      `最小的数字是最高评价吗？有单元格写作“${cell}”。`,
    ),
  levels: (names: readonly string[]): Message =>
    msg(
      `are ${quotedList(names).en} the levels of the framework?`,
      `${quotedList(names).zh}是框架的各个层级吗？`,
    ),
  serialJoin: (name: string): Message =>
    msg(
      `does "${name}" name the cases? It only counts the rows, so the files would be joined by their order.`,
      `“${name}”列是案例编号吗？它只是行的序号，各文件将按行序合并。`,
    ),
};

export const answers = {
  leaveOut: msg('leave it out', '略去'),
  counts: (role: Message): Message => msg(`it is ${aOne(role)}`, `它是${role.zh}`),
  highestFirst: msg('counts, from the highest rating down', '频数，从最高一级起'),
  areLevels: msg('they are, from the top down', '是，由高到低'),
  isData: msg('it is data', '它是数据'),
  noAnswer: msg('it means no answer', '表示未作答'),
  isValue: msg('it is a value like the others', '它是普通的取值'),
  each: (line: 'rows' | 'columns', role: Message): Message =>
    msg(`each ${line.slice(0, -1)} is ${aOne(role)}`, `每${line === 'rows' ? '行' : '列'}是一位${role.zh}`),
  are: (names: readonly string[], role: Message): Message =>
    msg(`${quotedList(names, 4).en} are the ${lower(role)}s`, `${quotedList(names, 4).zh}是${role.zh}`),
  layout: (layout: Layout): Message => msg(lower(layoutNames[layout]), layoutNames[layout].zh),
  blocks: (role: Message): Message => msg(`each block is ${aOne(role)}`, `每段是一项${role.zh}`),
  column: (name: string): Message => msg(`"${name}" does`, `是“${name}”列`),
  all: (count: number): Message => msg(`each of ${count} columns is a variable`, `${count} 列各是一个变量`),
  reversed: msg('turn the scale round', '反向计分'),
  asNumbered: msg('the numbers stand as they are', '按原数字计分'),
};

export const readingMessages = {
  /** Every one is listed, since whatever is left out by mistake must be seen. */
  leftOut: (line: 'rows' | 'columns', why: Why, names: readonly string[]): Message =>
    msg(
      `${line === 'rows' ? 'Rows' : 'Columns'} left out as ${leftOutAs[why].en}: ${quotedList(names, 200).en}.`,
      `已略去的${line === 'rows' ? '行' : '列'}（${leftOutAs[why].zh}）：${quotedList(names, 200).zh}。`,
    ),
  keptAsItems: (headings: readonly string[]): Message =>
    msg(
      `Read ${quotedList(headings).en} as rated, since the cells hold answers. If that is bookkeeping or a question about the expert, leave it out.`,
      `${quotedList(headings).zh}列的内容是作答，已按条目读取。若其实是记录信息或专家背景问题，请将其略去。`,
      '--ignore',
    ),
  direction: (subject: Message, person: Message, flag: string): Message =>
    msg(
      `The header does not show the direction, so each row was taken to be ${aOne(subject)}. If each row is ${aOne(person)}, say so.`,
      `从表头看不出方向，已按各行是${subject.zh}读取。若各行是${person.zh}，请另行指定。`,
      flag,
    ),
  readAs: (layout: Message): Message => msg(`Read as ${lower(layout)}.`, `已按“${layout.zh}”读取。`),
  noSuchRole: (role: string, roles: readonly string[]): Message =>
    msg(
      `No column of this table can be "${role}". The roles are ${listOf(roles).en}.`,
      `此表的列不能是“${role}”。可用的角色有 ${listOf(roles).zh}。`,
    ),
  noSuchPerson: (name: string, names: readonly string[]): Message =>
    msg(
      `Nobody is called "${name}". The table has ${quotedList(names).en}.`,
      `表中没有“${name}”，只有${quotedList(names).zh}。`,
    ),
  noRole: (role: Message, key: string, header: readonly string[]): Message =>
    msg(
      `There is no column "${key}". The header has ${quotedList(header).en}. Say which column it is, or add one.`,
      `缺少“${role.zh}”列。表头为${quotedList(header).zh}。请指定是哪一列，或添加该列。`,
      `--column ${key}=HEADING`,
    ),
  notACount: (value: string): Message =>
    msg(`"${value}" is not a count. Write a whole number.`, `“${value}”不是频数。请填写整数。`),
  blankName: msg(
    'The cell is blank, so this row does not say whose answer it holds, or to what. Fill it in.',
    '此单元格为空，无法确定该行记录的归属。请补填。',
  ),
  personTwice: (name: string): Message =>
    msg(
      `"${name}" appears twice, and one response counts for each person. Leave one out, or give two people different names.`,
      `“${name}”出现了两次，而每人只计一份。请略去其一；若是两个人，请改用不同的名称。`,
    ),
  noEffect: (flags: readonly string[]): Message =>
    msg(`No effect on what was read: ${flags.join(', ')}.`, `以下参数对读取没有影响：${flags.join('、')}。`),
};
