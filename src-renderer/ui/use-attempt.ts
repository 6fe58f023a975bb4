import type { Message } from '@shared/messages/message';
import { reasonOf } from '@shared/messages/refusal';
import { useCallback, useState } from 'react';

export interface Attempt {
  /** Why the last try failed; show it beside its cause with `<ErrorNotice>`. */
  error: Message | null;
  busy: boolean;
  /** Runs the action and resolves to whether it went through. */
  attempt(action: () => unknown): Promise<boolean>;
  clear(): void;
}

export function useAttempt(): Attempt {
  const [error, setError] = useState<Message | null>(null);
  const [busy, setBusy] = useState(false);
  const attempt = useCallback(async (action: () => unknown) => {
    setError(null);
    try {
      const result = action();
      if (result instanceof Promise) {
        setBusy(true);
        await result;
      }
      return true;
    } catch (thrown) {
      const cancelled = thrown instanceof DOMException && thrown.name === 'AbortError';
      if (!cancelled) setError(reasonOf(thrown));
      return false;
    } finally {
      setBusy(false);
    }
  }, []);
  return { error, busy, attempt, clear: useCallback(() => setError(null), []) };
}
