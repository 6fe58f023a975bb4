import type { ReactNode } from 'react';

/** What a tab puts into the stage's layout. */
export interface TabParts {
  actions?: ReactNode;
  details?: ReactNode;
  content: ReactNode;
}
