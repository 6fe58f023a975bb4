import { readExtraBody, type ModelFailure } from '@shared/host/models';
import type { Message } from '@shared/messages/message';
import { endpointMessages } from '@shared/messages/models/endpoint';
import { modelDialogWords as words } from '@shared/messages/models/model-dialog';
import { refuse } from '@shared/messages/refusal';
import { useEffect, useRef, useState, type ReactNode } from 'react';
import { runTask, withModel, type Ask, type ModelTask } from '../state/model-runs';
import { useSession } from '../state/session';
import { Button } from '../ui/button';
import { Dialog } from '../ui/dialog';
import { useLanguage, useT, type Text } from '../ui/language';
import { ErrorNotice, Notice } from '../ui/notice';
import { Progress } from '../ui/progress';
import { TextField } from '../ui/text-field';
import { useAttempt } from '../ui/use-attempt';
import './model-run.css';

const ADDRESS_KEY = 'facetwork.modelAddress';

export interface ModelChoice {
  model: string;
  extraBody?: Record<string, unknown>;
}

interface Props<Job, Outcome> {
  title: Text;
  /** What a request holds. */
  sent: Message;
  /** Set where work that was begun must go on with the same model. */
  fixed?: { model: string; extraBody: string };
  taskFor(choice: ModelChoice): ModelTask<Job, Outcome>;
  /** May refuse before anything is sent. */
  check?(choice: ModelChoice): void;
  /** The task's own fields, and those that few will want. */
  children?: ReactNode;
  more?: ReactNode;
  onClose(): void;
}

/** Every run of a model from the app: where to, what will be sent, a trial, and then progress, stop and resume. */
export function ModelRunDialog<Job, Outcome>({
  title,
  sent,
  fixed,
  taskFor,
  check,
  children,
  more,
  onClose,
}: Props<Job, Outcome>): ReactNode {
  const [t, language] = [useT(), useLanguage()];
  const [baseUrl, setBaseUrl] = useState(() => localStorage.getItem(ADDRESS_KEY) ?? '');
  const [apiKey, setApiKey] = useState('');
  const [model, setModel] = useState(fixed?.model ?? '');
  const [extra, setExtra] = useState(fixed?.extraBody ?? '');
  const [progress, setProgress] = useState<{ done: number; all: number } | null>(null);
  const [trialReply, setTrialReply] = useState<{ model: string; text: string }>();
  /** Of the last run, unless a trial came after it. */
  const [failures, setFailures] = useState<ModelFailure[]>();
  const { attempt, busy, error } = useAttempt();
  const control = useRef<AbortController>(null);
  useEffect(() => () => control.current?.abort(), []);

  const choice = { model: model.trim(), extraBody: extra.trim() ? readExtraBody(extra) : undefined };
  // Listing the jobs reads every case, which each step of a run's progress must not do again.
  const task = busy ? null : taskFor(choice);
  const job = task?.jobs[0];
  const first = job === undefined ? undefined : task?.firstRequest(job);

  function send(work: (ask: Ask) => Promise<void>): void {
    setTrialReply(undefined);
    setFailures(undefined);
    void attempt(async () => {
      if (extra.trim() && !choice.extraBody) refuse(endpointMessages.badExtraBody);
      check?.(choice);
      control.current = new AbortController();
      await withModel(
        { baseUrl: baseUrl.trim(), apiKey: apiKey.trim(), language },
        control.current.signal,
        work,
      ).finally(() => setProgress(null));
      // The host has accepted the address, and so it holds no password.
      localStorage.setItem(ADDRESS_KEY, baseUrl.trim());
    });
  }

  async function trial(ask: Ask): Promise<void> {
    const reply = first && (await ask(first));
    if (reply && 'text' in reply) setTrialReply({ model: reply.reportedModel ?? model, text: reply.text });
    else if (reply?.error) refuse(words.gaveUp(reply.error));
  }

  async function start(ask: Ask): Promise<void> {
    if (!task) return;
    const studyId = useSession.getState().study?.about.id;
    const keep: typeof task.keep = (...kept) =>
      void (useSession.getState().study?.about.id === studyId && task.keep(...kept));
    const show = (done: number): void => setProgress({ done, all: task.jobs.length });
    show(0);
    const failed = await runTask({ ...task, keep }, ask, show);
    const fatal = failed.find(({ givesUp }) => givesUp);
    setFailures(fatal ? [] : failed);
    if (fatal) refuse(words.gaveUp(fatal.error));
  }

  const isReady = baseUrl.trim() !== '' && choice.model !== '';
  const hasRun = fixed !== undefined || failures !== undefined;
  const controls = busy ? (
    <>
      <Progress
        label={progress ? words.progress(progress.done, progress.all) : undefined}
        done={progress && progress.done / progress.all}
      />
      <Button label={words.stop} onPress={() => control.current?.abort()} />
    </>
  ) : (
    first && (
      <>
        <Button label={words.trial} isDisabled={!isReady} onPress={() => send(trial)} />
        <Button
          variant="primary"
          label={hasRun ? words.resume : words.start}
          isDisabled={!isReady}
          onPress={() => send(start)}
        />
      </>
    )
  );
  return (
    <Dialog wide title={title} extra={controls} isFinished={!busy && !first} onClose={onClose}>
      <fieldset className="model-fields stack" disabled={busy}>
        <div className="model-connection">
          <TextField label={words.address} hint={words.addressHint} value={baseUrl} onChange={setBaseUrl} />
          <TextField label={words.model} value={model} onChange={setModel} isDisabled={!!fixed} />
          <TextField label={words.key} hint={words.keyHint} isSecret value={apiKey} onChange={setApiKey} />
        </div>
        {children}
        <details>
          <summary>{t(words.more)}</summary>
          <div className="stack">
            {more}
            <TextField label={words.extraBody} value={extra} onChange={setExtra} isDisabled={!!fixed} />
          </div>
        </details>
      </fieldset>
      {task && !first && <Notice tone="good" text={words.allDone} />}
      {task && first && (
        <Notice
          tone="info"
          text={words.plan(
            task.jobs.length * (task.mostRequests ?? 1),
            !!task.mostRequests,
            sent,
            URL.canParse(baseUrl) ? new URL(baseUrl).host : '',
          )}
        />
      )}
      {failures?.[0] && <Notice tone="warn" text={words.failed(failures.length, failures[0].error)} />}
      {trialReply && <Notice tone="good" text={words.trialReply(trialReply.model)} />}
      {trialReply && <blockquote className="quote model-text">{trialReply.text}</blockquote>}
      <ErrorNotice error={error} />
      {first && (
        <details>
          <summary>{t(words.firstRequest)}</summary>
          <blockquote className="quote model-text">
            {first.messages.map(({ content }) => content).join('\n\n')}
          </blockquote>
        </details>
      )}
    </Dialog>
  );
}
