import type { KeyboardEvent } from 'react';

const LINES_IN_A_PAGE = 15;

type Move = [direction: 'forward' | 'backward', granularity: string, times?: number];

function moveFor({ key, ctrlKey, altKey, metaKey }: KeyboardEvent): Move | undefined {
  const direction = /Right|Down|End/.test(key) ? 'forward' : 'backward';
  if (key === 'ArrowLeft' || key === 'ArrowRight')
    return [direction, metaKey ? 'lineboundary' : ctrlKey || altKey ? 'word' : 'character'];
  if (key === 'ArrowUp' || key === 'ArrowDown')
    return [direction, ctrlKey || altKey ? 'paragraphboundary' : 'line'];
  if (key === 'Home' || key === 'End') return [direction, 'lineboundary'];
  return (key === 'PageUp' || key === 'PageDown') && !altKey
    ? [direction, 'line', LINES_IN_A_PAGE]
    : undefined;
}

/**
 * Moves or extends the selection as an editor would, and says whether the key was for that. The
 * text is not `contenteditable`, since an input method can write into that whatever is prevented.
 */
export function moveCaret(root: HTMLElement, event: KeyboardEvent): boolean {
  const selection = getSelection();
  const move = moveFor(event);
  if (!selection?.anchorNode || !move) return false;
  const [direction, granularity, times = 1] = move;
  const { anchorNode, anchorOffset } = selection;
  const alter = event.shiftKey ? 'extend' : 'move';
  const isToEdge = /Home|End/.test(event.key) && (event.ctrlKey || event.metaKey);
  if (!isToEdge) {
    // From a paragraph's edge, the next edge is wanted.
    if (granularity === 'paragraphboundary') selection.modify(alter, direction, 'character');
    for (let step = 0; step < times; step++) selection.modify(alter, direction, granularity);
  }
  if (isToEdge || !root.contains(selection.focusNode)) {
    const pieces = root.querySelectorAll('[data-start]');
    const edge = pieces[direction === 'forward' ? pieces.length - 1 : 0]?.firstChild ?? root;
    const offset = direction === 'forward' ? (edge.nodeValue?.length ?? 0) : 0;
    if (event.shiftKey) selection.setBaseAndExtent(anchorNode, anchorOffset, edge, offset);
    else selection.collapse(edge, offset);
  }
  return true;
}
