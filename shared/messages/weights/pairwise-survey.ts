import { aboutPair, type PairNames } from './comparison-files';
import { judgmentWithStrength } from './judgments';
import { msg, type Message } from '../message';
import { quotedList } from '../files/tables';

/** Importing pairwise comparisons from a survey tool. */
export const pairwiseSurveyWords = {
  title: msg('Import a survey export', '导入问卷平台数据'),
  layoutHint: msg(
    'One row for each expert. Columns whose headings name two siblings, such as "Timing vs Tact", are matched for you; you can match the others by hand.',
    '每位专家一行。标题中含两个同级节点名称的列（如“时机 vs 分寸”）会自动对应，其余可手动指定。',
  ),
  nameQuestion: msg('Your name', '姓名'),
  layouts: {
    signed: msg('Signed, −9 to 9', '带正负号，−9 至 9'),
    seventeen: msg('17 points, 9 is equal', '17 点量表，9 为同等'),
    which: msg('Which, then how much', '先选哪一项，再选程度'),
  },
  sides: {
    first: msg('The item named first', '题目中的前一项'),
    second: msg('The item named second', '题目中的后一项'),
  },
  choices: {
    first: msg('Codes for the first item', '表示前一项的编码'),
    second: msg('Codes for the second item', '表示后一项的编码'),
    equal: msg('Codes for equal', '表示同等的编码'),
  },
  expertColumn: msg('Experts’ names', '专家姓名所在列'),
  automatic: msg('Find by heading', '按标题识别'),
  matched: (found: number, pairs: number): Message =>
    msg(`Columns: ${found} of ${pairs} pairs matched`, `列的对应：${pairs} 对中已对应 ${found} 对`),
  pair: msg('Pair, as asked', '题目中的顺序'),
  continueColumns: msg(
    'Match the first pair, then continue in column order',
    '先指定第一对，其余按列的顺序依次对应',
  ),
  swap: msg('Swap sides', '交换前后'),
  columnRoles: [msg('Answer', '答案列'), msg('Strength', '程度列'), msg('Or strength', '另一程度列')],
  columnOf: (role: Message, pair: string): Message => msg(`${role.en}: ${pair}`, `${role.zh}：${pair}`),
  example: ({
    expert,
    left,
    right,
    written,
    value,
  }: PairNames & { written: string; value: number }): Message => {
    const { en, zh } = judgmentWithStrength(left, right, value);
    return msg(
      `${expert} answered "${written}" to ${left} vs ${right}. That is read as: ${en}.`,
      `${expert} 对“${left} vs ${right}”的答案是“${written}”，读作：${zh}。`,
    );
  },
  confirm: msg('Yes, that is what they meant', '是的，这正是专家的意思'),
  unconfirmed: msg(
    'Check the examples against your questionnaire and confirm them. The wrong direction would reverse the weights.',
    '请对照问卷核对示例并确认。方向弄反会使权重颠倒。',
  ),

  whichWay: (layout: string, items: readonly string[]): Message =>
    msg(
      `This is a survey export that compares ${quotedList(items).en}. Which item of a pair do low or negative numbers favour?`,
      `这是比较${quotedList(items).zh}的问卷数据。请选择较小的数或负数偏向哪一项。`,
      ['first', 'second']
        .map((side) => `\n  Add: --survey ${layout} --low-favours ${side}  (the item named ${side})`)
        .join(''),
    ),
  noItems: msg(
    'The headings do not show which items the survey compares. Name the items.',
    '无法从列名看出问卷比较的是哪些项目。请列出各项名称。',
    '--items',
  ),
  noColumns: msg(
    'No heading names a pair of siblings. Match the columns by hand.',
    '没有任何标题含有一对同级节点。请手动指定各列。',
  ),
  columnTwice: msg(
    'This column is matched more than once. Match each column to one pair.',
    '此列被重复指定。每列只能对应一对。',
  ),
  noCompleteSet: msg(
    'Nobody’s answers connect all the members of any set. Check the layout, and match more columns.',
    '没有任何专家的答案能连接某一组的全部节点。请检查存储方式并对应更多的列。',
  ),
  offScale: (pair: PairNames, cell: string, low: number, high: number): Message =>
    aboutPair(
      pair,
      msg(
        `"${cell}" is not a whole number from ${low} to ${high}. Correct it, or choose another layout.`,
        `“${cell}”不是 ${low} 至 ${high} 的整数。请改正，或另选存储方式。`,
      ),
    ),
  unknownChoice: (pair: PairNames, cell: string): Message =>
    aboutPair(
      pair,
      msg(
        `"${cell}" is not one of the two items or "equal". Enter it under exactly one of the codes.`,
        `“${cell}”既不是两项之一，也不是“同等”。请把它填入且只填入一种编码。`,
      ),
    ),
  twoStrengths: (pair: PairNames, cells: readonly string[]): Message =>
    aboutPair(
      pair,
      msg(
        `there are two strengths, ${quotedList(cells).en}. Keep one.`,
        `出现了两个程度：${quotedList(cells).zh}。请只保留一个。`,
      ),
    ),
  unmatched: (found: number, pairs: number): Message =>
    msg(
      `${found} of the tree’s ${pairs} pairs have a column; the others count as not asked.`,
      `框架的 ${pairs} 对比较中有 ${found} 对有对应的列，其余视为未提问。`,
    ),
  unfinished: (experts: readonly string[]): Message =>
    msg(
      `Answers without a strength, and sets too incomplete to weight, are left out for ${quotedList(experts).en}.`,
      `已略去${quotedList(experts).zh}未填程度的答案，以及过于残缺而无法赋权的组。`,
    ),
};
