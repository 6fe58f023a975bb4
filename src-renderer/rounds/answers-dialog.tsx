import { formKindOf } from '@shared/exchange/forms/kinds';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { pseudonymOf } from '@shared/study/people';
import type { PersonId } from '@shared/study/records/ids';
import type { AnswersOf, Round, RoundKind } from '@shared/study/records/rounds';
import type { ReactNode } from 'react';
import { AnswerList } from '../form/review';
import { viewOf } from '../form/views';
import { useStudy } from '../state/session';
import { Dialog } from '../ui/dialog';

interface Props {
  round: Round;
  personId: PersonId;
  answers: AnswersOf<RoundKind>;
  onClose(): void;
}

/** One person's answers, as their form read them back. */
export function AnswersDialog({ round, personId, answers, onClose }: Props): ReactNode {
  const study = useStudy();
  const view = viewOf(round.kind);
  const questions = formKindOf(round.kind).questions(study, round, personId);
  return (
    <Dialog wide title={roundMessages.answersOf(pseudonymOf(study, personId))} onClose={onClose}>
      <div className="stack" tabIndex={0}>
        <AnswerList
          pages={view.pages(questions, answers)}
          answersOn={(page) => <view.Review {...{ questions, answers, page }} />}
        />
      </div>
    </Dialog>
  );
}
