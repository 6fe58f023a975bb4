import { changeLogTable, definitionsOf, LOG_DETAILS } from '@shared/analysis/focus-group/change-log-table';
import { withoutColumns } from '@shared/measures/table';
import { common } from '@shared/messages/common';
import { focusMessages } from '@shared/messages/focus-group/focus-group';
import { changeLog, type ChangeLogEntry } from '@shared/study/focus-group/change-log';
import { restateReason } from '@shared/study/focus-group/decide';
import { groupBy } from '@shared/study/lookup';
import type { Decision } from '@shared/study/records/focus-group';
import { Download, Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { saveTable } from '../../state/files';
import { useStudy } from '../../state/session';
import { Button, IconButton } from '../../ui/button';
import { PromptDialog } from '../../ui/dialog';
import { useDate, useT } from '../../ui/language';
import { EmptyState, Section } from '../../ui/section';
import { ResultTableView } from '../../workbench/result-table';

function WhatChanged({ decision, summary }: ChangeLogEntry): ReactNode {
  const t = useT();
  const [before, after] = [definitionsOf(decision.before), definitionsOf(decision.after)];
  return (
    <>
      {t(summary)}
      {before !== after && (
        <div className="log-definitions muted small prose">
          {before && <del>{before}</del>}
          {after && <ins>{after}</ins>}
        </div>
      )}
    </>
  );
}

export function ChangeLogTab(): ReactNode {
  const t = useT();
  const date = useDate();
  const log = changeLog(useStudy());
  const [editing, setEditing] = useState<Decision | null>(null);
  if (log.length === 0)
    return <EmptyState title={focusMessages.noDecisions} text={focusMessages.noDecisionsText} />;

  const exportLog = (): void => saveTable(changeLogTable(log), t(focusMessages.tabs.log));
  return (
    <>
      {[...groupBy(log, ({ meeting }) => meeting)].map(([meeting, entries], index) => (
        <Section
          key={meeting.id}
          title={meeting.name}
          lead={`${date(meeting.heldAt)} · ${t(focusMessages.attended(entries[0]?.attendees ?? []))}`}
          actions={
            index === 0 && <Button icon={Download} label={focusMessages.exportLog} onPress={exportLog} />
          }
        >
          <ResultTableView
            label={meeting.name}
            table={withoutColumns(changeLogTable(entries), [...LOG_DETAILS, 'number', 'meeting'])}
            rowKey={({ decision }) => decision.id}
            decorate={{
              decision: (entry) => <WhatChanged {...entry} />,
              reason: (_, text) => <p className="prose">{text}</p>,
            }}
            actions={({ decision }) => (
              <IconButton
                compact
                icon={Pencil}
                label={focusMessages.editReason}
                onPress={() => setEditing(decision)}
              />
            )}
          />
        </Section>
      ))}
      {editing && (
        <PromptDialog
          title={focusMessages.editReason}
          label={common.reason}
          rows={3}
          initial={editing.reason}
          submitLabel={common.save}
          onSubmit={(reason) =>
            run(focusMessages.did.restate, (edit) => restateReason(edit, editing.id, reason))
          }
          onClose={() => setEditing(null)}
        />
      )}
    </>
  );
}
