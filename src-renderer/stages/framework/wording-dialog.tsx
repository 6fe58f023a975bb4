import { common } from '@shared/messages/common';
import { frameworkSteps, treeWords } from '@shared/messages/framework/framework';
import { levelName } from '@shared/messages/terms';
import type { Seat } from '@shared/study/framework/nudge';
import type { FrameworkNode } from '@shared/study/records/framework';
import type { NodeId } from '@shared/study/records/ids';
import { levelBelow, pathOf } from '@shared/study/tree';
import { addNode, rewordNode } from '@shared/study/tree-commands';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Dialog } from '../../ui/dialog';
import { TextField } from '../../ui/text-field';

/** Word a new node for this seat, or reword this one. */
export type WordingTask = { seat: Seat } | { node: FrameworkNode };

export function WordingDialog({
  task,
  onDone,
  onClose,
}: {
  task: WordingTask;
  onDone(id: NodeId): void;
  onClose(): void;
}): ReactNode {
  const nodes = useStudy((study) => study.nodes);
  const node = 'node' in task ? task.node : undefined;
  const [name, setName] = useState(node?.name ?? '');
  const [definition, setDefinition] = useState(node?.definition ?? '');
  const parent = 'seat' in task ? pathOf(nodes, task.seat.parentId).at(-1) : undefined;
  const level = levelName[node?.level ?? levelBelow(parent) ?? 'facet'];
  const adding = parent ? treeWords.addTo(level, parent.name) : treeWords.add(level);

  function submit(): void {
    const wording = { name, definition };
    if ('node' in task) run(frameworkSteps.reword, (edit) => rewordNode(edit, task.node.id, wording));
    else
      onDone(run(frameworkSteps.add, (edit) => addNode(edit, task.seat.parentId, wording, task.seat.index)));
  }

  return (
    <Dialog
      title={node ? treeWords.reword(level) : adding}
      onClose={onClose}
      submit={{ label: node ? common.save : common.add, run: submit }}
    >
      <TextField label={common.name} value={name} onChange={setName} autoFocus />
      <TextField label={common.definition} rows={3} value={definition} onChange={setDefinition} />
    </Dialog>
  );
}
