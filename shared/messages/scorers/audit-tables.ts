import { levelMsg, literal } from '../levels';
import { inLanguage, listOf, msg, plural, type Message } from '../message';
import { fixed, interval, signed } from '../numbers';

/** Files that name no facet have the one facet "score". That is our word, and so is translated. */
export const facetTitle = (name: string): Message => msg(name, name === 'score' ? '分数' : name);

type Bounds = readonly [number, number] | null;

export const withBounds = (figure: string, bounds: Bounds | undefined): string =>
  bounds ? `${figure} ${interval(bounds)}` : figure;

/** The headings of an audit's tables and charts, the same in the app, the command and the report. */
export const auditWords = {
  scorer: msg('Scorer', '评分器'),
  experts: msg('Experts', '专家'),
  case: msg('Case', '案例'),
  text: msg('Text', '文本'),
  group: msg('Group', '分组'),
  outcome: msg('Outcome', '效标'),
  correlation: msg('Correlation of the scorers with the experts', '评分器与专家的相关'),
  agreement: msg('Agreement of the scorers with the experts', '评分器与专家的一致性'),
  standards: msg('Agreement in points, standardised bias and PRMSE', '等级一致率、标准化偏差与 PRMSE'),
  beyond: (limit: number): Message => msg(`Beyond ${fixed(limit)}`, `超过 ${fixed(limit)}`),
  flagged: msg('yes', '是'),
  yardstick: msg('The experts among themselves', '专家之间的一致性'),
  pair: msg('Pair', '配对'),
  meanOfPairs: msg('Mean of the pairs', '各配对的均值'),
  withSingleExperts: (scorer: string): Message =>
    msg(`${scorer} with single experts`, `${scorer} 与单个专家`),
  expertsIcc: ({ icc21, icc21Ci, n }: { icc21: number | null; icc21Ci: Bounds; n: number }): Message => {
    const figure = withBounds(fixed(icc21), icc21Ci);
    return icc21 === null
      ? msg(
          `The experts’ ICC(2,1) is undefined: it needs three cases that all of them scored, with scores that vary, and they share ${n}.`,
          `无法计算专家的 ICC(2,1)：它需要三个所有专家都评过且分数有差异的案例，现有 ${n} 个共同案例。`,
        )
      : msg(
          `The experts’ ICC(2,1) is ${figure}, on the ${plural(n, 'case')} that all of them scored.`,
          `在所有专家都评过的 ${n} 个案例上，专家的 ICC(2,1) 为 ${figure}。`,
        );
  },
  comparisons: msg('Scorers compared on shared cases', '评分器在共同案例上的比较'),
  sides: msg('On the shared cases and on all', '共同案例与全部案例上的表现'),
  cases: msg('Cases', '案例'),
  sharedWith: (other: string): Message => msg(`shared with ${other}`, `与 ${other} 共同的`),
  allOwn: msg('all it scored', '它评过的全部'),
  drift: msg('Drift between runs', '两次运行之间的漂移'),
  runs: msg('Runs', '运行'),
  groups: msg('Error by subgroup', '各分组的误差'),
  outcomes: msg('Correlation with the outcome', '与效标的相关'),
  disagreements: msg('Largest disagreements', '分歧最大的案例'),
  caseCount: (all: number, checked: number): Message =>
    checked === all
      ? msg(`${plural(all, 'case')}.`, `共 ${all} 个案例。`)
      : msg(
          `${plural(all, 'case')}, ${checked} of them scored by both an expert and a scorer.`,
          `共 ${all} 个案例，其中 ${checked} 个同时有专家和评分器的评分。`,
        ),
  reference: (experts: readonly string[], consensus: 'mean' | 'median'): Message => {
    const { en, zh } = listOf(experts);
    if (experts.length === 1) return msg(`The reference is ${en}.`, `参照为 ${zh} 的评分。`);
    return msg(
      `The reference is the ${consensus} of ${en}.`,
      `参照为 ${zh} 评分的${consensus === 'mean' ? '均值' : '中位数'}。`,
    );
  },
  method: (resamples: number, seed: number): Message =>
    msg(
      `Each scorer is judged on the cases it shares with the experts. Pearson's r has a Fisher z interval; the ICC is two-way random, absolute agreement, single measure (Shrout & Fleiss, 1979), with an F interval (McGraw & Wong, 1996); MAE is the mean absolute error; bias is scorer − experts. Differences between scorers have paired percentile bootstrap intervals, expanded for the number of cases (${plural(resamples, 'resample')}, seed ${seed}).`,
      `每个评分器均在其与专家共同评过的案例上评估。Pearson r 的区间采用 Fisher z 变换；ICC 为双向随机、绝对一致、单次测量（Shrout & Fleiss, 1979），区间为 F 区间（McGraw & Wong, 1996）；MAE 为平均绝对误差；偏差为评分器减专家。评分器之间的差异采用按案例数扩展的配对百分位自助法区间（重抽样 ${resamples} 次，种子 ${seed}）。`,
    ),
};

