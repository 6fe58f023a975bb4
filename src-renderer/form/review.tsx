import { formMessages } from '@shared/messages/rounds/form';
import type { ReactNode } from 'react';
import { useT } from '../ui/language';
import type { FormPage } from './form-view';

interface AnswerListProps {
  pages: readonly FormPage[];
  answersOn(page: number): ReactNode;
  /** Offers a way back to each page. */
  onChange?(page: number): void;
}

/** A whole form's answers, read back page by page. */
export function AnswerList({ pages, answersOn, onChange }: AnswerListProps): ReactNode {
  const t = useT();
  return pages.map(({ title, done, total }, page) => (
    <section key={page} className="form-card">
      <div className="row">
        <h3 className="grow">{t(title)}</h3>
        {done < total && <span className="form-missing">{t(formMessages.unanswered(total - done))}</span>}
        {onChange && (
          <button
            type="button"
            className="form-button"
            aria-label={t(formMessages.changePage(t(title)))}
            onClick={() => onChange(page)}
          >
            {t(formMessages.change)}
          </button>
        )}
      </div>
      {answersOn(page)}
    </section>
  ));
}

/** The way to send comes first: beneath a long list of answers it would be missed. */
export function Review({
  done,
  total,
  children,
  ...list
}: AnswerListProps & { done: number; total: number; children: ReactNode }): ReactNode {
  const t = useT();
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
