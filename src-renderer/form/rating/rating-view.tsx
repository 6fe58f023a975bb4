import type { FormView } from '../form-view';

// PLACEHOLDER
export const ratingView: FormView<'rating'> = {
  blank: () => {
    throw new Error('PLACEHOLDER');
  },
  pages: () => [],
  Page: () => null,
  Review: () => null,
};
