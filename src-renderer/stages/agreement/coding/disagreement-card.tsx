import type { Disagreement } from '@shared/analysis/agreement/disagreements';
import { agreementUndo, disagreementWords as words } from '@shared/messages/agreement/agreement-stage';
import { common } from '@shared/messages/common';
import { listOf } from '@shared/messages/message';
import { adjudicate, reopenDisagreement } from '@shared/study/agreement/adjudicate';
import { codeNamer } from '@shared/study/codebook/code-names';
import { currentCodes } from '@shared/study/codes';
import { sheetOf } from '@shared/study/transcripts/sheets';
import { byId } from '@shared/study/lookup';
import { pseudonymOf } from '@shared/study/people';
import type { Adjudication } from '@shared/study/records/agreement';
import type { PersonId } from '@shared/study/records/ids';
import { piecesOf } from '@shared/text/pieces';
import { contextOf } from '@shared/text/search';
import { overlaps, quoteOf, type Span } from '@shared/text/spans';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../../state/commands';
import { useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { useT } from '../../../ui/language';
import { Badge, ErrorNotice } from '../../../ui/notice';
import { TextField } from '../../../ui/text-field';
import { useAttempt } from '../../../ui/use-attempt';
import { toPassage } from '../../../workbench/passage-link';
import { StageLink } from '../../../workbench/stage-link';

const CONTEXT = 60;

/** The passage with these spans marked, and a little of its own line on either side. */
function Passage({ text, span, marked }: { text: string; span: Span; marked: readonly Span[] }): ReactNode {
  const { before, after } = contextOf(text, span, CONTEXT);
  return (
    <blockquote className="quote" tabIndex={0}>
      <span className="muted">{before}</span>
      {piecesOf(span, marked).map((piece) => {
        const Tag = piece.marks.length > 0 ? 'mark' : 'span';
        return <Tag key={piece.start}>{quoteOf(text, piece)}</Tag>;
      })}
      <span className="muted">{after}</span>
    </blockquote>
  );
}

function Decided({ ruling }: { ruling: Adjudication }): ReactNode {
  return (
    <div className="row">
      <Badge tone="good" label={ruling.applies ? words.ruledIn : words.ruledOut} />
      <span className="grow">{ruling.reason}</span>
      <Button
        label={words.reopen}
        compact
        onPress={() => act(agreementUndo.reopen, (edit) => reopenDisagreement(edit, ruling.id))}
      />
    </div>
  );
}

/** A ruling that has no disagreement to be shown with. */
export function RulingCard({ ruling }: { ruling: Adjudication }): ReactNode {
  const study = useStudy();
  const transcript = byId(study.transcripts).get(ruling.transcriptId);
  const code = byId(study.codes).get(ruling.codeId);
  if (!transcript || !code) return null;
  const name = codeNamer(study)(code);
  return (
    <article className="card stack disagreement" aria-label={`${name}, ${transcript.name}`}>
      <div className="row spread">
        <strong>{name}</strong>
        <StageLink to={toPassage(ruling)} label={transcript.name} />
      </div>
      <Passage text={transcript.text} span={ruling} marked={[]} />
      <Decided ruling={ruling} />
    </article>
  );
}

function Decision({ disagreement, onDecided }: Pick<Props, 'disagreement' | 'onDecided'>): ReactNode {
  const [reason, setReason] = useState('');
  const { error, attempt } = useAttempt();
  const { ruling } = disagreement;
  if (ruling) return <Decided ruling={ruling} />;
  const decide = (applies: boolean) => () =>
    void attempt(() => {
      run(agreementUndo.adjudicate, (edit) => adjudicate(edit, { ...disagreement, applies, reason }));
      onDecided();
    });
  return (
    <>
      <div className="row">
        <div className="grow">
          <TextField
            label={common.reason}
            hideLabel
            placeholder={common.reason}
            value={reason}
            onChange={setReason}
          />
        </div>
        <Button label={words.applies} onPress={decide(true)} />
        <Button label={words.doesNotApply} onPress={decide(false)} />
      </div>
      <ErrorNotice error={error} />
    </>
  );
}

interface Props {
  disagreement: Disagreement;
  codeName: string;
  coderIds: readonly PersonId[];
  onDecided(): void;
}

export function DisagreementCard({ disagreement, codeName, coderIds, onDecided }: Props): ReactNode {
  const t = useT();
  const study = useStudy();
  const current = currentCodes(study.codes);
  const code = current.get(disagreement.codeId);
  const transcript = byId(study.transcripts).get(disagreement.transcriptId);
  if (!transcript) return null;
  return (
    <article className="card stack disagreement" aria-label={`${codeName}, ${transcript.name}`}>
      <header>
        <div className="row spread">
          <strong>{codeName}</strong>
          <StageLink to={toPassage(disagreement)} label={transcript.name} />
        </div>
        {code?.definition && <p className="muted small">{code.definition}</p>}
      </header>
      <div className="side-by-side">
        {coderIds.map((coderId, place) => {
          const here =
            sheetOf(study, transcript.id, coderId)?.codings.filter((coding) =>
              overlaps(coding, disagreement),
            ) ?? [];
          const own = here.filter(({ codeId }) => code && current.get(codeId) === code);
          const others = new Set(
            here.flatMap(({ codeId }) => current.get(codeId) ?? []).filter((other) => other !== code),
          );
          const applied = disagreement.applied[place];
          return (
            <div key={coderId} className="stack tight">
              <div className="row">
                {pseudonymOf(study, coderId)}
                <Badge
                  tone={applied ? 'info' : 'neutral'}
                  label={applied ? words.applied : words.notApplied}
                />
              </div>
              <Passage text={transcript.text} span={disagreement} marked={own} />
              {others.size > 0 && (
                <p className="muted small">
                  {t(words.otherCodes(listOf([...others].map(codeNamer(study)))))}
                </p>
              )}
              {code && applied !== own.length > 0 && <p className="muted small">{t(words.recoded)}</p>}
            </div>
          );
        })}
      </div>
      {code ? (
        <Decision disagreement={disagreement} onDecided={onDecided} />
      ) : (
        <p className="muted">{t(words.retired)}</p>
      )}
    </article>
  );
}
