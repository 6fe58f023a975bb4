import { listOf, msg, plural, sentences, type Message } from '../message';
import { quotedList } from '../files/tables';

export const offsetReadingNames = {
  'code-points': msg('Code points (the standard)', '码位（标准）'),
  'utf-16': msg('UTF-16 units (NVivo)', 'UTF-16 单元（NVivo）'),
  'code-points-lf': msg('Code points, CRLF as one', '码位，CRLF 计为一个'),
  'utf-16-lf': msg('UTF-16 units, CRLF as one', 'UTF-16 单元，CRLF 计为一个'),
};

export const refiMessages = {
  notAnArchive: msg(
    'This is not a REFI-QDA project, which is a zip archive. Export it again as .qdpx.',
    '这不是 REFI-QDA 项目（应为 zip 压缩包）。请重新导出为 .qdpx。',
  ),
  projectFiles: (names: string[]): Message =>
    msg(
      `A REFI-QDA project holds one .qde file, and this has ${names.length > 0 ? listOf(names, 5).en : 'none'}. Export it again as .qdpx.`,
      `REFI-QDA 项目应包含一个 .qde 文件，而此文件${names.length > 0 ? `含有 ${listOf(names, 5).zh}` : '中没有'}。请重新导出为 .qdpx。`,
    ),
  wrongRoot: (name: string): Message =>
    msg(
      `The XML begins with <${name}>, not <Project> or <CodeBook>. Export it in the REFI-QDA format (.qdpx or .qdc).`,
      `该 XML 的根元素是 <${name}>，而不是 <Project> 或 <CodeBook>。请以 REFI-QDA 格式（.qdpx 或 .qdc）导出。`,
    ),
  nothingInside: (notes: Message[]): Message =>
    sentences([msg('It holds no texts and no codes.', '其中既没有文本也没有编码。'), ...notes]),
  noCodes: msg('There are no codes to export yet.', '还没有可导出的编码。'),
};

const partNames = {
  Links: msg('links', '链接'),
  Graphs: msg('graphs', '图示'),
};

/** Every name, since the user must go and find each. */
const allOf = (names: string[]): Message => listOf(names.map((name) => msg(`"${name}"`, `“${name}”`)));

