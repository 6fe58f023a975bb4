import { scaleLinear } from 'd3';
import type { Pilot } from '../../analysis/pilot/results';
import { PILOT as M } from '../../measures/pilot';
import { present } from '../../measures/table';
import { pilotTerms as terms } from '../../messages/pilot/pilot';
import type { Canvas, Drawing, Mark, Paint } from '../drawing/drawing';
import { dot, lineThrough } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, leftAxis, legend, type LegendEntry } from '../drawing/parts';

const PLOT_HEIGHT = 220;
/** The long flat tail past this many further eigenvalues would only squeeze the part that decides. */
const TAIL = 15;
const OBSERVED: Paint = { stroke: 'accent', strokeWidth: 2 };
const RANDOM: Paint = { stroke: 'ink', dashed: true };

/** The eigenvalues against those of random data. The factors that parallel analysis keeps are filled. */
export function screePlot({ eigenvalues, parallel, method }: Pilot, { width, language }: Canvas): Drawing {
  const shown = (eigenvalues ?? []).slice(0, Math.max(method.factors, parallel?.factors ?? 0) + TAIL);
  const thresholds = parallel?.thresholds.slice(0, shown.length) ?? [];
  const key = legend(
    present<LegendEntry>([
      { label: terms.observed[language], shape: 'line', ...OBSERVED },
      parallel && { label: M.threshold.name[language], shape: 'line', ...RANDOM },
    ]),
    width,
  );
  const [left, top] = [54, key.bottom + 14];
  const bottom = top + PLOT_HEIGHT;
  const x = scaleLinear([0.5, shown.length + 0.5], [left, width - 14]);
  const y = scaleLinear([0, Math.max(1, ...shown, ...thresholds)], [bottom, top]).nice(4);
  const through = (values: readonly number[], paint: Paint): Mark =>
    lineThrough(
      values.map((value, place) => [x(place + 1), y(value)]),
      paint,
    );
  const marks = present<Mark>([
    ...key.marks,
    ...leftAxis(y, {
      x: left,
      gridTo: width - 14,
      format: String,
      title: M.eigenvalue.name[language],
      ticks: y.ticks(4),
    }),
    ...bottomAxis(x, {
      y: bottom,
      format: String,
      title: terms.factor[language],
      ticks: x.ticks(width / 45).filter(Number.isInteger),
    }),
    parallel && through(thresholds, RANDOM),
    through(shown, OBSERVED),
    ...shown.map((value, place): Mark => {
      const fill = place < (parallel?.factors ?? 0) ? 'accent' : 'paper';
      return {
        kind: 'group',
        label: `${place + 1}: ${M.eigenvalue.format(value)}`,
        marks: [dot(x(place + 1), y(value), 4, { fill, stroke: 'accent', strokeWidth: 1.5 })],
      };
    }),
  ]);
  return { title: terms.scree[language], width, height: bottom + AXIS_HEIGHT, marks };
}
