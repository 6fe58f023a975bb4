import { PARTICIPATION_SIGNS, participationGrid } from '@shared/analysis/panel/panel-tables';
import { common } from '@shared/messages/common';
import { panelMessages } from '@shared/messages/panel/panel';
import { participationOf } from '@shared/study/panel/participation';
import { Download } from 'lucide-react';
import type { ReactNode } from 'react';
import { saveTable } from '../../state/files';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useT } from '../../ui/language';
import { Stat } from '../../ui/stat';
import { ResultTableView } from '../../workbench/result-table';

const MEANINGS = { 'took-part': panelMessages.tookPart, invited: panelMessages.invitedOnly };

export function ParticipationTab(): ReactNode {
  const t = useT();
  const [focus, setFocus] = useFocus();
  const participation = participationOf(useStudy());
  const { stages, rows, people, participations, withdrawn } = participation;
  const grid = participationGrid(participation);
  const explained = stages.map((_, place) => {
    const sign = ({ cells: { [place]: mark } }: (typeof rows)[number], text: string): ReactNode =>
      mark && (
        <span role="img" aria-label={t(MEANINGS[mark])}>
          {text}
        </span>
      );
    return [place, sign] as const;
  });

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
            {(['took-part', 'invited'] as const)
              .map((mark) => `${PARTICIPATION_SIGNS[mark]} ${t(MEANINGS[mark])}`)
              .join('\u2003')}
          </p>
          <Button
            compact
            variant="quiet"
            icon={Download}
            label={common.export}
            onPress={() => saveTable(grid)}
          />
        </div>
        <ResultTableView
          isSortable
          table={grid}
          decorate={Object.fromEntries(explained)}
          rowKey={({ person }) => person.id}
          selectedKey={focus}
          onSelect={({ person }) => setFocus(person.id === focus ? null : person.id)}
        />
      </div>
    </>
  );
}
