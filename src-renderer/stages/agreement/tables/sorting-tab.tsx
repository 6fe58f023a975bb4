import { procedureNames } from '@shared/messages/agreement/agreement';
import {
  agreementUndo,
  resultWords,
  sortingWords as words,
} from '@shared/messages/agreement/agreement-stage';
import { common } from '@shared/messages/common';
import { keepSortingRun } from '@shared/study/agreement/runs';
import {
  countSorted,
  createSortingTest,
  removeSortingTest,
  sortingTable,
} from '@shared/study/agreement/sorting';
import { ensurePerson, pseudonymOf } from '@shared/study/people';
import type { SortingTest } from '@shared/study/records/agreement';
import type { PersonId } from '@shared/study/records/ids';
import { Shuffle } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { act, run } from '../../../state/commands';
import { useFocus } from '../../../state/route';
import { useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { Select } from '../../../ui/choice';
import { Dialog, PromptDialog } from '../../../ui/dialog';
import { useT } from '../../../ui/language';
import { ActionMenu } from '../../../ui/menu';
import { Notice } from '../../../ui/notice';
import { EmptyState, Facts, Section } from '../../../ui/section';
import { KeepRunButton } from '../keep-run-button';
import { CoderField } from '../team/coder-field';
import { Sorter } from './sorter';
import { TableResults } from './table-results';

function TestView({
  test,
  picker,
  onStart,
}: {
  test: SortingTest;
  picker: ReactNode;
  onStart(): void;
}): ReactNode {
  const t = useT();
  const people = useStudy((study) => study.people);
  const [askedName, setAskedName] = useState<string | null>(null);
  const [sorterId, setSorterId] = useState<PersonId | null>(null);
  const none = t(words.noneOfThese);
  const table = useMemo(() => sortingTable({ people }, test, none), [people, test, none]);
  const sorter = people.find(({ id }) => id === sorterId);
  if (sorter) {
    return (
      <Section
        title={words.sortingAs(sorter.pseudonym)}
        actions={<Button label={words.done} variant="primary" onPress={() => setSorterId(null)} />}
      >
        <Sorter test={test} coderId={sorter.id} />
      </Section>
    );
  }
  const hasResults = test.sorts.length > 1;
  const progress = test.sorts.map(
    ({ coderId, choices }) =>
      [pseudonymOf({ people }, coderId), t(words.progress(countSorted(choices), choices.length))] as const,
  );
  return (
    <>
      <div className="row bottom">
        {picker}
        <ActionMenu
          label={common.actionsFor(test.name)}
          iconOnly
          entries={[
            { label: words.start, onAction: onStart },
            {
              label: common.delete,
              danger: true,
              onAction: () => act(agreementUndo.removeSorting, (edit) => removeSortingTest(edit, test.id)),
            },
          ]}
        />
        <span className="grow" />
        <Button
          label={words.sortHere}
          variant={hasResults ? 'plain' : 'primary'}
          onPress={() => setAskedName('')}
        />
        {hasResults && <KeepRunButton keep={(edit, name) => keepSortingRun(edit, name, test.id, none)} />}
      </div>
      <Facts facts={progress} />
      {hasResults ? <TableResults table={table} procedure="sorting" /> : <Notice text={words.needsTwo} />}
      {askedName !== null && (
        <Dialog
          title={words.sortHere}
          onClose={() => setAskedName(null)}
          submit={{
            label: words.next,
            isDisabled: !askedName.trim(),
            run: () =>
              setSorterId(run(agreementUndo.addCoder, (edit) => ensurePerson(edit, askedName, 'coder'))),
          }}
        >
          <CoderField value={askedName} onChange={setAskedName} />
        </Dialog>
      )}
    </>
  );
}

export function SortingTab(): ReactNode {
  const t = useT();
  const tests = useStudy((study) => study.sortingTests);
  const [focus, setFocus] = useFocus();
  const [isStarting, setStarting] = useState(false);
  const test = tests.find(({ id }) => id === focus) ?? tests.at(-1);
  const options = tests.map(({ id, name }) => ({ value: id, label: name }));
  return (
    <>
      {test ? (
        <TestView
          key={test.id}
          test={test}
          onStart={() => setStarting(true)}
          picker={<Select label={resultWords.source} options={options} value={test.id} onChange={setFocus} />}
        />
      ) : (
        <EmptyState icon={Shuffle} title={procedureNames.sorting} text={words.emptyText}>
          <Button label={words.start} variant="primary" onPress={() => setStarting(true)} />
        </EmptyState>
      )}
      {isStarting && (
        <PromptDialog
          title={words.start}
          label={common.name}
          hint={words.startHint}
          initial={t(words.testName(tests.length + 1))}
          submitLabel={common.save}
          onSubmit={(name) =>
            setFocus(run(agreementUndo.startSorting, (edit) => createSortingTest(edit, name)))
          }
          onClose={() => setStarting(false)}
        />
      )}
    </>
  );
}
