import { reasonOf } from '@shared/messages/refusal';
import { memoised } from '@shared/study/lookup';
import type { Study } from '@shared/study/study';
import { useEffect, useState } from 'react';
import { useStudy } from '../state/session';
import type { StageStatus } from '../workbench/stage';
import { STAGES, type WorkStageId } from './stages';

export type Statuses = Record<WorkStageId, StageStatus>;

export const statusesOf = memoised((study: Study): Statuses => {
  const entries = Object.entries(STAGES).map(([id, stage]): [string, StageStatus] => {
    try {
      return [id, stage.status(study)];
    } catch (error) {
      // A fault in one stage must not take the navigation with it.
      return [id, { state: 'attention', next: reasonOf(error) }];
    }
  });
  return Object.fromEntries(entries) as Statuses;
});

const PAUSE = 400;

/** The statuses once editing pauses, so that they never delay a keystroke. */
export function useSettledStatuses(): Statuses | null {
  const study = useStudy();
  const [statuses, setStatuses] = useState<Statuses | null>(null);
  const pause = statuses ? PAUSE : 0;
  useEffect(() => {
    const timer = setTimeout(() => setStatuses(statusesOf(study)), pause);
    return () => clearTimeout(timer);
  }, [study, pause]);
  return statuses;
}
