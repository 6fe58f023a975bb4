import { DIAGNOSIS as M } from '@shared/measures/diagnosis';
import { ITEMS } from '@shared/measures/items';
import { printed } from '@shared/measures/measure';
import type { Diagnosis, ItemResult, NodeResult } from '@shared/analysis/diagnosis/results';
import type { Placements } from '@shared/analysis/diagnosis/item-statistics';
import type { Estimate } from '@shared/analysis/diagnosis/pooling';
import { diagnosisTerms as terms } from '@shared/messages/diagnosis/diagnosis';
import { resultWords as words } from '@shared/messages/diagnosis/diagnosis-screen';
import { percent } from '@shared/messages/numbers';
import { gapText, groupLabel, scoreText } from '@shared/analysis/diagnosis/diagnosis-tables';
import { byId } from '@shared/study/lookup';
import type { Item } from '@shared/study/records/items';
import { pathName } from '@shared/study/tree';
import type { ReactNode } from 'react';
import { useFocus, useRoute } from '../../state/route';
import { useStudy } from '../../state/session';
import { DataTable } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { Badge } from '../../ui/notice';
import { Facts, Section } from '../../ui/section';
import { DetailsHeading } from '../../workbench/details-heading';
import { ItemWordingView } from '../../workbench/item-wording';
import { StageLink } from '../../workbench/stage-link';

function EstimateFacts({ estimate }: { estimate: Estimate }): ReactNode {
  return (
    <Facts
      facts={[
        [M.respondents.name, estimate.respondents],
        [M.accuracy.name, scoreText(estimate)],
        ...(estimate.gap ? [[M.gap.name, gapText(estimate)] as const] : []),
      ]}
    />
  );
}

interface PlacementProps {
  group: string;
  order: readonly string[];
  placements: Placements;
}

function PlacementTable({ group, order, placements }: PlacementProps): ReactNode {
  const t = useT();
  const { shares, unreadable, respondents } = placements;
  if (respondents === 0) return <p className="muted small">{t(words.noneOnWording)}</p>;
  return (
    <>
      <DataTable
        label={words.placementsOf(group)}
        rows={[...order.keys()]}
        rowKey={(option) => option}
        columns={[
          { header: words.option, cell: (option) => order[option] },
          ...order.map((_, place) => ({
            header: words.place(place + 1),
            numeric: true,
            cell: (option: number) => {
              const share = percent(shares[option]?.[place], 0);
              return option === place ? <strong>{share}</strong> : <span className="muted">{share}</span>;
            },
          })),
        ]}
      />
      {unreadable > 0 && <p className="muted small">{t(words.unreadableShare(percent(unreadable, 0)))}</p>}
    </>
  );
}

function ItemPlacements({
  diagnosis,
  result,
  item,
}: {
  diagnosis: Diagnosis;
  result: ItemResult;
  item: Item;
}): ReactNode {
  const t = useT();
  return (
    <>
      <DetailsHeading name={item.name} />
      <ItemWordingView version={item.current} />
      <p className="muted small">{t(words.placementsLead)}</p>
      {diagnosis.groups.map(({ id }, group) => {
        const estimate = result.groups[group];
        return (
          estimate && (
            <Section key={id} minor title={groupLabel(diagnosis, id)}>
              <PlacementTable group={id} order={item.current.key} placements={estimate.placements} />
              <EstimateFacts estimate={estimate} />
            </Section>
          )
        );
      })}
      <Facts
        facts={[M.difficulty, M.discrimination].map((measure) => [
          measure.name,
          printed(measure, result[measure.key]),
        ])}
      />
      <StageLink to={{ stage: 'items', tab: 'bank', focus: item.id }} label={words.openInBank} />
    </>
  );
}

function NodeDetails({ diagnosis, node }: { diagnosis: Diagnosis; node: NodeResult }): ReactNode {
  const tab = useRoute((route) => route.tab);
  return (
    <>
      <DetailsHeading name={node.name} />
      {node.parentId && <p className="muted small">{pathName(diagnosis.nodes, node.parentId)}</p>}
      {node.definition && <p>{node.definition}</p>}
      <Facts
        facts={[
          [M.items.name, node.items],
          [ITEMS.weight.name, printed(ITEMS.weight, node.weight)],
        ]}
      />
      {node.exploratory && (
        <div>
          <Badge tone="warn" label={terms.exploratory} />
        </div>
      )}
      {node.groups.map((estimate, group) => (
        <Section key={group} minor title={groupLabel(diagnosis, diagnosis.groups[group]?.id ?? '')}>
          <EstimateFacts estimate={estimate} />
        </Section>
      ))}
      {tab !== 'gaps' && (
        <StageLink to={{ stage: 'diagnosis', tab: 'gaps', focus: node.id }} label={words.openInGaps} />
      )}
      <StageLink to={{ stage: 'items', tab: 'bank', focus: node.id }} label={words.openInBank} />
    </>
  );
}

/** The details pane for the selected node or item; nothing where neither is selected. */
export function useSelectionDetails(diagnosis: Diagnosis | undefined): ReactNode {
  const [focus] = useFocus();
  const items = useStudy((study) => study.items);
  const node = diagnosis?.nodes.find(({ id }) => id === focus);
  const result = diagnosis?.items.find(({ id }) => id === focus);
  const item = result && byId(items).get(result.id);
  if (!diagnosis) return null;
  if (node) return <NodeDetails diagnosis={diagnosis} node={node} />;
  return item && <ItemPlacements diagnosis={diagnosis} result={result} item={item} />;
}
