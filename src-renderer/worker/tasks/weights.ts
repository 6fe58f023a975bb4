import { compareGroups, type ExpertGroup } from '@shared/analysis/weights/expert-groups';
import { robustnessOf, type Robustness } from '@shared/analysis/weights/robustness';
import { treeWeights, type TreeWeights } from '@shared/analysis/weights/tree-weights';
import type { WeightInputs } from '@shared/analysis/weights/weighted-sets';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import { reportProgress } from '../progress';

export { analyseComparisons } from '@shared/analysis/weights/ahp';

const RESAMPLING = { ...DEFAULT_RESAMPLING, onProgress: reportProgress };

export function weightsWithIntervals(study: WeightInputs): TreeWeights {
  return treeWeights(study, RESAMPLING);
}

export function robustness(study: WeightInputs): Robustness {
  return robustnessOf(study, treeWeights(study));
}

export function groups(study: WeightInputs, column: string): ExpertGroup[] {
  return compareGroups(study, treeWeights(study), column);
}
