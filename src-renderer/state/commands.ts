import { frame } from '@shared/messages/app/frame';
import type { Message } from '@shared/messages/message';
import { refuse } from '@shared/messages/refusal';
import { applyChanges, reversed, type Change } from '@shared/study/changes';
import { liveContext } from '@shared/study/context';
import { runCommand, type Command } from '@shared/study/edit';
import type { PersonId } from '@shared/study/records/ids';
import type { Study } from '@shared/study/study';
import { announceFailure } from './announcements';
import { backUp, scheduleBackup } from './backups';
import { usePreferences } from './preferences';
import { save } from './saving';
import { getStudy, useSession, type Session } from './session';

const UNDO_DEPTH = 200;

function requireEditable(): void {
  const { writable, writeFailure } = useSession.getState();
  if (writeFailure) refuse(writeFailure);
  if (!writable) refuse(frame.readOnly);
}

function actorId(): PersonId | null {
  return usePreferences.getState().coders[getStudy().about.id] ?? null;
}

function commit(
  command: string,
  study: Study,
  changes: readonly Change[],
  history: Pick<Session, 'undoSteps' | 'redoSteps'>,
): void {
  const entry = {
    at: new Date().toISOString(),
    actorId: actorId(),
    command,
    ids: changes.map(({ id }) => id),
  };
  useSession.setState(({ unsaved }) => ({ study, unsaved: [...unsaved, { changes, entry }], ...history }));
  void save();
  scheduleBackup(study.about.id);
}

/**
 * Runs a command on the open study as one undoable, saved step; a refusal is thrown with nothing changed.
 * The label, such as "merge codes", goes into the log, so it must hold none of the study's content.
 */
export function run<Result>(label: Message, command: Command<Result>): Result {
  requireEditable();
  const { study, changes, result } = runCommand(getStudy(), command, liveContext(actorId()));
  if (changes.length > 0) {
    const undoSteps = [...useSession.getState().undoSteps, { label, changes }].slice(-UNDO_DEPTH);
    commit(label.en, study, changes, { undoSteps, redoSteps: [] });
  }
  return result;
}

function announcingRefusal<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch (error) {
    announceFailure(error);
    return undefined;
  }
}

/** `run` for a click, drag or shortcut that has no field to show a refusal beside: it is announced instead. */
export function act<Result>(label: Message, command: Command<Result>): Result | undefined {
  return announcingRefusal(() => run(label, command));
}

/** `run` for what must leave no copy behind: it clears the undo history and replaces the study's backups. */
export async function runIrreversibly<Result>(label: Message, command: Command<Result>): Promise<Result> {
  const result = run(label, command);
  useSession.setState({ undoSteps: [], redoSteps: [] });
  await save();
  requireEditable();
  await backUp(getStudy().about.id, { replaceAll: true });
  return result;
}

function travel(from: 'undoSteps' | 'redoSteps', to: 'undoSteps' | 'redoSteps', verb: string): void {
  const session = useSession.getState();
  const step = session[from].at(-1);
  if (!step) return;
  announcingRefusal(() => {
    requireEditable();
    const changes = reversed(step.changes);
    const history = { undoSteps: session.undoSteps, redoSteps: session.redoSteps };
    history[from] = session[from].slice(0, -1);
    history[to] = [...session[to], { label: step.label, changes }];
    commit(`${verb} ${step.label.en}`, applyChanges(getStudy(), changes), changes, history);
  });
}

export const undo = (): void => travel('undoSteps', 'redoSteps', 'undo');
export const redo = (): void => travel('redoSteps', 'undoSteps', 'redo');
