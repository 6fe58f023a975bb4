import type { FormKind } from './form-kind';

// PLACEHOLDER
export type ValidationQuestions = Record<string, never>;

export const validationForm: FormKind<'validation', ValidationQuestions> = {
  questions: () => ({}),
  check: () => {},
};
