import type { RatingQuestions } from '@shared/exchange/forms/rating-form';
import { backgroundOn, withBackground } from '@shared/study/ratings/answers';
import type { ReactNode } from 'react';
import { useT } from '../../ui/language';
import { ChoiceRow } from '../choice-row';
import type { PageProps } from '../form-view';

/** It comes last. */
export const backgroundPageOf = ({ pages, asksAuthority }: RatingQuestions): number =>
  pages.length + Number(asksAuthority);

export function BackgroundPage({ questions, answers, onChange }: PageProps<'rating'>): ReactNode {
  const t = useT();
  return (
    <div className="form-card">
      {questions.background.map(({ column, label, choices, isNumber }) => {
        const value = backgroundOn(answers, column);
        const change = (given: string): void => onChange(withBackground(answers, column, given));
        return choices.length > 0 ? (
          <ChoiceRow
            key={column}
            legend={t(label)}
            choices={choices.map((choice) => ({ value: choice, label: choice }))}
            value={value}
            onChange={change}
          />
        ) : (
          <label key={column} className="stack tight">
            {t(label)}
            <input
              className="form-input"
              inputMode={isNumber ? 'decimal' : 'text'}
              maxLength={200}
              value={value}
              onChange={(event) => change(event.target.value)}
            />
          </label>
        );
      })}
    </div>
  );
}
