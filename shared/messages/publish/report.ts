import { levelMsg } from '../levels';
import { listOf, msg, plural, type Message } from '../message';

/** The furniture of a report. */
export const documentWords = {
  locale: msg('en-GB', 'zh-CN'),
  table: (runs: readonly string[], count: number): Message =>
    msg(`${count > 1 ? 'Tables' : 'Table'} ${listOf(runs).en}`, `表 ${listOf(runs).zh}`),
  figure: (runs: readonly string[], count: number): Message =>
    msg(`${count > 1 ? 'Figures' : 'Figure'} ${listOf(runs).en}`, `图 ${listOf(runs).zh}`),
  note: msg('Note. ', '注：'),
  sentenceGap: msg(' ', ''),
  stopped: (sentence: string): Message => msg(`${sentence}.`, `${sentence}。`),
  caption: (text: string): Message => msg(`${text}.`, text),
  /** They join the brackets in which a sentence already ends. */
  withRemarks: (sentence: string, remarks: readonly string[]): Message =>
    msg(
      `${/ \([^()]+\)$/.test(sentence) ? `${sentence.slice(0, -1)}; ` : `${sentence} (`}${remarks.join('; ')}).`,
      `${sentence.endsWith('）') ? `${sentence.slice(0, -1)}；` : `${sentence}（`}${remarks.join('；').replace(/(?<=[表图录]) /g, '\u00a0')}）。`,
    ),
  sources: (measures: readonly string[]): Message =>
    msg(`Sources: ${measures.join(', ')}.`, `方法出处：${measures.join('、')}。`),
  references: msg('References', '参考文献'),
  contents: msg('Titles and notes', '表题与注释'),
};

/** What stands before the number of someone or something that a report does not name. */
export const aliasWords = [
  msg('Expert', '专家'),
  msg('Coder', '编码员'),
  msg('Rater', '评分者'),
  msg('Respondent', '受访者'),
  msg('Interview', '访谈'),
  msg('Case', '评价对象'),
];

/** "4 categories, 11 dimensions and 34 facets", leaving out a level that the tree lacks. */
export function shapeOf(nodes: readonly { level: string }[]): Message {
  const count = (level: string): number => nodes.filter((node) => node.level === level).length;
  const [category, dimension, facet] = [count('category'), count('dimension'), count('facet')];
  return listOf([
    ...(category > 0
      ? [levelMsg(plural(category, '{category}', '{categories}'), `${category} 个{类别}`)]
      : []),
    ...(dimension > 0
      ? [levelMsg(plural(dimension, '{dimension}', '{dimensions}'), `${dimension} 个{维度}`)]
      : []),
    ...(facet > 0 ? [levelMsg(plural(facet, '{facet}', '{facets}'), `${facet} 个{要素}`)] : []),
  ]);
}

export const reportWords = {
  methods: msg('Methods', '方法'),
  results: msg('Results', '结果'),
  synthetic: msg(
    'Synthetic data: the material behind this report is made up, and its figures support no finding.',
    '合成数据：本报告所依据的材料均为虚构，其中的数值不能支持任何研究结论。',
  ),
  release: (name: string, day: string): Message => msg(`Release ${name}, ${day}`, `发布版本 ${name}，${day}`),
  software: msg('Software', '分析软件'),
  computedWith: (engine: string): Message =>
    msg(`All analyses were done in Facetwork ${engine}.`, `统计分析采用 Facetwork ${engine} 完成。`),
  bootstrap: (resamples: number, seed: number): Message =>
    msg(
      `Resampling procedures used ${plural(resamples, 'resample')}, with seed ${seed}.`,
      `涉及重抽样的计算均重复 ${resamples} 次，随机种子为 ${seed}。`,
    ),
  dash: msg('In tables, a dash marks an undefined statistic.', '表中以短横线表示无法计算的数值。'),
  welch: msg('The interval of a difference is Welch’s.', '差值的区间采用 Welch 法。'),
  warnings: msg('Open points', '尚存问题'),
  warningsLead: msg(
    'The following were unresolved at the time of analysis.',
    '截至分析时，以下问题尚未解决。',
  ),
  number: msg('No.', '编号'),
  level: msg('Level', '层级'),
  /** "Round 1: text", for a title or a note. */
  about(subject: Message | string, text: Message): Message {
    const name = listOf([subject]);
    return msg(`${name.en}: ${text.en}`, `${name.zh}：${text.zh}`);
  },
};

/** Opens a replication package. */
export const replicationReadme = (name: string, command: string, synthetic: boolean): Message =>
  msg(
    `# ${name}: replication package\n\nThese are the study’s inputs as plain files.${synthetic ? ' They are synthetic.' : ''} To recompute its figures and its report, run this in the folder, or import the folder in the Facetwork app:\n\n    ${command}\n\nThe settings are in study.json. Rows that say where a code was applied count UTF-16 units of the transcript from 0.\n`,
    `# ${name}：复现包\n\n这里以普通文件的形式保存了本研究的输入数据。${synthetic ? '这些数据为合成数据。' : ''}如需重新计算各项数值并生成报告，请在本文件夹中运行以下命令，或在 Facetwork 应用中导入本文件夹：\n\n    ${command}\n\n各项设置见 study.json。编码位置按访谈文本的 UTF-16 单位从 0 起计。\n`,
  );
