import { scaleLinear } from 'd3';
import type { WeightedNode } from '../../analysis/weights/tree-weights';
import { present } from '../../measures/table';
import { WEIGHTS } from '../../measures/weights';
import { fixed, interval, NO_VALUE, threePlaces } from '../../messages/numbers';
import { weightChartWords as words } from '../../messages/weights/weight-charts';
import { setStatusName, weightTableWords } from '../../messages/weights/weighting';
import { byId } from '../../study/lookup';
import { categoryIndexOf, LEVELS } from '../../study/tree';
import { hue, type Canvas, type Drawing, type Mark } from '../drawing/drawing';
import { bar, LINE_HEIGHT, SMALL, textAt, textLines, UNSEEN, whisker } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis } from '../drawing/parts';
import { textWidth, widest, wrapText } from '../drawing/text-fit';

export type DrawnNode = Pick<
  WeightedNode,
  'id' | 'level' | 'parentId' | 'name' | 'definition' | 'status' | 'localWeight' | 'globalWeight' | 'interval'
>;

const INDENT = 14;
const GAP = 14;
const HEADER = 20;
/** Deeper levels are thinner and paler, so they stay apart in greyscale. */
const BARS = { category: [14, 1], dimension: [11, 0.7], facet: [8, 0.45] } as const;

/** "0.250 × 0.400 = 0.100"; a category's weight stands alone. */
export function multiplicationOf(nodes: readonly DrawnNode[], node: DrawnNode): string {
  if (node.localWeight === null) return NO_VALUE;
  const parent = node.parentId && byId(nodes).get(node.parentId);
  if (!parent) return threePlaces(node.localWeight);
  return `${threePlaces(node.localWeight)} × ${threePlaces(parent.globalWeight)} = ${threePlaces(node.globalWeight)}`;
}

/**
 * The tree in reading order as indented bars of global weight, with intervals and each multiplication.
 * A part of it, `shown`, is drawn on the scale of the whole.
 */
export function weightedTree(
  nodes: readonly DrawnNode[],
  { width, language }: Canvas,
  shown: readonly DrawnNode[] = nodes,
): Drawing {
  let bottom = HEADER;
  const rows = shown.map((node) => {
    const indent = LEVELS.indexOf(node.level) * INDENT;
    const bold = node.level === 'category';
    const lines = wrapText(node.name, width * 0.32 - indent, undefined, bold);
    const height = lines.length * LINE_HEIGHT + 5;
    bottom += height + (bold && bottom > HEADER ? 8 : 0);
    const product = multiplicationOf(nodes, node);
    return { node, indent, bold, lines, height, y: bottom - height / 2, product };
  });
  const labelWidth = Math.max(
    0,
    ...rows.map(({ lines, indent, bold }) => indent + widest(lines, undefined, bold)),
  );
  const productWidth = widest([words.product[language], ...rows.map(({ product }) => product)]);
  const greatest = Math.max(0.1, ...nodes.map((node) => node.interval?.[1] ?? node.globalWeight ?? 0));
  const x = scaleLinear([0, greatest], [labelWidth + GAP, width - productWidth - GAP]).nice();

  const marks = rows.map(({ node, indent, bold, lines, height, y, product }): Mark => {
    const { id, status, globalWeight } = node;
    const [thickness, opacity] = BARS[node.level];
    const fill = hue(categoryIndexOf(nodes, id));
    const barEnd = x(globalWeight ?? 0);
    const isPlain = status === 'weighted' || status === 'onlyChild';
    const remark = !isPlain
      ? setStatusName[status][language]
      : globalWeight === null
        ? words.parentUnweighted[language]
        : '';
    const after = Math.max(barEnd, x(node.interval?.[1] ?? 0)) + 6;
    const fitsAfter = after + textWidth(remark, SMALL) < width - productWidth;
    return {
      kind: 'group',
      key: id,
      label: [`${node.name}: ${product}`, node.interval && interval(node.interval, threePlaces), remark]
        .filter(Boolean)
        .join(' '),
      marks: present([
        bar(0, width, y, height, UNSEEN),
        ...textLines(lines, indent, y, { bold }),
        globalWeight !== null && bar(x(0), barEnd, y, thickness, { fill, opacity }),
        node.interval && whisker(x(node.interval[0]), x(node.interval[1]), y),
        remark !== '' &&
          textAt(remark, fitsAfter ? after : x(0) + 4, y, { size: SMALL, fill: fitsAfter ? 'muted' : 'ink' }),
        textAt(product, width, y, { anchor: 'end', bold }),
      ]),
    };
  });

  const title = (nodes.some((node) => node.interval) ? words.globalWithInterval : WEIGHTS.globalWeight.name)[
    language
  ];
  return {
    title: weightTableWords.tree[language],
    width,
    height: bottom + 4 + AXIS_HEIGHT,
    marks: [
      textAt(words.product[language], width, 8, { anchor: 'end', fill: 'muted' }),
      ...bottomAxis(x, { y: bottom + 4, gridTo: HEADER, format: (value) => fixed(value), title }),
      ...marks,
    ],
  };
}
