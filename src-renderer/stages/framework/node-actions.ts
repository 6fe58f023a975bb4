import { common } from '@shared/messages/common';
import { frameworkSteps, treeWords } from '@shared/messages/framework/framework';
import { levelName } from '@shared/messages/terms';
import { nudged, seatBeside, type Direction, type Seat } from '@shared/study/framework/nudge';
import type { FrameworkNode } from '@shared/study/records/framework';
import type { NodeId } from '@shared/study/records/ids';
import { childrenOf, levelBelow } from '@shared/study/tree';
import { moveNode, removeNode } from '@shared/study/tree-commands';
import { act } from '../../state/commands';
import type { Text } from '../../ui/language';
import type { MenuEntry } from '../../ui/menu';
import type { WordingTask } from './wording-dialog';

export interface TreeHandlers {
  onSelect(id: NodeId | null): void;
  onWording(task: WordingTask): void;
}

export function moveTo(id: NodeId, { parentId, index }: Seat): void {
  act(frameworkSteps.move, (edit) => moveNode(edit, id, parentId, index));
}

/** What can be done to a node, each with its key, for its menu and the keyboard alike. */
export function actionsOn(
  nodes: readonly FrameworkNode[],
  node: FrameworkNode,
  { onSelect, onWording }: TreeHandlers,
): (MenuEntry & { keys: string })[] {
  const childLevel = levelBelow(node);
  const nudge = (direction: Direction, label: Text, keys: string): MenuEntry & { keys: string } => {
    const seat = nudged(nodes, node, direction);
    return { label, keys, isDisabled: !seat, onAction: () => seat && moveTo(node.id, seat) };
  };
  function remove(): void {
    const siblings = childrenOf(nodes, node.parentId);
    const index = siblings.indexOf(node);
    act(frameworkSteps.remove, (edit) => removeNode(edit, node.id));
    onSelect((siblings[index + 1] ?? siblings[index - 1])?.id ?? node.parentId);
  }
  return [
    ...(childLevel
      ? [
          {
            label: treeWords.add(levelName[childLevel]),
            keys: 'Shift+Enter',
            onAction: () => onWording({ seat: { parentId: node.id, index: Infinity } }),
          },
        ]
      : []),
    {
      label: treeWords.addAfter(levelName[node.level]),
      keys: 'Enter',
      onAction: () => onWording({ seat: seatBeside(nodes, node, 'after') }),
    },
    { label: common.rename, keys: 'F2', onAction: () => onWording({ node }) },
    nudge('up', treeWords.moveUp, 'Alt+ArrowUp'),
    nudge('down', treeWords.moveDown, 'Alt+ArrowDown'),
    nudge('out', treeWords.moveOut, 'Alt+ArrowLeft'),
    nudge('in', treeWords.moveIn, 'Alt+ArrowRight'),
    { label: common.delete, keys: 'Delete', danger: true, onAction: remove },
  ];
}
