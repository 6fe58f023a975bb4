import { levelMsg } from '../levels';
import { msg, plural, type Message } from '../message';

export const scoringStatus = {
  start: msg('Import or type the values of the cases to score.', '请导入或录入评价对象的取值。'),
  weigh: msg('Finish the weights, or score with another weighting.', '请完成赋权，或改用其他赋权方法。'),
  scale: msg('Give the scale of the values, or add cases.', '请指定取值范围，或添加对象。'),
  headline: (cases: number): Message => msg(plural(cases, 'case'), `${cases} 个评价对象`),
};

export const scoringWords = {
  tabs: {
    ranking: msg('Ranking', '排序'),
    dimensions: levelMsg('By {dimension}', '各{维度}'),
    weightings: msg('Other weightings', '其他赋权方法'),
    values: msg('Values', '原始取值'),
  },
  emptyTitle: msg('Score real cases', '为实际对象评分'),
  emptyText: msg(
    'Give each ward, product or candidate a value on every indicator. The weights turn those into scores and a ranking.',
    '为每个科室、产品或候选人填写各指标的取值，即可按权重得出得分和排序。',
  ),
  noScores: msg('No scores yet', '尚无得分'),
  chooseMethod: msg('Choose the scale or weighting', '设置取值范围或赋权方法'),
  noTreeText: msg('Scoring needs a framework.', '评分需要先有框架。'),
  tableLayout: msg(
    'A row for each case, with its name first and a column for each end node of the framework. Where several people rated a case, give each a row and add a "rater" column.',
    '每行一个评价对象：第一列为名称，其后每个末级节点一列。若一个对象有多位评分者，请每人一行并添加“评分者”列。',
  ),
  templateName: msg('case-values', '评价对象'),
  found: (cases: number, leaves: number, all: number): Message =>
    msg(
      `${plural(cases, 'case')}, with values for ${leaves} of ${plural(all, 'indicator')}.`,
      `${cases} 个评价对象，涉及 ${all} 项指标中的 ${leaves} 项。`,
    ),
  replaces: (rows: number): Message =>
    msg(
      `${plural(rows, 'row')} already in the study will take these values.`,
      `研究中已有的 ${rows} 行将改用这些取值。`,
    ),
  addCases: msg('Add cases', '添加对象'),
  typeCase: msg('Type a case', '录入对象'),
  editCase: msg('Edit a case', '编辑对象'),
  raterHint: msg('Only where several people rate a case.', '仅在一个对象有多位评分者时填写。'),
  filled: msg('Values given', '已填项数'),
  removeRow: (name: string): Message => msg(`Remove ${name}`, `移除${name}`),
  removeAll: msg('Remove all cases', '移除全部对象'),
  method: msg('Method', '方法'),
  low: msg('Lowest value', '最低值'),
  high: msg('Highest value', '最高值'),
  lowerIsBetter: (count: number): Message =>
    msg(
      `Indicators on which lower is better: ${count === 0 ? 'none' : count}`,
      `越低越好的指标：${count} 项`,
    ),
  gradeName: (number: number): Message => msg(`Grade ${number}`, `第 ${number} 等级`),
  gradeMinimum: (number: number): Message => msg(`Minimum of grade ${number}`, `第 ${number} 等级的最低分`),
  addGrade: msg('Add a grade', '添加等级'),
  removeGrade: (number: number): Message => msg(`Remove grade ${number}`, `移除第 ${number} 等级`),
  saveWorkbook: msg('Scoring workbook with formulas', '带公式的评分工作簿'),
  saveRanking: msg('Ranking as CSV', '排序（CSV）'),
  saveDimensions: levelMsg('Scores by {dimension} as CSV', '各{维度}得分（CSV）'),
  saveValues: msg('Values as CSV', '原始取值（CSV）'),
  workbookName: msg('scoring', '评分工作簿'),
  computing: msg('Scoring the cases…', '正在计算得分…'),
  leafLead: msg('Choose another weighting under Method.', '如需改用其他赋权方法，请打开“方法”。'),
  rankOf: (rank: string, cases: number): Message =>
    msg(`Rank ${rank} of ${cases}`, `${cases} 个对象中排名 ${rank}`),
  covers: (share: string): Message => msg(`Rests on ${share} of the weight`, `覆盖 ${share} 的权重`),
  better: msg('Better cases', '名次靠前的对象'),
  worse: msg('Worse cases', '名次靠后的对象'),
  everyNode: msg('Every node', '全部节点'),
  did: {
    import: msg('import cases', '导入评价对象'),
    save: msg('save a case', '保存评价对象'),
    remove: msg('remove cases', '移除评价对象'),
    method: msg('change the scoring method', '更改评分方法'),
  },
};
