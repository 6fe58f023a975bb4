import { formMessages } from '@shared/messages/rounds/form';
import type { RoundKind } from '@shared/study/records/rounds';
import type { ReactNode } from 'react';
import { useT } from '../ui/language';
import { FormButton } from './form-button';
import { progressOver, type ReviewProps } from './form-view';
import { viewOf } from './views';

interface AnswerListProps extends Omit<ReviewProps<RoundKind>, 'page'> {
  kind: RoundKind;
  /** Offers a way back to each page. */
  onChange?(page: number): void;
}

/** A whole form's answers, read back page by page. */
export function AnswerList({ kind, questions, answers, onChange }: AnswerListProps): ReactNode {
  const t = useT();
  const view = viewOf(kind);
  return view.pages(questions, answers).map(({ title, done, total }, page) => (
    <section key={page} className="form-card">
      <div className="row">
        <h3 className="grow">{t(title)}</h3>
        {done < total && <span className="form-missing">{t(formMessages.unanswered(total - done))}</span>}
        {onChange && (
          <FormButton
            label={formMessages.change}
            aria-label={t(formMessages.changePage(t(title)))}
            onClick={() => onChange(page)}
          />
        )}
      </div>
      <view.Review {...{ questions, answers, page }} />
    </section>
  ));
}

/** The way to send comes first: beneath a long list of answers it would be missed. */
export function Review({ children, ...list }: AnswerListProps & { children: ReactNode }): ReactNode {
  const t = useT();
  const { done, total } = progressOver(viewOf(list.kind).pages(list.questions, list.answers));
  const isBlank = done === 0 && total > 0;
  const verdict = isBlank
    ? formMessages.nothingAnswered
    : done < total
      ? formMessages.incomplete(total - done)
      : formMessages.complete;
  return (
    <>
      <p className={done < total ? 'form-note warn' : 'form-note good'}>{t(verdict)}</p>
      {!isBlank && children}
      <AnswerList {...list} />
    </>
  );
}
