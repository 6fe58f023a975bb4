import { common } from '@shared/messages/common';
import { eligibilityMessages as messages } from '@shared/messages/panel/eligibility';
import { panelMessages } from '@shared/messages/panel/panel';
import { addExampleRules, describeRule, eligibilityOf } from '@shared/study/panel/eligibility';
import { peopleIn } from '@shared/study/people';
import type { EligibilityRule } from '@shared/study/records/people';
import { ListChecks, Plus } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { useLanguage, useT } from '../../ui/language';
import { RowMenu } from '../../ui/menu';
import { EmptyState, Section } from '../../ui/section';
import { PeopleTable } from './roster-tables';
import { RuleDialog } from './rule-dialog';
import { Verdict } from './verdict';

export function EligibilityTab(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const study = useStudy();
  const [editing, setEditing] = useState<{ rule?: EligibilityRule } | null>(null);
  const rules = study.eligibilityRules;
  const experts = peopleIn(study, 'expert');
  const unmet = experts.filter((person) => eligibilityOf(person, rules).verdict !== 'eligible');
  const metBy = (rule: EligibilityRule): number =>
    experts.filter((person) => eligibilityOf(person, [rule]).verdict === 'eligible').length;
  const nameOf = (rule: EligibilityRule): string => rule.name || t(describeRule(rule));
  const addButton = <Button icon={Plus} label={messages.add} onPress={() => setEditing({})} />;
  const menuFor = (rule: EligibilityRule): ReactNode => (
    <RowMenu
      name={nameOf(rule)}
      entries={[
        { label: messages.edit, onAction: () => setEditing({ rule }) },
        {
          label: messages.remove,
          danger: true,
          onAction: () =>
            act(panelMessages.did.removeRule, (edit) => edit.remove('eligibilityRules', rule.id)),
        },
      ]}
    />
  );
  return (
    <>
      {rules.length === 0 ? (
        <EmptyState icon={ListChecks} title={messages.none} text={messages.lead}>
          {addButton}
          <Button
            label={messages.addExamples}
            onPress={() => act(panelMessages.did.saveRule, (edit) => addExampleRules(edit, language))}
          />
        </EmptyState>
      ) : (
        <Section title={messages.rules} lead={messages.lead} actions={addButton}>
          <DataTable
            label={messages.rules}
            rows={rules}
            rowKey={({ id }) => id}
            columns={[
              { header: messages.rule, cell: nameOf },
              { header: messages.requirement, cell: (rule) => t(describeRule(rule)) },
              { header: messages.metBy, numeric: true, cell: (rule) => `${metBy(rule)} / ${experts.length}` },
            ]}
            actions={menuFor}
          />
        </Section>
      )}
      {unmet.length > 0 && (
        <Section title={messages.unmet}>
          <PeopleTable
            label={messages.unmet}
            people={unmet}
            columns={[
              { header: common.reason, cell: (person) => <Verdict {...eligibilityOf(person, rules)} /> },
            ]}
          />
        </Section>
      )}
      {editing && <RuleDialog rule={editing.rule} onClose={() => setEditing(null)} />}
    </>
  );
}
