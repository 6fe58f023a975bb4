import { Refusal, refuse } from '../../messages/refusal';
import { nameKey } from '../../text/names';
import type { Edit } from '../edit';
import type { NodeId } from '../records/ids';
import { childrenOf } from '../tree';
import { addNode, rewordNode, type Wording } from '../tree-commands';
import { typeWeights } from '../weights/sources';

/** A node as a table row or outline line names it. */
export interface Branch {
  /** From the category down. */
  path: string[];
  definition: string;
  row: number;
  /** Its share of its parent, where the table has one. */
  weight?: number;
}

/** The child of this name, which is added if the parent has none. */
export function ensureNode(edit: Edit, parentId: NodeId | null, wording: Wording): NodeId {
  const key = nameKey(wording.name);
  const known = childrenOf(edit.study.nodes, parentId).find(({ name }) => nameKey(name) === key);
  return known?.id ?? addNode(edit, parentId, wording);
}

/** Adds the branches that the tree lacks and takes over their definitions and weights. It removes nothing. */
export function graftBranches(edit: Edit, branches: readonly Branch[], file: string): void {
  const weights = new Map<NodeId, number>();
  for (const { path, definition, row, weight } of branches) {
    try {
      let id: NodeId | null = null;
      for (const name of path) id = ensureNode(edit, id, { name });
      if (id && definition) rewordNode(edit, id, { definition });
      if (id && weight !== undefined) weights.set(id, weight);
    } catch (error) {
      if (error instanceof Refusal) refuse(error.reason, { file, row });
      throw error;
    }
  }
  if (weights.size > 0) typeWeights(edit, weights);
}
