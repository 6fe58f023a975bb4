import { common } from '@shared/messages/common';
import { panelMessages } from '@shared/messages/panel/panel';
import { participationOf, type Participation } from '@shared/study/panel/participation';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveCsv } from '../../state/files';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { DataTable, type Column } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { Stat } from '../../ui/stat';

type Row = Participation['rows'][number];

const MARKS = {
  'took-part': { sign: '●', meaning: panelMessages.tookPart },
  invited: { sign: '○', meaning: panelMessages.invitedOnly },
};

export function ParticipationTab(): ReactNode {
  const t = useT();
  const [focus, setFocus] = useFocus();
  const { stages, rows, people, participations, withdrawn } = participationOf(useStudy());

  const stageColumns = stages.map(({ name, tookPart }, index): Column<Row> => ({
    header: `${t(name)} (n\u00a0=\u00a0${tookPart.length})`,
    sortBy: ({ cells }) => (cells[index] === 'took-part' ? 0 : cells[index] ? 1 : null),
    cell({ cells }) {
      const mark = cells[index] && MARKS[cells[index]];
      return (
        mark && (
          <span role="img" aria-label={t(mark.meaning)}>
            {mark.sign}
          </span>
        )
      );
    },
  }));
  const exportGrid = (): void =>
    void saveCsv(t(panelMessages.participation), [
      [panelMessages.column.pseudonym, ...stages.map(({ name }) => name), panelMessages.total].map(t),
      ...rows.map((row) => [
        row.person.pseudonym,
        ...row.cells.map((cell) => Number(cell === 'took-part')),
        row.participations,
      ]),
      [t(panelMessages.total), ...stages.map(({ tookPart }) => tookPart.length), participations],
    ]);

  return (
    <>
      <div className="stats">
        <Stat
          label={panelMessages.people}
          value={String(people)}
          details={[panelMessages.ofRoster(rows.length)]}
        />
        <Stat
          label={panelMessages.participations}
          value={String(participations)}
          details={[panelMessages.participationsDetail]}
        />
        {withdrawn > 0 && (
          <Stat
            label={panelMessages.withdrawn}
            value={String(withdrawn)}
            details={[panelMessages.withdrawnDetail]}
          />
        )}
      </div>
      <div className="stack tight">
        <div className="row spread">
          <p className="muted small">
            {Object.values(MARKS)
              .map(({ sign, meaning }) => `${sign} ${t(meaning)}`)
              .join('\u2003')}
          </p>
          <Button compact variant="quiet" icon={Download} label={common.export} onPress={exportGrid} />
        </div>
        <DataTable
          label={panelMessages.participation}
          rows={rows}
          rowKey={({ person }) => person.id}
          selectedKey={focus}
          onSelect={({ person }) => setFocus(person.id === focus ? null : person.id)}
          columns={[
            { header: panelMessages.column.pseudonym, cell: ({ person }) => person.pseudonym },
            ...stageColumns,
            {
              header: panelMessages.total,
              numeric: true,
              cell: (row) => row.participations,
              sortBy: (row) => row.participations,
            },
          ]}
        />
      </div>
    </>
  );
}
