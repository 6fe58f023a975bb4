import { weightsStatus } from '@shared/messages/weights/weights-status';
import { roundsOf } from '@shared/study/rounds';
import { judgedSets } from '@shared/study/weights/sibling-sets';
import type { Stage } from '../../workbench/stage';

export const weightsStage: Stage = {
  status(study) {
    const sets = judgedSets(study);
    const open = sets.filter(({ ballots, choice }) => ballots.length === 0 && choice !== 'equal');
    const stale = open.filter(({ hasChanged }) => hasChanged).length;
    if (open.length === sets.length && stale === 0 && roundsOf(study, 'pairwise').length === 0)
      return { state: 'empty', next: weightsStatus.start };
    const experts = new Set(sets.flatMap(({ ballots }) => ballots.map(({ personId }) => personId))).size;
    const headline = weightsStatus.headline(sets.length - open.length, sets.length, experts);
    if (stale > 0) return { state: 'attention', headline, next: weightsStatus.stale(stale) };
    return open.length > 0
      ? { state: 'started', headline, next: weightsStatus.collect }
      : { state: 'done', headline };
  },
  load: async () => (await import('./weights-screen')).WeightsScreen,
};
