import type { ReactNode } from 'react';
import { Select } from '../../ui/choice';
import type { Text } from '../../ui/language';
import { chosenOf, namesAsOptions } from './audit-view';

export type Pair = [string, string];

/** Two different scorers: those chosen, as far as they are on offer. */
export function pairOf(scorers: readonly string[], choice: Pair | undefined): Pair {
  const first = chosenOf(scorers, choice?.[0]);
  const others = scorers.filter((scorer) => scorer !== first);
  return [first, chosenOf(others, choice?.[1])];
}

interface Props {
  labels: [Text, Text];
  scorers: readonly string[];
  value: Pair;
  onChange(pair: Pair): void;
}

/** Choosing the scorer that is on the other side swaps the two. */
export function PairPicker({ labels, scorers, value: [first, second], onChange }: Props): ReactNode {
  const options = namesAsOptions(scorers);
  return (
    <>
      <Select
        label={labels[0]}
        options={options}
        value={first}
        onChange={(id) => onChange([id, id === second ? first : second])}
      />
      <Select
        label={labels[1]}
        options={options}
        value={second}
        onChange={(id) => onChange([id === first ? second : first, id])}
      />
    </>
  );
}
