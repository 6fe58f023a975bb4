import { present } from '../../measures/table';
import type { Message } from '../../messages/message';
import { weightingMessages } from '../../messages/weights/weighting';
import { leaveEachOut, weightInterval } from '../../stats/ahp/intervals';
import { randomIndexOf } from '../../stats/ahp/random-index';
import type { Interval } from '../../stats/resampling';
import type { WeightSettings } from '../../study/records/pairwise-round';
import type { Comparisons } from '../../study/weights/judgments';
import {
  conflictsOf,
  expertFigures,
  groupFigures,
  poolOf,
  type AnalysedSet,
  type ExpertAnswers,
  type ExpertFigures,
} from './set-weights';
import { noteOn, expertNotes, matrixNotes } from './weight-notes';

export interface AhpExpert extends ExpertAnswers, ExpertFigures {
  worstJudgment: { left: string; right: string; value: number; suggested: number } | null;
}

/** One set of items weighted on its own, apart from any tree. */
export interface AhpResult extends AnalysedSet<AhpExpert> {
  settings: WeightSettings;
  randomIndex: number;
  /** By item; null where undefined. */
  intervals: (Interval | null)[];
  notes: Message[];
}

export function analyseComparisons(
  { items, experts: given }: Comparisons,
  settings: WeightSettings,
): AhpResult {
  const size = items.length;
  const experts = given.map(({ id, judgments }, seat): AhpExpert => {
    const answers = { name: id, seat, judgments, reason: null };
    const [worst] = conflictsOf(size, judgments, settings, 1);
    const worstJudgment = worst
      ? {
          left: items[worst.left] ?? '',
          right: items[worst.right] ?? '',
          value: worst.value,
          suggested: worst.suggested,
        }
      : null;
    return { ...answers, ...expertFigures(size, answers, settings), worstJudgment };
  });
  const used = experts.filter(({ excluded }) => !excluded);
  const pool = poolOf(size, used, settings);
  const group = pool && groupFigures(pool, used, settings);
  const sets = pool ? [{ members: [...items.keys()], pool }] : [];
  const flat = {
    parents: items.map(() => -1),
    fixed: new Float64Array(size).fill(NaN),
    sets,
    seats: experts.length,
  };
  const intervals = leaveEachOut(flat).local.map(weightInterval);

  const unmoved = used.length > 1 ? items.filter((_, place) => !intervals[place]) : [];
  const notes = present([
    ...expertNotes((test) => experts.filter(test).map(({ name }) => name), settings),
    ...matrixNotes(experts, group, settings),
    used.length === 1 && weightingMessages.oneExpert,
    ...noteOn(unmoved, weightingMessages.unmoved),
    group?.consensus === null && weightingMessages.noConsensus,
    experts.some(({ worstJudgment }) => !worstJudgment) && weightingMessages.noWorstJudgment,
    size === 3 && experts.some(({ worstJudgment }) => worstJudgment) && weightingMessages.triangle,
  ]);
  return {
    settings,
    parent: null,
    members: items,
    randomIndex: randomIndexOf(size, settings.randomIndex),
    group,
    intervals,
    experts,
    notes,
  };
}
