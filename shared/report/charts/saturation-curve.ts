import { scaleLinear } from 'd3';
import { present } from '../../measures/table';
import type { Saturation } from '../../study/records/saturation';
import { CODEBOOK as M } from '../../measures/codebook';
import { saturationWords as words } from '../../messages/codebook/saturation';
import type { Canvas, Drawing, Mark, Paint } from '../drawing/drawing';
import { dot, lineThrough, uprightLine } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, leftAxis, legend, type LegendEntry } from '../drawing/parts';

const PLOT_HEIGHT = 220;
const SO_FAR: Paint = { stroke: 'accent', strokeWidth: 2 };
const NEW: Paint = { fill: 'edge', opacity: 0.5 };
const REACHED: Paint = { stroke: 'ink', dashed: true };

/** Codes so far as a line, over each interview's new codes as bars. */
export function saturationCurve({ points, saturatedAt }: Saturation, { width, language }: Canvas): Drawing {
  const key = legend(
    present<LegendEntry>([
      { label: M.codesSoFar.name[language], shape: 'line', ...SO_FAR },
      { label: M.newCodes.name[language], ...NEW },
      saturatedAt !== null && { label: words.reached[language], shape: 'line', ...REACHED },
    ]),
    width,
  );
  const [left, top] = [62, key.bottom + 14];
  const bottom = top + PLOT_HEIGHT;
  const x = scaleLinear([0.5, Math.max(1, points.length) + 0.5], [left, width - 14]);
  const y = scaleLinear([0, Math.max(1, points.at(-1)?.codesSoFar ?? 0)], [bottom, top]).nice(4);
  const barWidth = Math.min(36, (x(2) - x(1)) * 0.7);
  const soFar = points.map(({ codesSoFar }, index) => [x(index + 1), y(codesSoFar)] as const);
  const marks = present<Mark>([
    ...key.marks,
    ...leftAxis(y, {
      x: left,
      gridTo: width - 14,
      format: String,
      title: M.codes.name[language],
      ticks: y.ticks(4).filter(Number.isInteger),
    }),
    ...bottomAxis(x, {
      y: bottom,
      format: String,
      title: words.interviews[language],
      ticks: x.ticks(width / 60).filter(Number.isInteger),
    }),
    ...points.map(({ transcript, newCodes, codesSoFar }, index): Mark => ({
      kind: 'group',
      label: `${transcript}: +${newCodes} = ${codesSoFar}`,
      marks: [
        {
          kind: 'rect',
          x: x(index + 1) - barWidth / 2,
          y: y(newCodes),
          width: barWidth,
          height: bottom - y(newCodes),
          ...NEW,
        },
        dot(x(index + 1), y(codesSoFar), Math.min(3.5, barWidth), { fill: 'accent' }),
      ],
    })),
    lineThrough(soFar, SO_FAR),
    saturatedAt !== null && uprightLine(x(saturatedAt), top, bottom, REACHED),
  ]);
  return { title: words.curve[language], width, height: bottom + AXIS_HEIGHT, marks };
}
