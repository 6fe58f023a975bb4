import type { FormView } from '../form-view';

// PLACEHOLDER
export const pairwiseView: FormView<'pairwise'> = {
  blank: () => {
    throw new Error('PLACEHOLDER');
  },
  pages: () => [],
  Page: () => null,
  Review: () => null,
};
