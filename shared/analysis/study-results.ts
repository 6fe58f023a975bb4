import type { Message } from '../messages/message';
import type { Resampling } from '../stats/resampling';
import type { WeightSettings } from '../study/records/pairwise-round';
import type { Thresholds } from '../study/records/rating-round';
import { roundsOf } from '../study/rounds';
import type { Study } from '../study/study';
import { tableAgreement, type TableAgreement } from './agreement/table-agreement';
import { validityOfRound } from './ratings/round-results';
import { treeWeights, type TreeWeights } from './weights/tree-weights';

/** The main job's figures for a whole study. */
export interface StudyResults {
  weights: TreeWeights;
  /** Of the study's first table of codes. */
  agreement: TableAgreement | null;
  /** Of the last rating round. */
  validity: ReturnType<typeof validityOfRound> | null;
  notes: Message[];
}

/** Settings that take the place of the study's own. */
export type Overrides = Partial<WeightSettings & Thresholds>;

export function studyResults(study: Study, resampling: Resampling, overrides: Overrides = {}): StudyResults {
  const weights = treeWeights(study, resampling, overrides);
  const [table] = study.agreementRuns.flatMap((run) => (run.procedure === 'table' ? [run.table] : []));
  const lastRound = roundsOf(study, 'rating').at(-1);
  const agreement = table ? tableAgreement(table, resampling) : null;
  const validity = lastRound ? validityOfRound(study, lastRound, overrides) : null;
  return {
    weights,
    agreement,
    validity,
    notes: [...weights.notes, ...(agreement?.notes ?? []), ...(validity?.notes ?? [])],
  };
}
