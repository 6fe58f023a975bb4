import { reasonOf } from '@shared/messages/refusal';
import type { StudyId } from '@shared/study/records/ids';
import { markBackedUp } from '../platform/database';
import { inWorker } from '../worker/client';
import { host } from './host';
import { useSession } from './session';

const DELAY_AFTER_CHANGE = 30_000;

let due: { id: StudyId; timer: ReturnType<typeof setTimeout> } | null = null;
let running: Promise<unknown> = Promise.resolve();

async function writeBackup(id: StudyId, replaceAll: boolean): Promise<void> {
  const isOpen = (): boolean => useSession.getState().study?.about.id === id;
  try {
    const { bytes, name, revision } = await inWorker('library').packWorkingCopy(id);
    if (replaceAll) await host.deleteBackups(id);
    const { savedAt } = await host.writeBackup(id, name, bytes);
    await markBackedUp(id, { revision, at: savedAt });
    if (isOpen()) useSession.setState({ backedUpAt: savedAt, backupFailure: null });
  } catch (error) {
    if (isOpen()) useSession.setState({ backupFailure: reasonOf(error) });
    throw error;
  }
}

/** Backs up the working copy now. Backups run in turn, so an older state cannot land after `replaceAll` has cleared them. */
export function backUp(id: StudyId, { replaceAll = false } = {}): Promise<void> {
  if (due?.id === id) {
    clearTimeout(due.timer);
    due = null;
  }
  const backup = running.then(() => writeBackup(id, replaceAll));
  running = backup.catch(() => {});
  return backup;
}

/** Makes the backup that is waiting, if any. A failure shows in the status bar. */
export async function backUpIfDue(): Promise<void> {
  if (due) await backUp(due.id).catch(() => {});
}

export function scheduleBackup(id: StudyId, delay: number = DELAY_AFTER_CHANGE): void {
  due ??= { id, timer: setTimeout(() => void backUpIfDue(), delay) };
}

document.addEventListener('visibilitychange', () => document.hidden && void backUpIfDue());
