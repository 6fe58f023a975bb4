import type { Assignment } from '../records/agreement';
import type { Study } from '../study';

export interface OpenPack extends Assignment {
  /** The coder may not create or change codes. */
  frozen: boolean;
}

/** The pack that this study was opened from; null in the lead's own study. */
export function packOf(study: Pick<Study, 'assignments'>): OpenPack | null {
  const assignment = study.assignments.find(({ side }) => side === 'coder');
  return assignment ? { ...assignment, frozen: assignment.task !== 'open' } : null;
}
