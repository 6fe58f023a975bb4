import { agreementUndo, resultWords as words } from '@shared/messages/agreement/agreement-stage';
import { common } from '@shared/messages/common';
import type { Edit } from '@shared/study/edit';
import type { AgreementRunId } from '@shared/study/records/ids';
import { useState, type ReactNode } from 'react';
import { announce } from '../../state/announcements';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { PromptDialog } from '../../ui/dialog';
import { useT } from '../../ui/language';

export function KeepRunButton({ keep }: { keep(edit: Edit, name: string): AgreementRunId }): ReactNode {
  const t = useT();
  const kept = useStudy((study) => study.agreementRuns.length);
  const [isAsking, setAsking] = useState(false);
  const onSubmit = (name: string): void =>
    announce(words.kept(run(agreementUndo.keep, (edit) => edit.get('agreementRuns', keep(edit, name)).name)));
  return (
    <>
      <Button label={words.keep} variant="primary" onPress={() => setAsking(true)} />
      {isAsking && (
        <PromptDialog
          title={words.keep}
          label={common.name}
          hint={words.keepHint}
          initial={t(words.runName(kept + 1))}
          submitLabel={common.save}
          onSubmit={onSubmit}
          onClose={() => setAsking(false)}
        />
      )}
    </>
  );
}
