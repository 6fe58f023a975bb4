import { publishWords, releaseWords as words } from '@shared/messages/publish/publish-stage';
import { addRelease } from '@shared/study/publish/releases';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { inWorker, useComputed } from '../../state/computed';
import { navigate } from '../../state/route';
import { useStudy } from '../../state/session';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { Notes, Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { ComputedView } from '../../workbench/computed-view';

export function ReleaseDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const study = useStudy();
  const [name, setName] = useState(`${study.releases.length + 1}.0`);
  const computed = useComputed(
    (control) => inWorker('publish', control).draft({ ...study, releases: [] }),
    [study],
  );
  const draft = computed.value;

  function release(): void {
    if (!draft) return;
    run(words.undoAdd, (edit) => addRelease(edit, name, draft));
    navigate({ stage: 'publish', tab: 'releases' });
  }

  return (
    <Dialog
      title={words.make}
      onClose={onClose}
      submit={{ label: words.submit, run: release, isDisabled: !draft }}
    >
      <p className="muted">{t(words.what)}</p>
      <TextField label={words.name} value={name} onChange={setName} autoFocus />
      <ComputedView of={computed} label={publishWords.computing}>
        {({ warnings }) => (
          <>
            <Notice
              tone={warnings.length > 0 ? 'warn' : 'good'}
              text={warnings.length > 0 ? words.withWarnings : words.clean}
            />
            <Notes notes={warnings} />
          </>
        )}
      </ComputedView>
    </Dialog>
  );
}
