import { buildForm } from '@shared/exchange/forms/build-form';
import type { FormPayload } from '@shared/exchange/forms/payload';
import { intakeMessages } from '@shared/messages/rounds/intake';
import { percent } from '@shared/messages/numbers';
import { panelMessages } from '@shared/messages/panel/panel';
import { reachWords } from '@shared/messages/rounds/reach';
import { roundMessages } from '@shared/messages/rounds/rounds';
import { mustFind } from '@shared/study/lookup';
import { contactOf } from '@shared/study/panel/roster';
import { closeRound, deleteRound, removeResponse, reopenRound } from '@shared/study/panel/round-commands';
import type { Person } from '@shared/study/records/people';
import type { Response, ResponseOf, Round, RoundKind } from '@shared/study/records/rounds';
import { knowsInvitations, responseOf } from '@shared/study/rounds';
import { Inbox } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { announceFailure } from '../state/announcements';
import { act } from '../state/commands';
import { useStudy } from '../state/session';
import { Button } from '../ui/button';
import { DataTable } from '../ui/data-table';
import { useDate, useLanguage, useT } from '../ui/language';
import { ActionMenu, RowMenu } from '../ui/menu';
import { Badge, ErrorNotice, Notice } from '../ui/notice';
import { Section } from '../ui/section';
import { useAttempt } from '../ui/use-attempt';
import { AnswersDialog } from './answers-dialog';
import { FormKiosk } from './form-kiosk';
import { Gaps } from './gaps';
import { IntakeDialog } from './intake-dialog';
import { CollectionNotices } from './reach/link-step';
import { ReachPanel } from './reach/reach-panel';
import { useCollection } from './reach/use-collection';
import { ReviseRoundDialog } from './revise-round-dialog';
import { useFormExport } from './use-form-export';

interface Props<Kind extends RoundKind> {
  round: Round & { kind: Kind };
  /** The kind's other ways in, such as a table import. */
  actions?: ReactNode;
  personActions?(person: Person, response: ResponseOf<Kind> | undefined): ReactNode;
}

function Status({
  round,
  response,
  hasBegun,
}: {
  round: Round;
  response: Response | undefined;
  hasBegun: boolean;
}): ReactNode {
  if (!response && hasBegun && !round.closedAt) return <Badge tone="info" label={reachWords.begun} />;
  if (!response) return <Badge label={round.closedAt ? roundMessages.silent : roundMessages.waiting} />;
  return (
    <>
      <Badge
        tone={response.late ? 'warn' : 'good'}
        label={response.late ? roundMessages.doneLate : roundMessages.done}
      />{' '}
      <Gaps round={round} personId={response.personId} answers={response.answers} />{' '}
      {response.corrections && <Badge tone="info" label={roundMessages.corrected} />}
    </>
  );
}

