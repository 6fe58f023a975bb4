import { z } from 'zod';
import { personId, releaseId, timestamp } from './ids';

export const releaseSchema = z.object({
  id: releaseId,
  name: z.string(),
  createdAt: timestamp,
  /** Whose data the figures rest on. */
  personIds: z.array(personId),
  /** Set when one of those people withdraws. */
  supersededAt: timestamp.nullable(),
});
export type Release = z.infer<typeof releaseSchema>;

export const releaseCollections = { releases: releaseSchema };
