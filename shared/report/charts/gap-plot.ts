import { scaleLinear } from 'd3';
import type { Diagnosis, NodeResult } from '../../analysis/diagnosis/results';
import type { Estimate } from '../../analysis/diagnosis/pooling';
import { present } from '../../measures/table';
import { diagnosisChartWords as words } from '../../messages/diagnosis/diagnosis-charts';
import { inLanguage } from '../../messages/message';
import { fixed, signed } from '../../messages/numbers';
import { categoryIndexOf, childrenOf } from '../../study/tree';
import { gapText, groupName, scoreText } from '../../analysis/diagnosis/diagnosis-tables';
import { hue, type Canvas, type Colour, type Drawing, type Mark } from '../drawing/drawing';
import { bar, dot, LINE_HEIGHT, textAt, textLines, UNSEEN, uprightLine, whisker } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, legend } from '../drawing/parts';
import { widest, wrapText } from '../drawing/text-fit';
import { categoryKey } from './category-key';

const INDENT = 14;
const VALUE_WIDTH = 62;

export interface GapView {
  /** A place among the diagnosis's groups. */
  group: number;
  /** The nodes whose facets or items show. Null for a printed plot, where nothing opens. */
  open: ReadonlySet<string> | null;
}

interface PlotRow {
  key: string;
  name: string;
  depth: number;
  colour: Colour;
  estimate: Estimate | undefined;
  exploratory: boolean;
  /** Null for an item. */
  isOpen: boolean | null;
}

function rowsOf({ nodes, items }: Diagnosis, { group, open }: GapView): PlotRow[] {
  const withItems = (parent: NodeResult | null): NodeResult[] =>
    childrenOf(nodes, parent?.id ?? null).filter((node) => node.items > 0);
  function branch(node: NodeResult, depth: number): PlotRow[] {
    const isOpen = open?.has(node.id) ?? false;
    const colour = node.level === 'facet' && !node.parentId ? 'accent' : hue(categoryIndexOf(nodes, node.id));
    const own = {
      key: node.id,
      name: node.name,
      depth,
      colour,
      estimate: node.groups[group],
      exploratory: node.exploratory,
      isOpen,
    } as const;
    if (!isOpen) return [own];
    const itemRows = items
      .filter(({ facetId }) => facetId === node.id)
      .map(({ id, name, groups }): PlotRow => ({
        key: id,
        name,
        depth: depth + 1,
        colour,
        estimate: groups[group],
        exploratory: true,
        isOpen: null,
      }));
    return [own, ...withItems(node).flatMap((child) => branch(child, depth + 1)), ...itemRows];
  }
  return withItems(null)
    .flatMap((top) => (withItems(top).length > 0 ? withItems(top) : [top]))
    .flatMap((node) => branch(node, 0));
}

const arrow = (x: number, y: number, isOpen: boolean): Mark => ({
  kind: 'path',
  path: isOpen ? `M${x + 1},${y - 2}h8l-4,5z` : `M${x + 3},${y - 4}v8l5,-4z`,
  fill: 'muted',
});

/** One group's gap on each dimension, opening into facets and items. With no reference to compare with, it plots accuracy. */
export function gapPlot(diagnosis: Diagnosis, view: GapView, { width, language }: Canvas): Drawing {
  const { id: group = '', gap = null } = diagnosis.groups[view.group] ?? {};
  const print = gap ? signed : fixed;
  const rows = rowsOf(diagnosis, view).map((row) => {
    const indent = (row.depth + (view.open ? 1 : 0)) * INDENT;
    const { value = null, ci = null } =
      (gap ? row.estimate?.gap : { value: row.estimate?.accuracy, ci: row.estimate?.ci }) ?? {};
    return { ...row, indent, value, ci, lines: wrapText(row.name, Math.min(220, width * 0.4) - indent) };
  });
  const left = Math.max(0, ...rows.map(({ indent, lines }) => indent + widest(lines))) + 20;
  const reach = rows.reduce(
    (most, { value, ci }) => Math.max(most, ...[value ?? 0, ...(ci ?? [])].map(Math.abs)),
    0.1,
  );
  const extent = Math.ceil(reach * 5) / 5;
  const x = scaleLinear(gap ? [-extent, extent] : [0, 1], [left, width - VALUE_WIDTH]);
  const key = legend(
    [
      ...categoryKey(diagnosis.nodes),
      { label: words.enoughItems[language], shape: 'circle', fill: 'ink' },
      { label: words.fewItems[language], shape: 'circle', fill: 'paper', stroke: 'ink' },
    ],
    width,
  );

  const top = key.bottom + 6;
  let bottom = top;
  const plotted = rows.map(
    ({ key, name, indent, lines, value, ci, colour, exploratory, isOpen, estimate }): Mark => {
      const height = Math.max(26, lines.length * LINE_HEIGHT + 6);
      const y = height / 2;
      const paint = { fill: exploratory ? 'paper' : colour, stroke: colour, strokeWidth: 2 } as const;
      const marks = present([
        bar(0, width, y, height, UNSEEN),
        ...textLines(lines, indent, y, { fill: isOpen === null ? 'muted' : 'ink' }),
        textAt(print(value), width - 4, y, { anchor: 'end', bold: !exploratory }),
        view.open && isOpen !== null && arrow(indent - INDENT, y, isOpen),
        ci && whisker(x(ci[0]), x(ci[1]), y),
        value !== null && dot(x(value), y, isOpen === null ? 3.5 : 5, paint),
      ]);
      bottom += height;
      return {
        kind: 'group',
        y: bottom - height,
        key,
        label: `${name}: ${estimate ? (gap ? gapText : scoreText)(estimate) : ''}`,
        marks,
      };
    },
  );
  const ticks = width - left > 360 ? [-1, -0.5, 0, 0.5, 1] : [-1, 0, 1];
  return {
    title: (gap
      ? words.gapPlot(group, diagnosis.reference ?? '')
      : words.accuracyPlot(inLanguage(groupName(group), language)))[language],
    width,
    height: bottom + AXIS_HEIGHT,
    marks: [
      ...key.marks,
      ...bottomAxis(x, {
        y: bottom,
        gridTo: top,
        format: (value) => print(value),
        ticks: ticks.map((tick) => (gap ? tick * extent : (tick + 1) / 2)),
        title: (gap ? words.gapAxis : words.accuracyAxis)[language],
      }),
      uprightLine(x(0), top, bottom, { stroke: 'edge' }),
      ...plotted,
    ],
  };
}