export const refiNotes = {
  offsets: (
    {
      reading,
      by,
    }: { reading: keyof typeof offsetReadingNames; by: 'user' | 'origin' | 'boundaries' | 'no-difference' },
    origin: string,
  ): Message => {
    const why = {
      user: msg('as you chose', '由您指定'),
      origin: msg(
        `as expected of ${origin ? `"${origin}"` : 'a file that names no origin'}; no other reading fits the word and line boundaries clearly better`,
        `依据来源${origin ? `“${origin}”` : '（未注明）'}判断，其他计数方式与词、行边界并无明显更好的吻合`,
      ),
      boundaries: msg(
        'which puts the selections on word and line boundaries',
        '这样片段才落在词和行的边界上',
      ),
      'no-difference': msg('and every reading gives the same passages', '各种计数方式得到的片段相同'),
    }[by];
    const name = offsetReadingNames[reading];
    return msg(`Positions were read as "${name.en}", ${why.en}.`, `位置按“${name.zh}”读取：${why.zh}。`);
  },
  missingTexts: (names: string[]): Message =>
    msg(
      `The text of ${plural(names.length, 'source')} is missing from the file and was left out: ${allOf(names).en}. Export the project again with its documents included.`,
      `文件中缺少 ${names.length} 份材料的文本，未导入：${allOf(names).zh}。请重新导出项目并包含其文档。`,
    ),
  missingBeside: (names: string[]): Message =>
    msg(
      `The file also lacks the text of these PDFs and recordings: ${allOf(names).en}.`,
      `文件中还缺少以下 PDF 或音视频的文本：${allOf(names).zh}。`,
    ),
  emptyTexts: (names: string[]): Message =>
    msg(
      `Left out because the text is empty: ${allOf(names).en}.`,
      `以下材料文本为空，未导入：${allOf(names).zh}。`,
    ),
  codingsWithoutText: (count: number): Message =>
    msg(`Left out ${plural(count, 'coding')} of those texts.`, `这些文本上的 ${count} 个片段未导入。`),
  media: (names: string[], codings: number): Message =>
    msg(
      `Pictures, recordings and PDF pages are not carried, only their text where the file has it: ${allOf(names).en}. Left out ${plural(codings, 'coding')} of regions and clips.`,
      `图片、音视频和 PDF 页面不予导入，仅导入文件中附带的文本：${allOf(names).zh}。区域和剪辑上的 ${codings} 个片段未导入。`,
    ),
  looseCases: (names: string[]): Message =>
    msg(
      `Left out the attributes of cases that are tied to no imported text: ${quotedList(names).en}.`,
      `以下个案未关联任何导入的文本，其属性未导入：${quotedList(names).zh}。`,
    ),
  mixedCases: (names: string[]): Message =>
    msg(
      `Several cases share ${quotedList(names).en}. An attribute on which they differ was left blank there.`,
      `${quotedList(names).zh}对应多个个案；各个案取值不同的属性在此留空。`,
    ),
  repeatedCodes: (names: string[]): Message =>
    msg(
      `Several codes share the name ${quotedList(names).en}. They stay apart, with their parent's name or a number added.`,
      `有多个编码同名：${quotedList(names).zh}。它们仍各自独立，名称中加上了上级名称或序号。`,
    ),
  outside: (count: number): Message =>
    msg(
      `Left out ${plural(count, 'coding')} whose selection is empty or lies outside the text.`,
      `有 ${count} 个片段的选区为空或位于文本之外，未导入。`,
    ),
  clipped: (count: number): Message =>
    msg(
      `Shortened ${plural(count, 'selection')} that ran past the end of the text.`,
      `有 ${count} 个选区超出文本末尾，已截短。`,
    ),
  unknownCode: (count: number): Message =>
    msg(
      `Left out ${plural(count, 'coding')} whose code is not in the codebook.`,
      `有 ${count} 个片段的编码不在编码手册中，未导入。`,
    ),
  unsigned: (count: number): Message =>
    msg(
      `No coder is named for ${plural(count, 'coding')}; the selection's creator was taken, or else "Unknown coder".`,
      `有 ${count} 个片段未注明编码员，已归于选区的创建者，否则记为“Unknown coder”。`,
    ),
  wholeText: (count: number): Message =>
    msg(
      `Took ${plural(count, 'coding')} of a whole source to cover all its text.`,
      `有 ${count} 个针对整份材料的编码，按覆盖其全文处理。`,
    ),
  looseNotes: (names: string[]): Message =>
    msg(
      `Left out notes that have no plain text: ${quotedList(names).en}.`,
      `以下备忘录没有纯文本内容，未导入：${quotedList(names).zh}。`,
    ),
  sets: (names: string[]): Message =>
    msg(
      `Left out ${plural(names.length, 'set')}: ${allOf(names).en}.`,
      `有 ${names.length} 个集合未导入：${allOf(names).zh}。`,
    ),
  notCarried: (parts: readonly (keyof typeof partNames)[]): Message => {
    const list = listOf(parts.map((part) => partNames[part]));
    return msg(`The project's ${list.en} are not carried.`, `项目中的${list.zh}不予导入。`);
  },
  joined: (names: string[]): Message =>
    msg(
      `Already in the study, so only new codings were added: ${quotedList(names).en}.`,
      `以下文本已在研究中，仅加入新的片段：${quotedList(names).zh}。`,
    ),
  differing: (names: string[]): Message =>
    msg(
      `The study has another text of the same name, so these were added beside it: ${quotedList(names).en}.`,
      `研究中已有同名但内容不同的文本，以下文本作为新文本加入：${quotedList(names).zh}。`,
    ),
};
