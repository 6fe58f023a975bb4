import { escapeMarkup } from '../../formats/markup';
import {
  FONT_FAMILY,
  FONT_SIZE,
  PRINT_COLOURS,
  type Colour,
  type Drawing,
  type Mark,
  type Paint,
} from './drawing';

type Attributes = Record<string, string | number | undefined>;

function paintOf(
  { fill, opacity, stroke, strokeWidth, dashed }: Paint,
  colourOf: (colour: Colour) => string,
): Attributes {
  return {
    fill: fill ? colourOf(fill) : 'none',
    fillOpacity: opacity,
    stroke: stroke && colourOf(stroke),
    strokeWidth,
    strokeDasharray: dashed ? '4 3' : undefined,
  };
}

/** The SVG element of a mark, with attribute names as React spells them. */
export function elementOf(
  mark: Mark,
  colourOf: (colour: Colour) => string,
): { tag: string; attributes: Attributes } {
  switch (mark.kind) {
    case 'group':
      return {
        tag: 'g',
        attributes: { transform: mark.x || mark.y ? `translate(${mark.x ?? 0} ${mark.y ?? 0})` : undefined },
      };
    case 'text': {
      const { x, y, size = FONT_SIZE, anchor, bold, fill = 'ink', rotate } = mark;
      const transform = rotate ? `rotate(${rotate} ${x} ${y})` : undefined;
      // Word and LibreOffice ignore dominant-baseline, so the line is centred by hand.
      const attributes = {
        x,
        y: y + size * 0.35,
        fontSize: size,
        textAnchor: anchor,
        fontWeight: bold ? 'bold' : undefined,
        fill: colourOf(fill),
        transform,
      };
      return { tag: 'text', attributes };
    }
    case 'rect': {
      const { x, y, radius: rx } = mark;
      const [width, height] = [Math.max(0, mark.width), Math.max(0, mark.height)];
      return { tag: 'rect', attributes: { x, y, width, height, rx, ...paintOf(mark, colourOf) } };
    }
    case 'line': {
      const { x1, y1, x2, y2 } = mark;
      return {
        tag: 'line',
        attributes: { x1, y1, x2, y2, ...paintOf({ stroke: 'ink', ...mark }, colourOf) },
      };
    }
    case 'circle':
      return {
        tag: 'circle',
        attributes: { cx: mark.x, cy: mark.y, r: mark.radius, ...paintOf(mark, colourOf) },
      };
    case 'path':
      return { tag: 'path', attributes: { d: mark.path, ...paintOf(mark, colourOf) } };
  }
}

function markup(mark: Mark): string {
  const { tag, attributes } = elementOf(mark, (colour) => PRINT_COLOURS[colour]);
  const written = Object.entries(attributes)
    .filter(([, value]) => value !== undefined)
    .map(([name, value]) => {
      const text = typeof value === 'number' ? String(Math.round(value * 100) / 100) : String(value);
      return ` ${name.replace(/[A-Z]/g, (capital) => `-${capital.toLowerCase()}`)}="${escapeMarkup(text)}"`;
    })
    .join('');
  if (mark.kind === 'text') return `<text${written}>${escapeMarkup(mark.text)}</text>`;
  if (mark.kind !== 'group') return `<${tag}${written}/>`;
  const title = mark.label ? `<title>${escapeMarkup(mark.label)}</title>` : '';
  return `<g${written}>${title}${mark.marks.map(markup).join('')}</g>`;
}

/** White space around an exported figure, in pixels. */
export const MARGIN = 8;

/** A standalone SVG document, which may also stand inline in HTML. */
export function drawingToSvg({ title, marks, ...size }: Drawing): string {
  const [width, height] = [Math.ceil(size.width + 2 * MARGIN), Math.ceil(size.height + 2 * MARGIN)];
  return [
    `<svg xmlns="http://www.w3.org/2000/svg" width="${width}" height="${height}" viewBox="0 0 ${width} ${height}" font-family="${FONT_FAMILY}" role="img">`,
    `<title>${escapeMarkup(title)}</title>`,
    markup({ kind: 'rect', x: 0, y: 0, width, height, fill: 'paper' }),
    markup({ kind: 'group', x: MARGIN, y: MARGIN, marks }),
    '</svg>\n',
  ].join('\n');
}
