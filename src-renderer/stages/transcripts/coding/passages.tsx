import { lanesOf, marksByBlock, piecesOf } from '@shared/text/pieces';
import { firstEndingAfter, quoteOf, type Span } from '@shared/text/spans';
import { memo, useCallback, useMemo, useState, type CSSProperties, type ReactNode } from 'react';
import { hueColour } from '../../../ui/swatch';
import { lookTheSame, type CodeMark, type Mark } from './marks';

// Flat spans cut at the highlights' ends, in memoised groups that the browser skips while they are
// out of sight. The whole text stays in the page, so selecting and copying work across any distance.

const GROUP_CHARACTERS = 3000;
const LANES = 5;
const HALF_A_LINE = 30;

const codesAmong = (marks: readonly Mark[]): CodeMark[] => marks.filter((mark) => mark.kind === 'code');

function pieceStyle(start: number, codes: readonly CodeMark[]): CSSProperties {
  // The wash is that of the innermost code; each code also draws a line of its own beneath.
  const lines = codes
    .slice(0, 3)
    .map(({ code }, index) => `0 ${2 * (index + 1)}px ${hueColour(code.colour)}`);
  return {
    anchorName: `--from-${start}`,
    '--hue': hueColour(codes.at(-1)?.code.colour ?? 0),
    boxShadow: lines.join(),
  } as CSSProperties;
}

/** Stripes and names are tied to the highlights by CSS anchors, so nothing is measured and they follow any reflow. */
function Margin({
  block,
  codes,
  pieces,
}: {
  block: Span;
  codes: readonly CodeMark[];
  pieces: readonly Span[];
}): ReactNode {
  // Codings that merely follow each other still share a line.
  const lanes = lanesOf(codes.map(({ start, end }) => ({ start, end: end + HALF_A_LINE })));
  return codes.map(({ code, start, end, needsReview }, index) => {
    const first = `--from-${Math.max(start, block.start)}`;
    const last = `--from-${pieces.findLast((piece) => piece.start < end)?.start}`;
    const belowPrevious = index === 0 ? '0px' : `anchor(--name-${block.start}-${index - 1} bottom)`;
    const shared = { 'aria-hidden': true, 'data-segment': `${start}-${end}`, title: code.name };
    const style = {
      '--hue': hueColour(code.colour),
      '--lane': (lanes[index] ?? 0) % LANES,
      '--index': index,
    } as CSSProperties;
    return [
      <span
        key="stripe"
        {...shared}
        className="stripe"
        style={{ ...style, top: `anchor(${first} top)`, bottom: `anchor(${last} bottom)` }}
      />,
      <span
        key="name"
        {...shared}
        className={needsReview ? 'stripe-name damaged' : 'stripe-name'}
        style={{
          ...style,
          anchorName: `--name-${block.start}-${index}`,
          top: `min(max(anchor(${first} top), ${belowPrevious}), 100% - ${codes.length - index} * var(--name-height))`,
        }}
      />,
    ];
  });
}

interface ParagraphProps {
  text: string;
  block: Span;
  marks: readonly Mark[];
}

const Paragraph = memo(
  function Paragraph({ text, block, marks }: ParagraphProps): ReactNode {
    const pieces = piecesOf(block, marks);
    const codes = codesAmong(marks);
    return (
      <p className="paragraph" data-block={block.start} style={{ '--names': codes.length } as CSSProperties}>
        {pieces.map((piece) => {
          const own = codesAmong(piece.marks);
          const Tag = own.length > 0 ? 'mark' : 'span';
          return (
            <Tag
              key={piece.start}
              data-start={piece.start}
              className={[...new Set(piece.marks.map(({ kind }) => `is-${kind}`))].join(' ') || undefined}
              title={own.map(({ code }) => code.name).join('\n') || undefined}
              style={own.length > 0 ? pieceStyle(piece.start, own) : undefined}
            >
              {quoteOf(text, piece)}
            </Tag>
          );
        })}
        <Margin block={block} codes={codes} pieces={pieces} />
      </p>
    );
  },
  (before, after) => before.block === after.block && lookTheSame(before.marks, after.marks),
);

interface Group extends Span {
  blocks: Span[];
}

interface GroupProps {
  text: string;
  group: Group;
  marks: readonly Mark[];
  /** Needs its highlights now, without waiting to be scrolled to. */
  isWanted: boolean;
}

/** Plain text until it first comes near the screen: a long transcript has tens of thousands of highlights. */
const ParagraphGroup = memo(
  function ParagraphGroup({ text, group, marks, isWanted }: GroupProps): ReactNode {
    const [isDrawn, setDrawn] = useState(isWanted);
    if (isWanted && !isDrawn) setDrawn(true);
    const watch = useCallback((element: HTMLElement | null) => {
      const onChange = (event: Event): void => {
        if (!(event as ContentVisibilityAutoStateChangeEvent).skipped) setDrawn(true);
      };
      element?.addEventListener('contentvisibilityautostatechange', onChange);
      return () => element?.removeEventListener('contentvisibilityautostatechange', onChange);
    }, []);
    const byBlock = marksByBlock(group.blocks, isDrawn ? marks : []);
    const lines = Math.round((group.end - group.start) / 70 + group.blocks.length);
    return (
      <div ref={watch} className="paragraph-group" style={{ containIntrinsicBlockSize: `auto ${lines}lh` }}>
        {group.blocks.map((block, index) => (
          <Paragraph key={index} text={text} block={block} marks={byBlock.get(index) ?? []} />
        ))}
      </div>
    );
  },
  // A new text has new groups.
  (before, after) =>
    before.group === after.group &&
    before.isWanted === after.isWanted &&
    lookTheSame(before.marks, after.marks),
);

function groupsOf(blocks: readonly Span[]): Group[] {
  const groups: Group[] = [];
  for (const block of blocks) {
    const last = groups.at(-1);
    if (last && block.end - last.start <= GROUP_CHARACTERS) {
      last.blocks.push(block);
      last.end = block.end;
    } else groups.push({ ...block, blocks: [block] });
  }
  return groups;
}

interface Props {
  text: string;
  blocks: readonly Span[];
  marks: readonly Mark[];
  cursor: Span | null;
}

export const Passages = memo(function Passages({ text, blocks, marks, cursor }: Props): ReactNode {
  const groups = useMemo(() => groupsOf(blocks), [blocks]);
  const byGroup = useMemo(() => marksByBlock(groups, marks), [groups, marks]);
  const wanted = [0, cursor?.start ?? 0, cursor?.end ?? 0].map((offset) =>
    firstEndingAfter(groups, offset - 1),
  );
  // Keyed by position, so that a correction, which shifts every later offset, keeps the reader's place.
  return groups.map((group, index) => (
    <ParagraphGroup
      key={index}
      text={text}
      group={group}
      marks={byGroup.get(index) ?? []}
      isWanted={wanted.includes(index)}
    />
  ));
});
