import { listOf, msg, plural, type Message } from '../message';

/** The parts of a report that belong to no stage. */
export const frameWords = {
  title: msg('Title', '题名'),
  summary: msg('Summary', '摘要'),
  introduction: msg('Introduction', '引言'),
  conduct: msg('Conduct of the study', '研究实施'),
  discussion: msg('Discussion', '讨论'),
  declarations: msg('Declarations', '声明'),
  furtherExhibits: msg('Further tables and figures', '补充图表'),
  details: msg('Details are given in {see}.', '详见{see}。'),
  matrices: msg('Comparison matrices', '判断矩阵'),
  nodes: msg('Definitions and sources', '定义与文献来源'),
  appendix: (letter: string): Message => msg(`Appendix ${letter}`, `附录 ${letter}`),
  appendixTitle: (label: Message, title: Message): Message =>
    msg(`${label.en}. ${title.en}`, `${label.zh}\u3000${title.zh}`),
  /** Opens a paragraph of the summary. */
  leadIn: (part: Message): Message => msg(`${part.en}.`, `${part.zh}：`),
  purpose: msg('Aim', '目的'),
};

const range = (least: number, most: number): string => (least === most ? `${least}` : `${least}–${most}`);

function byRound(figures: readonly string[]): Message {
  if (figures.length === 1) return msg(figures.join(), `为 ${figures.join()}`);
  return new Set(figures).size === 1
    ? msg(`${figures[0]} in every round`, `各轮均为 ${figures[0]}`)
    : msg(`${listOf(figures).en} in successive rounds`, `依次为 ${listOf(figures).zh}`);
}

export const summaryWords = {
  /** Coding that the team did together is no coder's. */
  coded: (transcripts: number, coders: number): Message =>
    msg(
      `The study drew on ${plural(transcripts, 'transcript')}, coded by ${coders > 0 ? plural(coders, 'coder') : 'the team'}.`,
      `由${coders > 0 ? ` ${coders} 位编码员` : '研究团队'}对 ${transcripts} 份访谈文本进行编码。`,
    ),
  rated: (rounds: number, least: number, most: number): Message =>
    rounds === 1
      ? msg(
          `In one round, ${plural(most, 'expert')} rated the items.`,
          `由 ${most} 位专家对条目进行一轮评分。`,
        )
      : msg(
          `Experts rated the items in ${rounds} rounds, with ${range(least, most)} answering in each.`,
          `开展 ${rounds} 轮专家咨询，每轮 ${range(least, most)} 位专家作答。`,
        ),
  met: (meetings: number, decisions: number): Message =>
    msg(
      `${meetings === 1 ? 'A focus group' : `${meetings} focus groups`} took ${plural(decisions, 'decision')} on the items.`,
      `召开 ${meetings} 次焦点小组会议，就条目作出 ${decisions} 项决定。`,
    ),
  compared: (experts: number): Message =>
    msg(
      `Pairwise comparisons by ${plural(experts, 'expert')} were turned into weights by the analytic hierarchy process.`,
      `根据 ${experts} 位专家的两两比较，用层次分析法确定权重。`,
    ),
  agreement: (measure: Message, value: string, interval: string | null): Message =>
    msg(
      `Between coders, ${measure.en.replace(/^(Pooled|Positive)/, (word) => word.toLowerCase())} was ${value}${interval ? `, 95% interval ${interval}` : ''}.`,
      `编码员之间的${measure.zh} 为 ${value}${interval ? `，95% 区间为 ${interval}` : ''}。`,
    ),
  responseRates: (rates: readonly string[]): Message =>
    msg(`The response rate was ${byRound(rates).en}.`, `专家积极系数${byRound(rates).zh}。`),
  authority: (values: readonly string[]): Message =>
    msg(
      `The experts’ authority coefficient was ${byRound(values).en}.`,
      `专家权威系数${byRound(values).zh}。`,
    ),
  passed: (passing: number, rated: number, isLastOfSeveral: boolean): Message =>
    msg(
      `Of ${plural(rated, 'item')} rated${isLastOfSeveral ? ' in the last round' : ''}, ${passing} met the criteria.`,
      `${isLastOfSeveral ? '末轮' : ''}接受评分的 ${rated} 个条目中，${passing} 个达到标准。`,
    ),
  consistency: (highest: string, matrices: number): Message =>
    matrices === 1
      ? msg(`The consistency ratio was ${highest}.`, `判断矩阵的一致性比率为 ${highest}。`)
      : msg(
          `The highest consistency ratio of a pooled matrix was ${highest}.`,
          `各合并判断矩阵的一致性比率最高为 ${highest}。`,
        ),
  wroteItems: (items: number): Message =>
    msg(`A bank of ${plural(items, 'item')} was assembled.`, `建立了包含 ${items} 道题目的题库。`),
  audited: msg('Automated scores were checked against experts’ scores.', '以专家评分为参照检验自动评分。'),
};

export const shapingWords = {
  edit: msg('What to edit', '编辑内容'),
  panes: { contents: msg('Contents', '内容与顺序'), statements: msg('Statements', '研究说明') },
  statementsLead: msg(
    'What only your team knows. A blank stays out of the report, and its checklist says “Not reported”.',
    '以下内容只有研究团队知道。留空的内容不会写入报告，报告清单中会注明“未报告”。',
  ),
  preview: msg('Preview', '预览'),
  open: (name: string): Message => msg(`Show what is in ${name}`, `展开“${name}”`),
  up: msg('Move up', '上移'),
  down: msg('Move down', '下移'),
  toAppendix: msg('Send to an appendix', '移至附录'),
  toBody: msg('Bring into the body', '移至正文'),
  inAppendix: msg('Appendix', '附录'),
  columns: msg('Choose columns', '选择列'),
  show: msg('Show in the preview', '在预览中查看'),
  ownMethods: msg('Your paragraphs under Methods', '“方法”中的自撰段落'),
  ownResults: msg('Your paragraphs under Results', '“结果”中的自撰段落'),
  copy: (label: string): Message => msg(`Copy ${label}`, `复制${label}`),
  copyForWord: msg('Copy for Word', '复制到 Word'),
  shape: msg('Shape the report', '调整报告'),
  undoShape: msg('shape the report', '调整报告'),
  undoWrite: msg('write in the report', '撰写报告内容'),
};
