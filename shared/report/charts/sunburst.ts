import { arc } from 'd3';
import { percent } from '../../messages/numbers';
import { weightChartWords as words } from '../../messages/weights/weight-charts';
import type { NodeId } from '../../study/records/ids';
import { categoryIndexOf, childrenOf, LEVELS, numberOf, pathName } from '../../study/tree';
import { hue, type Canvas, type Drawing, type Mark } from '../drawing/drawing';
import { LINE_HEIGHT, SMALL, textAt } from '../drawing/marks';
import { legend, remark } from '../drawing/parts';
import { textWidth, widest, wrapText } from '../drawing/text-fit';
import { multiplicationOf, type DrawnNode } from './weighted-tree';

const HOLE = 0.12;
const OPACITY = { category: 0.6, dimension: 0.4, facet: 0.22 };

interface Slice {
  node: DrawnNode;
  /** Shares of the full turn, clockwise from the top. */
  from: number;
  to: number;
}

function slicesOf(nodes: readonly DrawnNode[], parentId: NodeId | null, start: number): Slice[] {
  let to = start;
  return childrenOf(nodes, parentId).flatMap((node) => {
    if (node.globalWeight === null) return [];
    const from = to;
    to += node.globalWeight;
    return [{ node, from, to }, ...slicesOf(nodes, node.id, from)];
  });
}

/** The name with its weight, the name alone or the outline number: the most that fits in the slice. */
function linesFitting(
  name: string,
  weight: string,
  number: string,
  length: number,
  breadth: number,
): string[] {
  const wrapped = wrapText(name, length, SMALL);
  const keepsWords = name.split(/\s|\p{Script=Han}/u).every((word) => textWidth(word, SMALL) <= length);
  const candidates = [...(keepsWords ? [[...wrapped, weight], wrapped] : []), [number]];
  const fits = (lines: string[]): boolean =>
    (lines.length - 1) * LINE_HEIGHT + SMALL <= breadth && widest(lines, SMALL) <= length;
  return candidates.find(fits) ?? [];
}

/** Categories, dimensions and facets as rings, each slice's angle being its global weight. */
export function sunburst(nodes: readonly DrawnNode[], { width, language }: Canvas): Drawing {
  const slices = slicesOf(nodes, null, 0);
  const radius = width / 2 - 1;
  const rings = Math.max(1, ...slices.map(({ node }) => LEVELS.indexOf(node.level) + 1));
  const thickness = (radius * (1 - HOLE)) / rings;
  // Slices too thin for their names are listed beneath.
  const keyed: DrawnNode[] = [];

  const marks = slices.map(({ node, from, to }): Mark => {
    const innerRadius = radius * HOLE + LEVELS.indexOf(node.level) * thickness;
    const [startAngle, endAngle] = [from * 2 * Math.PI, to * 2 * Math.PI];
    const path = arc()({ innerRadius, outerRadius: innerRadius + thickness, startAngle, endAngle }) ?? '';
    const number = numberOf(nodes, node.id);
    const breadth = Math.min(thickness, (endAngle - startAngle) * (innerRadius + thickness / 4));
    const lines = linesFitting(node.name, percent(node.globalWeight), number, thickness - 8, breadth);
    if (lines.length === 0 || lines[0] === number) keyed.push(node);

    // Labels run along the radius, turned on the left half so that none is upside down.
    const angle = (startAngle + endAngle) / 2 - Math.PI / 2;
    const turn = angle > Math.PI / 2 ? angle - Math.PI : angle;
    const middle = innerRadius + thickness / 2;
    const labels = lines.map((text, line): Mark => {
      const across = (line - (lines.length - 1) / 2) * (SMALL + 2);
      const x = middle * Math.cos(angle) - across * Math.sin(turn);
      const y = middle * Math.sin(angle) + across * Math.cos(turn);
      return textAt(text, x, y, { size: SMALL, anchor: 'middle', rotate: (turn * 180) / Math.PI });
    });
    const fill = hue(categoryIndexOf(nodes, node.id));
    return {
      kind: 'group',
      key: node.id,
      label: `${pathName(nodes, node.id)}: ${multiplicationOf(nodes, node)}`,
      marks: [
        { kind: 'path', path, fill, opacity: OPACITY[node.level], stroke: 'paper', strokeWidth: 1.5 },
        ...labels,
      ],
    };
  });

  const key = legend(
    keyed.map((node) => ({
      label: `${numberOf(nodes, node.id)} ${node.name} ${percent(node.globalWeight)}`,
      fill: hue(categoryIndexOf(nodes, node.id)),
      opacity: OPACITY[node.level],
    })),
    width,
    width + 8,
  );
  const hasGaps = nodes.some((node) => node.globalWeight === null);
  const note = hasGaps ? remark(words.undivided[language], width, key.bottom + 2) : null;
  return {
    title: words.sunburst[language],
    width,
    height: note ? note.bottom + 2 : key.bottom + 4,
    marks: [{ kind: 'group', x: width / 2, y: width / 2, marks }, ...key.marks, ...(note?.marks ?? [])],
  };
}
