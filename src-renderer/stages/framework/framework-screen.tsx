import { frameworkTabs } from '@shared/messages/framework/framework';
import type { ReactNode } from 'react';
import { StageLayout, useTab } from '../../workbench/stage-layout';
import './framework.css';
import { useSourcesTab } from './sources-tab';
import { useTrayTab } from './tray-tab';
import { useTreeTab } from './tree-tab';

export function FrameworkScreen(): ReactNode {
  const tab = useTab(frameworkTabs);
  // One layout serves all three, so that the tab list keeps the keyboard's focus when the tab changes.
  const { content, ...parts } = { tree: useTreeTab(), codes: useTrayTab(), sources: useSourcesTab() }[tab];
  return (
    <StageLayout tabs={frameworkTabs} {...parts}>
      {content}
    </StageLayout>
  );
}
