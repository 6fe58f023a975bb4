import { msg, type Message } from '../message';

export const studyFileMessages = {
  notAStudy: msg(
    'This is not a Facetwork study. Choose a .facetwork file.',
    '这不是 Facetwork 研究文件。请选择 .facetwork 文件。',
  ),
  altered: msg(
    'The study is damaged: its content does not match its checksum. Get a fresh copy, or restore a backup.',
    '研究文件已损坏：内容与校验值不符。请重新获取，或从备份恢复。',
  ),
  contradicts: (place: string): Message =>
    msg(
      `The study is damaged: its records contradict each other (${place}). Restore a backup.`,
      `研究文件已损坏：记录相互矛盾（${place}）。请从备份恢复。`,
    ),
  newer: (version: number, known: number): Message =>
    msg(
      `This study was saved by a newer Facetwork (format version ${version}; this one reads up to ${known}). Update Facetwork to open it.`,
      `该研究由更新版本的 Facetwork 保存（格式版本 ${version}，当前最高支持 ${known}）。请升级 Facetwork 后再打开。`,
    ),
  migrationFailed: (step: string): Message =>
    msg(
      `The study could not be brought up to date (step "${step}"). It is unchanged; please report this.`,
      `无法升级该研究（步骤“${step}”）。原数据未被改动，请报告此问题。`,
    ),
  noWorkingCopy: msg(
    'This study is not on this computer. Open its file, or restore it from a backup.',
    '这台电脑上没有该研究。请打开研究文件，或从备份恢复。',
  ),
};
