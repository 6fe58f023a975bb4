import { responseFile, responseText } from '@shared/exchange/forms/response';
import type { Message } from '@shared/messages/message';
import { formMessages } from '@shared/messages/rounds/form';
import { useState, type ReactNode } from 'react';
import { useT } from '../ui/language';
import { FormButton } from './form-button';
import type { Ending } from './form-shell';

function Erase({ onErase }: { onErase(): void }): ReactNode {
  const t = useT();
  const [isAsking, setAsking] = useState(false);
  return (
    <div className="row spread">
      <p className={isAsking ? 'form-note warn' : 'muted small'} aria-live="polite">
        {t(isAsking ? formMessages.eraseWarning : formMessages.eraseHint)}
      </p>
      <FormButton
        label={isAsking ? formMessages.keepDraft : formMessages.erase}
        onClick={() => setAsking(!isAsking)}
      />
      {isAsking && <FormButton label={formMessages.eraseNow} onClick={onErase} />}
    </div>
  );
}

/** The ways to get answers off this device by hand. A page cannot know whether a download worked, so the text always shows too. */
export function SendResponse({
  respond,
  eraseDraft,
  title = formMessages.send,
}: Pick<Ending, 'respond'> & Partial<Ending> & { title?: Message }): ReactNode {
  const t = useT();
  const [outcome, setOutcome] = useState<Message | null>(null);
  const [text, setText] = useState('');
  // Share sheets take text files, and refuse JSON.
  const asFile = (): File => {
    const { name, bytes } = responseFile(respond());
    return new File([bytes], name.replace(/json$/, 'txt'), { type: 'text/plain' });
  };
  const [canShare] = useState(() => 'canShare' in navigator && navigator.canShare({ files: [asFile()] }));

  async function tryTo(act: (block: string) => Promise<Message> | Message): Promise<void> {
    const block = responseText(respond());
    setText(block);
    try {
      setOutcome(await act(block));
    } catch {
      setOutcome(formMessages.copyByHand);
    }
  }

  function save(): Message {
    const { name, bytes } = responseFile(respond());
    // Never revoked: a phone may ask its owner before it reads the file.
    const href = URL.createObjectURL(new Blob([bytes], { type: 'application/json' }));
    Object.assign(document.createElement('a'), { href, download: name }).click();
    return formMessages.saved(name);
  }
  const share = (): Promise<Message> =>
    navigator.share({ files: [asFile()] }).then(() => formMessages.shared);
  const copy = (block: string): Promise<Message> =>
    navigator.clipboard.writeText(block).then(() => formMessages.copied);

  return (
    <section className="form-card form-send">
      <h3>{t(title)}</h3>
      <p>{t(formMessages.sendHow)}</p>
      <div className="row">
        <FormButton label={formMessages.saveFile} isPrimary onClick={() => void tryTo(save)} />
        {canShare && <FormButton label={formMessages.share} onClick={() => void tryTo(share)} />}
        <FormButton label={formMessages.copyText} onClick={() => void tryTo(copy)} />
      </div>
      <p role="status" className={outcome ? 'form-note' : 'visually-hidden'}>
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
      {outcome && eraseDraft && <Erase onErase={eraseDraft} />}
    </section>
  );
}
