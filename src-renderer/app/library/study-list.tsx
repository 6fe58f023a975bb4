import type { Backup } from '@shared/host/host';
import { common } from '@shared/messages/common';
import { frame, languageName } from '@shared/messages/app/frame';
import { library } from '@shared/messages/app/library';
import { groupBy } from '@shared/study/lookup';
import { BookOpen, FolderOpen, Plus, Settings } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { announce } from '../../state/announcements';
import { useComputed } from '../../state/computed';
import { host } from '../../state/host';
import {
  deleteStudy,
  listWorkingCopies,
  openSampleStudy,
  renameClosedStudy,
  saveStudyFile,
  type WorkingCopy,
} from '../../state/library';
import { usePreferences } from '../../state/preferences';
import { hrefOf } from '../../state/route';
import { save } from '../../state/saving';
import { Button, IconButton } from '../../ui/button';
import { optionsOf, RadioGroup } from '../../ui/choice';
import { DataTable } from '../../ui/data-table';
import { PromptDialog } from '../../ui/dialog';
import { useDate, useLanguage, useT } from '../../ui/language';
import { RowMenu } from '../../ui/menu';
import { ErrorNotice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { Section } from '../../ui/section';
import { useAttempt } from '../../ui/use-attempt';
import { showDialog } from '../open-dialog';
import mark from '../mark.svg';
import { BackedUpStudies, BackupsDialog } from './backups';

export function StudyList(): ReactNode {
  const t = useT();
  const date = useDate('minute');
  const { error, busy, attempt } = useAttempt();
  const [dialog, setDialog] = useState<{ kind: 'rename' | 'backups'; copy: WorkingCopy } | null>(null);
  const listed = useComputed(() => save().then(listWorkingCopies), []);
  const kept = useComputed(() => host.listBackups(), []);
  const copies = listed.previous;
  const backups = groupBy(kept.previous ?? [], (backup: Backup) => backup.studyId);
  const orphans = [...backups]
    .filter(([id]) => copies?.every((copy) => copy.id !== id))
    .map(([, each]) => each);

  function refresh(): void {
    listed.retry();
    kept.retry();
  }

  async function remove({ id, about }: WorkingCopy): Promise<void> {
    await deleteStudy(id);
    announce(library.deleted(about.name));
    refresh();
  }

  const menuOf = (copy: WorkingCopy): ReactNode => (
    <RowMenu
      name={copy.about.name}
      entries={[
        { label: common.rename, onAction: () => setDialog({ kind: 'rename', copy }) },
        { label: frame.saveToFile, onAction: () => void attempt(() => saveStudyFile(copy.about)) },
        {
          label: library.earlierVersions,
          onAction: () => setDialog({ kind: 'backups', copy }),
        },
        { label: common.delete, danger: true, onAction: () => void attempt(() => remove(copy)) },
      ]}
    />
  );

  return (
    <main className="library stack loose">
      <div className="library-settings row">
        <RadioGroup
          label={frame.language}
          hideLabel
          layout="segments"
          options={optionsOf(languageName)}
          value={useLanguage()}
          onChange={(language) => usePreferences.setState({ language })}
        />
        <IconButton icon={Settings} label={frame.settings} onPress={() => showDialog('settings')} />
      </div>
      <div className="stack">
        <h1 className="row">
          <img src={mark} alt="" width={40} height={40} />
          Facetwork
        </h1>
        <p className="library-tagline">
          {t(library.tagline)}
          <br />
          <span className="muted">{t(library.privacy)}</span>
        </p>
        <div className="row">
          <Button variant="primary" icon={Plus} label={library.newStudy} onPress={() => showDialog('new')} />
          <Button
            icon={BookOpen}
            label={library.openSample}
            isDisabled={busy}
            onPress={() => void attempt(openSampleStudy)}
          />
          <Button icon={FolderOpen} label={common.import} onPress={() => showDialog('open')} />
          {busy && <Progress />}
        </div>
        <ErrorNotice error={error ?? listed.error ?? kept.error} />
      </div>
      <Section title={library.recent}>
        {copies?.length === 0 && <p className="muted">{t(library.noStudies)}</p>}
        {!!copies?.length && (
          <DataTable
            label={library.recent}
            rows={copies}
            rowKey={({ id }) => id}
            columns={[
              {
                header: library.study,
                cell: ({ id, about }) => <a href={hrefOf({ stage: 'overview' }, id)}>{about.name}</a>,
              },
              { header: library.changed, numeric: true, cell: ({ changedAt }) => date(changedAt) },
            ]}
            actions={menuOf}
          />
        )}
      </Section>
      {orphans.length > 0 && <BackedUpStudies studies={orphans} onChange={refresh} />}
      {dialog?.kind === 'rename' && (
        <PromptDialog
          title={library.renameStudy}
          label={library.studyName}
          initial={dialog.copy.about.name}
          submitLabel={common.rename}
          onSubmit={(name) => renameClosedStudy(dialog.copy, name).then(refresh)}
          onClose={() => setDialog(null)}
        />
      )}
      {dialog?.kind === 'backups' && (
        <BackupsDialog name={dialog.copy.about.name} id={dialog.copy.id} onClose={() => setDialog(null)} />
      )}
    </main>
  );
}
