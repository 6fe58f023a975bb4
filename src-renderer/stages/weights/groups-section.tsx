import {
  dividingTraits,
  headingOf,
  type ExpertGroup,
  type Trait,
} from '@shared/analysis/weights/expert-groups';
import type { TreeWeights, WeightedNode } from '@shared/analysis/weights/tree-weights';
import { interval, NO_VALUE, signed, threePlaces } from '@shared/messages/numbers';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../state/computed';
import { Select } from '../../ui/choice';
import { DataTable, type Column } from '../../ui/data-table';
import { Badge, Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { ComputedView } from '../../workbench/computed-view';
import { StageLink } from '../../workbench/stage-link';
import { nodeColumn } from './node-column';
import { useWeightInputs } from './use-weights';

function groupColumns(
  nodes: readonly WeightedNode[],
  group: ExpertGroup,
  first: ExpertGroup,
): Column<WeightedNode>[] {
  const figure = (value: string, bounds: [number, number] | null | undefined): ReactNode => (
    <>
      {value} {bounds && <span className="muted small">{interval(bounds, threePlaces)}</span>}
    </>
  );
  const weight = (node: WeightedNode): ReactNode =>
    figure(threePlaces(group.weights[nodes.indexOf(node)]), group.intervals[nodes.indexOf(node)]);

  function difference(node: WeightedNode): ReactNode {
    const gap = group.differences[nodes.indexOf(node)];
    if (!gap) return NO_VALUE;
    return (
      <>
        {gap.ci && (gap.ci[0] > 0 || gap.ci[1] < 0) && <Badge tone="warn" label={words.differs} />}{' '}
        {figure(signed(gap.value, 3), gap.ci)}
      </>
    );
  }

  return [
    { header: `${group.name} (n\u00a0=\u00a0${group.experts})`, numeric: true, cell: weight },
    ...(group === first
      ? []
      : [{ header: `${group.name} − ${first.name}`, numeric: true, cell: difference }]),
  ];
}

export function GroupsSection({ weights }: { weights: TreeWeights }): ReactNode {
  const inputs = useWeightInputs();
  const traits = dividingTraits(inputs, weights);
  const [chosen, setChosen] = useState<Trait | null>(null);
  const trait = traits.find((each) => each === chosen) ?? traits[0];
  const computed = useComputed(
    async (control) => (trait ? inWorker('weights', control).groups(inputs, trait) : []),
    [inputs, trait],
  );
  if (!trait) {
    return (
      <Section title={words.groupsTitle}>
        <Notice text={words.noTraits}>
          <StageLink to={{ stage: 'panel' }} />
        </Notice>
      </Section>
    );
  }
  const options = traits.map((value) => ({
    value,
    label: value === 'field' || value === 'degree' ? words.traits[value] : headingOf(value),
  }));
  return (
    <Section title={words.groupsTitle} lead={words.groupsLead}>
      <div className="row">
        <Select label={words.groupBy} options={options} value={trait} onChange={setChosen} />
      </div>
      <ComputedView of={computed}>
        {(groups) => (
          <DataTable<WeightedNode>
            label={words.groupsTitle}
            rows={weights.nodes}
            rowKey={({ id }) => id}
            maxHeight="28rem"
            columns={[
              nodeColumn,
              ...groups.flatMap((group) => groupColumns(weights.nodes, group, groups[0] ?? group)),
            ]}
          />
        )}
      </ComputedView>
    </Section>
  );
}
