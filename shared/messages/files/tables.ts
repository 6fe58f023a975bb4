import { listOf, msg, plural, type Message } from '../message';

const shorten = (text: string): string => (text.length > 60 ? `${text.slice(0, 57)}…` : text);

/** Users' words in quotation marks, as a list. */
export function quotedList(words: readonly string[], most: number = 12): Message {
  return listOf(
    words.map((word) => msg(`"${shorten(word)}"`, `“${shorten(word)}”`)),
    most,
  );
}

const aboutWords =
  (write: (list: Message) => Message) =>
  (words: readonly string[]): Message =>
    write(quotedList(words));

export const tableMessages = {
  blank: msg('The cell is blank. Fill it in, or remove the row.', '单元格为空。请填写或删除该行。'),
  notYesOrNo: (cell: string): Message => msg(`"${cell}" must be yes or no.`, `“${cell}”应为“是”或“否”。`),
  empty: msg(
    'The table is empty. It needs a header row and rows beneath it.',
    '表格为空。需要一行表头及其下的数据行。',
  ),
  oldWorkbook: msg(
    'This is an old Excel workbook (.xls) or one locked with a password. Save it as .xlsx, without a password, or as CSV.',
    '这是旧版 Excel 工作簿（.xls）或已加密的工作簿。请另存为不带密码的 .xlsx 或 CSV。',
  ),
  notATable: msg(
    'This is not a CSV, TSV or xlsx table. Open it in a spreadsheet program and save it as .xlsx or CSV.',
    '这不是 CSV、TSV 或 xlsx 表格。请用电子表格软件打开后另存为 .xlsx 或 CSV。',
  ),
  damagedWorkbook: msg(
    'The workbook cannot be read. Open it in a spreadsheet program and save it again as .xlsx or CSV.',
    '无法读取此工作簿。请用电子表格软件打开后重新保存为 .xlsx 或 CSV。',
  ),
  uncalculated: (address: string): Message =>
    msg(
      `The formula in ${address} was saved without its result. Open the workbook in a spreadsheet program and save it again.`,
      `${address} 中的公式没有保存计算结果。请用电子表格软件打开工作簿后重新保存。`,
    ),
  noSuchSheet: (name: string, sheets: readonly string[]): Message =>
    msg(
      `There is no sheet "${name}". The workbook has ${quotedList(sheets).en}.`,
      `没有名为“${name}”的工作表。此工作簿包含${quotedList(sheets).zh}。`,
    ),
  sheetChosen: (name: string, others: readonly string[]): Message =>
    msg(
      `The sheet "${name}" was read, not ${quotedList(others).en}. You can choose another.`,
      `已读取工作表“${name}”，未读取${quotedList(others).zh}。可另选工作表。`,
      '--sheet',
    ),
  strayQuote: (text: string): Message =>
    msg(
      `A quotation mark is not closed where its cell ends, in: ${shorten(text)}. Close it, or write "" for a quotation mark inside a cell.`,
      `引号没有在单元格末尾闭合：${shorten(text)}。请补上引号；单元格内的引号请写作 ""。`,
    ),
  tooManyCells: (cells: number, columns: number, extra: string): Message =>
    msg(
      `The row has ${cells} cells but the header has ${columns}, so "${shorten(extra)}" is under no column. Put quotation marks around cells that hold the separator, or name the column. If a title was taken for the header, say which row holds the headings.`,
      `此行有 ${cells} 个单元格，而表头只有 ${columns} 个，“${shorten(extra)}”不属于任何一列。请给含分隔符的单元格加上引号，或补上列名。若标题被当成了表头，请指定表头所在行。`,
      '--header-row',
    ),
  separator: (name: Message): Message =>
    msg(`Columns are separated by ${name.en}.`, `各列以${name.zh}分隔。`),
  rowNames: msg(
    'The header is one cell short, as R writes it, so the first column was taken to hold row names.',
    '表头比数据行少一格（R 的写法），已将第一列视为行名。',
  ),
  prose: aboutWords(({ en, zh }) =>
    msg(`Left out as text around the table: ${en}.`, `已略去表格前后的文字：${zh}。`),
  ),
  sheetsLeftOut: aboutWords(({ en, zh }) =>
    msg(`Sheets left out, as having other headings: ${en}.`, `以下工作表的表头不同，已略去：${zh}。`),
  ),
  doubtfulComma: (value: string): Message =>
    msg(
      `"${value}" could be thousands or a decimal. Save the numbers without thousands separators.`,
      `“${value}”中的符号既可能是千位分隔符，也可能是小数点。请去掉千位分隔符后保存。`,
    ),
  missingCells: (count: number, spellings: readonly (readonly [string, number])[]): Message => {
    const { en, zh } = listOf(
      spellings.map(([word, times]) =>
        word ? msg(`${times} "${word}"`, `“${word}” ${times} 个`) : msg(`${times} blank`, `空白 ${times} 个`),
      ),
    );
    return msg(
      `${plural(count, 'cell is', 'cells are')} missing and left out: ${en}.`,
      `${count} 个单元格为缺失值，未计入：${zh}。`,
    );
  },
  noColumn: (name: string, header: readonly string[]): Message =>
    msg(
      `There is no column "${name}". The header has ${quotedList(header).en}. Add or rename a column.`,
      `缺少“${name}”列。表头为${quotedList(header).zh}。请添加该列或修改列名。`,
    ),
  repeatedColumn: (name: string): Message =>
    msg(
      `Two columns are called "${name}". Rename or remove one.`,
      `有两列都名为“${name}”。请重命名或删除其中一列。`,
    ),
};

export const separatorNames = new Map([
  ['\t', msg('tabs', '制表符')],
  [';', msg('semicolons', '分号')],
  [' ', msg('spaces', '空格')],
  ['|', msg('vertical bars', '竖线')],
  ['，', msg('full-width commas', '全角逗号')],
]);
