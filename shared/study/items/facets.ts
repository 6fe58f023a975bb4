import { nameKey } from '../../text/names';
import { nodesNamed } from '../find-node';
import { byId, groupBy, memoised } from '../lookup';
import type { FrozenNode } from '../records/framework';
import type { NodeId } from '../records/ids';
import type { Item } from '../records/items';
import { digestOf } from '../rounds';
import type { Study } from '../study';
import { childrenOf, freezeTree, pathName } from '../tree';

type Nodes = readonly FrozenNode[];

const frozenTree = memoised(freezeTree);

const facetsNamedBy = memoised((items: readonly Item[]): FrozenNode[] =>
  [...groupBy(items, (item) => nameKey(item.current.facet))]
    .filter(([key]) => key !== '')
    .map(([key, [first]]) => ({
      id: digestOf(key) as NodeId,
      level: 'facet',
      parentId: null,
      name: first?.current.facet ?? '',
      definition: '',
    })),
);

/** The tree that items hang on, in reading order: the framework or, without one, the facets that the items name. */
export function itemTree(study: Pick<Study, 'nodes' | 'items'>): Nodes {
  return study.nodes.length > 0 ? frozenTree(study.nodes) : facetsNamedBy(study.items);
}

/** Items go on the ends of branches, which are facets unless a branch stops short. */
export function takesItems(nodes: Nodes, node: FrozenNode): boolean {
  return childrenOf(nodes, node.id).length === 0;
}

/** What a name or path could mean. A full path wins over the endings of longer ones. */
export function nodesMeant<Node extends FrozenNode>(nodes: readonly Node[], name: string): Node[] {
  const candidates = nodesNamed(nodes, name);
  const exact = candidates.filter((node) => nameKey(pathName(nodes, node.id)) === nameKey(name));
  return exact.length === 1 ? exact : candidates;
}

/** For a refusal to say which nodes a name could mean. */
export function pathsOf(nodes: Nodes, meant: Nodes): string[] {
  return meant.map(({ id }) => pathName(nodes, id));
}

export function facetsMeant(nodes: Nodes, name: string): FrozenNode[] {
  return nodesNamed(nodes, name).filter((node) => takesItems(nodes, node));
}

/** The node's name, or its path where the name repeats. */
export function distinctName(nodes: Nodes, node: FrozenNode): string {
  return nodesNamed(nodes, node.name).length > 1 ? pathName(nodes, node.id) : node.name;
}

/** Undefined where the item needs a facet: its own has left the tree, and no other has that name. */
export function facetOf(nodes: Nodes, item: Item): FrozenNode | undefined {
  const own = item.facetId && byId(nodes).get(item.facetId);
  if (own) return takesItems(nodes, own) ? own : undefined;
  const namesakes = facetsMeant(nodes, item.current.facet);
  return namesakes.length === 1 ? namesakes[0] : undefined;
}
