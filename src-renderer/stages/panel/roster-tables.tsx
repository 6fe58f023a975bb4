import { eligibilityMessages } from '@shared/messages/panel/eligibility';
import { listOf } from '@shared/messages/message';
import { panelMessages } from '@shared/messages/panel/panel';
import { eligibilityOf } from '@shared/study/panel/eligibility';
import { peopleIn } from '@shared/study/people';
import type { Person } from '@shared/study/records/people';
import type { ReactNode } from 'react';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { DataTable, type Column } from '../../ui/data-table';
import { useT, type Text } from '../../ui/language';
import { Section } from '../../ui/section';
import { Verdict } from './verdict';

function ownColumn(key: 'pseudonym' | 'field' | 'degree' | 'years'): Column<Person> {
  const valueOf = (person: Person): string | number | null => person[key];
  return { header: panelMessages.column[key], cell: valueOf, sortBy: valueOf, numeric: key === 'years' };
}

/** People by pseudonym; choosing one shows their details. */
export function PeopleTable({
  label,
  people,
  columns,
}: {
  label: Text;
  people: Person[];
  columns: (Column<Person> | false)[];
}): ReactNode {
  const [focus, setFocus] = useFocus();
  return (
    <DataTable
      label={label}
      rows={people}
      rowKey={({ id }) => id}
      selectedKey={focus}
      onSelect={({ id }) => setFocus(id === focus ? null : id)}
      columns={[ownColumn('pseudonym'), ...columns]}
    />
  );
}

export function Roster(): ReactNode {
  const study = useStudy();
  const rules = study.eligibilityRules;
  return (
    <PeopleTable
      label={panelMessages.roster}
      people={peopleIn(study, 'expert')}
      columns={[
        ownColumn('field'),
        ownColumn('degree'),
        ownColumn('years'),
        rules.length > 0 && {
          header: eligibilityMessages.title,
          cell: (person) => <Verdict {...eligibilityOf(person, rules)} shortfalls={[]} />,
          sortBy: (person) => eligibilityOf(person, rules).verdict,
        },
      ]}
    />
  );
}

export function OtherPeople(): ReactNode {
  const t = useT();
  const people = useStudy((study) => study.people).filter(
    ({ roles, withdrawnAt }) => !withdrawnAt && !roles.includes('expert'),
  );
  if (people.length === 0) return null;
  return (
    <Section title={panelMessages.others} lead={panelMessages.othersLead}>
      <PeopleTable
        label={panelMessages.others}
        people={people}
        columns={[
          {
            header: panelMessages.role,
            cell: ({ roles }) => t(listOf(roles.map((role) => panelMessages.roles[role]))),
          },
        ]}
      />
    </Section>
  );
}
