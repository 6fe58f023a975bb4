import { listOf, msg, plural, type Message } from '../message';

export const attributeTypes = {
  text: msg('Text', '文本'),
  number: msg('Number', '数值'),
  date: msg('Date', '日期'),
  boolean: msg('Yes or no', '是/否'),
};

const expected = {
  text: msg('text', '文本'),
  number: msg('a number, such as 12 or 2.5', '数值（如 12 或 2.5）'),
  date: msg('a date with the year first, such as 2024-03-14', '年份在前的日期（如 2024-03-14）'),
  boolean: msg('yes or no', '“是”或“否”'),
};

export const attributeMessages = {
  notOfType: (text: string, type: keyof typeof expected): Message =>
    msg(`"${text}" is not ${expected[type].en}.`, `“${text}”不是${expected[type].zh}。`),
  named: (name: string): Message =>
    msg(
      `There is already an attribute "${name}". Choose another name.`,
      `已有名为“${name}”的属性。请换一个名称。`,
    ),
  noSubjects: (names: readonly string[]): Message =>
    msg(
      `No column names this study's transcripts or interviewees. Give each row a name such as ${listOf(names.slice(0, 2)).en || '"Interview 1"'}, after importing the transcripts.`,
      `没有哪一列写有本研究的访谈文本或受访者名称。请先导入访谈文本，再为每行填写名称，如 ${listOf(names.slice(0, 2)).zh || '“访谈1”'}。`,
    ),
  noColumns: msg(
    'The table has names but no values. Add a column for each attribute, such as role or site.',
    '表格只有名称而没有属性值。请为每个属性（如角色、单位）添加一列。',
  ),
  noHeading: msg(
    'This column has values but no heading. Name the attribute in the first row.',
    '此列有值但没有表头。请在首行写明属性名称。',
  ),
  twoColumns: (name: string): Message =>
    msg(`Two columns are headed "${name}". Rename one.`, `有两列的表头都是“${name}”。请修改其中一列。`),
  failedFormula: (text: string): Message =>
    msg(
      `A formula failed here (${text}). Mend or empty the cell.`,
      `此处的公式出错（${text}）。请更正或清空该单元格。`,
    ),
  twice: (name: string): Message =>
    msg(
      `"${name}" has two rows with different values. Keep one.`,
      `“${name}”有两行且取值不同。请只保留一行。`,
    ),
  joinedOn: (column: string): Message =>
    msg(`Rows were matched by the column "${column}".`, `已按“${column}”列匹配各行。`),
  unmatched: (names: readonly string[]): Message =>
    msg(
      `Left out ${plural(names.length, 'row')} naming no transcript or interviewee here: ${listOf(names, 8).en}.`,
      `有 ${names.length} 行不对应任何访谈文本或受访者，未导入：${listOf(names, 8).zh}。`,
    ),
  yearLast: (name: string, date: string): Message =>
    msg(
      `"${name}" was read as text. To have dates such as "${date}" read as dates, write the year first: 2024-03-14.`,
      `“${name}”按文本读取。如需将“${date}”这类取值读作日期，请把年份写在前面，如 2024-03-14。`,
    ),
  keptAsText: (name: string, odd: string): Message =>
    msg(
      `"${name}" was read as text, because "${odd}" is not like its other values.`,
      `“${name}”按文本读取，因为“${odd}”与其余取值的类型不同。`,
    ),
};

export const attributeWords = {
  attributes: msg('Attributes', '属性'),
  attribute: msg('Attribute', '属性'),
  transcript: msg('Transcript', '访谈文本'),
  emptyTitle: msg('Describe your interviews', '描述访谈的背景'),
  emptyText: msg(
    'Attributes such as role, site or years of experience let you filter quotes and compare groups in the Codebook.',
    '添加角色、单位、从业年限等属性后，可在“编码手册”中筛选引文、比较不同群体。',
  ),
  add: msg('Add an attribute', '添加属性'),
  edit: msg('Edit an attribute', '编辑属性'),
  import: msg('Import attributes', '导入属性'),
  layout: msg(
    'A row for each transcript or interviewee: its name, then a column for each attribute.',
    '每份访谈文本或每位受访者一行：先是名称，然后每个属性一列。',
  ),
  examples: [msg('role', '角色'), msg('site', '单位'), msg('years', '年限')],
  type: msg('Type', '类型'),
  values: msg('Values', '取值'),
  given: msg('Given for', '已填写'),
  valueOf: (attribute: string, transcript: string): Message =>
    msg(`${attribute} of ${transcript}`, `${transcript}的${attribute}`),
  value: (value: string | number | boolean): Message | string =>
    typeof value !== 'boolean' ? String(value) : value ? msg('Yes', '是') : msg('No', '否'),
  noValue: msg('No value', '未填写'),
  sharedHint: msg(
    'A value typed for a named interviewee holds for all their transcripts.',
    '为已注明的受访者填写的取值，适用于其所有访谈文本。',
  ),
  save: msg('change an attribute', '修改属性'),
  remove: msg('delete an attribute', '删除属性'),
  imported: msg('import attributes', '导入属性'),
};
