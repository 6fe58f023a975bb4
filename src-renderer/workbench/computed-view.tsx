import { common } from '@shared/messages/common';
import type { ReactNode } from 'react';
import type { Computed } from '../state/computed';
import { Button } from '../ui/button';
import type { Text } from '../ui/language';
import { Notice } from '../ui/notice';
import { Progress } from '../ui/progress';

interface Props<Value> {
  of: Computed<Value>;
  label?: Text;
  /** Keeps the last result, dimmed, while the next is computed. `children` must then draw from the value alone. */
  keepPrevious?: boolean;
  children(value: Value): ReactNode;
}

/** The result of `useComputed`, or its progress with a way to cancel, or why there is none. */
export function ComputedView<Value>({
  of: computed,
  label,
  keepPrevious,
  children,
}: Props<Value>): ReactNode {
  if (computed.error) {
    const cancelled = computed.error === common.cancelled;
    return (
      <Notice tone={cancelled ? 'neutral' : 'bad'} text={computed.error}>
        {cancelled && <Button label={common.tryAgain} compact onPress={computed.retry} />}
      </Notice>
    );
  }
  const progress = computed.pending && (
    <div className="computing">
      <Progress label={label} done={computed.done} onCancel={computed.cancel} />
    </div>
  );
  if (progress && (!keepPrevious || computed.previous === undefined)) return progress;
  return (
    <div className="computed stack" aria-busy={computed.pending}>
      {progress}
      <div className={`computed stack${progress ? ' stale' : ''}`}>
        {children((progress ? computed.previous : computed.value) as Value)}
      </div>
    </div>
  );
}
