import type { FormPayload } from '@shared/exchange/forms/payload';
import { collectingMessages } from '@shared/messages/rounds/collecting';
import { formMessages } from '@shared/messages/rounds/form';
import { digestOf } from '@shared/study/rounds';
import { useState, useSyncExternalStore, type ReactNode } from 'react';
import { useDate, useT } from '../ui/language';
import { useAttempt } from '../ui/use-attempt';
import { FormButton } from './form-button';
import { FormShell, freshDraft, type Ending } from './form-shell';
import type { Link, LinkView } from './link';
import { SendResponse } from './send-response';

interface Props {
  link: Link;
  view: LinkView;
}

function LinkNotes({ link, view: { closed, rival, trouble, isKeptHere } }: Props): ReactNode {
  const t = useT();
  return (
    <div className="form-notes stack tight">
      {closed && <p className="form-note warn">{t(collectingMessages.closed)}</p>}
      {trouble && (
        <p className="form-note warn" role="status">
          {t(trouble)} {t(isKeptHere ? formMessages.keptHereOnly : formMessages.keptNowhere)}
        </p>
      )}
      {rival && (
        <div className="form-note warn stack tight" role="alert">
          <p>{t(formMessages.otherDevice)}</p>
          <div className="row">
            <FormButton label={formMessages.takeOther} onClick={() => link.choose('rival')} />
            <FormButton label={formMessages.keepOwn} onClick={() => link.choose('own')} />
          </div>
        </div>
      )}
    </div>
  );
}

function Send({ link, view: { receipt }, respond }: Props & Pick<Ending, 'respond'>): ReactNode {
  const t = useT();
  const date = useDate('minute');
  const { error, busy, attempt } = useAttempt();
  if (receipt?.answers === digestOf(respond().answers))
    return (
      <section className="form-card form-send" role="status">
        <h3>{t(formMessages.received)}</h3>
        <p className="form-note good">{t(formMessages.receipt(receipt.code, date(receipt.receivedAt)))}</p>
        <p>{t(formMessages.mayRevise)}</p>
      </section>
    );
  return (
    <>
      <section className="form-card form-send">
        <h3>{t(formMessages.send)}</h3>
        <p>{t(receipt ? formMessages.changedSinceSent : formMessages.notSentYet)}</p>
        <FormButton
          label={busy ? formMessages.sending : formMessages.sendNow}
          isPrimary
          disabled={busy}
          onClick={() => void attempt(() => link.send(respond()))}
        />
        {error && (
          <p className="form-note warn" role="alert">
            {t(formMessages.notSent(error))}
          </p>
        )}
      </section>
      {error && <SendResponse respond={respond} title={formMessages.anotherWay} />}
    </>
  );
}

/** The form as a collecting server serves it. */
export function LinkedForm({ form, link }: { form: FormPayload; link: Link }): ReactNode {
  const view = useSyncExternalStore(link.subscribe, () => link.view);
  const [fresh] = useState(() => freshDraft(form));
  const draft = { ...fresh, ...view.draft };
  return (
    <FormShell
      form={form}
      draft={draft}
      onChange={(change) => link.update({ ...draft, ...change })}
      about={formMessages.byLink}
      notes={<LinkNotes {...{ link, view }} />}
      finish={(respond) => <Send {...{ link, view, respond }} />}
    />
  );
}
