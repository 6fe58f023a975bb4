import { msg, type Message } from './message';

const MEGABYTE = 1024 * 1024;

/** The most that any reader accepts, each beside the words that refuse more. */
export const LIMITS = {
  fileBytes: 256 * MEGABYTE,
  unpackedBytes: 512 * MEGABYTE,
  tableCells: 5_000_000,
  transcriptCharacters: 5_000_000,
  siblings: 100,
  nesting: 64,
} as const;

export const pastLimit: Record<keyof typeof LIMITS, Message> = {
  fileBytes: msg(
    'The file is larger than the limit of 256 MB. Split it into smaller files.',
    '文件超过 256 MB 的上限。请拆分为较小的文件。',
  ),
  unpackedBytes: msg(
    'The file unpacks to more than the limit of 512 MB. Split it, or leave out its media.',
    '文件解压后超过 512 MB 的上限。请拆分文件或去除其中的媒体内容。',
  ),
  tableCells: msg(
    'The table has more than the limit of 5 million cells. Remove unused rows and columns, or split it.',
    '表格超过 500 万个单元格的上限。请删除无用的行列或拆分表格。',
  ),
  transcriptCharacters: msg(
    'The transcript is longer than the limit of 5 million characters. Split it into parts.',
    '访谈文本超过 500 万字符的上限。请拆分为几个部分。',
  ),
  siblings: msg(
    'A set has more than the limit of 100 siblings. Group them under further parents.',
    '同一组内超过 100 个同级节点的上限。请将它们分到更多的上级节点之下。',
  ),
  nesting: msg(
    'The file is nested deeper than the limit of 64 levels. Export it again from the program that made it.',
    '文件嵌套超过 64 层的上限。请用生成它的软件重新导出。',
  ),
};
