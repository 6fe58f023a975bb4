import type { FormView } from '../form-view';

// PLACEHOLDER
export const rankingView: FormView<'ranking'> = {
  blank: () => {
    throw new Error('PLACEHOLDER');
  },
  pages: () => [],
  Page: () => null,
  Review: () => null,
};
