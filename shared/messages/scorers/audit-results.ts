import { msg, plural, type Message } from '../message';
import { fixed, interval, signed } from '../numbers';
import { quotedList } from '../files/tables';

type Bounds = readonly [number, number];

/** An audit's findings in plain words. */
export const auditReadings = {
  noCorrelation: msg('Its correlation with the experts is undefined.', '无法计算它与专家评分的相关。'),
  noCases: msg('It shares no case with the experts.', '它与专家没有共同评过的案例。'),
  figure: (r: number, ci: Bounds | null, n: number): Message =>
    msg(
      `r = ${fixed(r)}${ci ? ` ${interval(ci)}` : ''} on ${plural(n, 'case')}`,
      `${n} 个案例，r = ${fixed(r)}${ci ? ` ${interval(ci)}` : ''}`,
    ),
  noClearCorrelation: (figure: Message): Message =>
    msg(
      `These cases do not establish that it correlates with the experts (${figure.en}).`,
      `这些案例不足以确定它与专家评分相关（${figure.zh}）。`,
    ),
  reversed: (figure: Message): Message =>
    msg(
      `It orders the cases the opposite way to the experts (${figure.en}); check that its scale runs the same way.`,
      `它对案例的排序与专家相反（${figure.zh}），请检查量表方向是否一致。`,
    ),
  correlation: (strength: Message, figure: Message): Message =>
    msg(
      `Its correlation with the experts is ${strength.en} (${figure.en}).`,
      `它与专家评分的相关程度${strength.zh}（${figure.zh}）。`,
    ),
  biased: (bias: number, isDespite: boolean): Message =>
    msg(
      `${isDespite ? 'But it' : 'It'} is biased: it scores ${fixed(Math.abs(bias))} points too ${bias > 0 ? 'high' : 'low'} on average, so its scores cannot stand in for theirs as they are.`,
      `${isDespite ? '但' : ''}它存在系统偏差：平均偏${bias > 0 ? '高' : '低'} ${fixed(Math.abs(bias))} 分，其分数不能直接代替专家评分。`,
    ),
  leans: (bias: number, ci: Bounds): Message =>
    msg(
      `It scores ${bias > 0 ? 'high' : 'low'}, by ${signed(bias)} points on average ${interval(ci)}.`,
      `它的评分偏${bias > 0 ? '高' : '低'}，平均相差 ${signed(bias)} 分 ${interval(ci)}。`,
    ),
  inStep: (bias: number): Message =>
    Math.abs(bias) < 1e-9
      ? msg('It gave each of these cases the experts’ score.', '它对这些案例的评分与专家完全相同。')
      : msg(
          `It differs from the experts by ${signed(bias)} points on each of these cases.`,
          `在这些案例上，它与专家都相差 ${signed(bias)} 分。`,
        ),
  smallBias: (bias: number, ci: Bounds): Message =>
    msg(
      `Any bias is small: ${signed(bias)} points ${interval(ci)}.`,
      `即使存在偏差也很小：${signed(bias)} 分 ${interval(ci)}。`,
    ),
  uncertainBias: (bias: number, ci: Bounds): Message =>
    msg(
      `Its bias is ${signed(bias)} points ${interval(ci)}: these cases neither establish a bias nor rule out a large one.`,
      `它的偏差为 ${signed(bias)} 分 ${interval(ci)}：这些案例既不能确定存在偏差，也不能排除较大的偏差。`,
    ),
  otherScale: msg(
    'It seems to use another scale, so only the correlations mean anything.',
    '它似乎使用了另一种量表，因此只有相关系数有意义。',
  ),
  yardstick: (own: number, experts: number): Message =>
    msg(
      `It is ${fixed(own)} points from a single expert on average; the experts are ${fixed(experts)} from each other.`,
      `它与单个专家平均相差 ${fixed(own)} 分；专家之间平均相差 ${fixed(experts)} 分。`,
    ),
  correlatesBetter: (name: string): Message =>
    msg(`${name} correlates better with the experts.`, `${name} 与专家评分的相关更高。`),
  correlatesAlike: msg(
    'These cases do not show that either correlates better.',
    '这些案例不足以说明哪一个的相关更高。',
  ),
  errsLess: (name: string): Message => msg(`${name} has the smaller error.`, `${name} 的误差更小。`),
  errsAlike: msg('They do not show that either has the smaller error.', '也不足以说明哪一个的误差更小。'),
  errorsInStep: (gap: number): Message =>
    msg(
      `Their errors differ by ${fixed(Math.abs(gap))} on every case, which leaves no interval.`,
      `两者的误差在每个案例上都相差 ${fixed(Math.abs(gap))}，因此没有区间。`,
    ),
  errorsOnOtherScales: msg(
    'Their errors cannot be compared, since the scales seem to differ.',
    '由于量表似乎不同，两者的误差无法比较。',
  ),
  notResampled: msg(
    'Too few resamples were drawn for intervals, so the scorers were not compared.',
    '重抽样次数太少，无法得出区间，因此未比较各评分器。',
    '--resamples',
  ),
  tooFewToCompare: msg(
    'Too few cases were scored by both, and by the experts, to compare them.',
    '两者与专家共同评过的案例太少，无法比较。',
  ),
};

