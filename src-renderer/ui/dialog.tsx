import { common } from '@shared/messages/common';
import { X } from 'lucide-react';
import { useState, type FormEvent, type ReactNode } from 'react';
import {
  Button as AriaButton,
  Dialog as AriaDialog,
  Heading,
  Modal,
  ModalOverlay,
} from 'react-aria-components';
import { Button } from './button';
import { useT, type Text } from './language';
import { ErrorNotice } from './notice';
import { TextField } from './text-field';
import { useAttempt } from './use-attempt';

interface DialogProps {
  title: Text;
  onClose(): void;
  /** The main button. When `run` returns the dialog closes; when it throws, the reason shows and the typing stays. */
  submit?: { label: Text; run(): unknown; isDisabled?: boolean; danger?: boolean };
  /** Further buttons, at the start of the foot. */
  extra?: ReactNode;
  wide?: boolean;
  children: ReactNode;
}

/** A modal that is open for as long as it is rendered. */
export function Dialog({ title, onClose, submit, extra, wide, children }: DialogProps): ReactNode {
  const t = useT();
  const { error, busy, attempt, clear } = useAttempt();

  async function onSubmit(event: FormEvent): Promise<void> {
    event.preventDefault();
    // React would carry the event on to a dialog that this one was opened from.
    event.stopPropagation();
    if (submit && !submit.isDisabled && !busy && (await attempt(submit.run))) onClose();
  }

  return (
    <ModalOverlay className="backdrop" isOpen isDismissable={!submit} onOpenChange={onClose}>
      <Modal className={`modal${wide ? ' wide' : ''}`}>
        <AriaDialog className="dialog">
          <form onSubmit={(event) => void onSubmit(event)} onInput={clear}>
            <div className="dialog-head row spread">
              <Heading slot="title" className="grow">
                {t(title)}
              </Heading>
              <AriaButton className="button quiet icon" aria-label={t(common.dismiss)} onPress={onClose}>
                <X size={16} aria-hidden />
              </AriaButton>
            </div>
            <div className="dialog-body stack">{children}</div>
            <div className="dialog-foot stack tight">
              <ErrorNotice error={error} />
              <div className="row">
                <div className="row grow">{extra}</div>
                <Button label={submit ? common.cancel : common.close} onPress={onClose} />
                {submit && (
                  <Button
                    type="submit"
                    variant={submit.danger ? 'danger' : 'primary'}
                    label={submit.label}
                    isDisabled={submit.isDisabled || busy}
                  />
                )}
              </div>
            </div>
          </form>
        </AriaDialog>
      </Modal>
    </ModalOverlay>
  );
}

interface PromptProps extends Pick<DialogProps, 'title' | 'onClose'> {
  label: Text;
  hint?: Text;
  initial?: string;
  rows?: number;
  submitLabel: Text;
  onSubmit(text: string): unknown;
}

/** Asks for one text, such as a name or a reason. */
export function PromptDialog({
  title,
  onClose,
  initial = '',
  submitLabel,
  onSubmit,
  ...field
}: PromptProps): ReactNode {
  const [text, setText] = useState(initial);
  return (
    <Dialog title={title} onClose={onClose} submit={{ label: submitLabel, run: () => onSubmit(text) }}>
      <TextField {...field} value={text} onChange={setText} autoFocus />
    </Dialog>
  );
}
