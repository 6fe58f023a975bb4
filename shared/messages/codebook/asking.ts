import { inLanguage, listOf, msg, plural, type Message } from '../message';

export const quoteWords = {
  any: msg('Any of these codes', '含任一编码（或）'),
  all: msg('All of these', '含全部编码（且）'),
  none: msg('None of these', '不含编码（非）'),
  findCode: msg('Find a code', '查找编码'),
  remove: (name: string): Message => msg(`Remove ${name} from the filter`, `从筛选条件中移除${name}`),
  words: msg('Containing the words', '包含文字'),
  speaker: msg('Speaker', '说话人'),
  speakers: {
    anyone: msg('Anyone', '不限'),
    interviewee: msg('Interviewees', '受访者'),
    interviewer: msg('Interviewers', '访谈者'),
  },
  anyValue: msg('Any', '不限'),
  byAttribute: msg('Filter by an attribute', '按属性筛选'),
  from: (name: string): Message => msg(`${name} from`, `${name}：不小于`),
  to: (name: string): Message => msg(`${name} up to`, `${name}：不大于`),
  starredOnly: msg('Starred only', '仅看星标'),
  clear: msg('Clear the filter', '清除筛选'),
  found: (quotes: number, people: number): Message =>
    msg(
      `${plural(quotes, 'quote')} from ${plural(people, 'interviewee')}`,
      `${quotes} 条引文，来自 ${people} 位受访者`,
    ),
  nothing: msg('No quote meets all of these conditions.', '没有同时满足这些条件的引文。'),
  star: msg('Star to publish', '加星标以供发表'),
  starHint: msg(
    'A starred quote goes into the report’s evidence table once its code is placed in the framework.',
    '编码归入框架后，其加星标的引文会列入报告的证据表。',
  ),
  starAsTeam: msg(
    'To star quotes for the report, switch to the whole team.',
    '如需为报告的引文加星标，请切换到全组。',
  ),
  moreContext: msg('More context', '更多上下文'),
  read: msg('Read in context', '结合上下文阅读'),
  quotes: msg('Quotes', '引文'),
  starred: msg('Starred', '星标'),
  starStep: msg('star a quote', '为引文加星标'),
  unstarStep: msg('remove a star', '取消星标'),
};

export const matrixWords = {
  by: msg('Columns', '列'),
  count: msg('Count', '计数'),
  title: (by: Message | string): Message =>
    typeof by === 'string'
      ? msg(`Codes by ${by}`, `编码 × ${by}`)
      : msg(`Codes by ${by.en.toLowerCase()}`, `编码 × ${by.zh}`),
  transcript: msg('Transcript', '访谈文本'),
  group: (name: Message | string, people: number): Message =>
    msg(`${inLanguage(name, 'en')} (n = ${people})`, `${inLanguage(name, 'zh')}（n = ${people}）`),
  lead: (counted: Message): Message =>
    msg(
      `${counted.en} of each code. A number opens its quotes.`,
      `各编码的${counted.zh}数。点击数字可查看相应引文。`,
    ),
  groupSize: msg(
    'n is the number of interviewees in the group whose interviews are coded.',
    'n 为该组中访谈已编码的受访者人数。',
  ),
  addAttributes: msg('Add attributes to compare groups', '添加属性以比较不同群体'),
  cell: (count: string, code: string, group: string): Message =>
    msg(`${count}: ${code} in ${group}`, `${count}：${group}中的${code}`),
};

export const pairWords = {
  title: msg('Codes that occur together', '编码共现'),
  caption: msg(
    'Passages in which two codes overlap. Columns carry the rows’ numbers.',
    '两个编码相互重叠的段落数。各列以行号表示。',
  ),
  strongest: (shown: number): Message =>
    msg(`The map shows the ${shown} codes of the most frequent pairs.`, `图中为共现最多的 ${shown} 个编码。`),
  listed: (shown: number, all: number): Message =>
    msg(
      `These are the first ${shown} of ${all} pairs. The saved table has them all.`,
      `此处为 ${all} 组中的前 ${shown} 组；保存的表格包含全部。`,
    ),
  none: msg('No two codes share any words yet.', '还没有任何两个编码相互重叠。'),
  with: msg('Pairs with a code named', '只看含此编码的组合'),
  first: msg('First code', '编码一'),
  second: msg('Second code', '编码二'),
  firstSegments: msg('Segments of the first', '编码一的片段'),
  secondSegments: msg('Segments of the second', '编码二的片段'),
  cell: (count: number, first: string, second: string): Message =>
    msg(`${count}: ${first} with ${second}`, `${count}：${first}与${second}`),
};

export const hitWords = {
  wholeWords: msg('Whole words', '全词匹配'),
  withoutInterviewer: msg('Leave out the interviewer', '不含访谈者的话'),
  tick: (place: number): Message => msg(`Select match ${place}`, `选择第 ${place} 处`),
  code: (count: number): Message =>
    count > 0
      ? msg(`Code ${plural(count, 'match', 'matches')}`, `为 ${count} 处编码`)
      : msg('Code the ticked matches', '为勾选处编码'),
  apply: msg('Apply the code', '应用编码'),
  unit: msg('What to code around each match', '每处的编码范围'),
  units: { sentence: msg('Its sentence', '所在句子'), turn: msg('Its whole turn', '所在话轮') },
  example: msg('The first would be', '第一处的范围'),
  needsCoder: msg('To code matches, choose who is coding.', '如需为搜索结果编码，请先选择编码员。'),
  chooseCode: msg('Choose a code from the list.', '请从列表中选择编码。'),
  willCreate: (name: string): Message => msg(`"${name}" will be a new code.`, `将新建编码“${name}”。`),
  coded: (count: number, name: string): Message =>
    count > 0
      ? msg(`Coded ${plural(count, 'passage')} as "${name}".`, `已将 ${count} 段编码为“${name}”。`)
      : msg(`Those passages already have "${name}".`, `这些段落已有编码“${name}”。`),
  step: msg('code search results', '为搜索结果编码'),
};

export const askingMessages = {
  unknown: (flag: string, name: string, known: readonly string[]): Message =>
    known.length > 0
      ? msg(
          `${flag}: the study has no "${name}". It has ${listOf(known, 10).en}.`,
          `${flag}：研究中没有“${name}”。现有：${listOf(known, 10).zh}。`,
        )
      : msg(
          `${flag}: the study has no "${name}", nor any other.`,
          `${flag}：研究中没有“${name}”，也没有其他可选项。`,
        ),
  ambiguous: (flag: string, name: string): Message =>
    msg(
      `${flag}: several coders each have a "${name}". Choose one with --coder.`,
      `${flag}：多位编码员各有一个“${name}”。请用 --coder 指定。`,
    ),
  badCondition: (condition: string): Message =>
    msg(
      `--having: "${condition}" is no condition. Write role=nurse or, for a number, years>=5 or years<=5.`,
      `--having：“${condition}”不是有效条件。请写成 role=nurse；数值可写成 years>=5 或 years<=5。`,
    ),
  saturation: (after: number | null, run: number): Message =>
    after === null
      ? msg('Saturation was not reached.', '尚未达到饱和。')
      : msg(
          `Saturation was reached at ${after} + ${run} interviews (Guest, Namey and Chen, 2020).`,
          `在 ${after} + ${run} 次访谈时达到饱和（Guest、Namey 和 Chen，2020）。`,
        ),
};
