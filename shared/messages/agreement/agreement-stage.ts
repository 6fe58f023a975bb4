import { levelMsg } from '../levels';
import { msg, plural, type Message } from '../message';

export const agreementTabs = {
  results: msg('Results', '结果'),
  disagreements: msg('Disagreements', '分歧'),
  runs: msg('Kept runs', '已存检验'),
  sorting: msg('Sorting test', '归类检验'),
  table: msg('Table', '表格'),
  team: msg('Team', '团队'),
};

export const agreementStatus = {
  figure: (procedure: Message, name: Message, value: string): Message =>
    msg(`${name.en} ${value} (${procedure.en.toLowerCase()})`, `${name.zh} ${value}（${procedure.zh}）`),
  begin: msg(
    'Have two coders finish the same transcripts, or import a table of codes.',
    '请两位编码员完成相同的访谈文本，或导入编码表格。',
  ),
  keep: msg('Review the disagreements, and keep the result as a run.', '查看分歧，并保存本次检验。'),
  revise: msg(
    'Agreement is low. Revise the codebook and test again.',
    '一致性偏低。请修订编码手册后再次检验。',
  ),
  awaiting: (count: number): Message => msg(`${plural(count, 'pack')} out`, `${count} 份编码包尚未回传`),
  importReturns: msg('Import the coders’ returns.', '导入编码员的回传文件。'),
  saveReturn: msg('Finish your task, then save a return for the lead.', '完成任务后，为负责人保存回传文件。'),
};

export const resultWords = {
  emptyTitle: msg('Do your coders agree?', '编码员之间是否一致？'),
  emptyText: msg(
    'Kappa appears here once two coders have marked the same transcript finished. They can code on this computer or in a coder pack. If the coding was done elsewhere, import it.',
    '两位编码员将同一份访谈文本标记为已完成后，此处即显示 kappa。他们可以在本机编码，也可以使用编码包。若编码已在别处完成，请导入。',
  ),
  goCode: msg('Code transcripts', '去编码'),
  importProject: msg('Import a project', '导入项目'),
  source: msg('Showing', '显示'),
  live: msg('The coding as it stands', '当前的编码'),
  procedure: msg('Procedure', '检验方式'),
  unit: msg('Unit', '单位'),
  coders: msg('Coders', '编码员'),
  transcripts: msg('Transcripts to compare', '参与比较的访谈文本'),
  transcriptsHint: msg(
    'Untick those that were coded openly, or discussed before the codebook was revised.',
    '请取消勾选开放编码过的、或在修订编码手册之前已讨论过的访谈文本。',
  ),
  chosenTranscripts: (chosen: number, all: number): Message =>
    msg(`${chosen} of ${plural(all, 'transcript')}…`, `${all} 份访谈文本中的 ${chosen} 份…`),
  compare: msg('Compare', '比较'),
  notValid: msg(
    'The coders did not begin from one codebook, so this kappa should not be reported. Compare other transcripts, coded with the frozen codebook, or report the overlap.',
    '编码员并非依据同一份编码手册开始编码，此 kappa 不宜报告。请改为比较依据冻结的编码手册编码的其他访谈文本，或报告重合度。',
  ),
  showOverlap: msg('Show the overlap', '查看重合度'),
  keep: msg('Keep as a run', '保存本次检验'),
  keepHint: msg(
    'A kept run’s figures stay as they are, so you can report agreement before and after revising the codebook.',
    '已保存检验的数值不再改变，便于报告编码手册修订前后的一致性。',
  ),
  runName: (number: number): Message => msg(`Run ${number}`, `第 ${number} 次检验`),
  kept: (name: string): Message => msg(`Kept as "${name}".`, `已保存为“${name}”。`),
  basis: (units: Message, transcripts: number): Message =>
    msg(`${units.en} in ${plural(transcripts, 'transcript')}`, `${transcripts} 份访谈文本，${units.zh}`),
  weakCodes: msg('Codes to revise', '待修订的编码'),
  ofCodes: (count: number, threshold: string): Message =>
    msg(
      `of ${plural(count, 'code')}, with kappa at or below ${threshold}`,
      `共 ${count} 个编码，kappa 不高于 ${threshold}`,
    ),
  overAllCodes: (count: number): Message => msg(`over ${plural(count, 'code')}`, `基于 ${count} 个编码`),
  byCodeLead: msg(
    'Counts are units. Choose a code to see its disagreements.',
    '计数以单位计。选择编码可查看其分歧。',
  ),
  code: msg('Code', '编码'),
  lowest: (shown: number, all: number): Message =>
    msg(`The ${shown} lowest of ${plural(all, 'code')}`, `${all} 个编码中最低的 ${shown} 个`),
  saveUnits: msg('Save the unit × coder table', '保存“单位 × 编码员”表'),
  unitsFile: msg('units by coder', '单位与编码员'),
};

