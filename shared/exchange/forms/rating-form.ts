import type { FormKind } from './form-kind';

// PLACEHOLDER
export type RatingQuestions = Record<string, never>;

export const ratingForm: FormKind<'rating', RatingQuestions> = { questions: () => ({}), check: () => {} };
