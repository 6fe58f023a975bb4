import { countResponses } from '@shared/exchange/forms/intake';
import type { FormPayload } from '@shared/exchange/forms/payload';
import type { Message } from '@shared/messages/message';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { useEffect, useState, type ReactNode } from 'react';
import { Dialog, Modal } from 'react-aria-components';
import { FormButton } from '../form/form-button';
import type { Ending } from '../form/form-shell';
import { LocalForm } from '../form/local-form';
import { run } from '../state/commands';
import { Button } from '../ui/button';
import { ErrorNotice } from '../ui/notice';
import { EmptyState } from '../ui/section';
import { useAttempt } from '../ui/use-attempt';
import './rounds.css';

function Submit({ respond, eraseDraft, onDone }: Ending & { onDone(): void }): ReactNode {
  const { error, attempt } = useAttempt();
  function submit(): void {
    const response = respond();
    run(roundMessages.did.answer, (edit) =>
      countResponses(edit, response.address.roundId, [{ ...response, channel: 'in-app' }]),
    );
    eraseDraft();
    onDone();
  }
  return (
    <div className="stack tight">
      <ErrorNotice error={error} />
      <FormButton label={roundMessages.submit} isPrimary onClick={() => void attempt(submit)} />
    </div>
  );
}

/** Back would show the study, and the shortcut to save would hand over a copy of it. */
function useStudyOutOfReach(): void {
  useEffect(() => {
    // Back may go several steps at once, so the address is restored too.
    const { href } = location;
    const stay = (): void => history.pushState(history.state, '', href);
    const onKeyDown = (event: KeyboardEvent): void => {
      if ((event.ctrlKey || event.metaKey) && event.key.toLowerCase() === 's') event.preventDefault();
    };
    stay();
    addEventListener('popstate', stay);
    addEventListener('keydown', onKeyDown, true);
    return () => {
      removeEventListener('popstate', stay);
      removeEventListener('keydown', onKeyDown, true);
    };
  }, []);
}

/** The form over the whole window, for someone sitting at this computer. Leaving it shows a blank page first, never the study. */
export function FormKiosk({ form, onClose }: { form: FormPayload; onClose(): void }): ReactNode {
  const [farewell, setFarewell] = useState<Message | null>(null);
  useStudyOutOfReach();
  return (
    <Modal className="kiosk" isOpen isKeyboardDismissDisabled>
      <Dialog className="dialog" aria-label={form.address.roundName}>
        {farewell ? (
          <EmptyState title={farewell} text={roundMessages.handBack}>
            {farewell === roundMessages.draftKept && (
              <Button label={roundMessages.backToForm} onPress={() => setFarewell(null)} />
            )}
            <Button label={roundMessages.backToStudy} onPress={onClose} />
          </EmptyState>
        ) : (
          <LocalForm
            form={form}
            tools={
              <FormButton
                label={roundMessages.leaveForm}
                onClick={() => setFarewell(roundMessages.draftKept)}
              />
            }
            finish={(ending) => <Submit {...ending} onDone={() => setFarewell(roundMessages.submitted)} />}
          />
        )}
      </Dialog>
    </Modal>
  );
}