/** Who has answered, with the forms going out and the responses coming in. */
export function RoundTracker<Kind extends RoundKind>({
  round,
  actions,
  personActions,
}: Props<Kind>): ReactNode {
  const t = useT();
  const language = useLanguage();
  const date = useDate();
  const study = useStudy();
  const exportForms = useFormExport();
  const collection = useCollection(round);
  const exporting = useAttempt();
  const [dialog, setDialog] = useState<'intake' | 'revise' | null>(null);
  const [kiosk, setKiosk] = useState<FormPayload | null>(null);
  const [viewed, setViewed] = useState<Response | null>(null);

  const rows = round.panel.map((id) => ({
    person: mustFind(study.people, id),
    email: contactOf(study, id).email,
    response: responseOf<Kind>(study, round, id),
  }));
  type Row = (typeof rows)[number];
  const waiting = rows.filter(({ response }) => !response);
  const begun = new Set(
    collection.state?.status.people.flatMap(({ personId, hasDraft }) => (hasDraft ? personId : [])),
  );
  const returned = rows.length - waiting.length;
  const isImported = returned > 0 && rows.every(({ response }) => response?.channel === 'table');
  const isAsking = !round.closedAt && !isImported;
  const formFor = ({ person }: Row): FormPayload => buildForm<RoundKind>(study, round, person.id, language);
  function exportFor(chosen: Row[]): void {
    if (!exporting.busy) void exporting.attempt(async () => exportForms(chosen.map(formFor)));
  }

  async function setClosed(closed: boolean): Promise<void> {
    // What the server received in time must be counted first, or it would be marked late.
    if (round.collected) await collection.fetch({ closed }).catch(announceFailure);
    act(closed ? roundMessages.did.close : roundMessages.did.reopen, (edit) =>
      (closed ? closeRound : reopenRound)(edit, round.id),
    );
  }

  function fillHere(row: Row): void {
    try {
      setKiosk(formFor(row));
    } catch (error) {
      announceFailure(error);
    }
  }

  function rowActions(row: Row): ReactNode {
    const { person, response } = row;
    return (
      <div className="row unwrapped tracker-actions">
        {personActions?.(person, response)}
        {response ? (
          <Button
            compact
            variant="quiet"
            label={roundMessages.viewAnswers}
            onPress={() => setViewed(response)}
          />
        ) : (
          <Button compact variant="quiet" label={roundMessages.exportOne} onPress={() => exportFor([row])} />
        )}
        <RowMenu
          name={person.pseudonym}
          entries={[
            { label: roundMessages.fillHere, onAction: () => fillHere(row) },
            { label: roundMessages.exportOne, onAction: () => exportFor([row]) },
            response && {
              label: roundMessages.removeResponse,
              danger: true,
              onAction: () =>
                act(roundMessages.did.removeResponse, (edit) => removeResponse(edit, response.id)),
            },
          ]}
        />
      </div>
    );
  }

  return (
    <Section
      title={roundMessages.tracker}
      lead={
        rows.length === 0
          ? undefined
          : knowsInvitations(study, round)
            ? roundMessages.answered(returned, rows.length, percent(returned / rows.length, 0))
            : roundMessages.answeredOnly(returned)
      }
    >
      {(isAsking || collection.state || collection.remote) && (
        <ReachPanel {...{ round, collection }} onExportForms={() => exportFor(rows)} />
      )}
      <div className="row">
        <Button icon={Inbox} label={intakeMessages.title} onPress={() => setDialog('intake')} />
        {actions}
        <ActionMenu
          iconOnly
          label={roundMessages.more}
          entries={[
            {
              label: roundMessages.exportWaiting,
              isDisabled: waiting.length === 0,
              onAction: () => exportFor(waiting),
            },
            { label: roundMessages.revise, onAction: () => setDialog('revise') },
            {
              label: round.closedAt ? roundMessages.reopen : roundMessages.close,
              onAction: () => void setClosed(!round.closedAt),
            },
            {
              label: roundMessages.delete,
              danger: true,
              onAction: () => act(roundMessages.did.delete, (edit) => deleteRound(edit, round.id)),
            },
          ]}
        />
      </div>
      <ErrorNotice error={exporting.error} />
      <CollectionNotices {...{ round, collection }} />
      {round.closedAt && <Notice tone="info" text={roundMessages.closedOn(date(round.closedAt))} />}
      {rows.length === 0 ? (
        <Notice tone="info" text={roundMessages.nobodyInvited}>
          <Button compact label={roundMessages.invite} onPress={() => setDialog('revise')} />
        </Notice>
      ) : (
        <DataTable
          label={roundMessages.tracker}
          rows={rows}
          rowKey={({ person }) => person.id}
          columns={[
            {
              header: panelMessages.column.pseudonym,
              cell: ({ person }) => person.pseudonym,
              sortBy: ({ person }) => person.pseudonym,
            },
            rows.some(({ email }) => email) && {
              header: panelMessages.column.email,
              cell: ({ email }) => email,
            },
            {
              header: roundMessages.status,
              cell: ({ person, response }) => (
                <Status round={round} response={response} hasBegun={begun.has(person.id)} />
              ),
              sortBy: ({ response }) => (response ? 1 : 0),
            },
            { header: roundMessages.received, cell: ({ response }) => response && date(response.receivedAt) },
            {
              header: roundMessages.route,
              cell: ({ response }) => response && t(roundMessages.channel[response.channel]),
            },
          ]}
          actions={rowActions}
        />
      )}
      {dialog === 'intake' && <IntakeDialog round={round} onClose={() => setDialog(null)} />}
      {dialog === 'revise' && <ReviseRoundDialog round={round} onClose={() => setDialog(null)} />}
      {kiosk && <FormKiosk form={kiosk} onClose={() => setKiosk(null)} />}
      {viewed && (
        <AnswersDialog
          round={round}
          personId={viewed.personId}
          answers={viewed.answers}
          corrected={viewed}
          onClose={() => setViewed(null)}
        />
      )}
    </Section>
  );
}
