import { nameKey } from '../text/names';
import { groupBy, memoised } from './lookup';
import type { FrozenNode } from './records/framework';
import { pathOf } from './tree';

const keyOfPath = (path: string): string => nameKey(path).replace(/\s*[>›]\s*/g, '>');

const nodesByPathEnding = memoised((nodes: readonly FrozenNode[]) => {
  const endings = nodes.flatMap((node) => {
    const names = pathOf(nodes, node.id).map(({ name }) => name);
    return names.map((_, from) => ({ key: keyOfPath(names.slice(from).join('>')), node }));
  });
  return groupBy(endings, ({ key }) => key);
});

/** Every node that "Tone" or "Noticing > Tone" could mean. Names are unique among siblings only, so there may be several. */
export function nodesNamed<Node extends FrozenNode>(nodes: readonly Node[], nameOrPath: string): Node[] {
  return (nodesByPathEnding(nodes).get(keyOfPath(nameOrPath)) ?? []).map(({ node }) => node as Node);
}
