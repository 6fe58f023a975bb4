import { msg, type Message } from '../message';

/** Trouble with the archives and JSON that other formats are packed in. */
export const containerMessages = {
  damagedArchive: msg(
    'The file is cut short or damaged. Get a fresh copy, or use a backup.',
    '文件不完整或已损坏。请重新获取，或改用备份。',
  ),
  notJson: (detail: string): Message =>
    msg(
      `This is not valid JSON (${detail}). Mend it, and save it as UTF-8.`,
      `不是有效的 JSON（${detail}）。请修正后以 UTF-8 保存。`,
    ),
  wrongEntry: (path: string, found: string | null, expected: string): Message =>
    msg(
      `${path ? `The entry "${path}"` : 'The content'} ${found === null ? 'is missing' : `cannot be ${found}`} (${expected}).`,
      `${path ? `条目“${path}”` : '内容'}${found === null ? '缺失' : `不能是 ${found}`}（${expected}）。`,
    ),
};
