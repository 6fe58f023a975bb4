import { scaleLinear } from 'd3';
import type { ExpertFigures, MatrixFigures } from '../../analysis/weights/set-weights';
import { present } from '../../measures/table';
import { fixed, threePlaces } from '../../messages/numbers';
import { weightChartWords as words } from '../../messages/weights/weight-charts';
import { topSetName } from '../../messages/weights/weighting';
import { inOwnWords } from '../../messages/levels';
import { verbatim } from '../../messages/message';
import { hue, type Canvas, type Drawing, type Mark } from '../drawing/drawing';
import { bar, dot, levelLine, SMALL, textAt, textLines, uprightLine } from '../drawing/marks';
import { AXIS_HEIGHT, bottomAxis, labelledRows, legend } from '../drawing/parts';
import { textWidth, widest } from '../drawing/text-fit';

export interface DrawnSet {
  /** Null for the categories. */
  parent: string | null;
  members: readonly string[];
  group: MatrixFigures | null;
  experts: readonly (ExpertFigures & { name: string })[];
}

const GAP = 12;
const BAR = 16;
const RATIO_WIDTH = 110;

/** One row for the group and one for each expert: their weights as a divided bar, and their consistency ratio against the threshold. */
export function expertWeights(
  { parent, members, group, experts }: DrawnSet,
  maxCr: number,
  { width, language, levelNames }: Canvas,
): Drawing {
  const entries = [...(group ? [{ ...group, name: words.group[language], excluded: null }] : []), ...experts];
  // Members are numbered in the bars too, so the figure needs no colour.
  const key = legend(
    members.map((name, place) => ({ label: `${place + 1} ${name}`, fill: hue(place), opacity: 0.5 })),
    width,
  );
  const top = key.bottom + 8;
  const { rows, labelWidth, bottom } = labelledRows(entries, ({ name }) => name, {
    top,
    maxWidth: width * 0.2,
  });
  const verdicts = entries.map(({ consistencyRatio, flagged, excluded }) =>
    [
      threePlaces(consistencyRatio),
      excluded ? words.excluded[language] : flagged ? words.flagged[language] : '',
    ]
      .join(' ')
      .trim(),
  );
  const verdictLeft = width - widest(verdicts);
  const ratioLeft = verdictLeft - GAP - Math.min(RATIO_WIDTH, width * 0.2);
  const share = scaleLinear([0, 1], [labelWidth + GAP, ratioLeft - 2 * GAP]);
  const greatest = Math.max(2 * maxCr, 0.1, ...entries.map(({ consistencyRatio }) => consistencyRatio ?? 0));
  const ratio = scaleLinear([0, greatest], [ratioLeft, verdictLeft - GAP]).nice(2);

  const marks = rows.map(({ entry, lines, y }, index): Mark => {
    const { name, weights, consistencyRatio, flagged, excluded } = entry;
    let before = 0;
    const parts = weights.flatMap((weight, place): Mark[] => {
      const [from, to] = [share(before), share((before += weight))];
      const text = [`${place + 1}: ${fixed(weight)}`, `${place + 1}`].find(
        (label) => textWidth(label, SMALL) + 4 <= to - from,
      );
      return [
        bar(from, to, y, BAR, { fill: hue(place), opacity: excluded ? 0.15 : 0.5, stroke: 'paper' }),
        ...textLines(text ? [text] : [], (from + to) / 2, y, { size: SMALL, anchor: 'middle' }),
      ];
    });
    const tone = flagged ? 'bad' : 'ink';
    return {
      kind: 'group',
      label: `${name}: ${members.map((member, place) => `${member} ${threePlaces(weights[place])}`).join(', ')}; CR ${verdicts[index]}`,
      marks: present([
        ...textLines(lines, 0, y),
        ...parts,
        consistencyRatio !== null &&
          dot(ratio(consistencyRatio), y, 3.5, { fill: excluded ? 'paper' : tone, stroke: tone }),
        textAt(verdicts[index] ?? '', verdictLeft, y, { fill: tone }),
      ]),
    };
  });

  const y = bottom + 4;
  return {
    title: inOwnWords(words.experts(parent === null ? topSetName : verbatim(parent)), language, levelNames),
    width,
    height: y + AXIS_HEIGHT,
    marks: [
      ...key.marks,
      ...bottomAxis(share, { y, format: String, ticks: [0, 0.5, 1], title: words.weight[language] }),
      ...bottomAxis(ratio, {
        y,
        gridTo: top,
        format: String,
        ticks: ratio.domain(),
        title: `CR ≤ ${fixed(maxCr)}`,
      }),
      uprightLine(ratio(maxCr), top, y, { stroke: 'edge', dashed: true }),
      ...(group ? [levelLine(0, width, top + (rows[0]?.height ?? 0), { stroke: 'edge' })] : []),
      ...marks,
    ],
  };
}
