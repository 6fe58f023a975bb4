import { formKindOf } from '@shared/exchange/forms/kinds';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { pseudonymOf } from '@shared/study/people';
import type { PersonId } from '@shared/study/records/ids';
import type { AnswersOf, Response, Round, RoundKind } from '@shared/study/records/rounds';
import { useState, type ReactNode } from 'react';
import { AnswerList } from '../form/review';
import { useStudy } from '../state/session';
import { optionsOf, RadioGroup } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { useDate } from '../ui/language';
import { Facts } from '../ui/section';

interface Props {
  round: Round;
  personId: PersonId;
  answers: AnswersOf<RoundKind>;
  corrected?: Pick<Response, 'original' | 'corrections'>;
  onClose(): void;
}

/** One person's answers, as their form read them back. */
export function AnswersDialog({ round, personId, answers: counted, corrected, onClose }: Props): ReactNode {
  const date = useDate('minute');
  const [version, setVersion] = useState<keyof typeof roundMessages.version>('counted');
  const answers = (version === 'original' && corrected?.original) || counted;
  const study = useStudy();
  const questions = formKindOf(round.kind).questions(study, round, personId);
  return (
    <Dialog wide title={roundMessages.answersOf(pseudonymOf(study, personId))} onClose={onClose}>
      {corrected?.corrections && (
        <>
          <Facts facts={corrected.corrections.map(({ at, reason }) => [date(at), reason])} />
          <RadioGroup
            label={roundMessages.corrected}
            hideLabel
            layout="segments"
            options={optionsOf(roundMessages.version)}
            value={version}
            onChange={setVersion}
          />
        </>
      )}
      <div className="stack" tabIndex={0}>
        <AnswerList kind={round.kind} {...{ questions, answers }} />
      </div>
    </Dialog>
  );
}
