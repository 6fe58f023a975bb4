import { z } from 'zod';
import { personId, plainId, timestamp } from './ids';

export const personSchema = z.object({
  id: personId,
  pseudonym: z.string(),
  roles: z.array(z.enum(['coder', 'expert', 'respondent'])),
  field: z.string(),
  degree: z.string(),
  years: z.number().nullable(),
  /** Further roster columns, by heading, which eligibility rules may test. */
  attributes: z.record(z.string(), z.string()),
  /** A withdrawn person stays as an empty shell, which blocks their files from being imported again. */
  withdrawnAt: timestamp.nullable(),
});
export type Person = z.infer<typeof personSchema>;
export type Role = Person['roles'][number];

/** Kept apart from the person so that exports leave it out by leaving out the collection. */
export const contactSchema = z.object({
  id: personId,
  name: z.string(),
  email: z.string(),
  note: z.string(),
});
export type Contact = z.infer<typeof contactSchema>;

export const eligibilityRuleSchema = z.object({ id: plainId });

export const peopleCollections = {
  people: personSchema,
  contacts: contactSchema,
  eligibilityRules: eligibilityRuleSchema,
};
