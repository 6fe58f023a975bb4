import type { FormPayload } from '@shared/exchange/forms/payload';
import type { FormResponse } from '@shared/exchange/forms/response';
import { formMessages } from '@shared/messages/rounds/form';
import { languageName } from '@shared/messages/app/frame';
import { LANGUAGES, type Message } from '@shared/messages/message';
import { useEffect, useRef, type ReactNode } from 'react';
import { LanguageContext, LevelNamesContext, LOCALES, useT } from '../ui/language';
import type { Draft } from './draft';
import { FormButton } from './form-button';
import { progressOver } from './form-view';
import { Guard } from './guard';
import { AnswerList, Review } from './review';
import { viewOf } from './views';
import { Welcome } from './welcome';

export interface Ending {
  /** The response as it stands at this moment. */
  respond(): FormResponse;
  eraseDraft(): void;
}

interface Props {
  form: FormPayload;
  draft: Draft;
  onChange(change: Partial<Draft>): void;
  /** What ends the review: the way the answers get back to the study. */
  finish(respond: Ending['respond']): ReactNode;
  /** Says on the first page where the answers are kept and how they get back. */
  about?: Message;
  /** Shown above every page. */
  notes?: ReactNode;
  /** Further buttons for the head. */
  tools?: ReactNode;
}

export function freshDraft({ language, start, address }: FormPayload): Draft {
  return {
    language,
    consentedAt: null,
    place: 'welcome',
    answers: start ?? viewOf(address.kind).blank,
  };
}

function responseIn({ form: { address }, draft: { consentedAt, answers } }: Props): FormResponse {
  return { address, consentedAt, finishedAt: new Date().toISOString(), answers };
}

/** Welcome and consent, the kind's own pages, then the review. After a fault it shows the answers so far, and the way to send them. */
export function FormShell(props: Props): ReactNode {
  const { address, questions } = props.form;
  const { language, answers } = props.draft;
  const rescue = (
    <main className="form form-body stack" lang={LOCALES[language]}>
      <p className="form-note warn" role="alert">
        {formMessages.fault[language]}
      </p>
      <Guard instead={null}>{props.finish(() => responseIn(props))}</Guard>
      <Guard instead={<p className="form-block">{JSON.stringify(answers)}</p>}>
        <AnswerList kind={address.kind} {...{ questions, answers }} />
      </Guard>
    </main>
  );
  return (
    <LanguageContext value={language}>
      <LevelNamesContext value={props.form.levelNames}>
        <Guard instead={rescue}>
          <Pages {...props} />
        </Guard>
      </LevelNamesContext>
    </LanguageContext>
  );
}

function Pages(props: Props): ReactNode {
  const t = useT();
  const { form, draft, onChange: update, finish, about, notes, tools } = props;
  const { address, questions } = form;
  const view = viewOf(address.kind);
  const { language, consentedAt, answers } = draft;
  const pages = view.pages(questions, answers);
  const { done, total } = progressOver(pages);
  // A form sent again may have fewer pages than the one the draft was made in.
  const place = typeof draft.place === 'number' && draft.place >= pages.length ? 'review' : draft.place;
  const go = (to: Draft['place']): void => update({ place: to });

  const frame = useRef<HTMLDivElement>(null);
  const heading = useRef<HTMLHeadingElement>(null);
  useEffect(() => {
    heading.current?.focus({ preventScroll: true });
    frame.current?.scrollIntoView();
    // On a page that was begun, what is left may be many screens down.
    const questions = [...(frame.current?.querySelectorAll('fieldset, [role=radiogroup]') ?? [])];
    const gap = questions.find((question) => !question.querySelector(':checked'));
    if (!gap || !questions.some((question) => question.querySelector(':checked'))) return;
    gap.querySelector('input')?.focus({ preventScroll: true });
    gap.scrollIntoView({ block: 'center' });
  }, [place]);

  const title =
    place === 'welcome'
      ? formMessages.welcome
      : place === 'review'
        ? formMessages.reviewTitle
        : pages[place]?.title;
  return (
    <div className="form" lang={LOCALES[language]} ref={frame}>
      <header className="form-head row spread">
        <div className="grow">
          <p className="muted small">{address.studyName}</p>
          <h1>{address.roundName}</h1>
        </div>
        <div className="row">
          {LANGUAGES.filter((other) => other !== language).map((other) => (
            <FormButton
              key="language"
              label={languageName[other]}
              lang={LOCALES[other]}
              onClick={() => update({ language: other })}
            />
          ))}
          {tools}
        </div>
      </header>
      <main className="form-body stack">
        {notes}
        {place !== 'welcome' && (
          <div className="form-progress small">
            <div className="row spread" aria-hidden={place === 'review'}>
              <span>{place !== 'review' && t(formMessages.pageOf(place + 1, pages.length))}</span>
              <span>{t(formMessages.progress(done, total))}</span>
            </div>
            <progress value={done} max={total || 1} aria-label={t(formMessages.progress(done, total))} />
          </div>
        )}
        <h2 ref={heading} tabIndex={-1}>
          {t(title ?? '')}
        </h2>
        {place === 'welcome' ? (
          <Welcome
            form={form}
            about={about}
            consented={consentedAt !== null}
            onConsent={(agreed) => update({ consentedAt: agreed ? new Date().toISOString() : null })}
            onStart={() => go(0)}
          />
        ) : place === 'review' ? (
          <Review kind={address.kind} {...{ questions, answers }} onChange={go}>
            {finish(() => responseIn(props))}
          </Review>
        ) : (
          <>
            <view.Page
              key={place}
              {...{ questions, answers }}
              page={place}
              onChange={(changed) => update({ answers: changed })}
            />
            <div className="form-steps row">
              <FormButton label={formMessages.back} onClick={() => go(place === 0 ? 'welcome' : place - 1)} />
              <span className="grow" />
              <FormButton
                label={formMessages.review}
                isPrimary={place === pages.length - 1}
                onClick={() => go('review')}
              />
              {place < pages.length - 1 && (
                <FormButton label={formMessages.next} isPrimary onClick={() => go(place + 1)} />
              )}
            </div>
          </>
        )}
      </main>
    </div>
  );
}
