import { responseFile, responseText } from '@shared/exchange/forms/response';
import { formMessages } from '@shared/messages/rounds/form';
import type { Message } from '@shared/messages/message';
import { useState, type ReactNode } from 'react';
import { useT } from '../ui/language';
import type { Ending } from './form-shell';

export function SendResponse({ respond, eraseDraft }: Ending): ReactNode {
  const t = useT();
  const [outcome, setOutcome] = useState<Message | null>(null);
  const [text, setText] = useState('');

  function save(): void {
    const { name, bytes } = responseFile(respond());
    // Never revoked: a phone may ask its owner before it reads the file.
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    setOutcome(formMessages.saved(name));
  }

  async function copy(): Promise<void> {
    const block = responseText(respond());
    setText(block);
    try {
      await navigator.clipboard.writeText(block);
      setOutcome(formMessages.copied);
    } catch {
      setOutcome(formMessages.copyByHand);
    }
  }

  return (
    <section className="form-card form-send">
      <h3>{t(formMessages.send)}</h3>
      <p>{t(formMessages.sendHow)}</p>
      <div className="row">
        <button type="button" className="form-button primary" onClick={save}>
          {t(formMessages.saveFile)}
        </button>
        <button type="button" className="form-button" onClick={() => void copy()}>
          {t(formMessages.copyText)}
        </button>
      </div>
      <p role="status" className={outcome ? 'form-note good' : 'visually-hidden'}>
        {outcome && t(outcome)}
      </p>
      {text && (
        <textarea
          className="form-block"
          aria-label={t(formMessages.responseText)}
          readOnly
          rows={6}
          value={text}
          onFocus={(event) => event.target.select()}
        />
      )}
      {outcome && (
        <div className="row spread">
          <p className="muted small">{t(formMessages.eraseHint)}</p>
          <button type="button" className="form-button" onClick={eraseDraft}>
            {t(formMessages.erase)}
          </button>
        </div>
      )}
    </section>
  );
}
