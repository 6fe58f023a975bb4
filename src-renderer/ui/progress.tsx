import { common } from '@shared/messages/common';
import type { ReactNode } from 'react';
import { Label, ProgressBar } from 'react-aria-components';
import { Button } from './button';
import { useT, type Text } from './language';

/** `done` runs from 0 to 1; without it the bar only shows that work is going on. */
export function Progress({
  label = common.working,
  done,
  onCancel,
}: {
  label?: Text;
  done?: number | null;
  onCancel?(): void;
}): ReactNode {
  const t = useT();
  return (
    <div className="row">
      <ProgressBar className="progress" isIndeterminate={done == null} value={done ?? 0} maxValue={1}>
        <Label>{t(label)}</Label>
        <div className="progress-track">
          <div
            className={`progress-fill${done == null ? ' unknown' : ''}`}
            style={done == null ? undefined : { width: `${done * 100}%` }}
          />
        </div>
      </ProgressBar>
      {onCancel && <Button label={common.cancel} variant="quiet" compact onPress={onCancel} />}
    </div>
  );
}
