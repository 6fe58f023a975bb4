import type { Message } from '../../messages/message';
import { failureReasons, validityNotes } from '../../messages/ratings/validity';
import { contentValidityRatio, criticalCount } from '../../stats/content-validity-ratio';
import { mean } from '../../stats/descriptives';
import { cannotJudgeIn, ratingsIn, type RatingGrid } from '../../study/ratings/grid';
import { LAWSHE_SCALE } from '../../study/ratings/scale';
import { noteOn } from './validity';

export interface ItemCvr {
  id: string;
  n: number;
  essential: number;
  cvr: number | null;
  criticalCount: number | null;
  passes: boolean;
  /** Why it fails; empty where it passes. */
  reasons: Message[];
}

/** What the `cvr` command prints. */
export interface Cvr {
  experts: number;
  meanCvr: number | null;
  items: ItemCvr[];
  notes: Message[];
}

function itemCvr({ id, cells }: RatingGrid['items'][number], countCannotJudge: boolean): ItemCvr {
  const answers = ratingsIn(cells);
  const n = answers.length + (countCannotJudge ? cannotJudgeIn(cells) : 0);
  const essential = answers.filter((answer) => answer === LAWSHE_SCALE.high).length;
  const needed = criticalCount(n);
  const passes = needed !== null && essential >= needed;
  const reason =
    needed === null ? failureReasons.tooFewAnswers : failureReasons.fewEssential(essential, needed);
  return {
    id,
    n,
    essential,
    cvr: contentValidityRatio(essential, n),
    criticalCount: needed,
    passes,
    reasons: passes ? [] : [reason],
  };
}

export function analyseCvr(grid: RatingGrid, countCannotJudge: boolean): Cvr {
  const items = grid.items.map((item) => itemCvr(item, countCannotJudge));
  return {
    experts: grid.experts,
    meanCvr: mean(items.flatMap(({ cvr }) => cvr ?? [])),
    items,
    notes: [
      ...noteOn(items, ({ n }) => n === 0, validityNotes.unrated),
      ...noteOn(items, (item) => item.n > 0 && item.criticalCount === null, validityNotes.tooFewForTest),
      ...(countCannotJudge ? [validityNotes.cannotJudgeCounted] : []),
    ],
  };
}
