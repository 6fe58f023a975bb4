import type { Method } from '@shared/messages/method';
import { fixed, threePlaces } from '@shared/messages/numbers';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { exceeds } from '@shared/stats/ahp/consistency-ratio';
import type { ReactNode } from 'react';
import type { Text } from '../../ui/language';
import { Stat } from '../../ui/stat';

interface Props {
  label: Text;
  value: number | null;
  threshold: number;
  method: Method;
  detail?: Text;
  onOpen?(): void;
}

/** A measure of inconsistency against its threshold. */
export function RatioStat({ value, threshold, detail, ...stat }: Props): ReactNode {
  const reading = exceeds(value, threshold)
    ? ({ label: words.inconsistent, tone: 'warn' } as const)
    : ({ label: words.consistent, tone: 'good' } as const);
  return (
    <Stat
      {...stat}
      value={threePlaces(value)}
      details={[detail, words.upTo(fixed(threshold))]}
      reading={value === null ? null : reading}
    />
  );
}
