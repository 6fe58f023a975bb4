import { levelMsg } from '../levels';
import { listOf, msg, plural, type Message } from '../message';
import { quotedList } from '../files/tables';

export const procedureNames = {
  codebook: msg('Codebook test', '编码手册检验'),
  sorting: msg('Sorting test', '归类检验'),
  overlap: msg('Overlap after alignment (descriptive)', '对齐后的重合度（仅作描述）'),
  table: msg('Imported table', '导入的表格'),
};

export const unitNames = {
  turn: msg('Turn', '话轮'),
  paragraph: msg('Paragraph', '段落'),
  sentence: msg('Sentence', '句子'),
  character: msg('Character', '字符'),
};

export const countOfUnits = (count: number, unit: keyof typeof unitNames): Message =>
  msg(plural(count, unit), `${count} 个${unitNames[unit].zh}`);

export const agreementTableWords = {
  coefficients: msg('Coefficients', '各项系数'),
  coefficient: msg('Coefficient', '系数'),
  pairs: msg('Each pair of coders', '各对编码员'),
  byCode: msg('Figures by code', '各编码的数值'),
  code: msg('Code', '编码'),
  allCodes: msg('All codes, pooled', '全部编码（合并）'),
  only: (name: string): Message => msg(`Only ${name}`, `仅 ${name}`),
};

/** Why a comparison or a ruling is refused. */
export const agreementMessages = {
  needsTwoCoders: msg('Choose two or more different coders.', '请选择两位或更多不同的编码员。'),
  nothingShared: msg(
    'No transcript has been finished by all the compared coders. Have each mark the same transcripts finished, or compare fewer coders.',
    '没有任何访谈文本被所有参与比较的编码员标记为已完成。请让他们完成相同的文本，或减少比较的编码员。',
  ),
  tooFewCoders: (names: string[]): Message =>
    msg(
      `Agreement needs two coders with finished transcripts, and there is ${names.length > 0 ? `only ${listOf(names).en}` : 'none'}. Add a second coder's work.`,
      `计算一致性需要两位已完成访谈文本的编码员，目前${names.length > 0 ? `只有 ${listOf(names).zh}` : '一位也没有'}。请加入第二位编码员的成果。`,
    ),
  unknownCoder: (name: string, known: string[]): Message =>
    msg(
      `No coder called "${name}" has finished a transcript. Choose from: ${listOf(known).en || 'nobody yet'}.`,
      `没有名为“${name}”且已完成访谈文本的编码员。可选：${listOf(known).zh || '暂无'}。`,
    ),
  unknownRun: (name: string, known: string[]): Message =>
    msg(
      `No kept run is called "${name}". Choose from: ${listOf(known).en || 'none yet'}.`,
      `没有名为“${name}”的已保存检验。可选：${listOf(known).zh || '暂无'}。`,
    ),
  keptRun: (name: string, procedure: Message): Message =>
    msg(
      `These are the figures of the kept run "${name}" (${procedure.en}).`,
      `以下是已保存检验“${name}”（${procedure.zh}）的数值。`,
    ),
  needsReason: msg('Give the reason for this decision.', '请写明裁定的理由。'),
  nothingToSort: levelMsg(
    'A sorting test needs codes, and {facets} to sort them into. Add both first.',
    '归类检验需要已有编码和可供归入的{要素}。请先添加。',
  ),
};

export const agreementNotes = {
  descriptive: msg(
    'Overlap after alignment is descriptive. No kappa is given, because matching code lists afterwards makes even unrelated coders seem to agree.',
    '对齐后的重合度仅作描述，不给出 kappa：事后匹配编码表会使毫不相关的编码员也显得一致。',
  ),
  noTranscripts: agreementMessages.nothingShared,
  noCodes: msg(
    'None of the coders applied a code to these units, so there is nothing to compare.',
    '编码员均未对这些单位使用任何编码，无可比较。',
  ),
  invented: (names: string[]): Message =>
    msg(
      `A coder invented ${quotedList(names).en}. Kappa is valid only for codes that every coder had before they began; otherwise report overlap after alignment.`,
      `${quotedList(names).zh}由编码员自创。只有所有编码员事先共有的编码，其 kappa 才有效；否则请报告对齐后的重合度。`,
    ),
  unfinished: (count: number): Message =>
    msg(
      `Left out ${plural(count, 'transcript')} that not every compared coder has finished.`,
      `有 ${count} 份访谈文本并非所有参与比较的编码员都已完成，未计入。`,
    ),
  removed: (count: number): Message =>
    msg(
      `Since this run was kept, ${plural(count, 'transcript')} in it left the study. The figures rest on the others.`,
      `保存本次检验后，其中 ${count} 份访谈文本已从研究中移除，数值基于其余文本。`,
    ),
  withoutTurns: (count: number): Message =>
    msg(
      `Paragraphs stand in for turns in ${plural(count, 'transcript')} without speakers.`,
      `有 ${count} 份访谈文本没有说话人，以段落代替话轮。`,
    ),
  withoutInterviewer: (count: number): Message =>
    msg(
      `The interviewer's turns are left out of ${plural(count, 'transcript')}.`,
      `${count} 份访谈文本中访谈者的话轮未计入。`,
    ),
  awaitingReview: (count: number): Message =>
    msg(
      `Counted ${plural(count, 'segment')} awaiting review after a correction, on the words that remain.`,
      `有 ${count} 个片段在文本更正后待复核，按其剩余文字计入。`,
    ),
  constant: (names: string[]): Message =>
    msg(
      `Kappa is undefined for ${quotedList(names).en}, which every coder applied to every unit.`,
      `所有编码员对每个单位都使用了${quotedList(names).zh}，其 kappa 无法计算。`,
    ),
  noInterval: msg(
    'There are no intervals: they need at least two transcripts.',
    '无法给出区间：至少需要两份访谈文本。',
  ),
  passedOver: (count: number): Message =>
    msg(
      `Left out ${plural(count, 'finished transcript')} by choice.`,
      `有 ${count} 份已完成的访谈文本经选择未计入。`,
    ),
  loneCodes: (count: number): Message =>
    msg(
      `No interval is given for ${plural(count, 'code')} whose kappa becomes undefined or perfect without one of the transcripts, or does not vary between them.`,
      `有 ${count} 个编码在去掉某一份访谈文本后 kappa 无法计算或为完全一致，或其 kappa 不随文本变化，不给出区间。`,
    ),
  noPooledInterval: msg(
    'The pooled kappa has no interval: it becomes undefined or perfect without one of the transcripts, or does not vary between them.',
    '合并 kappa 不给出区间：去掉某一份访谈文本后它无法计算或为完全一致，或不随文本变化。',
  ),
};
