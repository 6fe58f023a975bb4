import { z } from 'zod';
import { frozenNodeSchema } from './framework';
import { nodeId } from './ids';
import { responseFields, roundFields } from './round-base';

export const pairwiseRoundSchema = z.object({
  ...roundFields,
  kind: z.literal('pairwise'),
  snapshot: z.array(frozenNodeSchema),
});
export type PairwiseRound = z.infer<typeof pairwiseRoundSchema>;

export const pairwiseAnswersSchema = z.object({
  /** `value` is how many times left outweighs right. */
  judgments: z.array(z.object({ left: nodeId, right: nodeId, value: z.number().positive() })),
});
export type PairwiseAnswers = z.infer<typeof pairwiseAnswersSchema>;

export const pairwiseResponseSchema = z.object({
  ...responseFields,
  kind: z.literal('pairwise'),
  answers: pairwiseAnswersSchema,
});
export type PairwiseResponse = z.infer<typeof pairwiseResponseSchema>;

export const weightingCollections = {};
