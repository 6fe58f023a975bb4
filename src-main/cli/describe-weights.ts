import type { TreeWeights } from '@shared/analysis/weights/tree-weights';
import { plural } from '@shared/messages/message';
import { fourPlaces, interval, NO_VALUE, threePlaces } from '@shared/messages/numbers';
import { levelPlural } from '@shared/messages/terms';
import { methodInWords, rankText, setStatusName, topSetName } from '@shared/messages/weights/weighting';
import { LEVELS } from '@shared/study/tree';
import { textTable } from './text-table';

/** The weighted tree, each set's consistency and each level's, as blocks of text. */
export function describeWeights({
  settings,
  nodes,
  sets,
  levels,
  expertsUsed,
  resampling,
}: TreeWeights): string[] {
  const intervals = resampling
    ? `\nIntervals and rank ranges: percentile bootstrap over experts, ${plural(resampling.resamples, 'resample')}, seed ${resampling.seed}`
    : '';
  return [
    `Weights from ${plural(expertsUsed, 'expert')}\n${methodInWords(settings).en}${intervals}`,
    textTable(
      ['Node', 'Local', 'Global', '95% interval', 'Rank (range)', ''],
      nodes.map((node) => [
        '  '.repeat(LEVELS.indexOf(node.level)) + node.name,
        fourPlaces(node.localWeight),
        fourPlaces(node.globalWeight),
        interval(node.interval, fourPlaces),
        rankText(node),
        node.status === 'weighted' ? '' : setStatusName[node.status].en.toLowerCase(),
      ]),
    ),
    textTable(
      ['Sibling set', 'Size', 'Experts', 'λmax', 'CR', 'GCI', 'Consensus'],
      sets.map(({ parent, members, group }) => [
        parent ?? topSetName.en,
        members.length,
        group?.expertsUsed ?? NO_VALUE,
        fourPlaces(group?.lambdaMax),
        fourPlaces(group?.consistencyRatio),
        fourPlaces(group?.geometricConsistencyIndex),
        threePlaces(group?.consensus),
      ]),
    ),
    textTable(
      ['Level', 'Overall CR'],
      levels.map(({ level, consistencyRatio }) => [levelPlural[level].en, fourPlaces(consistencyRatio)]),
    ),
  ];
}
