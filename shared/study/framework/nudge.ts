import type { FrameworkNode } from '../records/framework';
import type { NodeId } from '../records/ids';
import { childrenOf, inReadingOrder, pathOf } from '../tree';

export type Direction = 'up' | 'down' | 'out' | 'in';

/** A place in the tree, as `moveNode` and `addNode` take it. */
export interface Seat {
  parentId: NodeId | null;
  index: number;
}

/** The seat before or after `target`, counted as if `moving` had left its own. */
export function seatBeside(
  nodes: readonly FrameworkNode[],
  target: FrameworkNode,
  side: 'before' | 'after',
  moving?: NodeId,
): Seat {
  const others = childrenOf(nodes, target.parentId).filter(({ id }) => id !== moving || id === target.id);
  const index = others.findIndex(({ id }) => id === target.id);
  return { parentId: target.parentId, index: index + (side === 'after' && target.id !== moving ? 1 : 0) };
}

/** Where one step takes a node; null where it cannot go. Past the end of its set it joins the neighbouring parent's. */
export function nudged(
  nodes: readonly FrameworkNode[],
  node: FrameworkNode,
  direction: Direction,
): Seat | null {
  const siblings = childrenOf(nodes, node.parentId);
  const index = siblings.findIndex(({ id }) => id === node.id);
  const parent = pathOf(nodes, node.parentId).at(-1);
  if (direction === 'out') return parent ? seatBeside(nodes, parent, 'after') : null;
  if (direction === 'in') {
    const previous = siblings[index - 1];
    const reachesBottom = [node, ...inReadingOrder(nodes, node.id)].some(({ level }) => level === 'facet');
    return previous && !reachesBottom ? { parentId: previous.id, index: Infinity } : null;
  }
  const step = direction === 'up' ? -1 : 1;
  if (siblings[index + step]) return { parentId: node.parentId, index: index + step };
  const parents = inReadingOrder(nodes).filter(({ level }) => level === parent?.level);
  const neighbour = parent && parents[parents.indexOf(parent) + step];
  return neighbour ? { parentId: neighbour.id, index: step > 0 ? 0 : Infinity } : null;
}
