import { z } from 'zod';
import { nodeId, sourceId } from './ids';

export const levelSchema = z.enum(['category', 'dimension', 'facet']);
export type Level = z.infer<typeof levelSchema>;

/** A node as a round or release froze it. Frozen trees list their nodes in reading order. */
export const frozenNodeSchema = z.object({
  id: nodeId,
  level: levelSchema,
  parentId: nodeId.nullable(),
  name: z.string(),
  definition: z.string(),
});
export type FrozenNode = z.infer<typeof frozenNodeSchema>;

export const nodeSchema = frozenNodeSchema.extend({
  /** Place among its siblings. */
  order: z.number(),
  sourceIds: z.array(sourceId),
  /** The nodes it was merged or split from, which have left the tree. */
  derivedFrom: z.array(nodeId),
});
export type FrameworkNode = z.infer<typeof nodeSchema>;

export const sourceSchema = z.object({
  id: sourceId,
  authors: z.array(z.string()),
  year: z.string(),
  title: z.string(),
  venue: z.string(),
  doi: z.string(),
});
export type Source = z.infer<typeof sourceSchema>;

export const frameworkCollections = { nodes: nodeSchema, sources: sourceSchema };
