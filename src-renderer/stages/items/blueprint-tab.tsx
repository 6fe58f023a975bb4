import { blueprintTable } from '@shared/analysis/items/item-tables';
import { DIAGNOSIS } from '@shared/measures/diagnosis';
import { ITEMS as M } from '@shared/measures/items';
import { blueprintOf, ENOUGH_ITEMS, type BlueprintRow } from '@shared/analysis/items/blueprint';
import type { Column } from '@shared/measures/table';
import { diagnosisTerms } from '@shared/messages/diagnosis/diagnosis';
import { bankWords, blueprintWords as words, kindName } from '@shared/messages/items/items-screen';
import { blueprintBars } from '@shared/report/charts/blueprint-bars';
import { distinctName } from '@shared/study/items/facets';
import { rankingItems, ratingScaleItems } from '@shared/study/items/kinds';
import { Plus } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { navigate } from '../../state/route';
import { useStudy } from '../../state/session';
import { IconButton } from '../../ui/button';
import { optionsOf, RadioGroup } from '../../ui/choice';
import { Badge, Notice } from '../../ui/notice';
import { MeasureStat, MethodButton, Stat } from '../../ui/stat';
import { NumberField } from '../../ui/text-field';
import { Chart } from '../../workbench/chart';
import { ResultTableView } from '../../workbench/result-table';
import { StageLink } from '../../workbench/stage-link';
import type { ItemEditing } from './item-dialog';

const MOST_PLANNED = 100_000;

const shortfall = ({ items, target }: BlueprintRow): number => (target ?? 0) - items;

const GAP: Column<BlueprintRow> = { key: 'gap', heading: words.gap, cell: (row) => -shortfall(row) };

function Gap({ row }: { row: BlueprintRow }): ReactNode {
  if (shortfall(row) > 0) return <Badge tone="warn" label={words.short(shortfall(row))} />;
  if (row.items === 0) return <Badge tone="warn" label={words.none} />;
  return row.items < ENOUGH_ITEMS ? (
    <Badge label={diagnosisTerms.exploratory} />
  ) : (
    <Badge tone="good" label={words.enough} />
  );
}

export function BlueprintTab({ onEdit }: { onEdit(editing: ItemEditing): void }): ReactNode {
  const study = useStudy();
  const [planned, setPlanned] = useState<number>();
  // The two kinds of item make two instruments, each with a blueprint of its own.
  const byKind = { ranking: rankingItems(study.items), ratingScale: ratingScaleItems(study.items) };
  const [chosen, setChosen] = useState<keyof typeof byKind>('ranking');
  const hasBoth = byKind.ranking.length > 0 && byKind.ratingScale.length > 0;
  const items = hasBoth ? byKind[chosen] : study.items;
  const blueprint = useMemo(() => blueprintOf({ ...study, items }, planned), [study, items, planned]);
  const { nodes, rows, weightCovered } = blueprint;
  const table = blueprintTable(blueprint);
  const facetsWith = (test: (items: number) => boolean): string =>
    String(rows.filter(({ items }) => test(items)).length);
  const showItems = (focus: string): void => navigate({ stage: 'items', tab: 'bank', focus });
  const writeFor = ({ facet }: BlueprintRow): void =>
    onEdit({
      start: { facetId: study.nodes.length > 0 ? facet.id : null, facet: distinctName(nodes, facet) },
    });

  return (
    <>
      {hasBoth && (
        <RadioGroup
          label={bankWords.kind}
          layout="segments"
          options={optionsOf(kindName)}
          value={chosen}
          onChange={setChosen}
        />
      )}
      <div className="stats">
        <MeasureStat
          measure={DIAGNOSIS.weightCovered}
          value={weightCovered}
          details={[words.coveredDetail]}
        />
        <Stat
          label={words.without}
          value={facetsWith((items) => items === 0)}
          details={[words.outOf(rows.length)]}
        />
        <Stat
          label={words.thin}
          value={facetsWith((items) => items > 0 && items < ENOUGH_ITEMS)}
          details={[words.thinDetail]}
        />
      </div>
      {weightCovered === null ? (
        <Notice text={words.noWeights}>
          <StageLink to={{ stage: 'weights' }} />
        </Notice>
      ) : (
        <NumberField
          label={words.planned}
          value={blueprint.planned}
          min={1}
          max={MOST_PLANNED}
          onChange={setPlanned}
          onClear={() => setPlanned(undefined)}
        />
      )}
      <Chart
        layout={(canvas) => blueprintBars(blueprint, canvas)}
        maxWidth={760}
        onSelect={showItems}
        controls={<MethodButton method={M.target} />}
      />
      <ResultTableView
        table={{ ...table, columns: [...table.columns, GAP] }}
        isSortable
        onSelect={({ facet }) => showItems(facet.id)}
        decorate={{ gap: (row) => <Gap row={row} /> }}
        actions={(row) => (
          <IconButton
            compact
            icon={Plus}
            label={words.writeFor(row.facet.name)}
            onPress={() => writeFor(row)}
          />
        )}
      />
    </>
  );
}
