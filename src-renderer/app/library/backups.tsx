import type { Backup } from '@shared/host/host';
import { library } from '@shared/messages/app/library';
import { useState, type ReactNode } from 'react';
import { useComputed } from '../../state/computed';
import { host } from '../../state/host';
import { eraseStudy, restoreBackup } from '../../state/library';
import { Button } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { useDate, useT } from '../../ui/language';
import { RowMenu } from '../../ui/menu';
import { Badge, ErrorNotice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { useAttempt, type Attempt } from '../../ui/use-attempt';

function RestoreButton({ backup, restoring }: { backup: Backup; restoring: Attempt }): ReactNode {
  return (
    <Button
      compact
      label={library.restore}
      isDisabled={restoring.busy}
      onPress={() => void restoring.attempt(() => restoreBackup(backup))}
    />
  );
}

export function BackupsDialog({
  id,
  name,
  onClose,
}: {
  id: string;
  name: string;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const date = useDate('minute');
  const restoring = useAttempt();
  const listed = useComputed(() => host.listBackups(), []);
  const backups = listed.value?.filter(({ studyId }) => studyId === id) ?? [];
  return (
    <Dialog title={library.backupsOf(name)} onClose={onClose}>
      {listed.value && (
        <p className="muted">{t(backups.length > 0 ? library.restoreLead : library.noBackups)}</p>
      )}
      <ErrorNotice error={listed.error ?? restoring.error} />
      {backups.length > 0 && (
        <DataTable
          label={library.backupsOf(name)}
          rows={backups}
          rowKey={({ backupId }) => backupId}
          columns={[
            {
              header: library.backedUpAt,
              cell: ({ savedAt, endsLine }) => (
                <>
                  {date(savedAt)} {endsLine && <Badge label={library.endsLine} />}
                </>
              ),
            },
            {
              header: library.size,
              numeric: true,
              cell: ({ byteLength }) => `${Math.ceil(byteLength / 1000)} kB`,
            },
          ]}
          actions={(backup) => <RestoreButton {...{ backup, restoring }} />}
        />
      )}
    </Dialog>
  );
}

/** Studies with backups, newest first, but no working copy here. */
export function BackedUpStudies({
  studies,
  onChange,
}: {
  studies: readonly Backup[][];
  onChange(): void;
}): ReactNode {
  const t = useT();
  const date = useDate('minute');
  const restoring = useAttempt();
  const rows = studies.map((backups) => ({ latest: backups[0] as Backup, backups }));
  const [dialog, setDialog] = useState<({ kind: 'backups' | 'erase' } & (typeof rows)[number]) | null>(null);
  const close = (): void => setDialog(null);
  return (
    <Section title={library.onlyInBackups} lead={library.onlyInBackupsLead}>
      <ErrorNotice error={restoring.error} />
      <DataTable
        label={library.onlyInBackups}
        rows={rows}
        rowKey={({ latest }) => latest.studyId}
        columns={[
          { header: library.study, cell: ({ latest }) => latest.studyName },
          { header: library.backedUpAt, numeric: true, cell: ({ latest }) => date(latest.savedAt) },
        ]}
        actions={(row) => (
          <span className="row end">
            <RestoreButton backup={row.latest} restoring={restoring} />
            <RowMenu
              name={row.latest.studyName}
              entries={[
                {
                  label: library.earlierVersions,
                  onAction: () => setDialog({ kind: 'backups', ...row }),
                },
                {
                  label: library.erase,
                  danger: true,
                  onAction: () => setDialog({ kind: 'erase', ...row }),
                },
              ]}
            />
          </span>
        )}
      />
      {dialog?.kind === 'backups' && (
        <BackupsDialog id={dialog.latest.studyId} name={dialog.latest.studyName} onClose={close} />
      )}
      {dialog?.kind === 'erase' && (
        <Dialog
          title={library.erase}
          onClose={close}
          submit={{
            label: library.erase,
            danger: true,
            run: () => eraseStudy(dialog.latest.studyId).then(onChange),
          }}
        >
          <p>{t(library.eraseWarning(dialog.latest.studyName, dialog.backups.length))}</p>
        </Dialog>
      )}
    </Section>
  );
}
