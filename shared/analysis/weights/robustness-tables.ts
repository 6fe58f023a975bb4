import {
  boundsCell,
  figureCell,
  figureColumn,
  intervalColumn,
  resultTable,
  type Column,
  type NumberCell,
  type ResultTable,
} from '../../measures/table';
import { WEIGHTS as M } from '../../measures/weights';
import { signed } from '../../messages/numbers';
import { aggregateName, weightMethodName, weightTableWords } from '../../messages/weights/weighting';
import { weightsStageWords as words } from '../../messages/weights/weights-stage';
import { WEIGHT_SETTINGS } from '../../settings/weights';
import type { Interval } from '../../stats/resampling';
import type { ExpertGroup } from './expert-groups';
import type { MethodOutcome, Robustness } from './robustness';
import { nodeTable, RANK_COLUMN } from './tables';
import type { TreeWeights, WeightedNode } from './tree-weights';

export function methodTable(outcomes: readonly MethodOutcome[]): ResultTable<MethodOutcome> {
  const chosen = outcomes.find(({ isChosen }) => isChosen)?.weights;
  const shift = ({ weights }: MethodOutcome): number =>
    Math.max(0, ...weights.map((weight, place) => Math.abs((weight ?? 0) - (chosen?.[place] ?? 0))));
  return resultTable({
    id: 'methods',
    title: words.methodsTitle,
    entries: outcomes,
    columns: [
      { heading: WEIGHT_SETTINGS.method.label, cell: ({ method }) => weightMethodName[method] },
      { heading: WEIGHT_SETTINGS.aggregate.label, cell: ({ aggregate }) => aggregateName[aggregate] },
      figureColumn(M.greatestShift, (outcome) => (outcome.isChosen ? null : shift(outcome))),
      {
        key: 'order',
        heading: words.order,
        cell: ({ isChosen, reordered: { length } }) =>
          isChosen ? words.inUse : length > 0 ? words.reordered(length) : words.sameOrder,
      },
    ],
  });
}

/** Global weights, or local ones beneath an unweighted set, with what could move them. */
export function surenessTable(
  { nodes, sets }: TreeWeights,
  robustness: Robustness,
): ResultTable<WeightedNode> {
  const anyFlagged = sets.some(({ experts }) => experts.some(({ flagged, excluded }) => flagged || excluded));
  const alternatives = (['withEveryone', 'withoutFlagged'] as const).map(
    (key): Column<WeightedNode> | false =>
      anyFlagged && {
        heading: weightTableWords[key],
        cell: (_, place) => figureCell(M.globalWeight, robustness[key][place]),
      },
  );
  return nodeTable('sureness', words.sureTitle, nodes, [
    nodes.some(({ globalWeight, localWeight }) => globalWeight === null && localWeight !== null) && {
      heading: words.weightShown,
      cell: ({ globalWeight, localWeight }) =>
        localWeight === null ? null : (globalWeight === null ? M.localWeight : M.globalWeight).name,
    },
    {
      ...figureColumn<WeightedNode>(M.globalWeight, (node) => node.globalWeight ?? node.localWeight),
      heading: words.weight,
    },
    intervalColumn(M.globalWeight, (node) =>
      node.globalWeight === null ? node.localInterval : node.interval,
    ),
    RANK_COLUMN,
    ...alternatives,
    {
      heading: words.movedMost,
      cell(_, place) {
        const influence = robustness.influences[place];
        return influence
          ? `${influence.expert.replaceAll(' ', '\u00a0')} (${signed(influence.change, 3)})`
          : null;
      },
    },
  ]);
}

export function groupTable(
  nodes: readonly WeightedNode[],
  groups: readonly ExpertGroup[],
): ResultTable<WeightedNode> {
  const gap = { ...M.globalWeight, format: (value: number) => signed(value, 3) };
  const withInterval = (cell: NumberCell | null, ci: Interval | null | undefined): NumberCell | null =>
    cell && ci ? { ...cell, printed: `${cell.printed} ${boundsCell(M.globalWeight, ci)?.printed}` } : cell;
  const columns = groups.flatMap(({ name, experts, weights, intervals, differences }, group) => [
    {
      heading: `${name} (n\u00a0=\u00a0${experts})`,
      cell: (_, place) => withInterval(figureCell(M.globalWeight, weights[place]), intervals[place]),
    } satisfies Column<WeightedNode>,
    group > 0 &&
      ({
        key: 'difference',
        heading: `${name} − ${groups[0]?.name}`,
        cell: (_, place) =>
          withInterval(figureCell(gap, differences[place]?.value ?? null), differences[place]?.ci),
      } satisfies Column<WeightedNode>),
  ]);
  return nodeTable('groups', words.groupsTitle, nodes, columns);
}
