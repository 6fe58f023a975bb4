import type { Diagnosis } from '@shared/analysis/diagnosis/results';
import { checkGates, type Verdict } from '@shared/analysis/diagnosis/gate-results';
import { gateRows } from '@shared/formats/diagnosis/gate-table';
import { common } from '@shared/messages/common';
import { diagnosisNotes } from '@shared/messages/diagnosis/diagnosis';
import { diagnosisActions, gateWords as words } from '@shared/messages/diagnosis/diagnosis-screen';
import { listOf } from '@shared/messages/message';
import { textOfNote } from '@shared/measures/table';
import { gateHeading, verdictTable } from '@shared/analysis/diagnosis/gate-tables';
import { gateName } from '@shared/study/diagnosis/gates';
import type { GateProfile } from '@shared/study/records/diagnosis';
import { Plus, ShieldCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { saveCsv } from '../../state/files';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useT } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { Badge, Notes } from '../../ui/notice';
import { EmptyState, Section } from '../../ui/section';
import { ResultTableView } from '../../workbench/result-table';
import { ImportGatesDialog, ProfileDialog } from './gate-dialogs';

interface Props {
  diagnosis: Diagnosis;
  profile: GateProfile;
  onEdit(): void;
}

function ProfileResults({ diagnosis, profile, onEdit }: Props): ReactNode {
  const t = useT();
  const verdicts = checkGates(diagnosis, profile);
  const table = verdictTable(profile, verdicts);
  const gateBadges = profile.gates.map((_, place) => {
    // The text already carries the mark of a failed gate.
    const badge = ({ gates }: Verdict, text: string): ReactNode =>
      gates[place]?.passes ? text : <span className="badge tone-bad">{text}</span>;
    return [`gate${place}`, badge] as const;
  });
  const headings = profile.gates.map((gate) =>
    gateHeading({ ...gate, node: gateName(diagnosis.nodes, gate) }),
  );
  const entries = [
    { label: common.edit, onAction: onEdit },
    {
      label: words.saveForCommand,
      onAction: () => void saveCsv(profile.name, gateRows([profile], diagnosis.nodes)),
    },
    {
      label: common.delete,
      danger: true,
      onAction: () => act(diagnosisActions.removeProfile, (edit) => edit.remove('gateProfiles', profile.id)),
    },
  ];
  return (
    <Section
      title={profile.name}
      lead={
        verdicts.length > 0
          ? words.tally(verdicts.filter(({ passes }) => passes).length, verdicts.length)
          : words.nobody
      }
      actions={<ActionMenu iconOnly label={common.actionsFor(profile.name)} entries={entries} />}
    >
      {verdicts.length === 0 ? (
        <p>{t(listOf(headings))}</p>
      ) : (
        <ResultTableView
          table={table}
          isSortable
          pageSize={50}
          decorate={{
            ...Object.fromEntries(gateBadges),
            verdict: ({ passes }, text) => <Badge tone={passes ? 'good' : 'bad'} label={text} />,
          }}
        />
      )}
      <p className="muted small">{table.notes?.map((note) => t(textOfNote(note))).join(' ')}</p>
    </Section>
  );
}

export function GatesTab({ diagnosis }: { diagnosis: Diagnosis }): ReactNode {
  const profiles = useStudy((study) => study.gateProfiles);
  const [dialog, setDialog] = useState<GateProfile | 'new' | 'import' | null>(null);
  const close = (): void => setDialog(null);
  const waysIn = (
    <>
      <Button
        variant={profiles.length === 0 ? 'primary' : undefined}
        icon={Plus}
        label={words.add}
        onPress={() => setDialog('new')}
      />
      <Button label={words.importGates} onPress={() => setDialog('import')} />
    </>
  );
  return (
    <>
      {profiles.length === 0 ? (
        <EmptyState icon={ShieldCheck} title={words.emptyTitle} text={words.emptyText}>
          {waysIn}
        </EmptyState>
      ) : (
        <>
          <div className="row">{waysIn}</div>
          {profiles.map((profile) => (
            <ProfileResults
              key={profile.id}
              diagnosis={diagnosis}
              profile={profile}
              onEdit={() => setDialog(profile)}
            />
          ))}
          <Notes notes={[diagnosisNotes.doesNotCertify]} />
        </>
      )}
      {dialog === 'import' ? (
        <ImportGatesDialog onClose={close} />
      ) : (
        dialog && <ProfileDialog profile={dialog === 'new' ? null : dialog} onClose={close} />
      )}
    </>
  );
}
