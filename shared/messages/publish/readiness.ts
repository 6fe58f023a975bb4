import { levelMsg, literal } from '../levels';
import { keepingLevels, msg, plural, type Message } from '../message';
import { fixed, threePlaces } from '../numbers';

type Warning = (count: number, subjects: Message) => Message;

const checks = {
  disagreements: msg('Coding disagreements are settled', '编码分歧均已裁定'),
  definitions: msg('Every node has a definition', '每个节点都有定义'),
  evidence: levelMsg('Every {facet} has a quote or a source', '每个{要素}都有引文或文献支持'),
  thresholds: msg('Every failed threshold has a decision', '未达标的节点均已作出决定'),
  ratings: msg('Nodes were rated as they now read', '各节点均按现有表述接受过评分'),
  smallCells: msg('No published group has fewer than three people', '发布的各分组均不少于三人'),
  weights: msg('Weights are complete and current', '权重完整且未过时'),
  experts: msg('Each expert’s comparisons are consistent', '各专家的两两比较具有一致性'),
  matrices: msg('The matrix behind each set’s weights is consistent', '各组权重所依据的判断矩阵具有一致性'),
};

const named = ({ en, zh }: Message): Message => msg(en && `: ${en}`, zh && `：${zh}`);

const warnings: Record<keyof typeof checks, Warning> = {
  disagreements: (count) =>
    msg(
      `${plural(count, 'disagreement')} between coders had not been resolved.`,
      `编码员之间有 ${count} 处分歧尚未裁定。`,
    ),
  definitions: (count, names) =>
    msg(
      `${plural(count, 'element')} had no definition${named(names).en}.`,
      `${count} 个指标没有定义${named(names).zh}。`,
    ),
  evidence: (count, names) =>
    levelMsg(
      `${plural(count, '{facet}', '{facets}')} had neither an interview quote nor a source${literal(named(names).en)}.`,
      `${count} 个{要素}既无访谈引文也无文献来源${literal(named(names).zh)}。`,
    ),
  thresholds: (count, names) =>
    msg(
      `${plural(count, 'element')} failed a threshold when last rated and stayed in the framework with no decision recorded since${named(names).en}.`,
      `${count} 个指标在最近一次评分中未达标，此后没有相应的决定记录，但仍保留在框架中${named(names).zh}。`,
    ),
  ratings: (count, names) =>
    msg(
      `${plural(count, 'element')} had not been rated in the final wording${named(names).en}.`,
      `${count} 个指标未按最终表述接受评分${named(names).zh}。`,
    ),
  smallCells: (count) =>
    msg(
      `${plural(count, 'group')} in the tables had fewer than three people.`,
      `表中有 ${count} 个分组不足三人。`,
    ),
  weights: (count, names) =>
    msg(
      `${plural(count, 'set')} of siblings had no weights, so the global weights beneath are undefined${named(names).en}.`,
      `${count} 组同级指标没有权重，其下级的组合权重也无法计算${named(names).zh}。`,
    ),
  experts: (count) =>
    msg(
      `${plural(count, 'expert')} exceeded the consistency threshold in at least one matrix and still counted.`,
      `${count} 位专家至少有一个判断矩阵超过一致性阈值，但仍计入结果。`,
    ),
  matrices: (count, names) =>
    msg(
      `The matrix behind the weights of ${plural(count, 'set')} of siblings exceeded the consistency threshold${named(names).en}.`,
      `${count} 组同级指标的权重所依据的判断矩阵超过一致性阈值${named(names).zh}。`,
    ),
};

export const readinessWords = {
  checks,
  warnings,
  openDisagreements: (count: number): Message =>
    msg(`${plural(count, 'disagreement')} without a ruling`, `${count} 处分歧尚未裁定`),
  failedIn: (round: string, reasons: readonly Message[]): Message =>
    msg(
      `${round}: ${reasons.map(({ en }) => en).join('; ')}`,
      `${round}：${reasons.map(({ zh }) => zh).join('；')}`,
    ),
  neverRated: msg('Never rated', '从未接受评分'),
  rewordedSince: msg('Reworded since it was rated', '评分后修改过表述'),
  aboveIn: keepingLevels((threshold: number, sets: Message): Message =>
    msg(`CR above ${fixed(threshold)} in ${sets.en}`, `在${sets.zh}中 CR 大于 ${fixed(threshold)}`),
  ),
  ratio: (ratio: number | null): Message => msg(`CR ${threePlaces(ratio)}`, `CR ${threePlaces(ratio)}`),
};
