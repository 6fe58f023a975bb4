import { z } from 'zod';
import { agreementRunId, assignmentId, personId, timestamp } from './ids';

/** Units × coders, as read from a table; null where a coder gave no code. */
export const codingTableSchema = z.object({
  units: z.array(z.string()),
  coders: z.array(z.string()),
  /** The labels in scale order: declared, or else observed. */
  categories: z.array(z.string()),
  declared: z.boolean(),
  level: z.enum(['nominal', 'ordinal', 'interval', 'ratio']),
  /** `codes[unit][coder]` is an index into `categories`. */
  codes: z.array(z.array(z.int().nonnegative().nullable())),
});
export type CodingTable = z.infer<typeof codingTableSchema>;

export const assignmentSchema = z.object({ id: assignmentId, coderId: personId, issuedAt: timestamp });
export type Assignment = z.infer<typeof assignmentSchema>;

const run = { id: agreementRunId, name: z.string(), createdAt: timestamp };

export const agreementRunSchema = z.discriminatedUnion('procedure', [
  z.object({ ...run, procedure: z.literal('table'), table: codingTableSchema }),
]);
export type AgreementRun = z.infer<typeof agreementRunSchema>;

export const agreementCollections = { assignments: assignmentSchema, agreementRuns: agreementRunSchema };
