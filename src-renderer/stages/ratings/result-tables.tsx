import type { CriterionResults, NodeResult } from '@shared/analysis/ratings/round-results';
import { fixed, interval, pValue } from '@shared/messages/numbers';
import { figureName, resultMessages as words } from '@shared/messages/ratings/rating-results';
import type { RatingRound } from '@shared/study/records/rating-round';
import { pathName } from '@shared/study/tree';
import type { ReactNode } from 'react';
import { useFocus } from '../../state/route';
import { DataTable, type Column } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { itemColumns } from './item-columns';
import { Verdict } from './verdict';

export function ItemTable({ round, nodes }: { round: RatingRound; nodes: readonly NodeResult[] }): ReactNode {
  const t = useT();
  const [focus, setFocus] = useFocus();
  return (
    <DataTable<NodeResult>
      label={words.byItem}
      rows={nodes}
      rowKey={({ node }) => node.id}
      selectedKey={focus}
      onSelect={({ node }) => setFocus(node.id === focus ? null : node.id)}
      columns={[
        {
          header: figureName.item,
          cell: ({ id }) => <span className="rating-item">{id}</span>,
          sortBy: ({ id }) => id,
        },
        {
          header: figureName.result,
          cell: (result) => <Verdict result={result} />,
          sortBy: ({ passes }) => Number(passes),
        },
        ...itemColumns(round.scale).map(({ name, value, print }): Column<NodeResult> => ({
          // A non-breaking hyphen keeps "I-CVI" on one line.
          header: t(name).replace('-', '\u2011'),
          numeric: true,
          cell: (result) => print(value(result)),
          sortBy: value,
        })),
        round.scale.kind === 'points' && {
          header: figureName.aikenCi,
          numeric: true,
          cell: ({ aikenCi }) => interval(aikenCi),
        },
      ]}
    />
  );
}

type Group = CriterionResults['groups'][number];

export function GroupTable({ round, groups }: { round: RatingRound; groups: readonly Group[] }): ReactNode {
  const t = useT();
  const figures =
    round.scale.kind === 'lawshe' ? (['meanCvr'] as const) : (['sCviAve', 'sCviUa', 'meanCv'] as const);
  return (
    <DataTable<Group>
      label={words.byGroup}
      rows={groups}
      rowKey={({ parent }) => parent.id}
      columns={[
        { header: words.group, cell: ({ parent }) => pathName(round.snapshot, parent.id) },
        {
          header: figureName.passing,
          numeric: true,
          cell: ({ passing, items }) => t(words.outOf(passing, items)),
        },
        ...figures.map((name): Column<Group> => ({
          header: figureName[name],
          numeric: true,
          cell: (group) => fixed(group[name]),
          sortBy: (group) => group[name],
        })),
        { header: figureName.kendallW, numeric: true, cell: ({ kendallW }) => fixed(kendallW.value) },
        { header: figureName.p, numeric: true, cell: ({ kendallW }) => pValue(kendallW.p) },
      ]}
    />
  );
}
