import { thresholdName, validityNotes } from '@shared/messages/ratings/validity';
import type { Scale, Thresholds } from '@shared/study/records/rating-round';
import type { ReactNode } from 'react';
import { Checkbox } from '../../ui/choice';
import { NumberField } from '../../ui/text-field';

interface Props {
  scale: Scale;
  value: Thresholds;
  onChange(thresholds: Thresholds): void;
}

/** Lawshe's scale has its own test, so it takes only the setting about "cannot judge". */
export function ThresholdFields({ scale, value, onChange }: Props): ReactNode {
  const hasPoints = scale.kind === 'points';
  const set = (name: keyof Thresholds) => (chosen: number | boolean) =>
    onChange({ ...value, [name]: chosen });
  return (
    <>
      {hasPoints && (
        <div className="row fields bottom">
          <NumberField
            label={thresholdName.relevantFrom}
            value={value.relevantFrom}
            min={scale.low}
            max={scale.high}
            onChange={set('relevantFrom')}
          />
          {(['minCvi', 'minScaleCvi', 'maxCv'] as const).map((name) => (
            <NumberField
              key={name}
              label={thresholdName[name]}
              value={value[name]}
              decimals={2}
              onChange={set(name)}
            />
          ))}
        </div>
      )}
      <Checkbox
        label={thresholdName.countCannotJudge}
        isSelected={value.countCannotJudge}
        onChange={set('countCannotJudge')}
      />
      {hasPoints && (
        <Checkbox
          label={thresholdName.boundaryValues}
          hint={validityNotes.boundariesAreRelative}
          isSelected={value.boundaryValues}
          onChange={set('boundaryValues')}
        />
      )}
    </>
  );
}
