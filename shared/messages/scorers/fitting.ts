import { quotedList } from '../files/tables';
import { msg, plural, type Message } from '../message';
import { signed } from '../numbers';

export const fitWords = {
  tests: msg('How the fitted scorer did', '拟合评分器的表现'),
  test: msg('Test', '检验'),
  heldOut: msg('Held-out cases', '留出案例'),
  crossValidated: msg('Cross-validated', '交叉验证'),
  lengthOnly: msg('Length alone', '仅用长度'),
  curve: msg('Learning curve', '学习曲线'),
  curveAxis: msg('r, with 95% interval', 'r 及 95% 区间'),
  trainedOn: msg('Cases learned from', '用于学习的案例数'),
  terms: msg('Strongest terms', '作用最强的词项'),
  raising: msg('Terms that raise the score', '提高分数的词项'),
  lowering: msg('Terms that lower the score', '降低分数的词项'),
  measures: msg('Measures of the whole case, per standard deviation', '整体指标（每个标准差）'),
  term: msg('Term', '词项'),
  casesWithIt: msg('Cases with it', '出现的案例数'),
  method: (folds: number, seed: number, isLoaded = false): Message =>
    msg(
      `The scorer is a ridge regression on words, stems, phrases of two or three words and measures of the whole case.${isLoaded ? ' It was fitted and tested elsewhere.' : ''} Held-out cases were set aside first (seed ${seed}). The rest were cross-validated in ${folds} folds, with the vocabulary, scaling and penalty learned inside each fold.`,
      `评分器是以词、词干、两三个词的短语和整体指标为变量的岭回归。${isLoaded ? '它是在别处拟合和检验的。' : ''}先留出测试案例（种子 ${seed}），其余案例作 ${folds} 折交叉验证，词表、缩放和惩罚系数均在各折内部确定。`,
    ),
};

/** By the word in brackets that marks a kind of term or a measure. */
export const termLabels: Record<string, Message> = {
  other: msg('said by the other', '对方所说'),
  opening: msg('early on', '开头'),
  closing: msg('near the end', '结尾'),
  measured: msg('measured elsewhere', '外部测量'),
  length: msg('length', '长度'),
  'talk share': msg('share of the talk', '说话占比'),
  questions: msg('questions', '提问'),
  uptake: msg('taking up the other’s words', '沿用对方的词语'),
  pace: msg('pace', '语速'),
  pauses: msg('pauses', '停顿'),
  'response delay': msg('response delay', '回应延迟'),
  overlaps: msg('overlaps', '抢话'),
};

