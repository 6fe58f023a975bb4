import type { FormPayload } from '@shared/exchange/forms/payload';
import type { Message } from '@shared/messages/message';
import { formMessages } from '@shared/messages/rounds/form';
import { consentText } from '@shared/messages/rounds/rounds';
import { useState, type ReactNode } from 'react';
import { useT } from '../ui/language';
import { FormButton } from './form-button';
import { viewOf } from './views';

interface Props {
  form: FormPayload;
  about?: Message;
  consented: boolean;
  onConsent(agreed: boolean): void;
  onStart(): void;
}

export function Welcome({ form, about, consented, onConsent, onStart }: Props): ReactNode {
  const t = useT();
  const view = viewOf(form.address.kind);
  const [tried, setTried] = useState(false);
  const asksConsent = form.consent.trim() !== '';
  const mayStart = consented || !asksConsent;
  return (
    <>
      <p>
        <strong>{t(formMessages.madeFor(form.address.pseudonym))}</strong>
      </p>
      {form.synthetic && <p className="form-note warn">{t(formMessages.synthetic)}</p>}
      {form.instructions && <p className="prose">{form.instructions}</p>}
      {form.start && <p className="form-note">{t(formMessages.startsFromEarlier)}</p>}
      {view.guide(form.questions).map((text) => (
        <p key={text.en}>{t(text)}</p>
      ))}
      {view.notes?.(form.questions).map((note) => (
        <p key={note.en} className="form-note">
          {t(note)}
        </p>
      ))}
      {about && <p className="muted">{t(about)}</p>}
      {asksConsent && (
        <section className="form-card">
          <h3>{t(formMessages.consent)}</h3>
          <p className="prose">{t(consentText(form.consent))}</p>
          <label className="form-check">
            <input
              type="checkbox"
              checked={consented}
              onChange={(event) => onConsent(event.target.checked)}
            />
            {t(formMessages.agree)}
          </label>
          {tried && !mayStart && (
            <p className="form-note warn" role="alert">
              {t(formMessages.mustAgree)}
            </p>
          )}
        </section>
      )}
      <div className="form-steps row">
        <FormButton
          label={formMessages.start}
          isPrimary
          onClick={() => (mayStart ? onStart() : setTried(true))}
        />
      </div>
    </>
  );
}
