import { ratingImportMessages } from '@shared/messages/ratings/rating-import';
import { roundMessages } from '@shared/messages/rounds/rounds';
import type { RatingRound } from '@shared/study/records/rating-round';
import { useState, type ReactNode } from 'react';
import { exportQuestionnaires } from '../../rounds/export-questionnaires';
import { RoundTracker } from '../../rounds/round-tracker';
import { useLanguage } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { ImportDialog } from './import-dialog';

export function ResponsesTab({ round }: { round: RatingRound }): ReactNode {
  const language = useLanguage();
  const [isImporting, setIsImporting] = useState(false);
  const entries = [
    exportQuestionnaires(round, language),
    { label: ratingImportMessages.importHere, onAction: () => setIsImporting(true) },
  ];
  return (
    <>
      <RoundTracker
        round={round}
        actions={<ActionMenu label={roundMessages.otherWays} entries={entries} />}
      />
      {isImporting && <ImportDialog into={round} onClose={() => setIsImporting(false)} />}
    </>
  );
}
