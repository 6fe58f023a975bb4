import { common } from '@shared/messages/common';
import { treeWords } from '@shared/messages/framework/framework';
import { listOf } from '@shared/messages/message';
import { levelName, stageName } from '@shared/messages/terms';
import { byId, groupBy } from '@shared/study/lookup';
import type { FrameworkNode } from '@shared/study/records/framework';
import type { NodeId } from '@shared/study/records/ids';
import type { Code } from '@shared/study/records/transcripts';
import { inReadingOrder, LEVELS, pathOf } from '@shared/study/tree';
import type { ReactNode } from 'react';
import { DataTable } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { Badge } from '../../ui/notice';

export interface Graft {
  before: readonly FrameworkNode[];
  after: readonly FrameworkNode[];
  /** Those that are placed by it. */
  codes?: readonly Code[];
}

export function GraftPreview({ before, after, codes }: Graft): ReactNode {
  const t = useT();
  const old = byId(before);
  const isRedefined = ({ id, definition }: FrameworkNode): boolean =>
    old.has(id) && old.get(id)?.definition !== definition;
  const placed = groupBy(codes ?? [], ({ nodeId }) => nodeId);
  const namesOn = (id: NodeId): string[] => placed.get(id)?.map(({ name }) => name) ?? [];
  const changed = after.filter((node) => !old.has(node.id) || isRedefined(node) || placed.has(node.id));
  const touched = new Set(changed.flatMap(({ id }) => pathOf(after, id).map((node) => node.id)));
  return (
    <div className="stack tight">
      <p>{t(treeWords.willAdd(after.length - before.length, after.filter(isRedefined).length))}</p>
      <DataTable
        label={stageName.framework}
        maxHeight="18rem"
        rows={inReadingOrder(after).filter(({ id }) => touched.has(id))}
        rowKey={(_, index) => index}
        columns={[
          {
            header: common.node,
            cell: ({ name, level }) => (
              <div style={{ paddingLeft: `${LEVELS.indexOf(level) * 1.25}rem` }}>{name}</div>
            ),
          },
          { header: treeWords.level, cell: ({ level }) => t(levelName[level]) },
          codes
            ? { header: treeWords.codes, cell: ({ id }) => t(listOf(namesOn(id), 4)) }
            : { header: common.definition, cell: ({ definition }) => definition },
          before.length > 0 && {
            header: treeWords.change,
            cell: (node) =>
              (!old.has(node.id) || isRedefined(node)) && (
                <Badge tone="info" label={old.has(node.id) ? treeWords.redefined : treeWords.isNew} />
              ),
          },
        ]}
      />
    </div>
  );
}
