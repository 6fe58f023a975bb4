import type { PackReturn } from '@shared/exchange/packs/format';
import { importReturn, type ReturnReport } from '@shared/exchange/packs/import-return';
import { agreementUndo } from '@shared/messages/agreement/agreement-stage';
import { common } from '@shared/messages/common';
import { listOf } from '@shared/messages/message';
import { packWords as words } from '@shared/messages/agreement/teamwork';
import type { ReactNode } from 'react';
import { announce } from '../../../state/announcements';
import { run } from '../../../state/commands';
import { DataTable } from '../../../ui/data-table';
import { Dialog } from '../../../ui/dialog';
import { useT } from '../../../ui/language';
import { Badge, Notes, Notice } from '../../../ui/notice';
import { Facts } from '../../../ui/section';

export function FinishedBadge({ finished }: { finished: boolean }): ReactNode {
  return <Badge tone={finished ? 'good' : 'neutral'} label={finished ? words.finished : words.unfinished} />;
}

export interface Arrival {
  packReturn: PackReturn;
  preview: ReturnReport;
}

export function ReturnDialog({ arrival, onClose }: { arrival: Arrival; onClose(): void }): ReactNode {
  const t = useT();
  const { coder, standing, warning, sheets, newCodes, notes } = arrival.preview;
  const evenIfStale = standing !== 'new';
  const take = (): void => {
    run(agreementUndo.importReturn, (edit) => importReturn(edit, arrival.packReturn, { evenIfStale }));
    announce(words.imported(coder));
  };
  const submit = { label: evenIfStale ? words.importAnyway : common.import, danger: evenIfStale, run: take };
  return (
    <Dialog
      title={words.returnFrom(coder)}
      wide={standing !== 'repeat'}
      onClose={onClose}
      submit={standing === 'repeat' ? undefined : submit}
    >
      {warning && <Notice tone={standing === 'repeat' ? 'info' : 'warn'} text={warning} />}
      {sheets.length > 0 && (
        <>
          <p>{t(words.replaces)}</p>
          <DataTable
            label={words.work}
            rows={sheets}
            rowKey={(_, index) => index}
            columns={[
              { header: words.work, cell: ({ name }) => name },
              ...(['added', 'removed', 'kept'] as const).map((kind) => ({
                header: words[kind],
                numeric: true,
                cell: (sheet: (typeof sheets)[number]) => sheet[kind],
              })),
              {
                header: words.state,
                cell: ({ finished }) => finished !== null && <FinishedBadge finished={finished} />,
              },
            ]}
          />
        </>
      )}
      {newCodes.length > 0 && <Facts facts={[[words.newCodes, t(listOf(newCodes, 12))]]} />}
      <Notes notes={notes} />
    </Dialog>
  );
}
