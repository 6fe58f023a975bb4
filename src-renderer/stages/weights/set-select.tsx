import { topSetName } from '@shared/messages/weights/weighting';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import type { FrozenNode } from '@shared/study/records/framework';
import type { NodeId } from '@shared/study/records/ids';
import { pathName } from '@shared/study/tree';
import type { ReactNode } from 'react';
import { Select } from '../../ui/choice';
import type { Text } from '../../ui/language';
import { setKey } from './use-weights';

export function setPath(nodes: readonly FrozenNode[], parentId: NodeId | null): Text {
  return parentId ? pathName(nodes, parentId) : topSetName;
}

interface Props {
  nodes: readonly FrozenNode[];
  sets: readonly { parentId: NodeId | null }[];
  value: NodeId | null;
  onChange(parentId: NodeId | null): void;
}

export function SetSelect({ nodes, sets, value, onChange }: Props): ReactNode {
  return (
    <Select
      label={words.set}
      options={sets.map(({ parentId }) => ({ value: setKey(parentId), label: setPath(nodes, parentId) }))}
      value={setKey(value)}
      onChange={(key) => onChange(sets.find(({ parentId }) => setKey(parentId) === key)?.parentId ?? null)}
    />
  );
}
