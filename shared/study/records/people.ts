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
  /** Salted digests of the names a withdrawn person went by, which recognise them in a table without naming them. */
  nameDigests: z.array(z.string()).optional(),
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

export const eligibilityRuleSchema = z.object({
  id: plainId,
  name: z.string(),
  subject: z.enum(['degree', 'field', 'years', 'attribute']),
  /** The roster heading, where the subject is an attribute. */
  attribute: z.string(),
  test: z.enum(['at-least', 'mentions', 'lists']),
  /** The least number for `at-least`, and the fewest entries for `lists`. */
  minimum: z.number(),
  /** For `mentions`: any one of these will do. */
  words: z.array(z.string()),
});
export type EligibilityRule = z.infer<typeof eligibilityRuleSchema>;

export const peopleCollections = {
  people: personSchema,
  contacts: contactSchema,
  eligibilityRules: eligibilityRuleSchema,
};
