import { quotedList } from '../files/tables';
import { listOf, msg, plural, type Message } from '../message';

/** What the transcript readers refuse, and the guesses they own up to. */
export const transcriptFileMessages = {
  oldWord: msg(
    'This is an old .doc file, or a document with a password. Open it in Word, remove any password and save it as .docx.',
    '这是旧版 .doc 文件或加密文档。请用 Word 打开，去除密码后另存为 .docx。',
  ),
  otherFormat: (extension: string): Message =>
    msg(
      `A transcript cannot be read from this kind of file (${extension}). Open it and save it as .docx or .txt.`,
      `无法从此类文件（${extension}）读取访谈文本。请打开后另存为 .docx 或 .txt。`,
    ),
  project: msg(
    'This is a coded project, not a transcript. Import it under Transcripts, on the tab "NVivo, MAXQDA, ATLAS.ti".',
    '这是已编码的项目，不是访谈文本。请在“访谈文本”的“NVivo、MAXQDA、ATLAS.ti”页导入。',
  ),
  recording: msg(
    'This is a recording or a picture, not text. Have it transcribed, and import the .docx, .txt or .vtt file.',
    '这是录音、视频或图片，不是文字。请先转写，再导入 .docx、.txt 或 .vtt 文件。',
  ),
  damagedWord: msg(
    'The Word document is damaged. Open it in Word and save it again as .docx.',
    'Word 文档已损坏。请用 Word 打开后重新保存为 .docx。',
  ),
  scannedPdf: msg(
    'The PDF holds no text; it is probably a scan. Run text recognition (OCR) on it, or import the original .docx or .txt.',
    '该 PDF 中没有文字，可能是扫描件。请先进行文字识别（OCR），或导入原始的 .docx 或 .txt 文件。',
  ),
  lockedPdf: msg(
    'The PDF has a password. Save a copy without one, and import that.',
    '该 PDF 设有密码。请另存一份无密码的副本再导入。',
  ),
  damagedPdf: msg(
    'The PDF is damaged, or its text cannot be extracted. Import the original .docx or .txt, or paste the text.',
    '该 PDF 已损坏或无法提取文字。请导入原始的 .docx 或 .txt 文件，或直接粘贴文字。',
  ),
  pagesWithoutText: (pages: number[]): Message => {
    const list = listOf(pages.map(String), 8);
    return msg(
      `No text was found on page ${list.en}. If that is a scan, run text recognition (OCR) first.`,
      `第 ${list.zh} 页没有文字。若为扫描页，请先进行文字识别（OCR）。`,
    );
  },
  pdfReflowed: msg(
    'Wrapped lines were joined into paragraphs; page numbers and running heads were left out.',
    '已将折行合并为段落，并略去页码和页眉。',
  ),
  noCues: msg(
    'The caption file has no cues with text. Export the captions again.',
    '字幕文件中没有带文字的字幕。请重新导出。',
  ),
  unnamedSpeech: (count: number): Message =>
    msg(
      `${plural(count, 'passage')} named no speaker and went to the speaker before.`,
      `有 ${count} 段未标明说话人，已归入前一位说话人。`,
    ),
  noSpeechColumns: (found: string[]): Message =>
    msg(
      `The table needs a column "speaker" and a column "text"; it has ${listOf(found, 8).en}. Rename the headings.`,
      `表格需要“说话人”和“内容”两列，现有的是${listOf(found, 8).zh}。请修改表头。`,
    ),
  guessedColumns: (speaker: string, text: string): Message =>
    msg(
      `The column that starts "${speaker}" was taken for the speakers, and the one that starts "${text}" for their words.`,
      `已将以“${speaker}”开头的列视为说话人，以“${text}”开头的列视为发言内容。`,
    ),
  noSpeakers: msg(
    'No speaker labels were found, so each paragraph is a turn.',
    '未发现说话人标记，因此每个段落算作一个话轮。',
  ),
  beforeFirstTurn: (opening: string): Message =>
    msg(
      `The text before the first speaker ("${opening}") is kept, and belongs to no turn.`,
      `第一位说话人之前的文字（“${opening}”）已保留，但不属于任何话轮。`,
    ),
  notSpeakers: (labels: string[]): Message =>
    msg(
      `Taken for speech and not for a speaker: ${quotedList(labels, 6).en}.`,
      `以下文字被视为发言内容而非说话人：${quotedList(labels, 6).zh}。`,
    ),
  guessedInterviewers: (names: string[]): Message =>
    msg(
      `Taken for the interviewer, whose turns are left out of agreement: ${listOf(names).en}.`,
      `已将${listOf(names).zh}视为访谈者，其话轮不计入一致性分析。`,
    ),
};
