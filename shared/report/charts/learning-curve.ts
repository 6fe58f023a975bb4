import { scaleLinear } from 'd3';
import { fitWords as words } from '../../messages/scorers/fitting';
import type { FitTests } from '../../study/records/scoring-model';
import type { Canvas, Drawing, Mark } from '../drawing/drawing';
import { dot, lineThrough, uprightLine } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, leftAxis, tenths } from '../drawing/parts';

const [TOP, HEIGHT, LEFT] = [8, 200, 60];

/** Cross-validated r, with its interval, by the number of cases learned from. */
export function learningCurve({ learningCurve: curve }: FitTests, { width, language }: Canvas): Drawing {
  const points = curve.flatMap(({ trainedOn, pearson: { value, ci } }) =>
    value === null ? [] : [{ trainedOn, value, ci: ci ?? [value, value] }],
  );
  const lowest = Math.floor(5 * Math.min(0, ...points.flatMap(({ ci }) => ci))) / 5;
  const x = scaleLinear([0, 1.08 * (curve.at(-1)?.trainedOn ?? 1)], [LEFT, width - 20]);
  const y = scaleLinear([lowest, 1], [TOP + HEIGHT, TOP]);
  const placed = points.map(({ trainedOn, value }) => [x(trainedOn), y(value)] as const);
  return {
    title: words.curve[language],
    width,
    height: TOP + HEIGHT + AXIS_HEIGHT,
    marks: [
      ...leftAxis(y, {
        x: LEFT,
        gridTo: width - 20,
        ticks: y.ticks(5),
        format: tenths,
        title: words.curveAxis[language],
      }),
      ...bottomAxis(x, {
        y: TOP + HEIGHT,
        ticks: x.ticks(4),
        format: String,
        title: words.trainedOn[language],
      }),
      lineThrough(placed, { stroke: 'accent' }),
      ...points.flatMap(({ trainedOn, value, ci: [low = value, high = value] }): Mark[] => [
        uprightLine(x(trainedOn), y(low), y(high), { stroke: 'accent' }),
        dot(x(trainedOn), y(value), 4, { fill: 'accent' }),
      ]),
    ],
  };
}