/** Why a figure is undefined, or to be read with care. */
export const auditNotes = {
  about: (names: readonly string[], note: Message): Message =>
    msg(`${names.join(', ')}: ${note.en}`, `${names.join('，')}：${note.zh}`),
  tooFew: (n: number): Message =>
    msg(
      `Only ${plural(n, 'case is', 'cases are')} shared. Correlations and the ICC need three.`,
      `只有 ${n} 个共同案例。相关系数和 ICC 至少需要三个。`,
    ),
  noInterval: msg(
    'Three cases are too few for an interval of r, which needs four.',
    '三个案例不足以计算 r 的区间，至少需要四个。',
  ),
  noWidth: msg(
    'A figure that every case fits exactly has no interval, since one of no width would claim certainty.',
    '所有案例都与之完全吻合的指标不给出区间，因为宽度为零的区间意味着结果毫无不确定性。',
  ),
  sameShift: msg(
    'A shift has no interval where every case moved by the same amount, or none moved.',
    '所有案例的变化量都相同或都没有变化时，平均变化没有区间。',
  ),
  few: (n: number): Message =>
    msg(`With ${n} cases every figure is rough.`, `只有 ${n} 个案例，各项结果都很粗略。`),
  constant: (score: number): Message =>
    msg(`Every score is ${score}, so correlations are undefined.`, `所有分数都是 ${score}，无法计算相关。`),
  constantReference: msg(
    'The experts gave these cases all the same score, so correlations are undefined.',
    '专家给这些案例的分数完全相同，无法计算相关。',
  ),
  otherScale: (own: readonly number[], experts: readonly number[]): Message =>
    msg(
      `Its scores run from ${own.join(' to ')} and the experts' from ${experts.join(' to ')}, so they seem to be on different scales. Correlations hold; the ICC, error, bias and kappa mean nothing until both use one scale.`,
      `它的分数范围是 ${own.join(' 至 ')}，专家的是 ${experts.join(' 至 ')}，两者似乎量表不同。相关系数仍然有效；统一量表之前，ICC、误差、偏差和 kappa 均无意义。`,
    ),
  notRubric: (names: readonly string[]): Message =>
    msg(
      `Quadratic kappa is undefined for ${quotedList(names).en}: it needs whole-number rubric scores that vary, on at most 21 points.`,
      `${quotedList(names).zh}无法计算二次加权 kappa：它要求分数为有变异的整数等级，且不超过 21 级。`,
    ),
  unsteadyPrmse: (fewest: number, most: number): Message =>
    msg(
      `PRMSE is unsteady below about a thousand cases that two experts scored, and here rests on ${fewest < most ? `${fewest} to ` : ''}${most}.`,
      `两位专家都评过的案例少于约一千个时 PRMSE 不稳定，此处依据 ${fewest < most ? `${fewest} 至 ` : ''}${most} 个。`,
    ),
  skewed: (skewness: number): Message =>
    msg(
      `The experts’ scores crowd at the ${skewness < 0 ? 'high' : 'low'} end (skewness ${fixed(skewness)}). The intervals of r, the ICC and kappa are then somewhat too narrow.`,
      `专家评分集中在${skewness < 0 ? '高' : '低'}分一端（偏度 ${fixed(skewness)}），此时 r、ICC 和 kappa 的区间会偏窄。`,
    ),
  lacksScores: (scorer: string, missing: number, cases: number): Message =>
    msg(
      `${scorer} has no score for ${missing} of the ${plural(cases, 'case')} that could be used, so every scorer is judged without ${missing === 1 ? 'it' : 'them'}.`,
      `在 ${cases} 个可用案例中，${scorer} 有 ${missing} 个没有分数，因此所有评分器的评估都不含这些案例。`,
    ),
  otherWording: (judge: string): Message =>
    msg(
      `${judge} was shown another wording of the rubric than the experts last saw.`,
      `${judge} 所见评分标准的措辞与专家最近所见的不同。`,
    ),
  roundedReference: msg(
    "For quadratic kappa, the experts' combined score was rounded to the nearest point, halves upward.",
    '计算二次加权 kappa 时，专家的综合分已四舍五入为整数。',
  ),
  withoutReference: (ids: readonly string[]): Message =>
    msg(
      `No expert scored ${plural(ids.length, 'case')}, left out of the comparisons with them: ${quotedList(ids, 10).en}.`,
      `${ids.length} 个案例没有专家评分，未纳入与专家的比较：${quotedList(ids, 10).zh}。`,
    ),
  undefinedResamples: (count: number): Message =>
    msg(
      `The interval for the difference in r leaves out ${plural(count, 'resample')} with constant scores.`,
      `有 ${count} 次重抽样的分数没有变异，未计入 r 之差的区间。`,
    ),
};
