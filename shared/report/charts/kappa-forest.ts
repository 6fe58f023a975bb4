import { scaleLinear } from 'd3';
import type { CodeAgreement, GroupAgreement } from '../../analysis/agreement/coding-agreement';
import { CODING, isSubstantial, SUBSTANTIAL_KAPPA } from '../../measures/agreement';
import { present } from '../../measures/table';
import { agreementChartWords as words } from '../../messages/agreement/agreement-charts';
import { fixed, interval } from '../../messages/numbers';
import type { Canvas, Drawing, Mark, Paint } from '../drawing/drawing';
import { bar, dot, textAt, textLines, uprightLine, whisker } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, labelledRows, legend, tenths } from '../drawing/parts';
import { widest } from '../drawing/text-fit';

/** The key of the pooled row; a code's row has the code's id. */
const POOLED_KEY = 'pooled';

const LIMIT: Paint = { stroke: 'muted', dashed: true };
const ABOVE: Paint = { fill: 'accent' };
const BELOW: Paint = { fill: 'paper', stroke: 'bad', strokeWidth: 1.5 };

interface Estimates {
  pooledKappa: GroupAgreement['pooledKappa'];
  codes: readonly Pick<CodeAgreement, 'id' | 'name' | 'kappa' | 'ci'>[];
}

/** The pooled kappa, then each code's in the order given. */
export function kappaForest({ pooledKappa, codes }: Estimates, { width, language }: Canvas): Drawing {
  const pooled = {
    id: POOLED_KEY,
    name: CODING.pooledKappa.name[language],
    kappa: pooledKappa.value,
    ci: pooledKappa.ci,
  };
  const entries = [pooled, ...codes];
  const figures = entries.map(({ kappa, ci }) => (ci ? `${fixed(kappa)} ${interval(ci)}` : fixed(kappa)));
  const key = legend(
    [
      { label: words.threshold(fixed(SUBSTANTIAL_KAPPA))[language], shape: 'line', ...LIMIT },
      { label: words.above[language], shape: 'circle', ...ABOVE },
      { label: words.below[language], shape: 'circle', ...BELOW },
    ],
    width,
  );
  const top = key.bottom + 6;
  const { rows, labelWidth, bottom } = labelledRows(entries, ({ name }) => name, {
    top,
    maxWidth: width * 0.3,
  });
  const lowest = entries.reduce((low, { kappa, ci }) => Math.min(low, kappa ?? 0, ci?.[0] ?? 0), 0);
  const x = scaleLinear(
    [Math.floor(lowest * 5) / 5, 1],
    [labelWidth + 26, width - widest(figures, undefined, true) - 20],
  );

  const marks = rows.map(({ entry: { id, name, kappa, ci }, lines, y, height }, index): Mark => {
    const bold = id === POOLED_KEY;
    const paint = isSubstantial(kappa) ? ABOVE : BELOW;
    const own = present<Mark>([
      bar(0, width, y, height, { fill: 'ink', opacity: bold ? 0.05 : 0 }),
      ...textLines(lines, 4, y, { bold }),
      textAt(figures[index] ?? '', width - 4, y, { anchor: 'end', bold }),
      ci && whisker(x(ci[0]), x(ci[1]), y),
      kappa !== null &&
        (bold
          ? { kind: 'path', path: `M${x(kappa) - 7},${y}l7,-6l7,6l-7,6z`, ...paint }
          : dot(x(kappa), y, 4, paint)),
    ]);
    return { kind: 'group', key: id, label: `${name}: ${figures[index]}`, marks: own };
  });
  return {
    title: words.forest[language],
    width,
    height: bottom + AXIS_HEIGHT,
    marks: [
      ...key.marks,
      ...bottomAxis(x, { y: bottom, gridTo: top, format: tenths, title: words.forestAxis[language] }),
      uprightLine(x(SUBSTANTIAL_KAPPA), top, bottom, LIMIT),
      ...marks,
    ],
  };
}
