import { stageState } from '@shared/messages/app/frame';
import { Check, Circle, CircleDot, TriangleAlert } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT } from '../ui/language';
import type { StageStatus } from '../workbench/stage';

const ICONS = { empty: Circle, started: CircleDot, attention: TriangleAlert, done: Check };

export function StateMark({ state, id }: Pick<StageStatus, 'state'> & { id?: string }): ReactNode {
  const t = useT();
  const Icon = ICONS[state];
  return (
    <span
      id={id}
      className={`state-mark ${state}`}
      role="img"
      aria-label={t(stageState[state])}
      title={t(stageState[state])}
    >
      <Icon size={14} strokeWidth={2.25} aria-hidden />
    </span>
  );
}