export const fitMessages = {
  tooFew: (training: number, heldOut: number, fewest: number): Message =>
    msg(
      `Too few cases: ${training} with words and a score ${heldOut > 0 ? `are left after holding out ${heldOut}` : 'were found'}, and fitting needs at least ${fewest}. A useful scorer usually takes some hundreds.`,
      `案例太少：${heldOut > 0 ? `留出 ${heldOut} 个后，` : ''}只有 ${training} 个案例同时有文本和分数，而拟合至少需要 ${fewest} 个。实用的评分器通常需要数百个案例。`,
    ),
  constant: (score: number): Message =>
    msg(
      `Every case to learn from has the same score, ${score}. A constant score leaves nothing to learn.`,
      `用于学习的案例分数都是 ${score}。分数没有差异，无从学习。`,
    ),
  tooFewClusters: (clusters: number, folds: number): Message =>
    msg(
      `One person's cases, and identical texts, stay together. That leaves ${plural(clusters, 'set')}, too few for ${folds} folds. Use fewer folds, or more people.`,
      `同一人的案例和相同的文本须放在一起，因此只有 ${clusters} 组，不足以分成 ${folds} 折。请减少折数或增加人数。`,
    ),
  allEmpty: msg(
    'Every text is empty. Check which column holds the text.',
    '所有文本都为空。请检查哪一列是文本。',
  ),
  notOurs: msg(
    'This file is not earlier output of the command, and was left alone. Choose another name, or add --force.',
    '此文件并非该命令先前的输出，未作改动。请另选文件名，或加上 --force。',
  ),
  noTerms: msg(
    'No word occurs in three cases, so there is nothing to learn. Check which column holds the text.',
    '没有任何词出现在三个以上案例中，无从学习。请检查哪一列是文本。',
  ),
  learnedNothing: msg(
    'Cross-validation does not show that the scorer has learned anything. Do not use it.',
    '交叉验证未能表明评分器学到了任何东西，请勿使用。',
  ),
  noBetterThanLength: msg(
    'The scorer does not beat one that knows only the length.',
    '评分器并不优于只看文本长度的模型。',
  ),
  fewHeldOut: (n: number): Message =>
    msg(`With ${plural(n, 'held-out case')}, that test is rough.`, `留出案例只有 ${n} 个，该项检验很粗略。`),
  curve: (from: number, to: number, gain: number, isRising: boolean): Message =>
    msg(
      `From ${from} to ${to} cases, r changed by ${signed(gain)}. ${isRising ? 'More cases would probably help.' : 'A few more cases are unlikely to help much.'}`,
      `案例从 ${from} 个增至 ${to} 个时，r 变化了 ${signed(gain)}。${isRising ? '增加案例很可能有帮助。' : '少量增加案例恐怕帮助不大。'}`,
    ),
  emptyLeftOut: (names: readonly string[]): Message =>
    msg(
      `${plural(names.length, 'case')} with an empty text ${names.length === 1 ? 'was' : 'were'} left out: ${quotedList(names, 10).en}.`,
      `${names.length} 个案例的文本为空，已略去：${quotedList(names, 10).zh}。`,
    ),
  emptyUnscored: (names: readonly string[]): Message =>
    msg(
      `An empty text gets no score: ${quotedList(names, 10).en}.`,
      `文本为空的案例没有分数：${quotedList(names, 10).zh}。`,
    ),
  unscoredLeftOut: (names: readonly string[]): Message =>
    msg(
      `${plural(names.length, 'case')} without a score ${names.length === 1 ? 'was' : 'were'} left out: ${quotedList(names, 10).en}.`,
      `${names.length} 个案例没有分数，已略去：${quotedList(names, 10).zh}。`,
    ),
  looksLikePerson: (column: string): Message =>
    msg(
      `The column "${column}" repeats as people would. If it names them, keep each one's cases together, or the scorer is tested on people whom it has seen.`,
      `“${column}”列的取值像人名一样重复出现。若它表示人，请按该列把案例放在一起，否则评分器会在它见过的人身上接受检验。`,
      '--keep-together',
    ),
  keptTogether: (column: string): Message =>
    msg(
      `Cases with the same "${column}" stay on one side of every split.`,
      `“${column}”相同的案例在每次划分中都归在同一边。`,
    ),
  termsMayBeNames: msg(
    'A scorer holds words of its cases, and a word can be a name. Read its terms before you share it.',
    '评分器中含有案例里的词，其中可能有人名。分享前请先检查词项。',
  ),
  notAScorer: msg(
    'This is not a scorer that Facetwork saved. Make one with facetwork fit --out.',
    '这不是 Facetwork 保存的评分器。请用 facetwork fit --out 生成。',
  ),
  newerScorer: msg(
    'A newer Facetwork saved this scorer. Update to use it.',
    '此评分器由较新版本的 Facetwork 保存，请先升级。',
  ),
  altered: msg(
    'The scorer no longer matches its digest, so it is not the one that was tested. Use the original file, or fit it again.',
    '评分器与其摘要不符，已不是经过检验的那一个。请使用原始文件或重新拟合。',
  ),
  unfamiliar: (names: readonly string[]): Message =>
    msg(
      `The scorer knew under half of the words of ${plural(names.length, 'case')}: ${quotedList(names, 10).en}.`,
      `${names.length} 个案例中，评分器认识的词不足一半：${quotedList(names, 10).zh}。`,
    ),
  seenInTraining: (count: number): Message =>
    msg(
      `The scorer learned from ${count} of these cases. Their scores flatter it, and an audit leaves them out.`,
      `其中 ${count} 个案例曾用于训练。这些分数会高估评分器，检验时不予采用。`,
    ),
};

/** Reading cases from a table. */
export const caseFileMessages = {
  noText: (header: readonly string[]): Message =>
    msg(
      `No column holds the text. Choose among ${quotedList(header).en}.`,
      `没有哪一列是文本。请从${quotedList(header).zh}中选择。`,
    ),
  blankId: msg('The case has no id. Fill it in.', '此案例没有编号，请补填。'),
  repeatedId: (id: string): Message =>
    msg(
      `The case id "${id}" is used twice. Give each case an id of its own.`,
      `案例编号“${id}”重复。每个案例的编号应唯一。`,
    ),
  numbered: msg(
    'No column holds case ids, so the cases are named by their rows.',
    '没有案例编号列，案例以行号命名。',
  ),
  noSuchSpeaker: (name: string, speakers: readonly string[]): Message =>
    speakers.length > 0
      ? msg(
          `"${name}" speaks in no case. The speakers are ${quotedList(speakers, 10).en}.`,
          `“${name}”未在任何案例中发言。说话人有${quotedList(speakers, 10).zh}。`,
        )
      : msg(
          `"${name}" speaks in no case. Begin each turn on a new line, as "${name}: …".`,
          `“${name}”未在任何案例中发言。每个话轮请另起一行，写成“${name}：……”。`,
        ),
  speakerAbsent: (name: string, cases: readonly string[]): Message =>
    msg(
      `"${name}" says nothing in ${quotedList(cases, 10).en}.`,
      `“${name}”在${quotedList(cases, 10).zh}中没有发言。`,
    ),
  scoredWhole: (speakers: readonly string[]): Message =>
    msg(
      `The texts are conversations of ${quotedList(speakers, 5).en}, and are scored whole. Name the scored speaker to keep their words apart.`,
      `这些文本是${quotedList(speakers, 5).zh}的对话，现按整体评分。指定被评的说话人后可将其话语分开。`,
    ),
  rowPerTurn: msg('Each row was read as one turn of its case.', '每一行已作为所属案例的一个话轮读取。'),
  badTime: (value: string): Message =>
    msg(
      `"${value}" is not a time. Give seconds, or minutes and seconds such as 1:05.`,
      `“${value}”不是时间。请填写秒数，或如 1:05 的分秒。`,
    ),
};
