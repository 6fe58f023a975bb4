import type { Measure } from '@shared/measures/measure';
import { inFull } from '@shared/messages/numbers';
import { ratioBeside } from '@shared/messages/weights/judgments';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { exceeds } from '@shared/stats/ahp/consistency-ratio';
import type { ReactNode } from 'react';
import type { Text } from '../../ui/language';
import { MeasureStat } from '../../ui/stat';

interface Props {
  measure: Measure;
  label?: Text;
  value: number | null;
  threshold: number;
  details: readonly (Text | false)[];
  onOpen?(): void;
}

/** A measure of inconsistency against its threshold. */
export function RatioStat({ threshold, details, ...stat }: Props): ReactNode {
  const reading = exceeds(stat.value, threshold)
    ? ({ label: words.inconsistent, tone: 'warn' } as const)
    : ({ label: words.consistent, tone: 'good' } as const);
  const format = (value: number): string => ratioBeside(value, threshold);
  return (
    <MeasureStat
      {...stat}
      measure={{ ...stat.measure, format }}
      details={[...details, words.upTo(inFull(threshold))]}
      reading={stat.value === null ? null : reading}
    />
  );
}
