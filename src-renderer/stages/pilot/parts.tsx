import type { TreeRow } from '@shared/analysis/pilot/pilot-tables';
import type { Pilot } from '@shared/analysis/pilot/results';
import type { Measure, Reading } from '@shared/measures/measure';
import { fallsShort } from '@shared/measures/pilot';
import type { ReactNode } from 'react';
import { useFocus } from '../../state/route';
import { Button } from '../../ui/button';
import { Badge, Notice } from '../../ui/notice';

export interface TabProps {
  pilot: Pilot;
  /** An item's details are open beside it, so its tables keep only their main columns. */
  isNarrow: boolean;
}

export function Advice({ readings }: { readings: readonly Reading[] }): ReactNode {
  return (
    readings.length > 0 && (
      <div className="stack tight">
        {readings.map(({ label, tone }) => (
          <Notice key={label.en} tone={tone} text={label} />
        ))}
      </div>
    )
  );
}

/** A figure that misses its limit is marked. */
export function marked(measure: Measure, value: number | null | undefined, text: string): ReactNode {
  return fallsShort(measure, value ?? null) ? <Badge tone="warn" label={text} /> : text;
}

/** An item's name opens its details. */
export function ItemName({ row: { item }, text }: { row: TreeRow; text: string }): ReactNode {
  const [focus, setFocus] = useFocus();
  return item ? (
    <Button variant="link" label={text} onPress={() => setFocus(item.id === focus ? null : item.id)} />
  ) : (
    text
  );
}
