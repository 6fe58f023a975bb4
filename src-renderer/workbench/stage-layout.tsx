import { common } from '@shared/messages/common';
import { stageName } from '@shared/messages/terms';
import type { ReactNode } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { navigate, useRoute } from '../state/route';
import { useT, type Text } from '../ui/language';
import './workbench.css';

/** The stage's current tab: the one in the address, else the first. */
export function useTab<Id extends string>(tabs: Partial<Record<Id, Text>>): Id {
  const inAddress = useRoute(({ tab }) => tab);
  const ids = Object.keys(tabs) as Id[];
  return ids.find((id) => id === inAddress) ?? (ids[0] as Id);
}

interface Props {
  /** The stage's name unless given. */
  title?: Text;
  /** Buttons beside the title, the primary one last. */
  actions?: ReactNode;
  /** Labels by tab id. `children` is the content of the one that `useTab` gives. */
  tabs?: Partial<Record<string, Text>>;
  /** The pane for the selection; it takes no room while there is none. */
  details?: ReactNode;
  /** Leaves padding and scrolling to the content. */
  bare?: boolean;
  children: ReactNode;
}

export function StageLayout({ title, actions, tabs, details, bare, children }: Props): ReactNode {
  const t = useT();
  const stage = useRoute((route) => route.stage);
  const current = useTab(tabs ?? {});
  const heading = t(title ?? stageName[stage]);
  const workClass = bare ? 'stage-work bare' : 'stage-work stack';
  return (
    <div className="stage">
      <header className="stage-head row spread">
        <h1>{heading}</h1>
        <div className="row">{actions}</div>
      </header>
      {tabs ? (
        <Tabs
          className="stage-tabs"
          selectedKey={current}
          onSelectionChange={(tab) => tab !== current && navigate({ stage, tab: String(tab) })}
        >
          <TabList className="tab-list" aria-label={heading}>
            {Object.entries(tabs).map(([id, label = '']) => (
              <Tab key={id} id={id} className="tab">
                {t(label)}
              </Tab>
            ))}
          </TabList>
          <TabPanel key={current} id={current} className={workClass}>
            {children}
          </TabPanel>
        </Tabs>
      ) : (
        <div className={workClass}>{children}</div>
      )}
      {details && (
        <aside className="stage-details stack" aria-label={t(common.details)} tabIndex={0}>
          {details}
        </aside>
      )}
    </div>
  );
}