/** A figure, with its facet where there are several. */
const onFacet = (figure: string, facet: string, isNamed: boolean): Message =>
  isNamed ? msg(`${figure} on “${facet}”`, `“${facetTitle(facet).zh}”${figure}`) : msg(figure, figure);

export const auditReport = {
  title: msg('Automated scorers', '自动评分器'),
  audit: (name: string): Message =>
    msg(
      `In “${name}”, automated scores were compared with experts’ scores.`,
      `在“${name}”中，将自动评分与专家评分进行比较。`,
    ),
  design: (
    scorers: readonly string[],
    experts: number,
    [fewest, most]: readonly [number, number],
  ): Message =>
    most === 0
      ? msg(
          `${listOf(scorers).en} shared no case with the experts, and could not be checked.`,
          `${listOf(scorers).zh} 与专家没有共同评过的案例，无法检验。`,
        )
      : levelMsg(
          `${literal(listOf(scorers).en)} ${scorers.length > 1 ? 'were each' : 'was'} checked against ${plural(experts, 'expert')} on ${fewest < most ? `${fewest} to ${most} cases, depending on the {facet}` : plural(most, 'case')}.`,
          `以 ${experts} 位专家的评分为参照，在 ${fewest < most ? `${fewest} 至 ${most} 个案例（因{要素}而异）` : `${most} 个案例`}上检验了 ${literal(listOf(scorers).zh)}。`,
        ),
  corrected: (count: number): Message =>
    msg(
      `${plural(count, 'score was', 'scores were')} corrected after import.`,
      `有 ${count} 个分数在导入后作了更正。`,
    ),
  consensus: {
    mean: msg(
      'The reference was the mean of the experts who scored a case.',
      '参照分数为评过该案例的专家的均值。',
    ),
    median: msg(
      'The reference was the median of the experts who scored a case.',
      '参照分数为评过该案例的专家的中位数。',
    ),
  },
  figures: msg(
    'Each scorer was judged on the cases it shared with the experts, by Pearson’s r with a Fisher z interval, Spearman’s rank correlation, the mean absolute error (MAE), the bias (scorer − experts) and, for rubric scores, quadratic weighted kappa.',
    '每个评分器均在其与专家共同评过的案例上评估，指标包括 Pearson r（Fisher z 区间）、Spearman 等级相关、平均绝对误差（MAE）、偏差（评分器减专家），等级评分另计算二次加权 kappa。',
  ),
  icc: msg(
    'Absolute agreement was measured by the two-way random, single-measure intraclass correlation, ICC(2,1), with an F interval.',
    '绝对一致性采用双向随机、单次测量的组内相关系数 ICC(2,1) 及其 F 区间。',
  ),
  prmse: msg(
    'PRMSE is the share of true-score variance that a scorer explains, with an expanded percentile bootstrap interval over cases.',
    'PRMSE 为评分器所解释的真分数方差比例，其区间采用按案例重抽样的扩展百分位自助法。',
  ),
  biasRule: msg(
    'A scorer is called biased where the t interval of its bias leaves out zero and the bias is at least half the standard deviation of the experts’ scores.',
    '偏差的 t 区间不含零且偏差达到专家评分标准差的一半时，判定评分器存在系统偏差。',
  ),
  bootstrap: (resamples: number, seed: number): Message =>
    msg(
      `Scorers were compared on the cases that both scored, with paired percentile bootstrap intervals, expanded for the number of cases (${plural(resamples, 'resample')}, seed ${seed}).`,
      `评分器之间在两者都评过的案例上比较，区间采用按案例数扩展的配对百分位自助法（重抽样 ${resamples} 次，种子 ${seed}）。`,
    ),
  /** Each scorer's r with the experts, from its lowest facet to its highest. */
  correlations: (
    results: readonly { id: string; pearson: { value: number | null; ci: Bounds } }[],
  ): Message | null => {
    const defined = results.flatMap(({ id, pearson: { value, ci } }) =>
      value === null ? [] : { id, value, ci },
    );
    const scorers = [...new Set(defined.map(({ id }) => id))];
    if (scorers.length === 0) return null;
    const { en, zh } = listOf(
      scorers.map((scorer) => {
        const own = defined.filter(({ id }) => id === scorer).sort((a, b) => a.value - b.value);
        const ends = [...new Set([own[0], own.at(-1)].map((end) => fixed(end?.value ?? null)))];
        const ci = own.length === 1 ? (own[0]?.ci ?? null) : null;
        return msg(
          `${withBounds(ends.join(' to '), ci)} for ${scorer}`,
          `“${scorer}”${withBounds(ends.join('～'), ci)}`,
        );
      }),
    );
    return defined.length > scorers.length
      ? msg(
          `Depending on what was scored, the correlation with the experts was ${en}.`,
          `在各评分项目上，与专家评分的相关系数为：${zh}。`,
        )
      : msg(`The correlation with the experts was ${en}.`, `与专家评分的相关系数为：${zh}。`);
  },
  expertsIccs: (
    facets: readonly { facet: string; icc21: number | null; icc21Ci: Bounds }[],
    areNamed: boolean,
  ): Message => {
    const { en, zh } = listOf(
      facets.map(({ facet, icc21, icc21Ci }) => onFacet(withBounds(fixed(icc21), icc21Ci), facet, areNamed)),
    );
    return msg(`Among the experts themselves, ICC(2,1) was ${en}.`, `专家之间的 ICC(2,1) 为：${zh}。`);
  },
  biased: (
    found: readonly { id: string; facet: string; bias: number | null }[],
    areNamed: boolean,
  ): Message => {
    if (found.length === 0)
      return msg('No scorer met the criterion for bias.', '各评分器均未达到系统偏差的判定标准。');
    const parts = [...new Set(found.map(({ id }) => id))].map((scorer) => {
      const { en, zh } = listOf(
        found.flatMap(({ id, facet, bias }) => (id === scorer ? onFacet(signed(bias), facet, areNamed) : [])),
      );
      return msg(`${scorer} was biased, by ${en}`, `“${scorer}”存在系统偏差：${zh}`);
    });
    return msg(`${parts.map(({ en }) => en).join('; ')}.`, `${parts.map(({ zh }) => zh).join('；')}。`);
  },
  biasShown: msg('The largest biases are plotted case by case in {see}.', '较大的偏差按案例绘于{see}。'),
  titled: (title: Message | string, facet: string): Message =>
    msg(`${inLanguage(title, 'en')}: ${facet}`, `${inLanguage(title, 'zh')}：${facetTitle(facet).zh}`),
};

