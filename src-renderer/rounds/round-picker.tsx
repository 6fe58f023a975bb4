import { roundMessages } from '@shared/messages/rounds/rounds';
import type { RoundId } from '@shared/study/records/ids';
import type { Round } from '@shared/study/records/rounds';
import type { ReactNode } from 'react';
import { Select } from '../ui/choice';

interface Props {
  rounds: readonly Round[];
  value: RoundId | null;
  onChange(id: RoundId): void;
}

export function RoundPicker({ rounds, value, onChange }: Props): ReactNode {
  const options = rounds.map(({ id, name, closedAt }) => ({
    value: id,
    label: closedAt ? roundMessages.closedName(name) : name,
  }));
  return <Select label={roundMessages.round} hideLabel {...{ options, value, onChange }} />;
}
