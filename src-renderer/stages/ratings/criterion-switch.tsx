import { resultMessages } from '@shared/messages/ratings/rating-results';
import { criterionName } from '@shared/messages/ratings/rating-terms';
import type { Criterion } from '@shared/study/records/rating-round';
import type { ReactNode } from 'react';
import { RadioGroup, type Option } from '../../ui/choice';

interface Props {
  criteria: readonly Criterion[];
  value: Criterion;
  onChange(criterion: Criterion): void;
}

export const criterionOptions = (criteria: readonly Criterion[]): Option<Criterion>[] =>
  criteria.map((value) => ({ value, label: criterionName(value) }));

/** Shows nothing where there is no choice. */
export function CriterionSwitch({ criteria, ...choice }: Props): ReactNode {
  return (
    criteria.length > 1 && (
      <RadioGroup
        label={resultMessages.criterion}
        hideLabel
        layout="segments"
        options={criterionOptions(criteria)}
        {...choice}
      />
    )
  );
}