export const auditChartWords = {
  scatter: (scorer: string, facet: string): Message =>
    msg(`${scorer} against the experts: ${facet}`, `${scorer} 与专家评分：${facetTitle(facet).zh}`),
  drift: (facet: string): Message =>
    msg(`Second run against first: ${facet}`, `第二次运行与第一次运行：${facetTitle(facet).zh}`),
  blandAltman: (scorer: string, facet: string): Message =>
    msg(`Bland–Altman plot of ${scorer}: ${facet}`, `${scorer} 的 Bland–Altman 图：${facetTitle(facet).zh}`),
  forest: (facet: string): Message =>
    msg(`Correlation with the experts: ${facet}`, `与专家评分的相关：${facetTitle(facet).zh}`),
  pearson: msg("Pearson's r, with 95% interval", 'Pearson r 及 95% 区间'),
  expertsPairs: (r: string): Message => msg(`Expert with expert, r = ${r}`, `专家与专家，r = ${r}`),
  withReference: msg('With the reference', '与参照'),
  withSingle: msg('With single experts', '与单个专家'),
  sameScore: msg('Same score', '分数相同'),
  cut: (score: number): Message => msg(`Cut score ${score}`, `划界分数 ${score}`),
  area: msg('Cases (by area)', '案例（面积表示数量）'),
  mean: msg('Mean of the two scores', '两个分数的均值'),
  difference: msg('Scorer − experts', '评分器 − 专家'),
  bias: (value: string): Message => msg(`Bias ${value}`, `偏差 ${value}`),
  limits: (bounds: string): Message => msg(`95% limits of agreement ${bounds}`, `95% 一致性界限 ${bounds}`),
  point: (count: number, x: string, y: string): Message =>
    msg(`${plural(count, 'case')} at ${x}, ${y}`, `${count} 个案例位于 ${x}, ${y}`),
};
