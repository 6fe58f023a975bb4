import { scaleLinear } from 'd3';
import type { ScoredCase, ScoringResult } from '../../analysis/scoring/scores';
import { dimensionsOf, inRankOrder } from '../../analysis/scoring/tables';
import { definedWeight as defined } from '../../analysis/weights/tree-weights';
import { printed } from '../../measures/measure';
import { SCORING } from '../../measures/scoring';
import { present } from '../../measures/table';
import { inOwnWords } from '../../messages/levels';
import { scoringTableWords as words } from '../../messages/scoring/scoring';
import { rankText } from '../../messages/weights/weighting';
import { mean } from '../../stats/descriptives';
import { categoryIndexOf } from '../../study/tree';
import { hue, type Canvas, type Drawing, type Mark, type Paint } from '../drawing/drawing';
import { bar, dot, textAt, textLines, UNSEEN, whisker } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, labelledRows, legend, tenths } from '../drawing/parts';
import { widest } from '../drawing/text-fit';
import { shareMap } from './share-map';

/** More rows than this would not fit a page. Tables have them all. */
export const MOST_DRAWN = 30;

const FLAGGED: Paint = { fill: 'paper', stroke: 'accent', dashed: true };
const USUAL: Paint = { fill: 'paper', stroke: 'ink' };

/** The best cases as bars, with their intervals, ranks and rank ranges. */
export function caseRanking(result: ScoringResult, { width, language }: Canvas): Drawing {
  const shown = inRankOrder(result).slice(0, MOST_DRAWN);
  const { rows, labelWidth, bottom } = labelledRows(shown, ({ id }) => id, { top: 0, maxWidth: width * 0.3 });
  const rankWidth = widest(shown.map(rankText)) + 12;
  const figures = shown.map(({ score }) => printed(SCORING.score, score));
  const x = scaleLinear([0, 1], [rankWidth + labelWidth + 18, width - widest(figures, undefined, true) - 18]);
  const marks = rows.map(({ entry: own, lines, y, height }, place): Mark => ({
    kind: 'group',
    key: String(own.at),
    label: `${own.id}: ${figures[place]}`,
    marks: present([
      bar(0, width, y, height, UNSEEN),
      textAt(rankText(own), 2, y, { fill: 'muted' }),
      ...textLines(lines, rankWidth, y),
      bar(x(0), x(own.score ?? 0), y, 12, own.flagged ? FLAGGED : { fill: 'accent', opacity: 0.45 }),
      own.interval && whisker(x(own.interval[0]), x(own.interval[1]), y),
      textAt(figures[place] ?? '', width - 2, y, { anchor: 'end', bold: true }),
    ]),
  }));
  const title = (shown.some(({ interval }) => interval) ? words.withInterval : SCORING.score.name)[language];
  const key = legend(
    shown.some(({ flagged }) => flagged) ? [{ label: words.thinBar[language], ...FLAGGED }] : [],
    width,
    bottom + AXIS_HEIGHT,
  );
  return {
    title: words.topOf(words.ranking, shown.length, result.cases.length)[language],
    width,
    height: key.bottom,
    marks: [...bottomAxis(x, { y: bottom, gridTo: 0, format: tenths, title }), ...marks, ...key.marks],
  };
}

/** Cases by the tree's second level, from the place `from` in the ranking. */
export function caseHeatMap(
  result: ScoringResult,
  { width, language, levelNames }: Canvas,
  from: number = 0,
): Drawing {
  const shown = inRankOrder(result).slice(from, from + MOST_DRAWN);
  const title = words.topOf(words.byDimension, shown.length, result.cases.length, from);
  return shareMap(
    {
      title: inOwnWords(title, language, levelNames),
      key: words.heatKey[language],
      rows: shown.map(({ id, at }) => ({ label: id, key: String(at), at })),
      columns: dimensionsOf(result).map(({ name, scores }) => ({ label: name, scores })),
      shareAt: ({ at }, { scores }) => defined(scores[at]),
      inWords: (score) => printed(SCORING.score, score),
    },
    width,
  );
}

/** One case by the tree's second level, beside the mean of all cases. */
export function caseProfile(
  result: ScoringResult,
  { id, at }: ScoredCase,
  { width, language }: Canvas,
): Drawing {
  const key = legend([{ label: SCORING.meanShare.name[language], shape: 'circle', ...USUAL }], width);
  const top = key.bottom + 4;
  const { rows, labelWidth, bottom } = labelledRows(dimensionsOf(result), ({ name }) => name, {
    top,
    maxWidth: width * 0.42,
  });
  const x = scaleLinear([0, 1], [labelWidth + 16, width - 52]);
  const marks = rows.flatMap(({ entry: node, lines, y }): Mark[] => {
    const [score, usual] = [defined(node.scores[at]), mean([...node.scores].filter(Number.isFinite))];
    const fill = hue(categoryIndexOf(result.nodes, node.id));
    return present([
      ...textLines(lines, 0, y),
      bar(x(0), x(score ?? 0), y, 12, { fill, opacity: 0.7 }),
      usual !== null && dot(x(usual), y, 4, USUAL),
      textAt(printed(SCORING.score, score), width, y, { anchor: 'end' }),
    ]);
  });
  const axis = bottomAxis(x, { y: bottom, gridTo: top, format: tenths, title: SCORING.score.name[language] });
  return {
    title: words.profile(id)[language],
    width,
    height: bottom + AXIS_HEIGHT,
    marks: [...key.marks, ...axis, ...marks],
  };
}
