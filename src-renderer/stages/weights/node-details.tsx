import { statusText } from '@shared/analysis/weights/tables';
import type { TreeWeights, WeightedNode } from '@shared/analysis/weights/tree-weights';
import { printed } from '@shared/measures/measure';
import { WEIGHTS } from '@shared/measures/weights';
import { fourPlaces, interval } from '@shared/messages/numbers';
import { rankText, weightTableWords } from '@shared/messages/weights/weighting';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { pathOf } from '@shared/study/tree';
import type { ReactNode } from 'react';
import { useT } from '../../ui/language';
import { Facts, Section } from '../../ui/section';
import { DetailsHeading } from '../../workbench/details-heading';
import { StageLink } from '../../workbench/stage-link';
import { toSet } from './use-weights';

const { siblings, localWeight, globalWeight } = WEIGHTS;

const withInterval = (weight: number | null, bounds: WeightedNode['interval']): string =>
  `${printed(globalWeight, weight)} ${bounds ? interval(bounds, globalWeight.format) : ''}`;

export function NodeDetails({ weights, node }: { weights: TreeWeights; node: WeightedNode }): ReactNode {
  const t = useT();
  const factors = pathOf(weights.nodes, node.id).map(
    (step, depth) => [step.name, `${depth > 0 ? '× ' : ''}${fourPlaces(step.localWeight)}`] as const,
  );
  return (
    <>
      <DetailsHeading name={node.name} />
      {node.definition && <p className="muted">{node.definition}</p>}
      <Facts
        facts={[
          [weightTableWords.status, t(statusText(node))],
          [siblings.name, node.siblings],
          [localWeight.name, withInterval(node.localWeight, node.localInterval)],
          [globalWeight.name, withInterval(node.globalWeight, node.interval)],
          [weightTableWords.rankWithRange, rankText(node)],
        ]}
      />
      {node.parentId && (
        <Section minor title={words.multiplication}>
          <div className="weights-product">
            <Facts facts={[...factors, [globalWeight.name, `= ${fourPlaces(node.globalWeight)}`]]} />
          </div>
        </Section>
      )}
      {node.siblings > 1 && <StageLink to={toSet(node.parentId)} label={words.seeJudgments} />}
    </>
  );
}
