import { textFile } from '@shared/formats/file';
import { pairwiseQuestionnaire } from '@shared/formats/weights/questionnaire';
import { listOf } from '@shared/messages/message';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import type { RoundId } from '@shared/study/records/ids';
import { roundsOf } from '@shared/study/rounds';
import { workloadOf } from '@shared/study/weights/pair-design';
import type { ReactNode } from 'react';
import { exportQuestionnaires } from '../../rounds/export-questionnaires';
import { RoundPicker } from '../../rounds/round-picker';
import { RoundTracker } from '../../rounds/round-tracker';
import { saveFile } from '../../state/files';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useLanguage, useT } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { EmptyState } from '../../ui/section';
import { waysIn, type Opens } from './dialogs';
import { setPath } from './set-select';

export function RoundsTab({ open }: Opens): ReactNode {
  const t = useT();
  const language = useLanguage();
  const rounds = roundsOf(useStudy(), 'pairwise');
  const [focus, setFocus] = useFocus<RoundId>();
  const round = rounds.find(({ id }) => id === focus) ?? rounds.at(-1);
  if (!round) {
    return (
      <EmptyState title={words.noRounds} text={words.emptyText}>
        <Button label={words.ask} onPress={() => open({ dialog: 'round' })} />
      </EmptyState>
    );
  }
  const saveQuestionnaire = (): void =>
    void saveFile(round.name, 'txt', textFile(round.name, pairwiseQuestionnaire(round, language)).bytes);
  return (
    <>
      <div className="row">
        <RoundPicker rounds={rounds} value={round.id} onChange={setFocus} />
        <span>{t(words.workload(workloadOf(round.sets)))}</span>
      </div>
      <p className="muted small">
        {t(
          listOf(
            round.sets.map(({ parentId }) => setPath(round.snapshot, parentId)),
            5,
          ),
        )}
      </p>
      <RoundTracker
        key={round.id}
        round={round}
        actions={
          <ActionMenu
            label={roundMessages.otherWays}
            entries={[
              ...waysIn(open, round),
              exportQuestionnaires(round, language),
              { label: words.questionnaire, onAction: saveQuestionnaire },
            ]}
          />
        }
        personActions={({ pseudonym }) => (
          <Button
            compact
            variant="quiet"
            label={words.type}
            onPress={() => open({ dialog: 'type', round, expert: pseudonym })}
          />
        )}
      />
    </>
  );
}
