import { HEADLINES } from '@shared/analysis/agreement/run-results';
import { GENERAL } from '@shared/measures/general';
import { printed, readingOf } from '@shared/measures/measure';
import { procedureNames, countOfUnits } from '@shared/messages/agreement/agreement';
import {
  agreementTabs,
  agreementUndo,
  resultWords,
  runWords as words,
} from '@shared/messages/agreement/agreement-stage';
import { common } from '@shared/messages/common';
import type { Message } from '@shared/messages/message';
import { interval, NO_VALUE } from '@shared/messages/numbers';
import { sum } from '@shared/stats/descriptives';
import { countUnits } from '@shared/text/units';
import { renameRun } from '@shared/study/agreement/runs';
import type { AgreementRun } from '@shared/study/records/agreement';
import { History } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../state/commands';
import { inWorker, useComputed } from '../../state/computed';
import { navigate } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { PromptDialog } from '../../ui/dialog';
import { useDate, useT } from '../../ui/language';
import { RowMenu } from '../../ui/menu';
import { EmptyState } from '../../ui/section';
import { ComputedView } from '../../workbench/computed-view';

function basisOf(kept: AgreementRun): Message {
  if ('table' in kept) return words.ofUnits(kept.table.units.length);
  const units = sum(kept.transcripts.map(({ grid }) => countUnits(grid)));
  return resultWords.basis(countOfUnits(units, kept.unit), kept.transcripts.length);
}

export function RunsTab({ onShow }: { onShow(runId: string): void }): ReactNode {
  const [t, date] = [useT(), useDate()];
  const { people, agreementRuns } = useStudy();
  const [renaming, setRenaming] = useState<AgreementRun | null>(null);
  const rows = useComputed(
    async (control) => {
      const headlines = await inWorker('agreement', control).runHeadlines({ people }, agreementRuns);
      return headlines.map(({ key, ...figure }, index) => ({
        ...figure,
        measure: HEADLINES[key],
        kept: agreementRuns[index] as AgreementRun,
      }));
    },
    [people, agreementRuns],
  );
  if (agreementRuns.length === 0) {
    return (
      <EmptyState icon={History} title={words.emptyTitle} text={resultWords.keepHint}>
        <Button label={words.seeResults} variant="primary" onPress={() => navigate({ stage: 'agreement' })} />
      </EmptyState>
    );
  }
  const show = (kept: AgreementRun): void => {
    if ('table' in kept) return navigate({ stage: 'agreement', tab: 'table', focus: kept.id });
    onShow(kept.id);
    navigate({ stage: 'agreement' });
  };
  const menu = (kept: AgreementRun): ReactNode => (
    <RowMenu
      name={kept.name}
      entries={[
        { label: common.rename, onAction: () => setRenaming(kept) },
        {
          label: common.delete,
          danger: true,
          onAction: () => act(agreementUndo.remove, (edit) => edit.remove('agreementRuns', kept.id)),
        },
      ]}
    />
  );
  return (
    <>
      <p className="muted">{t(resultWords.keepHint)}</p>
      <ComputedView of={rows} keepPrevious>
        {(value) => (
          <DataTable
            label={agreementTabs.runs}
            rows={value}
            rowKey={({ kept }) => kept.id}
            columns={[
              {
                header: words.run,
                cell: ({ kept }) => (
                  <>
                    <Button variant="link" label={kept.name} onPress={() => show(kept)} />
                    <div className="muted small">{date(kept.createdAt)}</div>
                  </>
                ),
              },
              {
                header: resultWords.procedure,
                cell: ({ kept }) => (
                  <>
                    {t(procedureNames[kept.procedure])}
                    <div className="muted small">{t(basisOf(kept))}</div>
                  </>
                ),
              },
              { header: words.figure, cell: ({ measure }) => t(measure.name) },
              {
                header: GENERAL.value.name,
                numeric: true,
                cell: ({ measure, value }) => printed(measure, value),
              },
              {
                header: common.interval,
                numeric: true,
                cell: ({ measure, ci }) => interval(ci, measure.format),
              },
              {
                header: common.reading,
                cell: ({ measure, value }) => t(readingOf(measure, value)?.label ?? NO_VALUE),
              },
            ]}
            actions={({ kept }) => menu(kept)}
          />
        )}
      </ComputedView>
      {renaming && (
        <PromptDialog
          title={common.rename}
          label={common.name}
          initial={renaming.name}
          submitLabel={common.save}
          onSubmit={(name) => run(agreementUndo.rename, (edit) => renameRun(edit, renaming.id, name))}
          onClose={() => setRenaming(null)}
        />
      )}
    </>
  );
}
