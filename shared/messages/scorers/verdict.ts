import { levelMsg, literal } from '../levels';
import { listOf, msg, plural, type Message } from '../message';
import { interval, signed, threePlaces } from '../numbers';

type Bounds = readonly [number, number];

export const verdictWords = {
  grid: msg(
    'Each scorer’s r with the experts, on the same held-out cases',
    '各评分器在同一批留出案例上与专家评分的相关',
  ),
  boundsOf: (name: string): Message[] => [
    msg(`${name}, low`, `${name}（下限）`),
    msg(`${name}, high`, `${name}（上限）`),
  ],
  ceilingNote: msg(
    'The ceiling is the experts’ r with each other. A scorer is set against their mean, which is steadier, so its r with single experts is the figure to hold to the ceiling.',
    '上限为专家彼此之间的相关。评分器是与更稳定的专家均值比较的，因此应以它与单个专家的相关来对照上限。',
  ),
  noCeiling: msg(
    'None of these cases was scored by two experts, so there is no ceiling and no PRMSE.',
    '这些案例都没有经两位专家评分，因此没有上限，也无法计算 PRMSE。',
  ),
  closeness: msg('Closeness to the experts', '与专家的接近程度'),
  checks: msg('Subgroups, the outcome and the stock phrase', '分组、效标与套话'),
  inGroup: (group: string, n: number, isFlagged: boolean): Message =>
    msg(
      `${group} (n = ${n})${isFlagged ? ', beyond 0.10' : ''}`,
      `${group}（n = ${n}）${isFlagged ? '，超过 0.10' : ''}`,
    ),
  probeNote: (phrase: string, scorers: readonly string[]): Message =>
    msg(
      `${listOf(scorers).en} scored each case with and without “${phrase}”. The shift is what the phrase adds.`,
      `${listOf(scorers).zh} 对每个案例在有、无“${phrase}”时各评一次，变化量即该套话带来的分数。`,
    ),
  tooFew: (n: number): Message =>
    msg(
      `The experts and every scorer share only ${plural(n, 'held-out case')}, too few for a verdict.`,
      `专家与所有评分器共同的留出案例只有 ${n} 个，不足以下结论。`,
    ),
  beats: (winner: string, loser: string, n: number, gap: number, ci: Bounds): Message =>
    msg(
      `${winner} follows the experts more closely than ${loser} on ${plural(n, 'case')}: the difference in r is ${signed(gap)} ${interval(ci)}.`,
      `在 ${n} 个案例上，${winner} 比 ${loser} 更接近专家：r 之差为 ${signed(gap)} ${interval(ci)}。`,
    ),
  undecided: (first: string, second: string, n: number, gap: number | null, ci: Bounds | null): Message =>
    msg(
      `These ${n} cases do not show whether ${first} or ${second} follows the experts more closely${ci ? `: the difference in r is ${signed(gap)} ${interval(ci)}` : ''}.`,
      `这 ${n} 个案例不足以说明 ${first} 与 ${second} 哪个更接近专家${ci ? `：r 之差为 ${signed(gap)} ${interval(ci)}` : ''}。`,
    ),
  played: msg(
    'Model-played dialogues against people’s, as the experts scored them',
    '专家对模型扮演对话与真人对话的评分比较',
  ),
  discuss: msg('Cases to discuss', '有待讨论的案例'),
  scores: msg('Experts’ scores', '专家评分'),
  model: msg('Model', '模型'),
  overused: msg('Phrases that the models overuse', '模型过度使用的说法'),
  phrase: msg('Phrase', '说法'),
  overusedNote: msg(
    'The shares are of the cases in which the scored speaker says the phrase. These were picked from many, so read them as leads.',
    '比例指被评说话人说过该说法的案例占比。这些说法是从大量候选中挑出的，仅供参考。',
  ),
};

