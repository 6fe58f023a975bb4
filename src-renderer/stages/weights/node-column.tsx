import { common } from '@shared/messages/common';
import type { FrozenNode } from '@shared/study/records/framework';
import type { Column } from '../../ui/data-table';

/** A table's first column: the tree in reading order, indented by level. */
export const nodeColumn: Column<FrozenNode> = {
  header: common.node,
  cell: ({ name, level }) => <span className={`weights-node at-${level}`}>{name}</span>,
};
