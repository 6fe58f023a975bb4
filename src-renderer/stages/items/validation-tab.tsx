import { dimensionTable, validationTable } from '@shared/analysis/items/item-tables';
import { validationOf, type RatedItem } from '@shared/analysis/items/validation';
import { ITEMS as M } from '@shared/measures/items';
import { bankWords, validationWords as words } from '@shared/messages/items/items-screen';
import { CRITERIA } from '@shared/study/items/item-rounds';
import { mustFind } from '@shared/study/lookup';
import type { RoundId } from '@shared/study/records/ids';
import type { ValidationRound } from '@shared/study/records/item-rounds';
import { roundsOf } from '@shared/study/rounds';
import { ClipboardCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { RoundPicker } from '../../rounds/round-picker';
import { RoundTracker } from '../../rounds/round-tracker';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useT } from '../../ui/language';
import { Badge, Notice } from '../../ui/notice';
import { EmptyState, Section } from '../../ui/section';
import { MethodButton } from '../../ui/stat';
import { ResultSection } from '../../workbench/result-section';
import { ResultTableView } from '../../workbench/result-table';
import type { ItemEditing } from './item-dialog';
import { StatusBadge } from './status-badge';
import { ImportRatingsDialog, ValidationRoundDialog } from './validation-dialogs';

interface Props {
  onEdit(editing: ItemEditing): void;
}

const shortBadges = Object.fromEntries(
  CRITERIA.map((criterion) => [
    criterion,
    ({ short }: RatedItem, mean: string) =>
      short.includes(criterion) ? <Badge tone="warn" label={mean} /> : mean,
  ]),
);

function RoundResults({ round, onEdit }: Props & { round: ValidationRound }): ReactNode {
  const t = useT();
  const study = useStudy();
  const [focus, setFocus] = useFocus();
  function nextStep({ item: { itemId, version }, status }: RatedItem): ReactNode {
    const item = mustFind(study.items, itemId);
    if (item.current.number !== version) return <span className="muted small">{t(words.revisedSince)}</span>;
    return (
      status === 'revise' && (
        <Button
          compact
          label={words.revise}
          aria-label={t(words.reviseItem(item.name))}
          onPress={() => onEdit({ item })}
        />
      )
    );
  }
  return (
    <Section
      title={words.results}
      lead={words.thresholdOf(round.threshold)}
      actions={<MethodButton method={M.validated} />}
    >
      <ResultTableView
        table={validationTable(study, round)}
        isSortable
        rowKey={({ item }) => item.itemId}
        selectedKey={focus}
        onSelect={({ item }) => setFocus(item.itemId === focus ? null : item.itemId)}
        maxHeight="24rem"
        decorate={{ ...shortBadges, status: ({ status }) => <StatusBadge status={status} /> }}
        actions={nextStep}
      />
    </Section>
  );
}

export function ValidationTab({ onEdit }: Props): ReactNode {
  const study = useStudy();
  const [chosen, setChosen] = useState<RoundId>();
  const [dialog, setDialog] = useState<'start' | 'import' | null>(null);
  const rounds = roundsOf(study, 'validation');
  const round = rounds.find(({ id }) => id === chosen) ?? rounds.at(-1);
  const dimensions = dimensionTable(study);
  const validation = validationOf(study);
  const toRevise = study.items.filter(({ id }) => validation.get(id)?.status === 'revise');
  const dialogProps = { onDone: setChosen, onClose: () => setDialog(null) };
  const waysIn = (
    <>
      <Button
        variant={round ? undefined : 'primary'}
        label={words.start}
        onPress={() => setDialog('start')}
      />
      <Button label={words.importRatings} onPress={() => setDialog('import')} />
    </>
  );

  return (
    <>
      {round ? (
        <>
          <div className="row">
            <RoundPicker rounds={rounds} value={round.id} onChange={setChosen} />
            {waysIn}
          </div>
          {toRevise[0] && (
            <Notice tone="warn" text={words.awaiting(toRevise.map(({ name }) => name))}>
              <Button
                compact
                label={bankWords.editItem(toRevise[0].name)}
                onPress={() => onEdit({ item: toRevise[0] })}
              />
            </Notice>
          )}
          <RoundResults round={round} onEdit={onEdit} />
          <RoundTracker round={round} />
          {dimensions.entries.some(({ rated }) => rated > 0) && (
            <ResultSection table={dimensions} isSortable />
          )}
        </>
      ) : (
        <EmptyState icon={ClipboardCheck} title={words.emptyTitle} text={words.emptyText}>
          {waysIn}
        </EmptyState>
      )}
      {dialog === 'start' && <ValidationRoundDialog {...dialogProps} />}
      {dialog === 'import' && <ImportRatingsDialog {...dialogProps} />}
    </>
  );
}
