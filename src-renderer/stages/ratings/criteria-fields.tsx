import { ratingStageMessages as words } from '@shared/messages/ratings/rating-stage';
import { criterionName, PRESET_CRITERIA } from '@shared/messages/ratings/rating-terms';
import type { Protocol } from '@shared/study/designs';
import { criterionNamed } from '@shared/study/ratings/commands';
import { pointLabel, pointsOf, questionFor } from '@shared/study/ratings/scale';
import type { CriterionWording } from '@shared/study/records/rating-round';
import { useState, type ReactNode } from 'react';
import { CheckboxGroup } from '../../ui/choice';
import { useT } from '../../ui/language';
import { QuickAdd } from '../../rounds/quick-add';
import { TextField } from '../../ui/text-field';
import { criterionOptions } from './criterion-switch';

type Asked = Pick<Protocol, 'criteria' | 'scale' | 'wordings'>;

interface Props {
  value: Asked;
  onChange(fields: Partial<Asked>): void;
}

export function CriteriaField({ value: { criteria }, onChange }: Props): ReactNode {
  // One that is unticked stays on offer.
  const [offered, setOffered] = useState([...new Set([...PRESET_CRITERIA, ...criteria])]);
  function add(name: string): void {
    const criterion = criterionNamed(name, criteria);
    setOffered([...new Set([...offered, criterion])]);
    onChange({ criteria: [...criteria, criterion] });
  }
  return (
    <div className="stack tight">
      <CheckboxGroup
        label={words.criteria}
        layout="across"
        options={criterionOptions(offered)}
        value={[...criteria]}
        onChange={(chosen) => onChange({ criteria: chosen })}
      />
      <QuickAdd label={words.ownCriterion} action={words.addCriterion} onAdd={add} />
    </div>
  );
}

/** Each criterion's question and the words for its points. What is left blank keeps the wording shown in grey. */
export function WordingFields({ value, onChange }: Props): ReactNode {
  const t = useT();
  const { criteria, scale, wordings = [] } = value;
  return criteria.map((criterion) => {
    const own = wordings.find((each) => each.criterion === criterion) ?? {
      criterion,
      question: '',
      labels: [],
    };
    const change = (fields: Partial<CriterionWording>): void =>
      onChange({ wordings: [...wordings.filter((each) => each !== own), { ...own, ...fields }] });
    const labels = pointsOf(scale).map((_, step) => own.labels[step] ?? '');
    return (
      <div key={criterion} role="group" aria-label={t(criterionName(criterion))} className="stack tight">
        {criteria.length > 1 && <h3>{t(criterionName(criterion))}</h3>}
        <TextField
          label={words.question}
          placeholder={questionFor({ scale, criteria }, criterion)}
          value={own.question}
          onChange={(question) => change({ question })}
        />
        <div className="row fields">
          {pointsOf(scale).map((point, step) => (
            <TextField
              key={point}
              label={words.pointWording(point)}
              placeholder={pointLabel(scale, criterion, point)}
              value={labels[step] ?? ''}
              onChange={(label) => change({ labels: labels.with(step, label) })}
            />
          ))}
        </div>
      </div>
    );
  });
}
