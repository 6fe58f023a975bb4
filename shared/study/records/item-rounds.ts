import { z } from 'zod';
import { responseFields, roundFields } from './round-base';

export const validationRoundSchema = z.object({ ...roundFields, kind: z.literal('validation') });
export const validationResponseSchema = z.object({
  ...responseFields,
  kind: z.literal('validation'),
  answers: z.object({}),
});

export const rankingRoundSchema = z.object({ ...roundFields, kind: z.literal('ranking') });
export const rankingResponseSchema = z.object({
  ...responseFields,
  kind: z.literal('ranking'),
  answers: z.object({}),
});
