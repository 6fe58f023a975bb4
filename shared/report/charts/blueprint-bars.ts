import { scaleLinear } from 'd3';
import type { Blueprint } from '../../analysis/items/blueprint';
import { present } from '../../measures/table';
import { itemChartWords as words } from '../../messages/items/item-charts';
import { categoryIndexOf } from '../../study/tree';
import { hue, type Canvas, type Drawing, type Mark, type Paint } from '../drawing/drawing';
import { bar, SMALL, textAt, textLines } from '../drawing/marks';
import { labelledRows, legend } from '../drawing/parts';
import { categoryKey } from './category-key';

const COUNT_WIDTH = 72;
const OUTLINE: Paint = { stroke: 'ink', dashed: true };

/** Each facet's items as a bar, inside the outline of as many as its weight calls for. */
export function blueprintBars({ nodes, rows }: Blueprint, { width, language }: Canvas): Drawing {
  const hasTargets = rows.some(({ target }) => target !== null);
  const key = legend(
    present([...categoryKey(nodes), hasTargets && { label: words.target[language], ...OUTLINE }]),
    width,
  );
  const labels = labelledRows(rows, ({ facet }) => facet.name, {
    top: key.bottom + 6,
    maxWidth: width * 0.35,
    minHeight: 20,
  });
  const left = labels.labelWidth + 10;
  const most = rows.reduce((largest, { items, target }) => Math.max(largest, items, target ?? 0), 1);
  const x = scaleLinear([0, most], [left, width - COUNT_WIDTH]);

  const bars = labels.rows.map(({ entry: { facet, items, target }, lines, y }): Mark => {
    const count = words.countOf(items, target)[language];
    const marks = present([
      ...textLines(lines, left - 10, y, { anchor: 'end' }),
      bar(left, x(items), y, 10, { fill: hue(facet.parentId ? categoryIndexOf(nodes, facet.id) : 0) }),
      textAt(count, x(Math.max(items, target ?? 0)) + 6, y, { size: SMALL, fill: 'muted' }),
      target ? bar(left, x(target), y, 14, OUTLINE) : null,
    ]);
    return { kind: 'group', key: facet.id, label: `${facet.name}: ${count}`, marks };
  });
  return {
    title: words.blueprint[language],
    width,
    height: labels.bottom + 2,
    marks: [...key.marks, ...bars],
  };
}
