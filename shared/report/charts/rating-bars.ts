import { scaleLinear } from 'd3';
import { verdictInWords } from '../../analysis/ratings/item-tables';
import type { NodeResult } from '../../analysis/ratings/round-results';
import { fixed, percent } from '../../messages/numbers';
import { cannotJudgeLabel } from '../../messages/ratings/rating-terms';
import { ratingChartWords, resultMessages } from '../../messages/ratings/rating-results';
import { hasOwnRules, thresholdsUnder } from '../../study/ratings/rules';
import { criterionNameIn, pointLabel, pointsOf, scaleFor } from '../../study/ratings/scale';
import type { Criterion, RatingRound } from '../../study/records/rating-round';
import type { Canvas, Drawing, Mark, Paint } from '../drawing/drawing';
import { bar, SMALL, textAt, textLines, uprightLine } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, labelledRows, legend } from '../drawing/parts';
import { textWidth } from '../drawing/text-fit';

export interface RatingBarsData {
  round: Pick<RatingRound, 'scale' | 'criteria' | 'wordings' | 'thresholds'>;
  criterion: Criterion;
  nodes: readonly NodeResult[];
}

const BAR_HEIGHT = 16;
const INDEX_WIDTH = 58;
const VERDICT_WIDTH = 88;
const CUT: Paint = { stroke: 'ink', dashed: true };

/** Endorsing points are dark and the rest light, each deepening away from the cut, so the split survives greyscale. */
function paintOf(point: number, { scale, thresholds }: RatingBarsData['round']): Paint {
  const cut = scale.kind === 'lawshe' ? scale.high : thresholds.relevantFrom;
  if (point >= cut)
    return { fill: 'accent', opacity: 1 - (0.5 * (scale.high - point)) / Math.max(1, scale.high - cut) };
  return { fill: 'hue-1', opacity: 0.62 - (0.44 * (point - scale.low)) / Math.max(1, cut - 1 - scale.low) };
}

/** Each item's ratings as a stacked bar. The highest come first, so the dark part's length is the I-CVI. */
export function ratingBars(
  { round, criterion, nodes }: RatingBarsData,
  { width, language }: Canvas,
): Drawing {
  const { scale, thresholds } = round;
  const isLawshe = scale.kind === 'lawshe';
  const rules = thresholdsUnder(thresholds, criterion);
  const byOwnRules = !isLawshe && hasOwnRules(rules);
  const hasCut = !isLawshe && !rules.keep;
  const steps = pointsOf(scale)
    .reverse()
    .map((point) => ({
      label:
        `${isLawshe ? '' : point} ${pointLabel(scaleFor(round, criterion), criterion, point)[language]}`.trim(),
      paint: paintOf(point, round),
      countIn: (node: NodeResult) => node.distribution[point - scale.low] ?? 0,
    }));
  if (thresholds.countCannotJudge)
    steps.push({
      label: cannotJudgeLabel[language],
      paint: { fill: 'faint' },
      countIn: (node) => node.cannotJudge,
    });

  const minimum = {
    label: ratingChartWords.minimum(fixed(thresholds.minCvi))[language],
    shape: 'line',
    ...CUT,
  } as const;
  const key = legend(
    [...steps.map(({ label, paint }) => ({ label, ...paint })), ...(hasCut ? [minimum] : [])],
    width,
  );
  const top = key.bottom + 20;
  const { rows, labelWidth, bottom } = labelledRows(nodes, ({ id }) => id, { top, maxWidth: width * 0.32 });
  const x = scaleLinear(
    [0, 1],
    [Math.max(labelWidth + 8, 12), width - (byOwnRules ? VERDICT_WIDTH : INDEX_WIDTH)],
  );
  const cut = x(thresholds.minCvi);

  const bars = rows.map(({ entry: node, lines, y }): Mark => {
    const total = steps.reduce((sum, { countIn }) => sum + countIn(node), 0);
    let before = 0;
    const segments = steps.flatMap(({ paint, countIn }): Mark[] => {
      const count = countIn(node);
      if (count === 0) return [];
      const [left, right] = [x(before / total), x((before += count) / total)];
      const ink = paint.fill === 'accent' && (paint.opacity ?? 1) > 0.7 ? 'paper' : 'ink';
      // A count steps aside from the threshold's line.
      const middle = (left + right) / 2;
      const centre = hasCut && Math.abs(middle - cut) < 8 ? cut - 10 : middle;
      const fits = textWidth(String(count), SMALL) + 4 <= 2 * (centre - left);
      return [
        bar(left, right, y, BAR_HEIGHT, { stroke: 'paper', ...paint }),
        ...(fits ? [textAt(String(count), centre, y, { size: SMALL, anchor: 'middle', fill: ink })] : []),
      ];
    });
    const figure = fixed(node.lawshe ? node.lawshe.cvr : node.iCvi);
    const verdict = byOwnRules
      ? (verdictInWords(node)?.[language] ?? '')
      : node.passes
        ? figure
        : `× ${figure}`;
    const tone = node.passes ? 'muted' : byOwnRules && node.verdict !== 'drop' ? 'ink' : 'bad';
    const counts = steps.map(({ label, countIn }) => `${label}: ${countIn(node)}`).join(', ');
    return {
      kind: 'group',
      key: node.node.id,
      label: `${node.id}. ${counts}`,
      marks: [
        ...textLines(lines, x(0) - 8, y, { anchor: 'end' }),
        ...segments,
        textAt(verdict, width - 2, y, { anchor: 'end', bold: !node.passes, fill: tone }),
      ],
    };
  });
  const heading = byOwnRules ? resultMessages.result[language] : isLawshe ? 'CVR' : 'I-CVI';
  return {
    title: ratingChartWords.title(criterionNameIn(round, criterion))[language],
    width,
    height: bottom + 4 + AXIS_HEIGHT,
    marks: [
      ...key.marks,
      textAt(heading, width - 2, top - 8, { anchor: 'end', fill: 'muted' }),
      ...bottomAxis(x, {
        y: bottom + 4,
        format: (share) => percent(share, 0),
        title: ratingChartWords[byOwnRules ? 'ownAxis' : 'axis'][language],
      }),
      ...bars,
      ...(hasCut ? [uprightLine(cut, top - 4, bottom + 2, CUT)] : []),
    ],
  };
}
