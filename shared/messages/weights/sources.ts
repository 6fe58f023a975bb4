import { namedOrCounted } from '../listing';
import { keepingLevels, listOf, midSentence, msg, plural, type Message } from '../message';
import { levelPlural } from '../terms';
import { methodInWords } from './weighting';

// Where weights come from, when that is not only comparisons.

export const sourceName = {
  comparisons: msg('Pairwise comparisons', '两两比较'),
  means: msg('Mean ratings', '评分均值'),
  'mean-differences': msg('Differences of mean ratings', '评分均值之差'),
  typed: msg('Typed values', '手动指定'),
  equal: msg('Equal weights', '等权'),
};

type Source = keyof typeof sourceName;
type Names = readonly (Message | string)[];

export const standingName = (expertWeights: string): Message =>
  expertWeights === 'authority'
    ? msg('their authority coefficient (Cr)', '权威系数（Cr）')
    : expertWeights === 'years'
      ? msg('their years of experience', '从业年限')
      : msg(`the roster’s column "${expertWeights}"`, `名册中的“${expertWeights}”列`);

interface Weighting {
  weightsFrom: Record<keyof typeof levelPlural, Source>;
  setSources: readonly { parentId: string | null; source: Source }[];
  differenceStep: number;
  weightCriterion: string | null;
  expertWeights: string | null;
}

const levelAndSource = keepingLevels((level: Message, source: Message): Message =>
  msg(`${level.en}: ${source.en.toLowerCase()}`, `${level.zh}：${source.zh}`),
);

const inOneLine = keepingLevels((parts: readonly Message[]): Message =>
  msg(parts.map(({ en }) => en).join('. '), parts.map(({ zh }) => zh).join('；')),
);

/** The whole method in one line, printed wherever a tree's weights are. Levels that the tree lacks are left out. */
export function weightingInWords({
  settings,
  nodes,
  criterion,
}: {
  settings: Weighting & Parameters<typeof methodInWords>[0];
  nodes: readonly { parentId: string | null; level: keyof typeof levelPlural }[];
  criterion: { name: Message } | null;
}): Message {
  const { weightsFrom, differenceStep, weightCriterion, expertWeights } = settings;
  // A set's own source stays on record when the set goes, or when its level takes the same one.
  const setSources = settings.setSources.filter(({ parentId, source }) => {
    const [, second] = nodes.filter((node) => node.parentId === parentId);
    return second && source !== weightsFrom[second.level];
  });
  const levels = (['category', 'dimension', 'facet'] as const).filter((level) =>
    nodes.some((node) => node.level === level),
  );
  const used = new Set([
    ...levels.map((level) => weightsFrom[level]),
    ...setSources.map(({ source }) => source),
  ]);
  const parts: Message[] = [];
  if (levels.some((level) => weightsFrom[level] !== weightsFrom.category))
    parts.push(...levels.map((level) => levelAndSource(levelPlural[level], sourceName[weightsFrom[level]])));
  else if (weightsFrom.category !== 'comparisons') parts.push(sourceName[weightsFrom.category]);
  const own = setSources.length;
  if (own > 0) parts.push(msg(`${plural(own, 'set')} with another source`, `另有 ${own} 组单独指定来源`));
  if (weightCriterion && criterion && (used.has('means') || used.has('mean-differences'))) {
    const { en, zh } = criterion.name;
    parts.push(msg(`Ratings of ${midSentence({ en })}`, `采用${zh}评分`));
  }
  if (used.has('mean-differences')) parts.push(msg(`Steps of ${differenceStep}`, `步长 ${differenceStep}`));
  if (used.has('comparisons') || used.has('mean-differences'))
    parts.push(methodInWords(settings, used.has('comparisons')));
  if (expertWeights) {
    const { en, zh } = standingName(expertWeights);
    parts.push(msg(`Experts weighted by ${en}`, `专家按${zh}加权`));
  }
  return inOneLine(parts);
}

export const sourceMessages = {
  noStanding: (experts: Names, expertWeights: string): Message =>
    msg(
      `Experts are weighted by ${standingName(expertWeights).en}, but it has no positive value for ${listOf(experts, 8).en}. Give them one, without thousands separators, or let experts count equally.`,
      `专家按${standingName(expertWeights).zh}加权，但 ${listOf(experts, 8).zh} 没有正的取值。请补填（不带千位分隔符），或改为专家等权。`,
      '--expert-weights',
    ),
  negativeScale: (round: string): Message =>
    msg(
      `The scale of "${round}" has negative points, so its means cannot be shares. Take the weights from the differences of the means.`,
      `“${round}”的量表含负分，其均值不能作为比例。请改用评分均值之差赋权。`,
      '--weights-from',
    ),
  mixedScales: (rounds: Names): Message =>
    msg(
      `Siblings were last rated on different scales, in ${listOf(rounds).en}, so their means cannot be compared. Rate them on one scale.`,
      `同级节点最近一次评分所用的量表不同（${listOf(rounds).zh}），均值不可比较。请用同一量表重新评分。`,
    ),
  unrated: (members: Names, on: Message | undefined): Message =>
    msg(
      `Nobody has rated ${namedOrCounted(members, 'items').en}${on ? ` on ${midSentence(on)}` : ''}, so the set has no weights.`,
      `${namedOrCounted(members, 'items').zh}尚无${on?.zh ?? ''}评分，因此本组没有权重。`,
    ),
  untyped: (members: Names): Message =>
    msg(
      `No weight is typed for ${namedOrCounted(members, 'items').en}, so the set has no weights.`,
      `${namedOrCounted(members, 'items').zh}未指定权重，因此本组没有权重。`,
    ),
  allZero: msg('Every value is 0, so the set has no weights.', '各值均为 0，因此本组没有权重。'),
  rescaled: (total: number): Message =>
    msg(
      `The typed values sum to ${total}, and were divided by that.`,
      `指定的数值之和为 ${total}，已按此归一化。`,
    ),
  tallied: keepingLevels((sets: readonly (Message | string)[]): Message =>
    msg(
      `The means of ${namedOrCounted(sets, 'sets').en} come from counts, which do not say who gave which rating. Those weights have no intervals, and no rank has a range.`,
      `${namedOrCounted(sets, 'sets').zh}的均值来自频数，无法得知各评分出自哪位专家，因此这些权重没有区间，也不给出排序范围。`,
    ),
  ),
  derivedRatio: msg(
    'The CR of a matrix made from differences of means reflects the rounding to steps, and says nothing of the experts. Such weights have no interval.',
    '由均值之差构造的矩阵，其 CR 只反映分档取整，与专家判断是否一致无关。这类权重没有区间。',
  ),
  sumWithBlanks: msg(
    'The sum method needs a complete matrix, so the geometric method was used where pairs are blank.',
    '和积法需要完整的矩阵，因此有空缺的矩阵改用几何平均法。',
  ),
  notAWeight: (cell: string): Message =>
    msg(
      `"${cell}" is not a weight, and was left out. Write it as 0.3, 30 or 30%.`,
      `“${cell}”不是权重，已略去。请写成 0.3、30 或 30%。`,
    ),
  typedKept: msg(
    'The column of weights counts only for sets whose weights come from typed values.',
    '权重列仅用于权重来源为“手动指定”的同级组。',
    '--weights-from typed',
  ),
};
