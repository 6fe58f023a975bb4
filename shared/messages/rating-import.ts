import { inLanguage, msg, plural, type Message } from './message';
import { quotedList } from './tables';

export const ratingImportMessages = {
  title: msg('Import ratings', '导入评分'),
  layout: msg(
    'A row for each item and a column for each expert, or the reverse. Exports from Qualtrics, Google Forms and Wenjuanxing work as they are.',
    '每行一个条目、每列一位专家，或者相反。Qualtrics、Google 表单和问卷星导出的文件可直接使用。',
  ),
  templateName: msg('Ratings template', '评分表模板'),
  exampleItem: (number: number): Message => msg(`Item ${number}`, `条目 ${number}`),
  exampleExpert: (number: number): Message => msg(`Expert ${number}`, `专家 ${number}`),
  guess: msg('Guess from the ratings', '根据评分推测'),
  direction: msg('Each expert is', '每位专家是'),
  directions: {
    auto: msg('As the header shows', '按表头判断'),
    rows: msg('A row', '一行'),
    columns: msg('A column', '一列'),
  },
  words: msg('Words for the points, lowest first', '各级文字（从最低起）'),
  summary: (items: number, experts: number): Message =>
    msg(
      `${plural(items, 'item')} rated by ${plural(experts, 'expert')}`,
      `${experts} 位专家对 ${items} 个条目的评分`,
    ),
  unmatched: (count: number): Message =>
    msg(
      `${plural(count, 'item')} matched no node. Choose a node for each, or go on as shown below.`,
      `有 ${count} 个条目未能对应到节点。请逐项选择节点，或按下表所示继续。`,
    ),
  notCounted: (count: number): Message =>
    msg(
      `${plural(count, 'expert')} will be left out unless you choose otherwise below.`,
      `有 ${count} 位专家将不被计入；如需计入，请在下方另行选择。`,
    ),
  inFile: msg('In the file', '文件中的名称'),
  firstRatings: msg('First ratings', '前几个评分'),
  countsAs: msg('Counts as', '对应为'),
  countsAsFor: (name: string): Message => msg(`${name} counts as`, `${name} 对应为`),
  expertsTitle: msg('Experts', '专家'),
  expertsLead: msg(
    'A new expert takes the name shown as their pseudonym. If it is a real name, change it under Panel.',
    '新专家将以所示名称作为化名。若那是真实姓名，请在“专家组”中修改。',
  ),
  newExpert: msg('A new expert', '新专家'),
  looseItem: msg('An item outside the framework', '框架之外的条目'),
  leaveOut: msg('Leave out', '不导入'),
  withdrawn: msg('Has withdrawn', '已退出研究'),
  duplicate: msg('Already counted', '已计入'),
  answered: msg('Differs from their counted response', '与已计入的答卷不同'),
  sameAs: (name: string): Message => msg(`Same ratings as ${name}`, `评分与 ${name} 完全相同`),
  late: msg('The round is closed', '本轮已结束'),
  nothingChosen: msg(
    'Everything is left out. Choose at least one item and one expert.',
    '所有内容都被略去了。请至少选择一个条目和一位专家。',
  ),
  sameTarget: (names: readonly string[]): Message =>
    msg(
      `${quotedList(names).en} cannot count as the same. Leave one out or choose another.`,
      `${quotedList(names).zh}不能对应到同一项。请略去其一或另作选择。`,
    ),
  otherCriterion: msg(
    'The table rates a criterion that this round does not ask about. Import it as a new round.',
    '表中的评价标准不在本轮之内。请将其导入为新的一轮。',
  ),
};