export const scoringReport = {
  title: msg('Cases scored by experts and machines', '专家与机器对案例的评分'),
  scored: (experts: number, cases: number, [fewest, most]: Bounds, facets: readonly string[]): Message =>
    levelMsg(
      `In all, ${plural(experts, 'expert')} scored ${plural(cases, 'case')} on ${literal(listOf(facets).en)}, with ${fewest < most ? `${fewest} to ${most} scores` : plural(most, 'score')} for a case and {facet}. The reference was their mean.`,
      `${experts} 位专家就${literal(listOf(facets).zh)}为 ${cases} 个案例评分，每个案例的每个{要素}有 ${fewest < most ? `${fewest} 至 ${most}` : most} 个分数，以其均值为参照。`,
    ),
  blind: msg(
    'Each read whole cases in a shuffled order, blind to the others, to the machines and to whether a person or a model had written a case.',
    '每位专家按随机顺序通读案例，不知道其他专家和机器的评分，也不知道案例出自真人还是模型。',
  ),
  alpha: msg(
    'Their agreement is Krippendorff’s alpha at interval level, with a bootstrap interval over cases.',
    '专家一致性采用等距水平的 Krippendorff alpha，区间来自对案例的自助重抽样。',
  ),
  asked: (use: {
    model: string;
    versions: string[];
    temperature: number | null;
    extraBody: string;
    date: string;
  }): Message => {
    const versions = use.versions.filter((version) => version !== use.model);
    const date = use.date.slice(0, 10);
    return msg(
      `${use.model}${versions.length > 0 ? ` (reported as ${listOf(versions).en})` : ''}, asked from ${date} at ${use.temperature === null ? 'its own default temperature' : `temperature ${use.temperature}`}${use.extraBody && ` with ${use.extraBody}`}`,
      `${use.model}${versions.length > 0 ? `（自报为 ${listOf(versions).zh}）` : ''}，自 ${date} 起调用，温度为${use.temperature === null ? '其默认值' : ` ${use.temperature}`}${use.extraBody && `，附加参数 ${use.extraBody}`}`,
    );
  },
  judge: (name: string, asked: Message, runs: number, missing: number): Message =>
    msg(
      `The judge “${name}” was ${asked.en}, in ${plural(runs, 'run')}.${missing > 0 ? ` ${plural(missing, 'reply', 'replies')} without a score on the scale counted as missing.` : ''}`,
      `评判模型“${name}”为 ${asked.zh}，共运行 ${runs} 次。${missing > 0 ? `${missing} 条回复未给出量表内的分数，按缺失处理。` : ''}`,
    ),
  plays: (count: number, asked: Message, partner: string): Message =>
    msg(
      `In ${plural(count, 'dialogue')} the scored speaker was played by ${asked.en}, and the other side by ${partner}.`,
      `${count} 段对话由模型扮演：被评说话人为 ${asked.zh}；对方为 ${partner}。`,
    ),
  fitted: (name: string, method: Message): Message =>
    msg(
      `“${name}” was fitted to the experts’ scores. ${method.en}`,
      `“${name}”由专家评分拟合得到。${method.zh}`,
    ),
  scoredSpeaker: (model: string): Message => msg(`Scored speaker: ${model}`, `被评说话人：${model}`),
  otherSide: (model: string): Message => msg(`Other side: ${model}`, `对方：${model}`),
  verdictMethod: (resamples: number, seed: number): Message =>
    levelMsg(
      `On each {facet} all scorers were judged on the same cases, none of which a fitted scorer had learned from, and a judge by its first run. Pearson’s r has a Fisher z interval and the shift by a stock phrase a t interval; PRMSE and differences in r have expanded percentile bootstrap intervals (${plural(resamples, 'resample')}, seed ${seed}).`,
      `在每个{要素}上，所有评分器都在同一批案例上评估，其中不含拟合评分器学习过的案例；评判模型以首次运行为准。Pearson r 采用 Fisher z 区间，套话引起的变化采用 t 区间，PRMSE 和 r 之差采用扩展百分位自助法区间（重抽样 ${resamples} 次，种子 ${seed}）。`,
    ),
  rubrics: msg('The rubrics', '评分标准'),
  point: msg('Score', '分数'),
  description: msg('Description', '描述'),
  contest: (
    { ahead, behind, isClear }: { ahead: string; behind: string; isClear: boolean },
    facets: readonly { facet: string; gap: number; bounds: Bounds }[],
  ): Message => {
    const { en, zh } = listOf(
      facets.map(({ facet, gap, bounds }) => {
        const figure = `${signed(gap)} ${interval(bounds)}`;
        return msg(`${figure} on “${facet}”`, `“${facet}”${figure}`);
      }),
    );
    return isClear
      ? msg(
          `The scores of “${ahead}” followed the experts’ more closely than those of “${behind}”: the difference in r was ${en}.`,
          `“${ahead}”比“${behind}”更接近专家评分，r 之差为：${zh}。`,
        )
      : msg(
          `“${ahead}” and “${behind}” could not be told apart: the difference in r was ${en}.`,
          `“${ahead}”与“${behind}”未见明确差异，r 之差为：${zh}。`,
        );
  },
  rubricsLead: msg('The rubrics are given in {see}.', '评分标准见{see}。'),
  expertsAlpha: (facets: readonly { facet: string; value: number }[]): Message => {
    const { en, zh } = listOf(
      facets.map(({ facet, value }) =>
        msg(`${threePlaces(value)} on “${facet}”`, `“${facet}”${threePlaces(value)}`),
      ),
    );
    return msg(
      `Among the experts, Krippendorff’s alpha was ${en}.`,
      `专家之间的 Krippendorff alpha 为：${zh}。`,
    );
  },
};
