import type { Findings } from '../../analysis/publish/publication';
import type { WeightedNode } from '../../analysis/weights/tree-weights';
import { present, resultTable } from '../../measures/table';
import { common } from '../../messages/common';
import type { Message } from '../../messages/message';
import { reportWords, shapeOf } from '../../messages/publish/report';
import { treeReport as words } from '../../messages/publish/report-weights';
import { levelPlural } from '../../messages/terms';
import { citationOf } from '../../study/framework/citation';
import type { Study } from '../../study/study';
import { inReadingOrder, LEVELS, numberOf } from '../../study/tree';
import {
  figure,
  paragraph,
  pointingTo,
  type Block,
  type Illustration,
  type ReportSection,
} from '../document/model';
import { weightedTree } from '../charts/weighted-tree';
import { finalTable, isWeighted } from './final-table';

/** More lines than this would have to be printed too small. A long name takes several. */
const LINES_ON_A_PAGE = 56;
const CHARACTERS_ON_A_LINE = 32;

function treeFigures(nodes: readonly WeightedNode[]): Illustration[] {
  const linesOf = ({ name }: WeightedNode): number =>
    Math.ceil(name.replace(/\p{Script=Han}/gu, '..').length / CHARACTERS_ON_A_LINE);
  const total = nodes.reduce((lines, node) => lines + linesOf(node), 0);
  const perPage = total / Math.ceil(total / LINES_ON_A_PAGE);
  let before = 0;
  const pages: WeightedNode[][] = [];
  for (const node of nodes) {
    if (before >= pages.length * perPage) pages.push([]);
    pages.at(-1)?.push(node);
    before += linesOf(node);
  }
  const withIntervals = nodes.some(({ interval }) => interval);
  return pages.map((shown, page) =>
    figure(`tree-${page}`, words.caption(withIntervals, page + 1, pages.length), (canvas) =>
      weightedTree(nodes, canvas, shown),
    ),
  );
}

function heaviest(nodes: readonly WeightedNode[]): Message | null {
  const levels = LEVELS.flatMap((level) => {
    const rivals = nodes.filter((node) => node.level === level);
    const first = rivals.filter(({ rank }) => rank === 1);
    // Nothing stands out where all are tied, and an unweighted rival might be the heaviest.
    if (first.length === rivals.length || first.length > 3 || rivals.some(({ rank }) => rank === null))
      return [];
    return {
      level: levelPlural[level],
      names: first.map(({ name }) => name),
      weight: first[0]?.globalWeight ?? 0,
    };
  });
  return levels.length > 0 ? words.heaviest(levels) : null;
}

export function frameworkSection(findings: Findings): ReportSection | null {
  const { nodes, sets } = findings.weights;
  if (nodes.length === 0) return null;
  const weighted = isWeighted(findings.weights);
  const figures = weighted ? treeFigures(nodes) : [];
  const sizes = new Set(sets.filter(({ level }) => level === 'facet').map(({ members }) => members.length));
  return {
    title: words.title,
    covers: ['tree', 'outcome'],
    methods: [],
    summary: { results: present([words.has(shapeOf(nodes)), weighted && heaviest(nodes)]) },
    results: present<Block>([
      paragraph(
        { text: words.has(shapeOf(nodes)), see: 'framework' },
        weighted && heaviest(nodes),
        weighted && sizes.size > 1 && words.siblings,
        pointingTo(figures, words.seeFigure),
        pointingTo('section-nodes', words.seeDefinitions),
      ),
      finalTable(findings),
      ...figures,
    ]),
  };
}

export function definitionTables({ nodes, sources }: Study): Block[] {
  const ordered = inReadingOrder(nodes);
  const supported = sources
    .map((source) => ({
      source,
      numbers: ordered
        .filter(({ sourceIds }) => sourceIds.includes(source.id))
        .map(({ id }) => numberOf(nodes, id)),
    }))
    .filter(({ numbers }) => numbers.length > 0);
  return present<Block>([
    nodes.some(({ definition }) => definition) &&
      resultTable({
        id: 'definitions',
        title: words.definitionsTitle,
        entries: ordered,
        columns: [
          { heading: reportWords.number, cell: ({ id }) => numberOf(nodes, id) },
          { key: 'node', heading: words.element, cell: ({ name }) => name },
          { heading: common.definition, cell: ({ definition }) => definition },
        ],
        style: ({ level }) => ({ indent: LEVELS.indexOf(level), bold: level === 'category' }),
        indented: 1,
      }),
    supported.length > 0 &&
      resultTable({
        id: 'sources',
        title: words.sources,
        entries: supported,
        columns: [
          { heading: words.source, cell: ({ source }) => citationOf(source) },
          { heading: words.supports, cell: ({ numbers }) => numbers.join(', ') },
        ],
      }),
  ]);
}
