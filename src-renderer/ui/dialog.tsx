import { undoWords } from '@shared/messages/app/undo';
import { common } from '@shared/messages/common';
import { X } from 'lucide-react';
import {
  createContext,
  useContext,
  useEffect,
  useRef,
  useState,
  type Dispatch,
  type FormEvent,
  type ReactNode,
  type SetStateAction,
  type SyntheticEvent,
} from 'react';
import {
  Button as AriaButton,
  Dialog as AriaDialog,
  Heading,
  Modal,
  ModalOverlay,
} from 'react-aria-components';
import { flushSync } from 'react-dom';
import { Button } from './button';
import { isTextEntry } from './keys';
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
  /** What was entered has done its work, so closing loses nothing. */
  isFinished?: boolean;
  children: ReactNode;
}

/** For each field with typing that it has not yet taken in, the way to take it. */
type Unfinished = readonly (() => void)[];

const UnfinishedContext = createContext<Dispatch<SetStateAction<Unfinished>> | null>(null);

/** For a field with a button of its own: while it `hasTyping`, the dialog around it calls `finish` before it submits. */
export function useFinishOnSubmit(hasTyping: boolean, finish: () => void): void {
  const setUnfinished = useContext(UnfinishedContext);
  const latest = useRef(finish);
  useEffect(() => void (latest.current = finish));
  useEffect(() => {
    if (!hasTyping) return;
    const own = (): void => latest.current();
    setUnfinished?.((all) => [...all, own]);
    return () => setUnfinished?.((all) => all.filter((each) => each !== own));
  }, [hasTyping, setUnfinished]);
}

/** A modal that is open for as long as it is rendered. Once something is entered, only Cancel closes it without asking. */
export function Dialog({
  title,
  onClose,
  submit,
  extra,
  wide,
  isFinished,
  children,
}: DialogProps): ReactNode {
  const t = useT();
  const { error, busy, attempt, clear } = useAttempt();
  const [unfinished, setUnfinished] = useState<Unfinished>([]);
  const [isAsking, setAsking] = useState(false);
  const entered = useRef({ text: false, choice: false });
  const latestSubmit = useRef(submit);
  useEffect(() => void (latestSubmit.current = submit));
  const canSubmit = submit && !busy && (!submit.isDisabled || unfinished.length > 0);

  async function onSubmit(event: FormEvent): Promise<void> {
    event.preventDefault();
    // React would carry the event on to a dialog that this one was opened from.
    event.stopPropagation();
    if (!canSubmit) return;
    let isReady = true;
    const isDone = await attempt(() => {
      for (const finish of unfinished) flushSync(finish);
      isReady = !latestSubmit.current?.isDisabled;
      return isReady ? latestSubmit.current?.run() : undefined;
    });
    if (isDone && isReady) onClose();
  }

  function onEnter({ target }: SyntheticEvent): void {
    clear();
    setAsking(false);
    if (!isTextEntry(target)) entered.current.choice = true;
    else if (target.type !== 'search') entered.current.text = true;
  }

  // Without a main button, a choice has taken effect already.
  const holdsEntry = (): boolean =>
    !isFinished && (entered.current.text || (!!submit && entered.current.choice));
  const dismiss = (): void => (holdsEntry() ? setAsking(!isAsking) : onClose());

  useEffect(() => {
    const askFirst = (event: Event): void => void (holdsEntry() && event.preventDefault());
    addEventListener('beforeunload', askFirst);
    return () => removeEventListener('beforeunload', askFirst);
  });

  const buttons = isAsking ? (
    <div className="row" key="question">
      <strong className="grow" role="alert">
        {t(undoWords.discardEntered)}
      </strong>
      <Button label={undoWords.discard} variant="danger" onPress={onClose} />
      <Button label={undoWords.keepEditing} variant="primary" onPress={() => setAsking(false)} />
    </div>
  ) : (
    <div className="row">
      <div className="row grow">{extra}</div>
      <Button label={submit ? common.cancel : common.close} onPress={onClose} />
      {submit && (
        <Button
          type="submit"
          variant={submit.danger ? 'danger' : 'primary'}
          label={submit.label}
          isDisabled={!canSubmit}
        />
      )}
    </div>
  );

  return (
    <ModalOverlay className="backdrop" isOpen isDismissable={!submit} onOpenChange={dismiss}>
      <Modal className={`modal${wide ? ' wide' : ''}`}>
        <AriaDialog className="dialog">
          <form
            onSubmit={(event) => void onSubmit(event)}
            onInput={onEnter}
            onDropCapture={onEnter}
            onPasteCapture={onEnter}
          >
            <div className="dialog-head row spread">
              <Heading slot="title" className="grow">
                {t(title)}
              </Heading>
              <AriaButton className="button quiet icon" aria-label={t(common.dismiss)} onPress={dismiss}>
                <X size={16} aria-hidden />
              </AriaButton>
            </div>
            <div className="dialog-body stack">
              <UnfinishedContext value={setUnfinished}>{children}</UnfinishedContext>
            </div>
            <div className="dialog-foot stack tight">
              <ErrorNotice error={error} />
              {buttons}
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
