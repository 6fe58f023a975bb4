import { isStored } from '@shared/analysis/scorers/study-scores';
import { scorersScreen as text, scorerUndo } from '@shared/messages/scorers/scorers';
import { auditWorkbook } from '@shared/analysis/scorers/workbook';
import { withoutPeopleNames } from '@shared/study/scorers/settings';
import type { Audit } from '@shared/study/records/scorers';
import { useState, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { inWorker } from '../../state/computed';
import { saveFile } from '../../state/files';
import { getStudy } from '../../state/session';
import { useLanguage } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { SettingsDialog } from './settings-dialog';

export function AuditMenu({ audit, onAddScores }: { audit: Audit; onAddScores(): void }): ReactNode {
  const language = useLanguage();
  const [isEditing, setEditing] = useState(false);
  async function workbook(): Promise<Uint8Array> {
    const unnamed = withoutPeopleNames(audit);
    const results = await inWorker('scorers').resultsOf(unnamed);
    return inWorker('tables').writeXlsx(
      auditWorkbook(unnamed, results, language, getStudy().about.levelNames),
    );
  }
  return (
    <>
      <ActionMenu
        label={text.thisAudit}
        entries={[
          isStored(audit) && { label: text.addScores, onAction: onAddScores },
          isStored(audit) && { label: text.settings, onAction: () => setEditing(true) },
          { label: text.exportResults, onAction: () => void saveFile(audit.name, 'xlsx', workbook()) },
          isStored(audit) && {
            label: text.deleteAudit,
            danger: true,
            onAction: () => act(scorerUndo.remove, (edit) => edit.remove('audits', audit.id)),
          },
        ]}
      />
      {isEditing && <SettingsDialog audit={audit} onClose={() => setEditing(false)} />}
    </>
  );
}
