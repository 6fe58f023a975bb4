import { z } from 'zod';
import { frozenNodeSchema } from './framework';
import { decisionId, meetingId, personId, roundId, timestamp } from './ids';

/** A focus group: who met, and about which round's results. */
export const meetingSchema = z.object({
  id: meetingId,
  name: z.string(),
  roundId: roundId.nullable(),
  attendeeIds: z.array(personId),
  heldAt: timestamp,
});
export type Meeting = z.infer<typeof meetingSchema>;

export const decisionSchema = z.object({
  id: decisionId,
  meetingId,
  action: z.enum(['keep', 'reword', 'merge', 'split', 'move', 'add', 'drop']),
  /** The nodes as they were and as they became, so the change log reads the same after later edits. */
  before: z.array(frozenNodeSchema),
  after: z.array(frozenNodeSchema),
  reason: z.string(),
  decidedAt: timestamp,
});
export type Decision = z.infer<typeof decisionSchema>;

export const decisionCollections = { meetings: meetingSchema, decisions: decisionSchema };
