import { itemLabel } from '../../analysis/pilot/pilot-tables';
import type { Pilot, PilotItem } from '../../analysis/pilot/results';
import { fixed } from '../../messages/numbers';
import { pilotTerms as terms } from '../../messages/pilot/pilot';
import type { Canvas, Drawing, Mark } from '../drawing/drawing';
import { bar, levelLine, LINE_HEIGHT, SMALL, textAt, textLines } from '../drawing/marks';
import { remark } from '../drawing/parts';
import { textWidth, widest, wrapText } from '../drawing/text-fit';

/** With more facets the arcs between them are a tangle. */
const MOST_WITH_ARCS = 5;
/** An arc reaches this much further left for each facet that it passes, which keeps the labels apart. */
const ARC_STEP = 38;
const [ROW, GAP, RESIDUAL, LEAD] = [28, 16, 58, 46];
const NARROWEST = 340;

const arrowhead = (x: number, y: number, direction: 1 | -1): Mark => ({
  kind: 'path',
  path: `M${x},${y}l${-7 * direction},-3.5v7z`,
  fill: 'ink',
});

/** Facets on the left, each pointing at its items, with standardised loadings, residual variances and correlations. */
export function pathDiagram({ facets, items, pairs }: Pilot, { width: room, language }: Canvas): Drawing {
  const modelled = facets
    .map(({ name }) => ({
      name,
      own: items.filter(({ facet, cfaLoading }) => facet === name && cfaLoading !== null),
    }))
    .filter(({ own }) => own.length > 0);
  const hasArcs = modelled.length <= MOST_WITH_ARCS;
  const left = hasArcs && modelled.length > 1 ? ARC_STEP * (modelled.length - 1) + 18 : 1;
  const width = Math.max(room, left + NARROWEST);
  const free = width - left - RESIDUAL - LEAD;
  const boxWidth = Math.min(free * 0.35, Math.max(56, widest(items.map(itemLabel)) + 14));
  const ovalWidth = Math.min(160, free * 0.45);
  const boxLeft = width - RESIDUAL - boxWidth;

  let bottom = 2;
  const middles = new Map<string, number>();
  const itemMarks = (item: PilotItem, lines: string[], y: number, from: number): Mark[] => {
    const [loading, height] = [item.cfaLoading ?? 0, lines.length * LINE_HEIGHT + 6];
    const right = boxLeft + boxWidth;
    return [
      {
        kind: 'path',
        path: `M${left + ovalWidth},${from}L${boxLeft - LEAD},${y}H${boxLeft - 6}`,
        stroke: 'ink',
      },
      arrowhead(boxLeft, y, 1),
      textAt(fixed(loading), boxLeft - 10, y - 8, { size: SMALL, anchor: 'end' }),
      bar(boxLeft, right, y, height, { fill: 'paper', stroke: 'ink' }),
      ...textLines(lines, boxLeft + boxWidth / 2, y, { anchor: 'middle' }),
      levelLine(right + 6, right + 20, y, { stroke: 'ink' }),
      arrowhead(right, y, -1),
      textAt(fixed(1 - loading ** 2), right + 24, y, { size: SMALL, fill: 'muted' }),
    ];
  };
  const blocks = modelled.flatMap(({ name, own }): Mark[] => {
    const label = wrapText(name, ovalWidth - 22, undefined, true);
    const ovalHeight = label.length * LINE_HEIGHT + 24;
    const rows = own.map((item) => ({ item, lines: wrapText(itemLabel(item), boxWidth - 8) }));
    const row = ROW + (Math.max(...rows.map(({ lines }) => lines.length)) - 1) * LINE_HEIGHT;
    const height = Math.max(ovalHeight, rows.length * row);
    const middle = bottom + height / 2;
    middles.set(name, middle);
    bottom += height + GAP;
    return [
      ...rows.flatMap(({ item, lines }, place) =>
        itemMarks(item, lines, middle + (place - (rows.length - 1) / 2) * row, middle),
      ),
      {
        kind: 'rect',
        x: left,
        y: middle - ovalHeight / 2,
        width: ovalWidth,
        height: ovalHeight,
        radius: Math.min(ovalHeight / 2, 28),
        fill: 'surface',
        stroke: 'accent',
        strokeWidth: 1.5,
      },
      ...textLines(label, left + ovalWidth / 2, middle, { anchor: 'middle', bold: true }),
    ];
  });

  const order = [...middles.keys()];
  const arcs = (hasArcs ? pairs : []).flatMap(({ first, second, correlation }) => {
    const [from, to] = [middles.get(first), middles.get(second)];
    if (from === undefined || to === undefined) return [];
    const reach = ARC_STEP * (order.indexOf(second) - order.indexOf(first));
    return { from, to, reach, text: fixed(correlation) };
  });
  const key = remark(terms.pathKey(hasArcs)[language], width, bottom, SMALL);
  const marks: Mark[] = [
    ...arcs.map(({ from, to, reach }): Mark => ({
      kind: 'path',
      path: `M${left},${from}A${reach},${(to - from) / 2} 0 0 0 ${left},${to}`,
      stroke: 'edge',
    })),
    ...arcs.flatMap(({ from, to, reach, text }): Mark[] => {
      const [x, y, half] = [left - reach, (from + to) / 2, textWidth(text, SMALL) / 2 + 2];
      return [
        bar(x - half, x + half, y, 14, { fill: 'paper' }),
        textAt(text, x, y, { size: SMALL, anchor: 'middle' }),
      ];
    }),
    ...blocks,
    ...key.marks,
  ];
  return { title: terms.pathDiagram[language], width, height: key.bottom, marks };
}
