import type { StudyPilot } from '@shared/analysis/pilot/study-pilot';
import { common } from '@shared/messages/common';
import { collectWords, pilotTabs, pilotWords as words } from '@shared/messages/pilot/pilot-screen';
import { stageName } from '@shared/messages/terms';
import { pilotSheets } from '@shared/report/exports/pilot-files';
import { ratingScaleItems } from '@shared/study/items/kinds';
import { pilotDataOf } from '@shared/study/pilot/study-data';
import { FlaskConical, Upload } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../state/computed';
import { saveFile, saveWorkbook } from '../../state/files';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useLanguage, useT } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { Notes } from '../../ui/notice';
import { EmptyState } from '../../ui/section';
import { ComputedView } from '../../workbench/computed-view';
import { StageLayout, useTab } from '../../workbench/stage-layout';
import { StageLink } from '../../workbench/stage-link';
import { CollectTab } from './collect-tab';
import { FactorsTab } from './factors-tab';
import { ImportSampleDialog } from './import-sample-dialog';
import { ItemDetails } from './item-details';
import { ItemsTab } from './items-tab';
import { ModelTab } from './model-tab';

const RESULT_TABS = { items: ItemsTab, factors: FactorsTab, model: ModelTab };

export function PilotScreen(): ReactNode {
  const t = useT();
  const language = useLanguage();
  const tab = useTab(pilotTabs);
  const [focus] = useFocus();
  const [importing, setImporting] = useState(false);
  const { about, nodes, items, rounds, responses, people, pilotSamples, pilotSettings } = useStudy();
  const sources = { nodes, items, rounds, responses, people, pilotSamples, pilotSettings };
  const computed = useComputed(
    (control) => inWorker('pilot', control).analyse(sources),
    Object.values(sources),
  );

  if (ratingScaleItems(items).length === 0) {
    return (
      <StageLayout>
        <EmptyState icon={FlaskConical} title={words.noItemsTitle} text={words.noItemsText}>
          <StageLink to={{ stage: 'items' }} label={words.toItems} button="primary" />
        </EmptyState>
      </StageLayout>
    );
  }

  const { value: found } = computed;
  const latest = found ?? computed.previous;
  const selected =
    (tab === 'items' || tab === 'factors') && latest?.pilot.items.find(({ id }) => id === focus);
  const [name, { levelNames }] = [t(stageName.pilot), about];
  const exportsOf = (own: StudyPilot): ReactNode => (
    <ActionMenu
      label={common.export}
      isDisabled={!found}
      entries={[
        {
          label: words.saveResults,
          onAction: () => void saveWorkbook(name, pilotSheets(own.pilot, language, levelNames)),
        },
        {
          label: words.saveData,
          onAction: () => void saveFile(name, 'zip', inWorker('pilot').zipData(own, language, levelNames)),
        },
      ]}
    />
  );
  const Results = tab !== 'answers' && RESULT_TABS[tab];
  return (
    <StageLayout
      tabs={pilotTabs}
      details={selected && <ItemDetails result={selected} />}
      actions={
        <>
          {latest && exportsOf(latest)}
          <Button
            variant="primary"
            icon={Upload}
            label={collectWords.importAnswers}
            onPress={() => setImporting(true)}
          />
        </>
      }
    >
      {Results ? (
        <ComputedView of={computed} label={words.computing} keepPrevious={Boolean(computed.previous)}>
          {(own) =>
            own ? (
              <>
                <Results pilot={own.pilot} isNarrow={Boolean(selected)} />
                <Notes notes={own.pilot.notes} />
              </>
            ) : pilotDataOf(sources).items.length === 0 ? (
              <EmptyState icon={FlaskConical} title={words.noFacetsTitle} text={words.noFacetsText}>
                <StageLink to={{ stage: 'items' }} button="primary" />
              </EmptyState>
            ) : (
              <EmptyState icon={FlaskConical} title={words.noAnswersTitle} text={words.noAnswersText}>
                <StageLink
                  to={{ stage: 'pilot', tab: 'answers' }}
                  label={pilotTabs.answers}
                  button="primary"
                />
              </EmptyState>
            )
          }
        </ComputedView>
      ) : (
        <CollectTab />
      )}
      {importing && <ImportSampleDialog onClose={() => setImporting(false)} />}
    </StageLayout>
  );
}
