import { DIAGNOSIS as M } from '../../measures/diagnosis';
import { printed, type Measure } from '../../measures/measure';
import {
  boundsCell,
  figureColumn,
  figureColumns,
  intervalColumn,
  present,
  readingColumn,
  resultTable,
  type Column,
  type ResultTable,
  type Text,
} from '../../measures/table';
import { common } from '../../messages/common';
import { diagnosisTerms as terms } from '../../messages/diagnosis/diagnosis';
import { levelName } from '../../messages/terms';
import type { Interval } from '../../stats/resampling';
import { DEFAULT_GROUP } from '../../study/diagnosis/answers';
import { byId } from '../../study/lookup';
import { pathName, pathOf } from '../../study/tree';
import type { Reliability } from './item-statistics';
import type { Change, Estimate } from './pooling';
import type { Changes, Diagnosis, GroupResult, ItemResult, NodeResult, RespondentResult } from './results';

type Estimated = Pick<Estimate, 'accuracy' | 'ci'> & Partial<Pick<Estimate, 'gap'>>;

function withInterval(measure: Measure, value: number | null | undefined, ci?: Interval | null): string {
  return present([printed(measure, value), ci && boundsCell(measure, ci)?.printed]).join(' ');
}

export const scoreText = ({ accuracy, ci }: Estimated): string => withInterval(M.accuracy, accuracy, ci);
export const gapText = ({ gap }: Pick<Estimate, 'gap'>): string => withInterval(M.gap, gap?.value, gap?.ci);

/** The group of those who were given none has a name in each language. */
export function groupName(group: string): Text {
  return group === DEFAULT_GROUP ? terms.defaultGroup : group;
}

export function groupLabel({ reference }: Pick<Diagnosis, 'reference'>, group: string): Text {
  return group === reference ? terms.asReference(group) : groupName(group);
}

/** Whether a respondent is listed under a group. A model that is a group by itself is not listed twice. */
export function isListedUnder(group: GroupResult, respondent: RespondentResult): boolean {
  return respondent.group === group.id && !(respondent.id === group.id && group.respondents === 1);
}

/** The gap is empty where there is nothing to compare: for the reference group itself, and for one respondent. */
function estimateColumns<Entry>(
  of: (entry: Entry) => Estimated | undefined,
  withGap: boolean,
): Column<Entry>[] {
  return present([
    figureColumn(M.accuracy, (entry: Entry) => of(entry)?.accuracy),
    intervalColumn(M.accuracy, (entry: Entry) => of(entry)?.ci),
    withGap && figureColumn(M.gap, (entry: Entry) => of(entry)?.gap?.value),
    withGap && {
      ...intervalColumn(M.gap, (entry: Entry) => of(entry)?.gap?.ci),
      storedAs: ['gapLow', 'gapHigh'],
    },
  ]);
}

/** Whether a weighted score rests on only some of the weight. */
export function coversPart({ weightCovered }: Pick<GroupResult, 'weightCovered'>): boolean {
  return weightCovered !== null && weightCovered < 1 - 1e-9;
}

function scoreColumns({ groups, respondents }: Diagnosis): Column<GroupResult | RespondentResult>[] {
  const isWeighted = groups.some(({ weightedScore }) => weightedScore !== null);
  const isPartial = respondents.some(coversPart);
  return figureColumns(
    ...present([M.bestRight, M.worstRight, isWeighted && M.weightedScore, isPartial && M.weightCovered]),
  );
}

/** Each group, with these of its respondents beneath it. */
export function groupTable(
  diagnosis: Diagnosis,
  listed: readonly RespondentResult[] = [],
): ResultTable<GroupResult | RespondentResult> {
  const { groups, reference } = diagnosis;
  const entries = groups.flatMap((group) => [group, ...listed.filter((own) => isListedUnder(group, own))]);
  return resultTable({
    id: 'diagnosis-groups',
    title: terms.byGroup,
    entries,
    columns: [
      {
        heading: terms.group,
        cell: (entry) => ('group' in entry ? entry.id : groupLabel(diagnosis, entry.id)),
      },
      figureColumn(M.respondents, (entry) => ('group' in entry ? undefined : entry.respondents)),
      ...estimateColumns((entry: Estimated) => entry, reference !== null && groups.length > 1),
      ...scoreColumns(diagnosis),
    ],
    style: (entry) => ('group' in entry ? { indent: 1 } : { bold: entries.length > groups.length }),
    notes: [terms.bestAndWorstNote],
  });
}

/** With each one's accuracy on these nodes. */
export function respondentTable(
  diagnosis: Diagnosis,
  nodes: readonly NodeResult[] = [],
): ResultTable<RespondentResult> {
  return resultTable({
    id: 'diagnosis-respondents',
    title: M.respondents.name,
    entries: diagnosis.respondents,
    columns: [
      { heading: terms.respondent, cell: ({ id }) => id },
      { heading: terms.group, cell: ({ group }) => groupName(group) },
      ...figureColumns(M.items),
      ...estimateColumns((entry: Estimated) => entry, false),
      ...scoreColumns(diagnosis),
      ...figureColumns(M.unreadable),
      ...nodes.map((node) => ({
        heading: pathName(diagnosis.nodes, node.id),
        cell: (_: unknown, place: number) => node.respondents[place]?.accuracy ?? null,
      })),
    ],
  });
}

