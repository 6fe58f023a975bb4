import { z } from 'zod';
import { itemFileMessages } from '../../messages/items/item-files';
import { refuse } from '../../messages/refusal';
import type { Edit } from '../../study/edit';
import { nodesNamed } from '../../study/find-node';
import { levelSchema, type FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import { levelBelow, LEVELS, pathName } from '../../study/tree';
import { addNode } from '../../study/tree-commands';
import { textFile, type NamedFile } from '../file';
import { checkShape, parseJson } from '../json';
import { checkedAt } from '../items/fields';

export const FRAMEWORK_FILE = 'framework.json';

const treeSchema = z.object({
  nodes: z.array(
    z.object({
      name: z.string(),
      level: levelSchema,
      parent: z.string().nullish(),
      globalWeight: z.number().min(0).nullish(),
    }),
  ),
});

/** Plants the tree of a published `framework.json`, and returns its global weights. */
export function readPublishedFramework(edit: Edit, file: NamedFile): Map<NodeId, number | null> {
  const json = parseJson(file);
  const isBare = typeof json === 'object' && json !== null && 'nodes' in json;
  const { nodes } = isBare
    ? checkShape(json, treeSchema, file.name)
    : checkShape(json, z.object({ framework: treeSchema }), file.name).framework;
  const weights = new Map<NodeId, number | null>();
  const latest = new Map<string | undefined, NodeId>();
  for (const { name, level, parent, globalWeight } of nodes) {
    const named = nodesNamed(edit.study.nodes, parent ?? '').filter((node) => levelBelow(node) === level);
    // Where the parent's name repeats, reading order shows which is meant.
    const above = latest.get(LEVELS[LEVELS.indexOf(level) - 1]);
    const parentId = named.length === 1 ? named[0]?.id : named.find(({ id }) => id === above)?.id;
    if (level !== 'category' && !parentId)
      refuse(itemFileMessages.noParent(name, parent ?? ''), { file: file.name });
    const id = checkedAt({ file: file.name }, () => addNode(edit, parentId ?? null, { name }));
    latest.set(level, id);
    weights.set(id, globalWeight ?? null);
  }
  return weights;
}

/** As much of `framework.json` as a diagnosis needs, with nothing from any expert. */
export function writeWeightedTree(
  nodes: readonly (FrozenNode & { globalWeight: number | null })[],
): NamedFile {
  const entries = nodes.map(({ name, level, parentId, globalWeight }) => ({
    name,
    level,
    parent: pathName(nodes, parentId) || null,
    globalWeight,
  }));
  return textFile(FRAMEWORK_FILE, `${JSON.stringify({ framework: { nodes: entries } }, null, 2)}\n`);
}