export const questionnaireMessages = {
  menu: msg('Spreadsheets', '电子表格'),
  exportAll: msg('Export xlsx questionnaires', '导出 xlsx 问卷'),
  addReturned: msg('Add returned questionnaires', '添加收回的问卷'),
  importHere: msg('Import a table or survey export into this round', '将表格或问卷平台数据导入本轮'),
  drop: msg('Drop the filled-in xlsx questionnaires here.', '将填好的 xlsx 问卷拖到此处。'),
  fileName: (round: string): Message => msg(`${round} questionnaires`, `${round} 问卷`),
  file: msg('File', '文件'),
  ready: (ratings: number): Message => msg(plural(ratings, 'rating'), `${ratings} 个评分`),
  notInvited: msg('Not invited to this round', '未受邀参加本轮'),
  twice: msg('A second file from this expert', '同一专家的又一份文件'),
  count: (count: number): Message => msg(`Count ${plural(count, 'questionnaire')}`, `计入 ${count} 份问卷`),
  ratingsSheet: msg('Ratings', '评分'),
  moreSheet: msg('Further questions', '其他问题'),
  howTo: msg(
    'Fill in the empty columns and the second sheet, and leave the rest as it is. Returning this file shows your consent.',
    '请填写空白各列和第二张工作表，其余内容请勿改动。交回本文件即表示您同意参加。',
  ),
  legend: (criterion: Message, choices: readonly string[]): Message =>
    msg(`${criterion.en}: ${choices.join(' / ')}`, `${criterion.zh}：${choices.join(' / ')}`),
  expert: msg('Expert', '专家'),
  place: msg('Place in the framework', '在框架中的位置'),
  item: msg('Item', '条目'),
  definition: msg('Definition', '定义'),
  comment: msg('Comment', '意见'),
  lastRound: msg('Last round (rating × experts)', '上一轮（分值 × 人数）'),
  question: msg('Question', '问题'),
  answer: msg('Your answer goes here', '请在此列作答'),
  help: msg('How to answer', '填写说明'),
  groundQuestion: msg('Its part in your ratings:', '对您评分的影响：'),
  code: msg('Round code', '轮次代码'),
  leaveAsIs: msg('Leave this as it is.', '请勿改动。'),
  notOne: msg(
    "This is not one expert's questionnaire as Facetwork exported it. Import it as a table instead.",
    '这不是 Facetwork 导出的个人问卷。请改用表格导入。',
  ),
  otherRound: msg(
    'This questionnaire belongs to another round or study. Add it there.',
    '这份问卷属于另一轮次或另一项研究。请在相应位置添加。',
  ),
  alteredItem: (label: string): Message =>
    msg(
      `"${label}" is not an item of this round. Restore its name, or import the file as a table.`,
      `“${label}”不是本轮的条目。请恢复其名称，或改用表格导入。`,
    ),
};

export const typingMessages = {
  title: msg('Typed ratings', '评分录入表'),
  lead: msg(
    'Type up paper forms, or paste a block from a spreadsheet. Enter and the arrow keys move between cells; ? means "cannot judge". To add comments, fill in the expert\'s form under Responses.',
    '在此录入纸质问卷，或从电子表格粘贴一块数据。用回车键和方向键移动；? 表示“无法判断”。如需录入意见，请在“答卷”中打开该专家的问卷。',
  ),
  closed: msg(
    'This round is closed. Reopen it under Responses to type more.',
    '本轮已结束。如需继续录入，请在“答卷”中重新开放。',
  ),
  nobody: msg('Invite the experts whose ratings you will type.', '请先邀请要为其录入评分的专家。'),
  ownEntries: msg(
    "Shaded columns came from the experts' own forms and cannot be overtyped.",
    '带底色的列来自专家本人填写的问卷，不能改写。',
  ),
  grounds: msg('Grounds of judgment', '判断依据'),
  tooLarge: (rows: number, columns: number, roomDown: number, roomAcross: number): Message =>
    msg(
      `The pasted block is ${rows} by ${columns} cells, but from here there is room for ${roomDown} by ${roomAcross}. Copy only the ratings, or invite more experts.`,
      `粘贴的内容有 ${rows} 行 ${columns} 列，而从此处起只能容纳 ${roomDown} 行 ${roomAcross} 列。请只复制评分，或邀请更多专家。`,
    ),
  notAnAnswer: (
    text: string,
    expert: string,
    row: Message | string,
    [low, high]: readonly [number, number],
  ): Message =>
    msg(
      `"${text}" (${expert} on ${inLanguage(row, 'en')}) was not saved. Type a whole number from ${low} to ${high}.`,
      `“${text}”（${expert}，${inLanguage(row, 'zh')}）未保存。请输入 ${low} 至 ${high} 的整数。`,
    ),
  ownEntry: (name: string): Message =>
    msg(
      `${name} answered on their own form. To replace that, remove their response first.`,
      `${name} 的答卷由本人填写。如需替换，请先移除该答卷。`,
    ),
};
