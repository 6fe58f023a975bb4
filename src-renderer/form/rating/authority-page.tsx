import { ratingFormMessages as words } from '@shared/messages/ratings/rating-form';
import { authorityLabels, authorityName } from '@shared/messages/ratings/rating-terms';
import type { Message } from '@shared/messages/message';
import { GROUNDS, type AuthorityQuestion } from '@shared/study/ratings/authority';
import type { AuthorityAnswers } from '@shared/study/records/rating-round';
import type { ReactNode } from 'react';
import { useT } from '../../ui/language';
import { ChoiceRow } from '../choice-row';

interface Props {
  answers: AuthorityAnswers;
  onChange(answers: AuthorityAnswers): void;
}

export function AuthorityPage({ answers, onChange }: Props): ReactNode {
  const t = useT();
  const ask = (question: AuthorityQuestion, legend: Message): ReactNode => (
    <ChoiceRow
      key={question}
      legend={t(legend)}
      choices={authorityLabels[question].map((label, value) => ({ value, label: t(label) }))}
      value={answers[question] ?? undefined}
      onChange={(value) => onChange({ ...answers, [question]: value })}
    />
  );
  return (
    <>
      <div className="form-card">
        <h3>{t(words.groundsLead)}</h3>
        {GROUNDS.map((ground) => ask(ground, authorityName[ground]))}
      </div>
      <div className="form-card">
        <h3>{t(authorityName.familiarity)}</h3>
        {ask('familiarity', words.familiarityQuestion)}
      </div>
    </>
  );
}
