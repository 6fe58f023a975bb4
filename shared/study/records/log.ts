import { z } from 'zod';
import { personId, timestamp } from './ids';

/** That something happened, and to which records. It holds no content, so it outlives a withdrawal harmlessly. */
export const logEntrySchema = z.object({
  at: timestamp,
  actorId: personId.nullable(),
  command: z.string(),
  ids: z.array(z.string()),
});
export type LogEntry = z.infer<typeof logEntrySchema>;
