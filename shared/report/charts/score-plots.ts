import { scaleLinear } from 'd3';
import { rangeOf } from '../../analysis/scorers/facet-scores';
import type { ScorerResult } from '../../analysis/scorers/scorer-result';
import { auditChartWords as words } from '../../messages/scorers/audit-tables';
import { inLanguage, type Message } from '../../messages/message';
import { interval, signed } from '../../messages/numbers';
import { groupBy } from '../../study/lookup';
import { scoreText } from '../../measures/scorers';
import type { Canvas, Drawing, Mark, Paint } from '../drawing/drawing';
import { dot } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, leftAxis, legend } from '../drawing/parts';
import { widest, wrapText } from '../drawing/text-fit';

export interface ScorePoint {
  case: string;
  x: number;
  y: number;
}

type Range = [number, number];

interface Guide extends Paint {
  /** Names it in the legend. */
  label?: Message;
  from: [number, number];
  to: [number, number];
}

interface Plot {
  title: Message;
  points: readonly ScorePoint[];
  x: { title: Message | string; range: Range };
  y: { title: Message | string; range: Range };
  guides: readonly Guide[];
}

/** Points closer than this many pixels are drawn as one. */
const FINE_CELL = 4;
/** Past this many spots they would merge into a blot, so they are pooled further and drawn smaller. */
const MOST_FINE_SPOTS = 500;
const COARSE_CELL = 11;
const POINT: Paint = { fill: 'hue-0', opacity: 0.45, stroke: 'hue-0' };

function padded(values: readonly number[]): Range {
  const [low, high] = values.length > 0 ? rangeOf(values) : [0, 1];
  const margin = (high - low) * 0.08 || 1;
  return [low - margin, high + margin];
}

const tickText = (value: number): string => String(Number(value.toPrecision(10))).replace('-', '−');

/** Rubric scores pile up on a few spots, so a circle's area counts its cases. Its key is the first one's id. */
function plot({ title, points, x, y, guides }: Plot, { width, language }: Canvas): Drawing {
  const t = (text: Message | string): string => inLanguage(text, language);
  const height = Math.min(320, Math.round(width * 0.7));
  const yScale = scaleLinear(y.range, [8 + height, 8]);
  const yTicks = yScale.ticks(5);
  const left = 30 + widest(yTicks.map(tickText));
  const xScale = scaleLinear(x.range, [left, width - 16]);
  const fitted = (text: Message | string, room: number): string => {
    const [line = '', more] = wrapText(t(text), room - 14);
    return more ? `${line}…` : line;
  };

  const spotsAt = (cell: number): ScorePoint[][] => [
    ...groupBy(
      points,
      (point) => `${Math.round(xScale(point.x) / cell)} ${Math.round(yScale(point.y) / cell)}`,
    ).values(),
  ];
  const fine = spotsAt(FINE_CELL);
  const isCrowded = fine.length > MOST_FINE_SPOTS;
  const spots = isCrowded ? spotsAt(COARSE_CELL) : fine;
  const most = spots.reduce((largest, { length }) => Math.max(largest, length), 1);
  const unit = Math.min(3.5, (isCrowded ? COARSE_CELL / 2 : 15) / Math.sqrt(most));
  const circles = spots
    .map((cases) => ({ ...(cases[0] as ScorePoint), count: cases.length }))
    .sort((a, b) => a.x - b.x || a.y - b.y)
    .map((spot): Mark => ({
      kind: 'group',
      key: spot.case,
      label: t(words.point(spot.count, scoreText(spot.x), scoreText(spot.y))),
      marks: [dot(xScale(spot.x), yScale(spot.y), Math.max(1.5, unit * Math.sqrt(spot.count)), POINT)],
    }));

  const key = legend(
    [
      { label: t(words.area), shape: 'circle', ...POINT },
      ...guides.flatMap(({ label, stroke, dashed }) =>
        label ? [{ label: t(label), shape: 'line' as const, stroke, dashed }] : [],
      ),
    ],
    width,
    8 + height + AXIS_HEIGHT + 4,
  );
  return {
    title: t(title),
    width,
    height: key.bottom,
    marks: [
      ...leftAxis(yScale, {
        x: left,
        gridTo: width - 16,
        ticks: yTicks,
        format: tickText,
        title: fitted(y.title, height),
      }),
      ...bottomAxis(xScale, {
        y: 8 + height,
        gridTo: 8,
        ticks: xScale.ticks(width < 360 ? 3 : 5),
        format: tickText,
        title: fitted(x.title, width - left - 16),
      }),
      ...(isCrowded ? circles : []),
      ...guides.map(({ from, to, stroke, dashed }): Mark => ({
        kind: 'line',
        x1: xScale(from[0]),
        y1: yScale(from[1]),
        x2: xScale(to[0]),
        y2: yScale(to[1]),
        stroke,
        dashed,
      })),
      ...(isCrowded ? [] : circles),
      ...key.marks,
    ],
  };
}

export interface Scatter {
  title: Message;
  points: readonly ScorePoint[];
  axes: [x: Message | string, y: Message | string];
  /** Gives each axis its own range, and leaves out the line of equal scores. */
  differentScale?: boolean;
  cut?: number | null;
}

export function scoreScatter(
  { title, points, axes, differentScale, cut = null }: Scatter,
  canvas: Canvas,
): Drawing {
  const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
  const both = padded([...xs, ...ys, ...(cut === null ? [] : [cut])]);
  const [low, high] = both;
  const guides: Guide[] = [{ label: words.sameScore, from: [low, low], to: [high, high], stroke: 'ink' }];
  if (cut !== null) {
    const paint = { stroke: 'bad', dashed: true } as const;
    guides.push(
      { label: words.cut(cut), from: [cut, low], to: [cut, high], ...paint },
      { from: [low, cut], to: [high, cut], ...paint },
    );
  }
  const x = { title: axes[0], range: differentScale ? padded(xs) : both };
  const y = { title: axes[1], range: differentScale ? padded(ys) : both };
  return plot({ title, points, x, y, guides: differentScale ? [] : guides }, canvas);
}

/** Each case's difference against its mean, with the bias and the limits of agreement (Bland and Altman 1986). */
export function blandAltman(
  { id, facet, bias, limitsOfAgreement }: ScorerResult,
  scored: readonly ScorePoint[],
  canvas: Canvas,
): Drawing {
  const points = scored.map((point) => ({ ...point, x: (point.x + point.y) / 2, y: point.y - point.x }));
  const across = padded(points.map(({ x }) => x));
  const level = (value: number): Pick<Guide, 'from' | 'to'> => ({
    from: [across[0], value],
    to: [across[1], value],
  });
  const guides: Guide[] = [
    { ...level(0), stroke: 'edge' },
    ...(bias === null ? [] : [{ ...level(bias), label: words.bias(signed(bias)), stroke: 'ink' as const }]),
    ...(limitsOfAgreement ?? []).map((limit, side): Guide => ({
      ...level(limit),
      label: side === 0 ? words.limits(interval(limitsOfAgreement)) : undefined,
      stroke: 'ink',
      dashed: true,
    })),
  ];
  const upright = padded([0, ...points.map(({ y }) => y), ...(limitsOfAgreement ?? [])]);
  const [x, y] = [
    { title: words.mean, range: across },
    { title: words.difference, range: upright },
  ];
  return plot({ title: words.blandAltman(id, facet), points, x, y, guides }, canvas);
}
