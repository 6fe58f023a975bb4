import { common } from '@shared/messages/common';
import { eligibilityMessages } from '@shared/messages/panel/eligibility';
import { listOf } from '@shared/messages/message';
import { NO_VALUE } from '@shared/messages/numbers';
import { panelMessages } from '@shared/messages/panel/panel';
import { withdrawalMessages } from '@shared/messages/panel/withdrawal';
import { eligibilityOf } from '@shared/study/panel/eligibility';
import { participationOf } from '@shared/study/panel/participation';
import { contactOf, removePerson } from '@shared/study/panel/roster';
import type { Person } from '@shared/study/records/people';
import { Pencil } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button, IconButton } from '../../ui/button';
import { useT } from '../../ui/language';
import { ErrorNotice } from '../../ui/notice';
import { Facts, Section } from '../../ui/section';
import { useAttempt } from '../../ui/use-attempt';
import { DetailsHeading } from '../../workbench/details-heading';
import { ExpertDialog } from './expert-dialog';
import { Verdict } from './verdict';
import { WithdrawDialog } from './withdraw-dialog';

export function PersonDetails({ person }: { person: Person }): ReactNode {
  const t = useT();
  const study = useStudy();
  const [dialog, setDialog] = useState<'edit' | 'withdraw' | null>(null);
  const { error, attempt } = useAttempt();
  const { column } = panelMessages;
  const { name, email, note } = contactOf(study, person.id);
  const stages = participationOf(study).stages.filter(({ tookPart }) => tookPart.includes(person.id));
  const remove = (): void => run(panelMessages.did.removeExpert, (edit) => removePerson(edit, person.id));
  return (
    <>
      <DetailsHeading name={person.pseudonym}>
        <IconButton icon={Pencil} label={common.edit} onPress={() => setDialog('edit')} />
      </DetailsHeading>
      <Facts
        facts={[
          [column.field, person.field || NO_VALUE],
          [column.degree, person.degree || NO_VALUE],
          [column.years, person.years ?? NO_VALUE],
          ...Object.entries(person.attributes),
        ]}
      />
      {person.roles.includes('expert') && study.eligibilityRules.length > 0 && (
        <Section minor title={eligibilityMessages.title}>
          <Verdict {...eligibilityOf(person, study.eligibilityRules)} />
        </Section>
      )}
      {stages.length > 0 && (
        <Section minor title={panelMessages.tookPart}>
          <p>{t(listOf(stages.map((stage) => stage.name)))}</p>
        </Section>
      )}
      <Section minor title={panelMessages.contact}>
        <p className="prose">{[name, email, note].filter(Boolean).join('\n') || NO_VALUE}</p>
      </Section>
      <div className="row">
        {stages.length === 0 && (
          <Button label={panelMessages.removeExpert} onPress={() => void attempt(remove)} />
        )}
        <Button variant="danger" label={withdrawalMessages.action} onPress={() => setDialog('withdraw')} />
      </div>
      <ErrorNotice error={error} />
      {dialog === 'edit' && <ExpertDialog person={person} onClose={() => setDialog(null)} />}
      {dialog === 'withdraw' && <WithdrawDialog person={person} onClose={() => setDialog(null)} />}
    </>
  );
}
