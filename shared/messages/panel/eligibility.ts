import { msg, type Message } from '../message';

export const eligibilityMessages = {
  title: msg('Eligibility', '入选条件'),
  lead: msg(
    'Rules flag who falls short. They never exclude anyone: you choose whom to invite.',
    '条件只标出不符合的人，不会自动排除任何人；邀请谁由您决定。',
  ),
  verdict: {
    eligible: msg('Eligible', '符合'),
    short: msg('Falls short', '不符合'),
    unknown: msg('Not known', '信息不全'),
  },
  asks: {
    'at-least': (subject: Message, minimum: number): Message =>
      msg(`${subject.en}: at least ${minimum}`, `${subject.zh}：不少于 ${minimum}`),
    lists: (subject: Message, minimum: number): Message =>
      msg(`${subject.en}: lists at least ${minimum}`, `${subject.zh}：至少列出 ${minimum} 项`),
    mentions: (subject: Message, words: readonly string[]): Message =>
      msg(`${subject.en}: mentions any of ${words.join(', ')}`, `${subject.zh}：包含${words.join('、')}之一`),
  },
  notGiven: (subject: Message): Message => msg(`${subject.en}: not given.`, `${subject.zh}：未填写。`),
  notANumber: (subject: Message, value: string): Message =>
    msg(`${subject.en}: "${value}" is not a number.`, `${subject.zh}：“${value}”不是数字。`),
  below: (subject: Message, value: string, minimum: number): Message =>
    msg(`${subject.en}: ${value}, below ${minimum}.`, `${subject.zh}：${value}，低于 ${minimum}。`),
  listsTooFew: (subject: Message, count: number, minimum: number): Message =>
    msg(
      `${subject.en}: lists ${count}, fewer than ${minimum}.`,
      `${subject.zh}：只列出 ${count} 项，少于 ${minimum} 项。`,
    ),
  mentionsNone: (subject: Message, value: string, words: readonly string[]): Message =>
    msg(
      `${subject.en}: "${value}" is none of ${words.join(', ')}.`,
      `${subject.zh}：“${value}”不属于${words.join('、')}。`,
    ),
  needsWords: msg('Enter at least one word that meets the rule.', '请至少输入一个符合条件的词。'),
  needsColumn: msg('Name the column that the rule tests.', '请填写该条件所检查的列名。'),

  none: msg('No eligibility rules yet', '还没有入选条件'),
  rules: msg('Rules', '条件列表'),
  unmet: msg('Who does not meet them yet', '不符合或信息不全的专家'),
  rule: msg('Rule', '条件'),
  requirement: msg('Requirement', '要求'),
  metBy: msg('Met by', '符合人数'),
  add: msg('Add rule', '添加条件'),
  edit: msg('Edit rule', '修改条件'),
  remove: msg('Remove rule', '删除条件'),
  addExamples: msg('Start from examples', '从示例开始'),
  name: msg('Name (optional)', '名称（可选）'),
  subject: msg('Looks at', '检查内容'),
  otherColumn: msg('Another column', '其他列'),
  heading: msg('Column heading', '列名'),
  headingHint: (known: readonly string[]): Message =>
    msg(
      `${known.length ? `The roster has ${known.join(', ')}. ` : ''}A new heading adds a column.`,
      `${known.length ? `名册中已有：${known.join('、')}。` : ''}输入新列名将新增一列。`,
    ),
  test: msg('Test', '判断方式'),
  tests: {
    'at-least': msg('Is a number of at least', '数值不少于'),
    mentions: msg('Mentions any of these words', '包含下列任一词语'),
    lists: msg('Lists at least so many entries', '列出的项数不少于'),
  },
  minimum: msg('Minimum', '最小值'),
  words: msg('Words, separated by commas', '词语（以逗号分隔）'),
  examples: {
    training: msg('Graduate training', '受过研究生教育'),
    degrees: ['PhD', 'Doctor', 'Doctorate', 'MD', 'Master', 'Masters', 'MSc', 'MA', 'MS', '博士', '硕士'],
    practice: msg("Three years' practice", '三年以上从业经历'),
    tools: msg('Hands-on use of three AI tools', '实际使用过三种 AI 工具'),
    toolsColumn: msg('AI tools', 'AI 工具'),
  },
};