const nodeLabel = ({ name, exploratory }: NodeResult): string => `${name}${exploratory ? ' †' : ''}`;

/** One group's accuracy on every node that has items, beside the reference group's where there is one. */
export function nodeTable({ nodes, groups, reference }: Diagnosis, group: number): ResultTable<NodeResult> {
  const { id = '', gap = null } = groups[group] ?? {};
  const entries = nodes.filter(({ items }) => items > 0);
  const base = groups.findIndex((each) => each.id === reference);
  const named = (name: string, columns: Column<NodeResult>[]): Column<NodeResult>[] =>
    columns.map((column, place) => (place === 0 && gap ? { ...column, heading: name } : column));
  const own = estimateColumns((node: NodeResult) => node.groups[group], gap !== null);
  // A release has the reference group's figures from its own table.
  const beside = estimateColumns((node: NodeResult) => node.groups[base], false).map(
    ({ storedAs, key, ...column }) => column,
  );
  return resultTable({
    id: `accuracy-${group}`,
    title: terms.byNode(groupName(id), gap !== null),
    entries,
    columns: [
      { heading: common.node, cell: nodeLabel },
      ...figureColumns(M.items),
      ...named(id, own).toSpliced(2, 0, ...(gap ? named(reference ?? '', beside) : [])),
    ],
    style: (node) => ({ indent: pathOf(nodes, node.id).length - 1 }),
    notes: entries.some(({ exploratory }) => exploratory) ? [terms.exploratoryNote] : [],
  });
}

/** Overall, then on every node where someone answered twice. */
export function changeTable(
  { nodes, changes }: Diagnosis,
  own: Changes,
): ResultTable<Change & { node?: NodeResult }> {
  const byNode = own.nodes.map((change, place) => ({ ...change, node: nodes[place] }));
  const entries = [{ ...own, node: undefined }, ...byNode.filter(({ respondents }) => respondents > 0)];
  return resultTable({
    id: `changes-${changes.indexOf(own)}`,
    title: terms.changes(groupName(own.from), groupName(own.to)),
    entries,
    columns: [
      { heading: common.node, cell: ({ node }) => (node ? nodeLabel(node) : terms.overall) },
      ...figureColumns(M.respondents),
      figureColumn(M.change, ({ value }) => value),
      intervalColumn(M.change, ({ ci }) => ci),
    ],
    style: ({ node }) => (node ? { indent: pathOf(nodes, node.id).length - 1 } : { bold: true }),
    notes: entries.some(({ node }) => node?.exploratory) ? [terms.exploratoryNote] : [],
  });
}

/** The places of the groups that get a table by node. The reference group stands beside each of the others. */
export function comparedGroups({ groups, reference }: Diagnosis): number[] {
  return groups.flatMap(({ id }, place) => (id === reference && groups.length > 1 ? [] : [place]));
}

export function itemTable({ items, nodes }: Diagnosis): ResultTable<ItemResult> {
  return resultTable({
    id: 'diagnosis-items',
    title: terms.itemStatistics,
    entries: items,
    columns: [
      { heading: terms.item, cell: ({ name }) => name },
      {
        heading: levelName.facet,
        cell: ({ facetId }) => (facetId && byId(nodes).get(facetId)?.name) ?? null,
      },
      figureColumn(M.respondents, ({ n }) => n),
      ...figureColumns(M.difficulty, M.discrimination),
      readingColumn(M.discrimination, ({ discrimination }) => discrimination),
    ],
    notes: present([M.difficulty.explanation, M.discrimination.explanation]),
  });
}

export function reliabilityTable({ reliability }: Diagnosis): ResultTable<Reliability> {
  return resultTable({
    id: 'diagnosis-reliability',
    title: terms.reliability,
    entries: reliability,
    columns: [
      { heading: terms.group, cell: ({ group }) => (group === null ? terms.everyone : groupName(group)) },
      ...figureColumns(M.items, M.respondents, M.kr20),
      intervalColumn(M.kr20, ({ ci }) => ci),
      readingColumn(M.kr20, ({ kr20 }) => kr20),
    ],
    notes: present([M.kr20.explanation]),
  });
}

type ItemInGroup = Estimate & { name: string; group: string };

export function itemGroupTable({ items, groups, reference }: Diagnosis): ResultTable<ItemInGroup> {
  return resultTable({
    id: 'diagnosis-item-groups',
    title: terms.byItem,
    entries: items.flatMap(({ name, groups: estimates }) =>
      estimates.map((estimate, place) => ({ ...estimate, name, group: groups[place]?.id ?? '' })),
    ),
    columns: [
      { heading: terms.item, cell: ({ name }) => name },
      { heading: terms.group, cell: ({ group }) => groupName(group) },
      ...figureColumns(M.respondents),
      ...estimateColumns((entry: Estimated) => entry, reference !== null),
    ],
  });
}
