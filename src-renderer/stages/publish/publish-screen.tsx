import { publishTabs, publishWords, releaseWords } from '@shared/messages/publish-stage';
import { BookCheck } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { EmptyState } from '../../ui/section';
import { StageLayout, useTab } from '../../workbench/stage-layout';
import { StageLink } from '../../workbench/stage-link';
import { ExportTab } from './export-tab';
import './publish.css';
import { ReadinessTab } from './readiness-tab';
import { ReleaseDialog } from './release-dialog';
import { ReleasesTab } from './releases-tab';
import { TraceTab } from './trace-tab';

export function PublishScreen(): ReactNode {
  const tab = useTab(publishTabs);
  const { nodes, releases } = useStudy();
  const [isReleasing, setReleasing] = useState(false);
  const nothingYet = (
    <EmptyState icon={BookCheck} title={publishWords.emptyTitle} text={publishWords.emptyText}>
      <StageLink to={{ stage: 'framework' }} label={publishWords.toFramework} button="primary" />
    </EmptyState>
  );
  if (nodes.length + releases.length === 0) return <StageLayout>{nothingYet}</StageLayout>;

  const hasTree = nodes.length > 0;
  const content = {
    export: <ExportTab />,
    readiness: hasTree ? <ReadinessTab /> : nothingYet,
    releases: <ReleasesTab />,
    trace: hasTree ? <TraceTab /> : nothingYet,
  };
  return (
    <StageLayout
      tabs={publishTabs}
      actions={
        <Button
          variant="primary"
          label={releaseWords.make}
          isDisabled={!hasTree}
          onPress={() => setReleasing(true)}
        />
      }
    >
      {content[tab]}
      {isReleasing && <ReleaseDialog onClose={() => setReleasing(false)} />}
    </StageLayout>
  );
}
