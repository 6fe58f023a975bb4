import { isStudyFile, type NamedFile } from '@shared/formats/file';
import { common } from '@shared/messages/common';
import { library } from '@shared/messages/app/library';
import type { Message } from '@shared/messages/message';
import type { Study } from '@shared/study/study';
import { useState, type ReactNode } from 'react';
import { inWorker } from '../../state/computed';
import { adoptStudy, openStudyFile } from '../../state/library';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { ErrorNotice, Notes } from '../../ui/notice';
import { Facts } from '../../ui/section';
import { useAttempt } from '../../ui/use-attempt';
import { DropArea, FileButton } from '../../workbench/file-picker';

const COUNTED = Object.keys(library.holds) as (keyof typeof library.holds)[];

/** A study file opens at once; anything that has to be interpreted is shown first. */
export function ImportStudyDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const { error, attempt } = useAttempt();
  const [found, setFound] = useState<{ study: Study; notes: Message[] } | null>(null);

  async function take(files: [NamedFile, ...NamedFile[]]): Promise<void> {
    if (files.length > 1 || !isStudyFile(files[0].name))
      return setFound(await inWorker('library').studyFromFiles(files));
    await openStudyFile(files[0]);
    onClose();
  }

  if (found) {
    const { study, notes } = found;
    return (
      <Dialog
        title={library.importTitle}
        onClose={onClose}
        submit={{ label: common.import, run: () => adoptStudy(study) }}
      >
        <strong>{study.about.name}</strong>
        <Facts
          facts={COUNTED.filter((name) => study[name].length > 0).map((name) => [
            library.holds[name],
            study[name].length,
          ])}
        />
        <Notes notes={notes} />
      </Dialog>
    );
  }
  return (
    <Dialog title={library.importTitle} onClose={onClose}>
      <DropArea text={library.dropStudy} multiple onFiles={take} />
      <div className="row">
        <p className="grow muted">{t(library.orFolder)}</p>
        <FileButton folder label={library.chooseFolder} onFiles={(files) => attempt(() => take(files))} />
      </div>
      <ErrorNotice error={error} />
    </Dialog>
  );
}
