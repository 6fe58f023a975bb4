import { listOf, msg, plural, type Message } from '../message';

/** The Focus group stage. */
export const focusMessages = {
  tabs: { discussion: msg('Discussion', '讨论'), log: msg('Change log', '修改记录') },
  emptyTitle: msg('No focus group yet', '还没有焦点小组'),
  emptyText: msg(
    'After a rating round, go through what failed and what experts suggested. Each decision changes the framework and is logged with its reason and who attended.',
    '评分轮次结束后，在此逐项讨论未通过的节点和专家的建议。每项决定都会修改框架，并连同理由和参会者一起记录。',
  ),
  needsTree: msg(
    'Build a framework first: a focus group decides about its nodes.',
    '请先建立框架：焦点小组讨论的是其中的节点。',
  ),
  start: msg('Start a focus group', '发起焦点小组'),
  another: msg('New focus group', '新建焦点小组'),
  editMeeting: msg('Edit details and attendees', '修改信息与参会者'),
  deleteMeeting: msg('Delete with its log (the tree stays)', '连同记录一并删除（框架不变）'),
  more: msg('More for this focus group', '本次焦点小组的更多操作'),
  date: msg('Date', '日期'),
  about: msg('Results to discuss', '讨论的评分结果'),
  noRound: msg('No rating round', '不针对评分轮次'),
  attendees: msg('Who attended', '参会者'),
  attended: (names: readonly string[]): Message =>
    names.length > 0
      ? msg(`Attended by ${listOf(names).en}`, `参会者：${listOf(names).zh}`)
      : msg('No attendees are recorded yet.', '尚未记录参会者。'),
  present: msg('Present', '投影模式'),
  stopPresenting: msg('Stop presenting', '退出投影'),

  agenda: msg('Agenda', '议程'),
  settledOf: (settled: number, all: number): Message =>
    msg(`${settled} of ${all} settled`, `已议 ${settled} 项，共 ${all} 项`),
  settled: msg('Settled', '已议'),
  open: msg('Open', '待议'),
  otherNode: msg('Discuss another node', '讨论其他节点'),
  addNode: msg('Add a node', '新增节点'),
  nothingFlagged: msg('Nothing is flagged', '没有待议事项'),
  nothingFlaggedText: msg(
    'No node failed and nobody made a suggestion. Choose any node to discuss, or add one.',
    '没有未通过的节点，也没有专家建议。您可以选择任一节点进行讨论，或新增节点。',
  ),
  previous: msg('Previous', '上一项'),
  next: msg('Next', '下一项'),
  suggestion: msg('Suggestion', '专家建议'),
  proposedBy: (count: number): Message =>
    msg(`Made by ${plural(count, 'expert')}.`, `由 ${count} 位专家提出。`),
  alreadyThere: msg('Already in this place', '此处已有'),
  ratedAs: (name: string, definition: string): Message =>
    msg(
      `Rated as "${name}"${definition && `: ${definition}`}`,
      `评分时为“${name}”${definition && `：${definition}`}`,
    ),
  notInTree: msg('It is not in the framework.', '该条目不在框架中。'),
  notRated: msg('It was not rated in this round.', '本轮未对其评分。'),
  comments: msg('Comments', '专家意见'),
  noComments: msg('Nobody commented.', '没有专家意见。'),
  quotes: msg('From the interviews', '访谈引文'),
  noQuotes: msg('No coded passage supports it.', '没有支持该节点的编码片段。'),

  decision: msg('Decision', '决定'),
  titleOf: (action: Message, name: string): Message => msg(`${action.en} "${name}"`, `${action.zh}“${name}”`),
  mergeWith: msg('Merge with', '与以下节点合并'),
  otherBranches: msg('Show other branches too', '同时显示其他分支'),
  newLineage: msg(
    'The result is new, and is rated afresh in the next round.',
    '结果是新的节点，需在下一轮重新评分。',
  ),
  partName: (number: number): Message => msg(`Name of part ${number}`, `第 ${number} 部分的名称`),
  partDefinition: (number: number): Message => msg(`Definition of part ${number}`, `第 ${number} 部分的定义`),
  anotherPart: msg('Add a part', '再加一部分'),
  beneath: msg('Place beneath', '置于其下'),
  topLevel: msg('The top level', '最上层'),
  dropsToo: (count: number): Message =>
    msg(`This also drops the ${plural(count, 'node')} beneath it.`, `其下的 ${count} 个节点将一并删除。`),
  record: msg('Record decision', '记录决定'),

  meeting: msg('Focus group', '焦点小组'),
  editReason: msg('Edit the reason', '修改理由'),
  exportLog: msg('Export change log', '导出修改记录'),
  noDecisions: msg('No decisions yet', '还没有决定'),
  noDecisionsText: msg(
    'What the group decides in the discussion is listed here.',
    '讨论中作出的决定将列在此处。',
  ),
  before: msg('Definition before', '修改前定义'),
  after: msg('Definition after', '修改后定义'),

  headline: (count: number): Message => msg(plural(count, 'decision'), `${count} 项决定`),
  toSettle: (count: number): Message =>
    msg(`Settle the ${plural(count, 'open point')} on the agenda.`, `请处理议程中 ${count} 个待议事项。`),
  did: {
    saveMeeting: msg('save focus group', '保存焦点小组'),
    deleteMeeting: msg('delete focus group', '删除焦点小组'),
    decide: msg('record decision', '记录决定'),
    restate: msg('edit reason', '修改理由'),
  },
};
