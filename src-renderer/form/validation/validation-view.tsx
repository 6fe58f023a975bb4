import type { FormView } from '../form-view';

// PLACEHOLDER
export const validationView: FormView<'validation'> = {
  blank: () => {
    throw new Error('PLACEHOLDER');
  },
  pages: () => [],
  Page: () => null,
  Review: () => null,
};
