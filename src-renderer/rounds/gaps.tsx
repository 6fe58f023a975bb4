import { formKindOf } from '@shared/exchange/forms/kinds';
import { roundMessages } from '@shared/messages/rounds/rounds';
import type { PersonId } from '@shared/study/records/ids';
import type { AnswersOf, Round, RoundKind } from '@shared/study/records/rounds';
import { useMemo, type ReactNode } from 'react';
import { progressOver } from '../form/form-view';
import { viewOf } from '../form/views';
import { getStudy } from '../state/session';
import { Badge } from '../ui/notice';

interface Props {
  round: Round;
  personId: PersonId;
  answers: AnswersOf<RoundKind>;
}

/** How many questions are answered, counted as the form counts them. Shows nothing where all are. */
export function Gaps({ round, personId, answers }: Props): ReactNode {
  const pages = useMemo(
    () => viewOf(round.kind).pages(formKindOf(round.kind).questions(getStudy(), round, personId), answers),
    [round, personId, answers],
  );
  const { done, total } = progressOver(pages);
  return done < total && <Badge tone="warn" label={roundMessages.given(done, total)} />;
}
