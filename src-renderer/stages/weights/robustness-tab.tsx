import type { MethodOutcome } from '@shared/analysis/weights/robustness';
import { methodTable, surenessTable } from '@shared/analysis/weights/robustness-tables';
import type { TreeWeights } from '@shared/analysis/weights/tree-weights';
import { WEIGHT_INTERVALS } from '@shared/measures/weights';
import { whole } from '@shared/messages/numbers';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import type { ReactNode } from 'react';
import { inWorker, useComputed } from '../../state/computed';
import { useWeightInputs } from '../../state/weight-inputs';
import { Badge } from '../../ui/notice';
import { EmptyState, Section } from '../../ui/section';
import { MethodButton } from '../../ui/stat';
import { ComputedView } from '../../workbench/computed-view';
import { ResultTableView } from '../../workbench/result-table';
import { GroupsSection } from './groups-section';

export function RobustnessTab({ weights }: { weights: TreeWeights }): ReactNode {
  const inputs = useWeightInputs();
  const computed = useComputed((control) => inWorker('weights', control).robustness(inputs), [inputs]);
  const { nodes } = weights;
  if (weights.expertsUsed === 0) return <EmptyState title={words.robustnessTitle} text={words.noExperts} />;

  function order({ isChosen, reordered, ranks }: MethodOutcome, text: string): ReactNode {
    if (reordered.length === 0) return <Badge tone={isChosen ? 'neutral' : 'good'} label={text} />;
    const chosen = computed.value?.methods.find((outcome) => outcome.isChosen);
    return (
      <details>
        <summary>{text}</summary>
        <ul className="small">
          {reordered.map((place) => (
            <li
              key={place}
            >{`${nodes[place]?.name}: ${whole(chosen?.ranks[place])} → ${whole(ranks[place])}`}</li>
          ))}
        </ul>
      </details>
    );
  }

  return (
    <>
      {weights.sets.some(({ group }) => group) && (
        <Section title={words.methodsTitle}>
          <ComputedView of={computed}>
            {({ methods }) => <ResultTableView table={methodTable(methods)} decorate={{ order }} />}
          </ComputedView>
        </Section>
      )}
      <Section
        title={words.sureTitle}
        lead={words.sureLead}
        actions={<MethodButton method={WEIGHT_INTERVALS} />}
      >
        <ComputedView of={computed}>
          {(robustness) => <ResultTableView table={surenessTable(weights, robustness)} maxHeight="28rem" />}
        </ComputedView>
      </Section>
      <GroupsSection weights={weights} />
    </>
  );
}
