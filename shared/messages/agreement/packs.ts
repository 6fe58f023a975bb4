import { listOf, msg, plural, type Message } from '../message';
import { quotedList } from '../files/tables';

/** Why a pack or a return is refused. */
export const packMessages = {
  needsTest: msg('Start a sorting test first, then choose it.', '请先建立归类检验，再选择它。'),
  needsTranscripts: msg('Choose at least one transcript.', '请至少选择一份访谈文本。'),
  needsCodebook: msg(
    'The shared codebook is empty. Add codes to it or share the coders’ own, or choose open coding.',
    '共用编码手册为空。请添加编码、共用编码员自创的编码，或选择开放式编码。',
  ),
  notAPackStudy: msg('This study was not opened from a coder pack.', '本研究不是从编码包打开的。'),
  textChanged: (name: string): Message =>
    msg(
      `The text of "${name}" was changed, so its codings would not fit the lead's. Undo the change and save again.`,
      `“${name}”的文本已被改动，其片段将无法与负责人的文本对应。请撤销改动后再保存。`,
    ),
  notA: {
    pack: msg(
      'This is not a coder pack. Ask the lead for the .facetpack file.',
      '这不是编码包。请向负责人索取 .facetpack 文件。',
    ),
    return: msg(
      'This is not a return. Ask the coder to press "Save return" and send the .facetreturn file.',
      '这不是回传文件。请编码员点击“保存回传文件”并发来 .facetreturn 文件。',
    ),
  },
  otherKind: {
    pack: msg(
      "This is a coder's return. Open the study that issued the pack and import it under Agreement, Team.",
      '这是编码员的回传文件。请打开发出编码包的研究，在“编码一致性”的“团队”页导入。',
    ),
    return: msg(
      'This is the pack that went out. Ask the coder to open it, press "Save return" and send that file.',
      '这是发出去的编码包。请编码员打开后点击“保存回传文件”，并发来该文件。',
    ),
  },
  newer: (version: number, known: number): Message =>
    msg(
      `The file has format version ${version}, and this Facetwork reads up to ${known}. Update Facetwork.`,
      `文件格式版本为 ${version}，当前 Facetwork 最高支持 ${known}。请更新 Facetwork。`,
    ),
  altered: msg(
    'The file was damaged or changed after it was saved. Ask for a fresh copy.',
    '文件在保存后已损坏或被改动。请重新索取。',
  ),
  otherStudy: (name: string): Message =>
    msg(
      `This return belongs to another study ("${name}"). Open that study to import it.`,
      `此回传文件属于另一项研究（“${name}”）。请打开该研究后导入。`,
    ),
  unknownPack: (coder: string): Message =>
    msg(
      `This study has no record of that pack for ${coder}: it was cancelled, or issued from another copy. Import the return in the copy that issued it, or have the coder save their work as a project and import that under Transcripts, on the tab "NVivo, MAXQDA, ATLAS.ti".`,
      `本研究中没有发给 ${coder} 的这份编码包：它已被作废，或由另一副本发出。请在发出它的副本中导入，或请编码员将成果保存为项目，再在“访谈文本”的“NVivo、MAXQDA、ATLAS.ti”页导入。`,
    ),
  correctionUndone: (name: string): Message =>
    msg(
      `A correction to "${name}" that the pack included has since been undone, so the codings cannot be placed. Redo it, or import into a backup that has it.`,
      `编码包所含的对“${name}”的更正已被撤销，片段无法定位。请重做该更正，或在含有该更正的备份中导入。`,
    ),
};

export const returnNotes = {
  repeat: msg(
    'This return has been imported already. Nothing changes.',
    '此回传文件已导入过，不会有任何改动。',
  ),
  older: (number: number, latest: number): Message =>
    msg(
      `This is an older return: number ${number}, and number ${latest} is already in. Importing it discards the later work.`,
      `这是较早的回传文件（第 ${number} 次），而第 ${latest} 次已导入。导入它将丢弃之后的成果。`,
    ),
  forked: msg(
    'This return has forked: it comes from another copy of the pack than the one already imported. Importing it replaces that work.',
    '此回传文件已分叉：它与已导入的回传来自编码包的不同副本。导入它将替换已有成果。',
  ),
  changedHere: (names: string[]): Message =>
    msg(
      `This return has forked: the coder's work on ${quotedList(names).en} was also changed in this study. Importing it replaces those changes.`,
      `此回传文件已分叉：该编码员在${quotedList(names).zh}上的成果在本研究中也有改动。导入它将替换这些改动。`,
    ),
  merged: (pairs: string[]): Message =>
    msg(
      `Codes merged meanwhile are followed: ${listOf(pairs, 8).en}.`,
      `期间合并的编码已随之更新：${listOf(pairs, 8).zh}。`,
    ),
  retired: (names: string[]): Message =>
    msg(
      `Retired meanwhile: ${quotedList(names).en}. Their codings are kept, and count again if you restore them.`,
      `期间已停用：${quotedList(names).zh}。其片段仍保留，恢复编码后即重新计入。`,
    ),
  overruled: (names: string[]): Message =>
    msg(
      `The coder changed ${quotedList(names).en}, but the version in this study stands.`,
      `编码员修改了${quotedList(names).zh}，但仍以本研究中的版本为准。`,
    ),
  renamed: (names: string[]): Message =>
    msg(
      `The study already has ${quotedList(names).en}, so the coder's own got a number. Align them if they mean the same.`,
      `研究中已有${quotedList(names).zh}，编码员自创的同名编码已加上序号。若含义相同，请对齐。`,
    ),
  outsideCodebook: (names: string[]): Message =>
    msg(
      `Not in the frozen codebook: ${quotedList(names).en}.`,
      `不在冻结的编码手册中：${quotedList(names).zh}。`,
    ),
  transcriptsGone: (count: number): Message =>
    msg(
      `Left out the work on ${plural(count, 'transcript')} no longer in the study.`,
      `有 ${count} 份访谈文本已不在研究中，相关成果未导入。`,
    ),
  corrected: (names: string[], damaged: number): Message =>
    msg(
      `Codings were carried through the corrections made meanwhile to ${quotedList(names).en}; ${damaged} await review.`,
      `${quotedList(names).zh}期间有过更正，片段已随之调整；${damaged} 个待复核。`,
    ),
};
