import { common } from '@shared/messages/common';
import type { Message } from '@shared/messages/message';
import { reasonOf } from '@shared/messages/refusal';
import { useEffect, useMemo, useRef, useState, type DependencyList } from 'react';
import { inWorker, type TaskControl } from '../worker/client';

export { inWorker, type TaskControl };

export interface Computed<Value> {
  /** Undefined until the result for the present inputs is in: a figure is never shown beside inputs it does not belong to. */
  value: Value | undefined;
  /** The last result of any inputs, to keep on screen, dimmed, while the next is computed. */
  previous: Value | undefined;
  error: Message | null;
  pending: boolean;
  done: number | null;
  cancel(): void;
  retry(): void;
}

interface Progress<Value> {
  request: object;
  value?: Value;
  error?: Message;
  done?: number;
}

/** Like `useMemo` for work that takes time: it starts again, cancelling the old run, when `inputs` change. */
export function useComputed<Value>(
  compute: (control: TaskControl) => Promise<Value>,
  inputs: DependencyList,
): Computed<Value> {
  const [tries, setTries] = useState(0);
  // eslint-disable-next-line react-hooks/exhaustive-deps -- `inputs` stands for `compute`
  const request = useMemo(() => ({ compute }), [...inputs, tries]);
  const [latest, setLatest] = useState<Progress<Value> | null>(null);
  const [previous, setPrevious] = useState<{ value: Value }>();
  const running = useRef<AbortController>(null);

  useEffect(() => {
    const controller = new AbortController();
    const { signal } = controller;
    running.current = controller;
    let finished = false;
    const onProgress = (done: number): void => void (finished || setLatest({ request, done }));
    const start = async (): Promise<void> => {
      try {
        const value = await request.compute({ signal, onProgress });
        if (signal.aborted) return;
        setLatest({ request, value });
        setPrevious({ value });
      } catch (error) {
        if (!signal.aborted) setLatest({ request, error: reasonOf(error) });
      } finally {
        finished = true;
      }
    };
    void start();
    return () => controller.abort();
  }, [request]);

  const current = latest?.request === request ? latest : null;
  return {
    value: current?.value,
    previous: previous?.value,
    error: current?.error ?? null,
    pending: !current || !('value' in current || 'error' in current),
    done: current?.done ?? null,
    cancel: () => {
      running.current?.abort();
      setLatest({ request, error: common.cancelled });
    },
    retry: () => setTries(tries + 1),
  };
}
