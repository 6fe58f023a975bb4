import { z } from 'zod';
import { frozenNodeSchema, levelSchema } from './framework';
import { nodeId, timestamp } from './ids';
import { responseFields, roundFields } from './round-base';

export const criterionSchema = z.enum(['relevance', 'importance', 'clarity']);
export type Criterion = z.infer<typeof criterionSchema>;

/** Lawshe's scale is stored as 1 not necessary, 2 useful, 3 essential. */
export const scaleSchema = z.object({
  kind: z.enum(['points', 'lawshe']),
  low: z.int(),
  high: z.int(),
  /** One per point from low to high; '' takes the default wording. */
  labels: z.array(z.string()),
});
export type Scale = z.infer<typeof scaleSchema>;

export const thresholdsSchema = z.object({
  relevantFrom: z.int(),
  minCvi: z.number(),
  minScaleCvi: z.number(),
  maxCv: z.number(),
});
export type Thresholds = z.infer<typeof thresholdsSchema>;

export const ratingRoundSchema = z.object({
  ...roundFields,
  kind: z.literal('rating'),
  snapshot: z.array(frozenNodeSchema),
  levels: z.array(levelSchema),
  criteria: z.array(criterionSchema),
  scale: scaleSchema,
  thresholds: thresholdsSchema,
  /** Changes made after responses had arrived, which the report states. */
  thresholdChanges: z.array(z.object({ at: timestamp, from: thresholdsSchema, to: thresholdsSchema })),
});
export type RatingRound = z.infer<typeof ratingRoundSchema>;

export const ratingAnswersSchema = z.object({
  /** A null value is "cannot judge"; an unanswered node has no entry. */
  ratings: z.array(z.object({ nodeId, criterion: criterionSchema, value: z.int().nullable() })),
  comments: z.array(z.object({ nodeId, text: z.string() })),
  suggestions: z.array(z.object({ parentId: nodeId.nullable(), text: z.string() })),
});
export type RatingAnswers = z.infer<typeof ratingAnswersSchema>;

export const ratingResponseSchema = z.object({
  ...responseFields,
  kind: z.literal('rating'),
  answers: ratingAnswersSchema,
});
export type RatingResponse = z.infer<typeof ratingResponseSchema>;
