import { scoringTableWords as terms } from '@shared/messages/scoring/scoring';
import { scoringWords as words } from '@shared/messages/scoring/scoring-stage';
import type { CaseRow } from '@shared/study/records/scoring';
import { leavesOf, removeCases, rowKey, scoringOf } from '@shared/study/scoring/cases';
import { Trash2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button, IconButton } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { CaseDialog } from './case-dialog';

const remove = (isRemoved: (row: CaseRow) => boolean): void =>
  void act(words.did.remove, (edit) => removeCases(edit, isRemoved));

export function ValuesTab(): ReactNode {
  const { rows, leafIds } = useStudy(scoringOf);
  const columns = leavesOf(useStudy(({ nodes }) => nodes)).map(({ id }) => leafIds.indexOf(id));
  const [editing, setEditing] = useState<number | null>(null);
  const filled = ({ values }: CaseRow): number => columns.filter((column) => values[column] != null).length;
  return (
    <>
      <DataTable<CaseRow>
        label={words.tabs.values}
        rows={rows}
        rowKey={rowKey}
        pageSize={50}
        onSelect={(row) => setEditing(rows.indexOf(row))}
        columns={[
          { header: terms.case, cell: ({ name }) => name, sortBy: ({ name }) => name },
          rows.some(({ rater }) => rater) && {
            header: terms.rater,
            cell: ({ rater }) => rater,
            sortBy: ({ rater }) => rater,
          },
          {
            header: words.filled,
            numeric: true,
            cell: (row) => `${filled(row)} / ${columns.length}`,
            sortBy: filled,
          },
        ]}
        actions={(row) => (
          <IconButton
            compact
            icon={Trash2}
            label={words.removeRow([row.name, row.rater].filter(Boolean).join(', '))}
            onPress={() => remove((other) => other === row)}
          />
        )}
      />
      <div className="row">
        <Button variant="quiet" label={words.removeAll} onPress={() => remove(() => true)} />
      </div>
      {editing !== null && <CaseDialog place={editing} onClose={() => setEditing(null)} />}
    </>
  );
}
