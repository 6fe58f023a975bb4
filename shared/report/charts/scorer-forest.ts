import { scaleLinear } from 'd3';
import type { FacetResults } from '../../analysis/scorers/audit-results';
import { present } from '../../measures/table';
import { auditChartWords as words } from '../../messages/scorers/audit-tables';
import { fixed } from '../../messages/numbers';
import type { Canvas, Drawing, Mark, Paint } from '../drawing/drawing';
import { dot, textAt, textLines, uprightLine, whisker } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, labelledRows, legend, tenths } from '../drawing/parts';

const OWN: Paint = { fill: 'accent' };
const SINGLE: Paint = { fill: 'paper', stroke: 'ink' };
const EXPERTS: Paint = { stroke: 'ink', dashed: true };

/** Each scorer's correlation with the experts, beside the experts' own with each other. Rows are keyed by scorer. */
export function scorerForest(
  facet: string,
  { scorers, expertAgreement }: FacetResults,
  { width, language }: Canvas,
): Drawing {
  const yardstick = expertAgreement[0]?.pearson ?? null;
  const key = legend(
    yardstick === null
      ? []
      : [
          { label: words.withReference[language], shape: 'circle', ...OWN },
          { label: words.withSingle[language], shape: 'circle', ...SINGLE },
          { label: words.expertsPairs(fixed(yardstick))[language], shape: 'line', ...EXPERTS },
        ],
    width,
  );
  const top = key.bottom + 4;
  const { rows, labelWidth, bottom } = labelledRows(scorers, ({ id }) => id, {
    top,
    maxWidth: width * 0.3,
    minHeight: 26,
  });
  const drawn = scorers.flatMap(({ pearson, withSingleExperts }) => [
    pearson.ci?.[0] ?? pearson.value ?? 0,
    withSingleExperts?.pearson ?? 0,
  ]);
  const lowest = Math.floor(Math.min(0, yardstick ?? 0, ...drawn) * 5) / 5;
  const scale = scaleLinear([lowest, 1], [labelWidth + 20, width - 48]);

  const marks = rows.map(({ entry: { id, pearson, withSingleExperts }, lines, y }): Mark => {
    const { value, ci } = pearson;
    const own = present([
      ...textLines(lines, labelWidth, y, { anchor: 'end' }),
      ci && whisker(scale(ci[0]), scale(ci[1]), y, { stroke: 'accent' }),
      withSingleExperts?.pearson != null && dot(scale(withSingleExperts.pearson), y, 4, SINGLE),
      value !== null && dot(scale(value), y, 4, OWN),
      textAt(fixed(value), width - 2, y, { anchor: 'end' }),
    ]);
    return { kind: 'group', key: id, label: `${id}: r = ${fixed(value)}`, marks: own };
  });
  return {
    title: words.forest(facet)[language],
    width,
    height: bottom + AXIS_HEIGHT,
    marks: [
      ...key.marks,
      ...bottomAxis(scale, { y: bottom, gridTo: top, format: tenths, title: words.pearson[language] }),
      ...(yardstick === null ? [] : [uprightLine(scale(yardstick), top, bottom, EXPERTS)]),
      ...marks,
    ],
  };
}
