import { questionnaireSheets } from '@shared/formats/ratings/questionnaire';
import { questionnaireMessages as words } from '@shared/messages/rating-import';
import { pseudonymOf } from '@shared/study/people';
import type { RatingRound } from '@shared/study/records/rating-round';
import { useState, type ReactNode } from 'react';
import { RoundTracker } from '../../rounds/round-tracker';
import { inWorker } from '../../state/computed';
import { saveFile } from '../../state/files';
import { getStudy } from '../../state/session';
import { useLanguage } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { ImportDialog } from './import-dialog';
import { QuestionnairesDialog } from './questionnaires-dialog';

export function ResponsesTab({ round }: { round: RatingRound }): ReactNode {
  const language = useLanguage();
  const [dialog, setDialog] = useState<'table' | 'questionnaires' | null>(null);

  function exportQuestionnaires(): void {
    const study = getStudy();
    const books = round.panel.map((id) => ({
      name: `${pseudonymOf(study, id)} - ${round.name}`,
      sheets: questionnaireSheets(study, round, id, language),
    }));
    void saveFile(words.fileName(round.name)[language], 'zip', inWorker('ratings').zipOfWorkbooks(books));
  }

  return (
    <>
      <RoundTracker
        round={round}
        actions={
          <ActionMenu
            label={words.menu}
            entries={[
              {
                label: words.exportAll,
                isDisabled: round.panel.length === 0,
                onAction: exportQuestionnaires,
              },
              { label: words.addReturned, onAction: () => setDialog('questionnaires') },
              { label: words.importHere, onAction: () => setDialog('table') },
            ]}
          />
        }
      />
      {dialog === 'table' && <ImportDialog round={round} onClose={() => setDialog(null)} />}
      {dialog === 'questionnaires' && <QuestionnairesDialog round={round} onClose={() => setDialog(null)} />}
    </>
  );
}