export const disagreementWords = {
  show: msg('Show', '显示范围'),
  states: { open: msg('Open', '待裁定'), ruled: msg('Decided', '已裁定'), all: msg('All', '全部') },
  allCodes: msg('All codes', '全部编码'),
  counts: (open: number, all: number): Message =>
    msg(`${open} open of ${plural(all, 'disagreement')}`, `共 ${all} 处分歧，${open} 处待裁定`),
  narrowed: msg('Narrowed to the figure you opened.', '已按您打开的数值筛选。'),
  showAll: msg('Show all', '显示全部'),
  none: msg('There are no disagreements here.', '此处没有分歧。'),
  applied: msg('Applied it', '使用了该编码'),
  notApplied: msg('Did not apply it', '未使用该编码'),
  otherCodes: (names: Message): Message => msg(`Also here: ${names.en}`, `此处还用了：${names.zh}`),
  recoded: msg('Their coding here has changed since this run.', '本次检验之后，其在此处的编码已有改动。'),
  applies: msg('The code applies', '应当编码'),
  doesNotApply: msg('It does not apply', '不应编码'),
  ruledIn: msg('Decided: applies', '已裁定：应当编码'),
  ruledOut: msg('Decided: does not apply', '已裁定：不应编码'),
  reopen: msg('Reopen', '撤回裁定'),
  retired: msg('This code has been retired, so there is nothing to decide.', '该编码已停用，无需裁定。'),
  lead: msg(
    'Decisions go into a consensus layer, which quotes and counts then use. The coders’ own work, and so kappa, stays as it is.',
    '裁定写入共识层，此后的引文和计数以共识层为准。编码员各自的成果不变，kappa 也不变。',
  ),
  others: msg('Other decisions', '其他裁定'),
  othersLead: msg(
    'These settle none of the disagreements in this comparison: the coding has changed since, or they were made with other coders or units.',
    '这些裁定不对应本次比较中的任何分歧：编码此后已有改动，或裁定时比较的是其他编码员或单位。',
  ),
};

export const runWords = {
  emptyTitle: msg('No runs kept yet', '还没有保存的检验'),
  seeResults: msg('See the results', '查看结果'),
  run: msg('Run', '检验'),
  ofUnits: (count: number): Message => msg(plural(count, 'unit'), `${count} 个单位`),
  figure: msg('Figure', '指标'),
};

export const tableWords = {
  emptyTitle: msg('Agreement from a table', '由表格计算一致性'),
  layout: msg(
    'One row per unit: its id, then a column for each coder. Long rows headed unit, coder, code are read too. Leave a cell blank where a coder gave no code.',
    '每个单位一行：先是编号，然后每位编码员一列。也可使用以“单位、编码员、编码”为表头的长表。编码员未编码处请留空。',
  ),
  template: msg('codings', '编码表'),
  atLevel: (level: Message): Message => msg(`Level of measurement: ${level.en}`, `测量水平：${level.zh}`),
  size: (units: number, coders: number, categories: number): Message =>
    msg(
      `${plural(units, 'unit')}, ${plural(coders, 'coder')}, ${plural(categories, 'category', 'categories')}`,
      `${units} 个单位，${coders} 位编码员，${categories} 个类别`,
    ),
  table: msg('Table', '表格'),
  alphaThreshold: msg('Reliable from 0.80', '0.80 及以上为可靠'),
  differing: (count: number): Message =>
    msg(`${plural(count, 'unit')} coded differently`, `编码不一致的单位：${count} 个`),
  inCell: (count: number): Message =>
    msg(`${plural(count, 'unit')} in the chosen cell`, `所选单元格中的单位：${count} 个`),
};

export const sortingWords = {
  emptyText: levelMsg(
    'Each coder assigns every code to one {facet} of a frozen list, or to none, without seeing the others’ choices. The result is one kappa and a confusion matrix. It suits teams whose coders did not share a codebook.',
    '每位编码员在看不到他人选择的情况下，把每个编码归入冻结的{要素}清单中的一项，或选择“都不属于”。结果为一个 kappa 和一张混淆矩阵。适用于编码员未共用编码手册的团队。',
  ),
  start: msg('Start a sorting test', '建立归类检验'),
  startHint: levelMsg('The codes and {facets} are frozen as they are now.', '将按当前状态冻结编码和{要素}。'),
  testName: (number: number): Message => msg(`Sorting ${number}`, `归类 ${number}`),
  sortHere: msg('Sort on this computer', '在本机归类'),
  done: msg('Done for now', '暂时完成'),
  sortingAs: (name: string): Message => msg(`Sorting as ${name}`, `正以 ${name} 的身份归类`),
  progress: (done: number, all: number): Message =>
    msg(`${done} of ${all} sorted`, `已归类 ${done} / ${all}`),
  needsTwo: msg(
    'Results appear when two coders have sorted. They can sort here, or in a coder pack issued under Team.',
    '两位编码员归类后即显示结果。他们可以在本机归类，也可以使用在“团队”页发出的编码包。',
  ),
  position: (place: number, all: number): Message =>
    msg(`Code ${place} of ${all}`, `第 ${place} 个编码，共 ${all} 个`),
  findFacet: levelMsg('Type to find a {facet}, then press Enter', '输入以查找{要素}，然后按回车'),
  previous: msg('Previous', '上一个'),
  next: msg('Next', '下一个'),
  noneOfThese: msg('None of these', '都不属于'),
  yourChoices: msg('Your choices', '您的选择'),
};

export const agreementUndo = {
  keep: msg('keep a run', '保存检验'),
  rename: msg('rename a run', '重命名检验'),
  remove: msg('delete a run', '删除检验'),
  adjudicate: msg('decide a disagreement', '裁定分歧'),
  reopen: msg('reopen a disagreement', '撤回裁定'),
  importTable: msg('import a table of codes', '导入编码表格'),
  startSorting: msg('start a sorting test', '建立归类检验'),
  removeSorting: msg('delete a sorting test', '删除归类检验'),
  sort: msg('sort a code', '归类编码'),
  addCoder: msg('add a coder', '添加编码员'),
  issue: msg('issue a pack', '发出编码包'),
  cancelPack: msg('cancel a pack', '作废编码包'),
  importReturn: msg('import a return', '导入回传文件'),
  saveReturn: msg('save a return', '保存回传文件'),
  align: msg('align codes', '对齐编码'),
  share: msg('share codes', '共用编码'),
};
