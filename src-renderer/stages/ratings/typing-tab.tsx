import {
  gridRows,
  pastedBlock,
  recordTyped,
  typedAnswers,
  type TypedAnswers,
} from '@shared/formats/ratings/typed-grid';
import { common } from '@shared/messages/common';
import type { Message } from '@shared/messages/message';
import { typingMessages as words } from '@shared/messages/ratings/rating-import';
import { resultMessages } from '@shared/messages/ratings/rating-results';
import { ratingStageMessages } from '@shared/messages/ratings/rating-stage';
import { authorityLabels, authorityName } from '@shared/messages/ratings/rating-terms';
import { reasonOf } from '@shared/messages/refusal';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { pseudonymOf } from '@shared/study/people';
import { criterionNameIn, pointLabel, pointsOf, scaleFor } from '@shared/study/ratings/scale';
import type { Criterion, RatingRound } from '@shared/study/records/rating-round';
import { isOwnResponse, responseOf } from '@shared/study/rounds';
import { useCallback, useState, type ReactNode } from 'react';
import { ReviseRoundDialog } from '../../rounds/revise-round-dialog';
import { run } from '../../state/commands';
import { getStudy, useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { PromptDialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { ErrorNotice, Notice } from '../../ui/notice';
import { Facts } from '../../ui/section';
import { GridCell } from './grid-cell';

function Legend({ round, criterion }: { round: RatingRound; criterion: Criterion }): ReactNode {
  const t = useT();
  const scale = scaleFor(round, criterion);
  const numbered = (labels: readonly Message[], first = 1): string =>
    labels.map((label, step) => `${first + step} ${t(label)}`.trim()).join(' · ');
  const ratings = [
    criterionNameIn(round, criterion),
    numbered(
      pointsOf(scale).map((point) => pointLabel(scale, criterion, point)),
      scale.low,
    ),
  ] as const;
  const authority = [
    [words.grounds, numbered(authorityLabels.practice)],
    [authorityName.familiarity, numbered(authorityLabels.familiarity)],
  ] as const;
  return <Facts facts={[ratings, ...(round.asksAuthority ? authority : [])]} />;
}

export function TypingTab({ round, criterion }: { round: RatingRound; criterion: Criterion }): ReactNode {
  const t = useT();
  const study = useStudy();
  const [error, setError] = useState<Message | null>(null);
  const [isInviting, setIsInviting] = useState(false);
  const [correction, setCorrection] = useState<{ typed: TypedAnswers[]; names: string[] } | null>(null);
  // Corrections come in runs.
  const [lastReason, setLastReason] = useState('');
  const experts = round.panel.map((id) => ({
    id,
    name: pseudonymOf(study, id),
    response: responseOf(study, round, id),
  }));

  const onEnter = useCallback(
    (row: number, column: number, text: string): boolean => {
      try {
        const now = getStudy();
        const typed = typedAnswers(now, round, criterion, { row, column }, pastedBlock(text));
        const names = typed
          .filter(({ personId }) => isOwnResponse(responseOf(now, round, personId)))
          .map(({ personId }) => pseudonymOf(now, personId));
        if (names.length > 0) setCorrection({ typed, names });
        else run(ratingStageMessages.did.type, (edit) => recordTyped(edit, round, typed));
        setError(null);
        return true;
      } catch (thrown) {
        setError(reasonOf(thrown));
        return false;
      }
    },
    [round, criterion],
  );

  return (
    <>
      <div className="row spread">
        <p className="muted prose grow">{t(experts.length > 0 ? words.lead : words.nobody)}</p>
        <Button label={roundMessages.invite} onPress={() => setIsInviting(true)} />
      </div>
      {round.closedAt && <Notice text={words.closed} />}
      {experts.length > 0 && (
        <>
          <Legend {...{ round, criterion }} />
          <div className="table-scroll rating-grid">
            <table className="table">
              <caption className="visually-hidden">{t(words.title)}</caption>
              <thead>
                <tr>
                  <th scope="col">{t(resultMessages.item)}</th>
                  {experts.map(({ id, name }) => (
                    <th key={id} scope="col">
                      {name}
                    </th>
                  ))}
                </tr>
              </thead>
              <tbody>
                {gridRows(round, criterion).map(({ label, shown }, row) => (
                  <tr key={row} className={row === round.items.length ? 'rating-grid-break' : undefined}>
                    <th scope="row">{t(label)}</th>
                    {experts.map(({ id, name, response }, column) => (
                      <td key={id} className={isOwnResponse(response) ? 'rating-grid-own' : undefined}>
                        <GridCell
                          {...{ row, column, onEnter }}
                          label={`${t(label)}, ${name}`}
                          value={response ? shown(response.answers) : ''}
                          readOnly={round.closedAt !== null}
                        />
                      </td>
                    ))}
                  </tr>
                ))}
              </tbody>
            </table>
          </div>
          <div className="rating-grid-error">
            <ErrorNotice error={error} />
          </div>
          {experts.some(({ response }) => isOwnResponse(response)) && (
            <p className="muted small">{t(words.ownEntries)}</p>
          )}
        </>
      )}
      {correction && (
        <PromptDialog
          title={roundMessages.correct}
          label={common.reason}
          hint={roundMessages.correctLead(correction.names)}
          initial={lastReason}
          submitLabel={common.save}
          onSubmit={(reason) => {
            run(roundMessages.did.correct, (edit) => recordTyped(edit, round, correction.typed, reason));
            setLastReason(reason);
          }}
          onClose={() => setCorrection(null)}
        />
      )}
      {isInviting && <ReviseRoundDialog round={round} onClose={() => setIsInviting(false)} />}
    </>
  );
}
