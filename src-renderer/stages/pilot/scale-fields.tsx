import { collectWords as words } from '@shared/messages/pilot/pilot-screen';
import type { PilotScale } from '@shared/study/records/pilot';
import { useState, type ReactNode } from 'react';
import { NumberField, TextField } from '../../ui/text-field';

interface Props {
  scale: PilotScale;
  onChange(scale: PilotScale): void;
}

export function ScaleFields({ scale, onChange }: Props): ReactNode {
  // Kept as typed, so that a new line stays while the next label is written.
  const [typed, setTyped] = useState(scale.labels.join('\n'));
  function type(text: string): void {
    setTyped(text);
    const lines = text.trim() === '' ? [] : text.trim().split('\n');
    onChange({ ...scale, labels: lines.map((line) => line.trim()) });
  }
  return (
    <>
      <div className="row fields">
        {(['low', 'high'] as const).map((end) => (
          <NumberField
            key={end}
            label={words[end]}
            decimals={2}
            value={scale[end]}
            onChange={(value) => onChange({ ...scale, [end]: value })}
          />
        ))}
      </div>
      <TextField label={words.labels} hint={words.labelsHint} rows={2} value={typed} onChange={type} />
    </>
  );
}
