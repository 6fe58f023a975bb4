import { inOwnWords } from '../../messages/levels';
import type { Message } from '../../messages/message';
import { flowWords } from '../../messages/publish/report-flow';
import type { Canvas, Drawing, Mark, Paint } from '../drawing/drawing';
import { levelLine, LINE_HEIGHT, textAt, uprightLine } from '../drawing/marks';
import { wrapText } from '../drawing/text-fit';

export interface FlowBox {
  title: Message;
  lines: readonly Message[];
}

export interface FlowStep extends FlowBox {
  /** What changed on the way to the next step. */
  aside?: FlowBox;
}

export interface Flow {
  /** Side by side above the first step. */
  origins: readonly FlowBox[];
  steps: readonly FlowStep[];
}

const PADDING = 8;
const GAP = 24;
const STAGE: Paint = { fill: 'surface', stroke: 'muted' };
const LAST: Paint = { fill: 'faint', stroke: 'ink', strokeWidth: 1.5 };
const ASIDE: Paint = { stroke: 'muted', dashed: true };

interface SetBox {
  height: number;
  draw(x: number, y: number, paint: Paint, height?: number): Mark[];
}

function setBox({ title, lines }: FlowBox, width: number, { language, levelNames }: Canvas): SetBox {
  const wrapped = (text: Message, bold: boolean): { text: string; bold: boolean }[] =>
    wrapText(inOwnWords(text, language, levelNames), width - 2 * PADDING, undefined, bold).map((line) => ({
      text: line,
      bold,
    }));
  const texts = [...wrapped(title, true), ...lines.flatMap((line) => wrapped(line, false))];
  const ownHeight = texts.length * LINE_HEIGHT + 2 * PADDING;
  const draw = (x: number, y: number, paint: Paint, height: number = ownHeight): Mark[] => [
    { kind: 'rect', x, y, width, height, radius: 3, ...paint },
    ...texts.map(({ text, bold }, index) =>
      textAt(text, x + width / 2, y + PADDING + (index + 0.5) * LINE_HEIGHT, { anchor: 'middle', bold }),
    ),
  ];
  return { height: ownHeight, draw };
}

function arrowDown(x: number, from: number, to: number): Mark[] {
  return [
    uprightLine(x, from, to - 6, { stroke: 'muted' }),
    { kind: 'path', path: `M${x},${to}l-4,-7h8Z`, fill: 'muted' },
  ];
}

/** The stages down the page, with what changed between them to the right. */
export function flowChart({ origins, steps }: Flow, canvas: Canvas): Drawing {
  const { width, language } = canvas;
  const mainWidth = width * 0.58;
  const left = steps.some(({ aside }) => aside) ? 1 : (width - mainWidth) / 2;
  const [middle, asideLeft] = [left + mainWidth / 2, left + mainWidth + GAP];
  const marks: Mark[] = [];
  let y = 1;

  const originWidth = (mainWidth - (origins.length - 1) * PADDING) / origins.length;
  const sources = origins.map((origin) => setBox(origin, originWidth, canvas));
  const originHeight = Math.max(0, ...sources.map(({ height }) => height));
  for (const [index, box] of sources.entries()) {
    const x = left + index * (originWidth + PADDING);
    marks.push(
      ...box.draw(x, y, STAGE, originHeight),
      ...arrowDown(x + originWidth / 2, y + originHeight, y + originHeight + GAP),
    );
  }
  if (sources.length > 0) y += originHeight + GAP;

  for (const [index, step] of steps.entries()) {
    const box = setBox(step, mainWidth, canvas);
    const isLast = index === steps.length - 1;
    marks.push(...box.draw(left, y, isLast ? LAST : STAGE));
    y += box.height;
    if (isLast) break;
    const aside = step.aside && setBox(step.aside, width - asideLeft - 1, canvas);
    const gap = Math.max(GAP, (aside?.height ?? 0) - GAP);
    if (aside) {
      const level = y + gap / 2;
      marks.push(
        levelLine(middle, asideLeft, level, ASIDE),
        ...aside.draw(asideLeft, level - aside.height / 2, ASIDE),
      );
    }
    marks.push(...arrowDown(middle, y, y + gap));
    y += gap;
  }
  return { title: flowWords.title[language], width, height: y + 1, marks };
}
