// One Web Lock a study: the window that holds it may write, and any other only reads.

const lockName = (studyId: string): string => `facetwork-study-${studyId}`;

export type Unlock = () => void;

function request(studyId: string, options: LockOptions): Promise<Unlock | null> {
  return new Promise((resolve) => {
    navigator.locks
      .request(lockName(studyId), options, (lock) =>
        lock ? new Promise<void>((unlock) => resolve(unlock)) : resolve(null),
      )
      .catch(() => resolve(null));
  });
}

/** Null where another window holds the lock. */
export function tryLock(studyId: string): Promise<Unlock | null> {
  return request(studyId, { ifAvailable: true });
}

/** Resolves once the other window lets go, or to null if `signal` aborts first. */
export function awaitLock(studyId: string, signal: AbortSignal): Promise<Unlock | null> {
  return request(studyId, { signal });
}
