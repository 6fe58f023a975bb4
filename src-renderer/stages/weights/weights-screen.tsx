import { common } from '@shared/messages/common';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { roundsOf } from '@shared/study/rounds';
import { hasOwnSources } from '@shared/study/weights/sources';
import { Plus, Scale, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { ActionMenu } from '../../ui/menu';
import { EmptyState } from '../../ui/section';
import { ComputedView } from '../../workbench/computed-view';
import { StageLayout, useTab } from '../../workbench/stage-layout';
import { StageLink } from '../../workbench/stage-link';
import { TemplateButton } from '../../workbench/table-import';
import { RequestedDialog, waysIn, type Opens, type Request } from './dialogs';
import { useTemplate } from './entering';
import { NodeDetails } from './node-details';
import { RobustnessTab } from './robustness-tab';
import { RoundsTab } from './rounds-tab';
import { SetsTab } from './sets-tab';
import { TreeTab } from './tree-tab';
import { useWeights } from './use-weights';
import './weights.css';

function Start({ open, hasSets }: Opens & { hasSets: boolean }): ReactNode {
  const template = useTemplate();
  if (!hasSets) {
    return (
      <EmptyState icon={Scale} title={words.emptyTitle} text={words.noTreeText}>
        <Button label={words.lone} onPress={() => open({ dialog: 'lone' })} />
        <StageLink to={{ stage: 'framework' }} label={common.buildFramework} button="primary" />
      </EmptyState>
    );
  }
  return (
    <EmptyState icon={Scale} title={words.emptyTitle} text={words.emptyText}>
      <TemplateButton template={template} />
      <Button label={common.importTable} onPress={() => open({ dialog: 'table' })} />
      <Button label={words.type} onPress={() => open({ dialog: 'type' })} />
      <Button label={words.otherSources} onPress={() => open({ dialog: 'method' })} />
      <Button label={words.ask} onPress={() => open({ dialog: 'round' })} />
    </EmptyState>
  );
}

export function WeightsScreen(): ReactNode {
  const study = useStudy();
  const { weights, resampled } = useWeights();
  const [request, open] = useState<Request | null>(null);
  const tab = useTab(words.tabs);
  const [focus] = useFocus();
  const hasSets = weights.sets.length > 0;
  const hasBegun =
    roundsOf(study, 'pairwise').length > 0 || study.setChoices.length > 0 || hasOwnSources(weights.settings);
  const isCompared = weights.sets.some(({ source }) => source === 'comparisons');
  const selected = tab === 'tree' && weights.nodes.find(({ id }) => id === focus);
  const progress = (
    <ComputedView of={resampled} label={words.resampling}>
      {() => null}
    </ComputedView>
  );

  const actions = hasSets && (
    <>
      <Button
        variant="quiet"
        icon={SlidersHorizontal}
        label={words.method}
        onPress={() => open({ dialog: 'method' })}
      />
      <ActionMenu
        label={words.enter}
        entries={[...waysIn(open), { label: words.lone, onAction: () => open({ dialog: 'lone' }) }]}
      />
      <Button
        variant={isCompared ? 'primary' : undefined}
        icon={Plus}
        label={words.newRound}
        onPress={() => open({ dialog: 'round' })}
      />
    </>
  );
  const tabs = {
    tree: <TreeTab weights={weights} open={open} />,
    sets: <SetsTab weights={weights} open={open} />,
    robustness: <RobustnessTab weights={weights} />,
    rounds: <RoundsTab open={open} />,
  };
  return (
    <>
      <StageLayout
        actions={actions}
        tabs={hasBegun ? words.tabs : undefined}
        details={hasBegun && selected && <NodeDetails weights={weights} node={selected} />}
      >
        {hasBegun ? tabs[tab] : <Start open={open} hasSets={hasSets} />}
        {hasBegun && tab !== 'rounds' && !resampled.value && progress}
      </StageLayout>
      {request && <RequestedDialog request={request} onClose={() => open(null)} />}
    </>
  );
}
