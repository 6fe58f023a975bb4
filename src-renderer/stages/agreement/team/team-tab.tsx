import { PACK_EXTENSIONS } from '@shared/exchange/packs/format';
import { previewReturn } from '@shared/exchange/packs/import-return';
import type { NamedFile } from '@shared/formats/file';
import { agreementUndo } from '@shared/messages/agreement/agreement-stage';
import { packWords as words, taskNames } from '@shared/messages/agreement/teamwork';
import { pseudonymOf } from '@shared/study/people';
import { useState, type ReactNode } from 'react';
import { act } from '../../../state/commands';
import { inWorker } from '../../../state/computed';
import { getStudy, useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { DataTable } from '../../../ui/data-table';
import { useDate, useT } from '../../../ui/language';
import { RowMenu } from '../../../ui/menu';
import { Badge } from '../../../ui/notice';
import { Section } from '../../../ui/section';
import { DropArea } from '../../../workbench/file-picker';
import { AlignSection } from './align-section';
import { IssueDialog } from './issue-dialog';
import { ReturnDialog, type Arrival } from './return-dialog';

function PackTable(): ReactNode {
  const [t, date] = [useT(), useDate()];
  const study = useStudy();
  if (study.assignments.length === 0) return null;
  return (
    <DataTable
      label={words.packs}
      rows={study.assignments}
      rowKey={({ id }) => id}
      columns={[
        { header: words.coder, cell: ({ coderId }) => pseudonymOf(study, coderId) },
        { header: words.task, cell: ({ task }) => t(taskNames[task]) },
        { header: words.transcripts, numeric: true, cell: ({ texts }) => texts.length },
        { header: words.issued, cell: ({ issuedAt }) => date(issuedAt) },
        {
          header: words.state,
          cell: ({ receipts: { length } }) =>
            length > 0 ? <Badge tone="good" label={words.returned(length)} /> : <Badge label={words.out} />,
        },
      ]}
      actions={({ id, coderId }) => (
        <RowMenu
          name={pseudonymOf(study, coderId)}
          entries={[
            {
              label: words.cancelPack,
              danger: true,
              onAction: () => act(agreementUndo.cancelPack, (edit) => edit.remove('assignments', id)),
            },
          ]}
        />
      )}
    />
  );
}

function Receipts(): ReactNode {
  const date = useDate('minute');
  const study = useStudy();
  const receipts = study.assignments
    .flatMap(({ coderId, receipts }) => receipts.map((receipt) => ({ ...receipt, coderId })))
    .sort((a, b) => b.importedAt.localeCompare(a.importedAt));
  if (receipts.length === 0) return null;
  const counts = (['number', 'added', 'removed', 'kept', 'newCodes'] as const).map((kind) => ({
    header: words[kind],
    numeric: true,
    cell: (receipt: (typeof receipts)[number]) => receipt[kind],
  }));
  return (
    <Section title={words.receipts}>
      <DataTable
        label={words.receipts}
        rows={receipts}
        rowKey={(_, index) => index}
        columns={[
          { header: words.coder, cell: ({ coderId }) => pseudonymOf(study, coderId) },
          { header: words.importedOn, cell: ({ importedAt }) => date(importedAt) },
          ...counts,
        ]}
      />
    </Section>
  );
}

export function TeamTab(): ReactNode {
  const [isIssuing, setIssuing] = useState(false);
  const [arrival, setArrival] = useState<Arrival | null>(null);
  async function receive([file]: [NamedFile, ...NamedFile[]]): Promise<void> {
    const packReturn = await inWorker('agreement').readReturnFile(file);
    setArrival({ packReturn, preview: previewReturn(getStudy(), packReturn) });
  }
  return (
    <div className="stack loose">
      <Section
        title={words.packs}
        lead={words.lead}
        actions={<Button label={words.issue} variant="primary" onPress={() => setIssuing(true)} />}
      >
        <PackTable />
        <DropArea text={words.dropReturn} accept={[`.${PACK_EXTENSIONS.return}`]} onFiles={receive} />
      </Section>
      <Receipts />
      <AlignSection />
      {isIssuing && <IssueDialog onClose={() => setIssuing(false)} />}
      {arrival && <ReturnDialog arrival={arrival} onClose={() => setArrival(null)} />}
    </div>
  );
}
