import { max } from 'd3';
import { GENERAL } from '../../measures/general';
import { SCORING as M } from '../../measures/scoring';
import {
  figureCell,
  figureColumn,
  figureColumns,
  intervalColumn,
  resultTable,
  type Column,
  type ResultTable,
} from '../../measures/table';
import { common } from '../../messages/common';
import { listOf } from '../../messages/message';
import { scoringTableWords as words, weightingName } from '../../messages/scoring/scoring';
import { mean } from '../../stats/descriptives';
import { childrenOf } from '../../study/tree';
import { nodeTable, RANK_COLUMN } from '../weights/tables';
import { definedWeight as defined } from '../weights/tree-weights';
import type { ScoredCase, ScoringResult } from './scores';

type CaseTable = ResultTable<ScoredCase>;
type ScoredNode = ScoringResult['nodes'][number];

/** The best first, and those without a score last. */
export function inRankOrder({ cases }: ScoringResult): ScoredCase[] {
  return cases.toSorted((a, b) => (a.rank ?? cases.length + 1) - (b.rank ?? cases.length + 1));
}

/** The tree's second level, or its first where a branch ends there. */
export function dimensionsOf({ nodes }: ScoringResult): ScoredNode[] {
  return childrenOf(nodes, null).flatMap((top) => {
    const children = childrenOf(nodes, top.id);
    return children.length > 0 ? children : [top];
  });
}

const CASE_COLUMN: Column<ScoredCase> = { key: 'case', heading: words.case, cell: ({ id }) => id };

export function rankingTable(result: ScoringResult, entries = inRankOrder(result)): CaseTable {
  const { cases, settings } = result;
  return resultTable<ScoredCase>({
    id: 'case-ranking',
    title: words.ranking,
    entries,
    columns: [
      CASE_COLUMN,
      RANK_COLUMN,
      ...figureColumns(M.score),
      cases.some(({ interval }) => interval) && intervalColumn(M.score, ({ interval }) => interval),
      settings.grades.length > 0 && { key: 'grade', heading: words.grade, cell: ({ grade }) => grade },
      cases.some(({ raters }) => raters > 1) && figureColumn(M.raters, ({ raters }) => raters),
      ...figureColumns(M.weightCovered),
    ],
  });
}

export function dimensionTable(result: ScoringResult, entries = inRankOrder(result)): CaseTable {
  return resultTable<ScoredCase>({
    id: 'case-dimensions',
    title: words.byDimension,
    entries,
    columns: [
      CASE_COLUMN,
      ...dimensionsOf(result).map(({ name, scores }): Column<ScoredCase> => ({
        heading: name,
        cell: ({ at }) => figureCell(M.score, defined(scores[at])),
      })),
    ],
  });
}

/** Each case's rank under every weighting that can be used. */
export function otherRankTable(result: ScoringResult, entries = inRankOrder(result)): CaseTable {
  return resultTable<ScoredCase>({
    id: 'case-other-ranks',
    title: words.otherRanks,
    entries,
    columns: [
      CASE_COLUMN,
      ...result.weightings.map(
        ({ weighting, ranks }): Column<ScoredCase> | null =>
          ranks && {
            key: weighting,
            heading: weightingName[weighting],
            cell: ({ at }) => figureCell(GENERAL.rank, ranks[at] || null),
          },
      ),
    ],
  });
}

/** How far each other weighting moves the order. */
export function weightingTable({
  cases,
  weightings,
  settings,
}: ScoringResult): ResultTable<{ moves: number[] } & ScoringResult['weightings'][number]> {
  const entries = weightings
    .filter(({ weighting, ranks }) => ranks && weighting !== settings.weights)
    .map((own) => ({
      ...own,
      moves: cases.flatMap(({ rank, at }) => (rank && own.ranks?.[at] ? Math.abs(rank - own.ranks[at]) : [])),
    }));
  return resultTable({
    id: 'case-weightings',
    title: words.weightings,
    entries,
    columns: [
      { heading: words.weighting, cell: ({ weighting }) => weightingName[weighting] },
      figureColumn(M.casesMoved, ({ moves }) => moves.filter(Boolean).length),
      figureColumn(M.greatestMove, ({ moves }) => max(moves) ?? 0),
      {
        heading: words.first,
        cell: ({ ranks }) =>
          listOf(
            cases.filter(({ at }) => ranks?.[at] === 1).map(({ id }) => id),
            3,
          ),
      },
    ],
  });
}

export function leafTable({ leaves }: ScoringResult): ResultTable<ScoringResult['leaves'][number]> {
  return resultTable({
    id: 'leaf-weights',
    title: words.leafWeights,
    entries: leaves,
    columns: [
      { heading: common.node, cell: ({ label }) => label },
      ...figureColumns(M.weight),
      figureColumn(M.meanShare, ({ shares }) => mean([...shares].filter(Number.isFinite))),
      leaves.some(({ lowerIsBetter }) => lowerIsBetter) && {
        heading: words.better,
        cell: ({ lowerIsBetter }) => (lowerIsBetter ? words.lower : words.higher),
      },
    ],
  });
}

/** One case's score on every node. */
export function profileTable(
  { nodes, leaves }: ScoringResult,
  { id, at }: ScoredCase,
): ResultTable<ScoredNode> {
  const values = new Map(leaves.map(({ node, values: own }) => [node.id, defined(own[at])]));
  return nodeTable('case-profile', words.profile(id), nodes, [
    figureColumn(M.value, (node) => values.get(node.id)),
    figureColumn(M.score, ({ scores }) => defined(scores[at])),
    figureColumn(M.meanShare, ({ scores }) => mean([...scores].filter(Number.isFinite))),
  ]);
}

export interface Loss {
  label: string;
  share: number;
  loss: number;
}

/** What each leaf takes from a perfect weighted sum, the most first. Together they make 1 less that sum. */
export function lossesOf({ leaves }: ScoringResult, { at, weightCovered }: ScoredCase): Loss[] {
  return leaves
    .map(({ label, weight, shares }) => {
      const share = shares[at] ?? NaN;
      return { label, share, loss: (weight * (1 - share)) / weightCovered };
    })
    .filter(({ loss }) => loss > 0)
    .sort((a, b) => b.loss - a.loss);
}

const MOST_LOSSES = 5;

export function lossTable(result: ScoringResult, scored: ScoredCase): ResultTable<Loss> {
  return resultTable({
    id: 'case-losses',
    title: words.losses,
    entries: lossesOf(result, scored).slice(0, MOST_LOSSES),
    columns: [
      { heading: common.node, cell: ({ label }) => label },
      figureColumn(M.score, ({ share }) => share),
      ...figureColumns(M.loss),
    ],
  });
}

export function membershipTable(
  { settings }: ScoringResult,
  { membership }: ScoredCase,
): ResultTable<{ point: number; membership: number }> {
  const low = settings.scale?.low ?? 0;
  return resultTable({
    id: 'case-membership',
    title: M.membership.name,
    entries: membership?.map((share, point) => ({ point: low + point, membership: share })) ?? [],
    columns: [{ heading: words.point, cell: ({ point }) => String(point) }, ...figureColumns(M.membership)],
  });
}
