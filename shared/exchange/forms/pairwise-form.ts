import type { FormKind } from './form-kind';

// PLACEHOLDER
export type PairwiseQuestions = Record<string, never>;

export const pairwiseForm: FormKind<'pairwise', PairwiseQuestions> = {
  questions: () => ({}),
  check: () => {},
};
