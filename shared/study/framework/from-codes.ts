import { codeTree, type CodeTree } from '../codebook/code-tree';
import type { Edit } from '../edit';
import type { Level } from '../records/framework';
import type { CodeId, NodeId } from '../records/ids';
import type { Code } from '../records/transcripts';
import { LEVELS } from '../tree';
import { placeCodes } from './evidence-commands';
import { ensureNode } from './graft';

/** The depth of the code tree, from 1, that each level is made from. 0 is one node for all, named after the study. */
export type Depths = Record<Level, number>;

export interface FrameworkPlan {
  /** They never decrease from category to facet. */
  depths: Depths;
  /** Whether a code that has nothing beneath it and stands above the facets becomes a node too. */
  withShortBranches: boolean;
}

/** The top three depths. A lower tree keeps its themes as dimensions, and its codes become facets. */
export function defaultDepths({ height }: CodeTree): Depths {
  const facet = Math.min(3, height);
  return { category: Math.max(0, facet - 2), dimension: facet - 1, facet };
}

/** The other levels give way, so that none is made from deeper codes than the level beneath it. */
export function withDepth(depths: Depths, chosen: Level, depth: number): Depths {
  const fitted = (level: Level): number => {
    const below = LEVELS.indexOf(level) - LEVELS.indexOf(chosen);
    return below === 0 ? depth : (below > 0 ? Math.max : Math.min)(depths[level], depth);
  };
  return { category: fitted('category'), dimension: fitted('dimension'), facet: fitted('facet') };
}

/** The codes that name the nodes above a code, from the category down; null is the node for all. */
function nodesAbove(path: readonly Code[], isLeaf: boolean, depths: Depths): (Code | null)[] {
  const named = LEVELS.flatMap((level) =>
    depths[level] <= path.length ? (path[depths[level] - 1] ?? [null]) : [],
  );
  // A branch that ends between two chosen depths is the next level's node itself.
  const endsBetween = isLeaf && named.length < LEVELS.length && named.at(-1) !== path.at(-1);
  return endsBetween ? [...named, ...path.slice(-1)] : named;
}

/**
 * Adds the nodes that the framework lacks, and places each code on the lowest node made from it or from a
 * code above it. Discarded codes stay discarded, and nothing is removed.
 */
export function frameworkFromCodes(edit: Edit, { depths, withShortBranches }: FrameworkPlan): void {
  const tree = codeTree(edit.study.codes);
  const kept = tree.codes.filter(({ id }) =>
    tree.pathOf(id).every(({ discardReason }) => discardReason === null),
  );
  const parents = new Set(kept.map(({ id }) => tree.parentOf(id)?.id));
  const paths = new Map(kept.map(({ id }) => [id, nodesAbove(tree.pathOf(id), !parents.has(id), depths)]));
  const wanted = new Set<CodeId>();
  for (const [id, path] of paths)
    if (withShortBranches || path.length === LEVELS.length)
      for (const code of tree.pathOf(id)) wanted.add(code.id);

  const placings = new Map<CodeId, NodeId>();
  for (const [id, path] of paths) {
    if (!wanted.has(id) || path.every((code) => code === null)) continue;
    let nodeId: NodeId | null = null;
    for (const code of path) nodeId = ensureNode(edit, nodeId, code ?? { name: edit.study.about.name });
    if (nodeId && edit.get('codes', id).nodeId !== nodeId) placings.set(id, nodeId);
  }
  for (const [id, nodeId] of placings) placeCodes(edit, [id], nodeId);
}
