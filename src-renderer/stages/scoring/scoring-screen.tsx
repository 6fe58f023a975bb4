import type { ScoringResult } from '@shared/analysis/scoring/scores';
import { dimensionTable, rankingTable } from '@shared/analysis/scoring/tables';
import { caseRows } from '@shared/formats/scoring/case-table';
import { common } from '@shared/messages/common';
import { scoringWords as words } from '@shared/messages/scoring/scoring-stage';
import { scoringWorkbook } from '@shared/report/exports/scoring-workbook';
import { scoringOf } from '@shared/study/scoring/cases';
import { ListOrdered, SlidersHorizontal } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../state/computed';
import { saveCsv, saveTable, saveWorkbook } from '../../state/files';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { useWeightInputs } from '../../state/weight-inputs';
import { Button } from '../../ui/button';
import { useLanguage, useT } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { EmptyState } from '../../ui/section';
import { ComputedView } from '../../workbench/computed-view';
import { StageLayout, useTab } from '../../workbench/stage-layout';
import { StageLink } from '../../workbench/stage-link';
import { TemplateButton } from '../../workbench/table-import';
import { CaseDetails } from './case-details';
import { CaseDialog } from './case-dialog';
import { ImportDialog, useTemplate } from './import-dialog';
import { MethodDialog } from './method-dialog';
import { RESULT_TABS } from './result-tabs';
import { lacksWeights } from './lacks-weights';
import { ValuesTab } from './values-tab';

function ExportMenu({ result }: { result: ScoringResult | undefined }): ReactNode {
  const [t, language, study, template] = [useT(), useLanguage(), useStudy(), useTemplate()];
  return (
    <ActionMenu
      label={common.export}
      entries={[
        result && {
          label: words.saveWorkbook,
          onAction: () => void saveWorkbook(t(words.workbookName), scoringWorkbook(result, language)),
        },
        result && { label: words.saveRanking, onAction: () => saveTable(rankingTable(result)) },
        result && { label: words.saveDimensions, onAction: () => saveTable(dimensionTable(result)) },
        {
          label: words.saveValues,
          onAction: () => void saveCsv(t(template.name), caseRows(study.nodes, scoringOf(study))),
        },
      ]}
    />
  );
}

export function ScoringScreen(): ReactNode {
  const inputs = useWeightInputs();
  const scoring = useStudy(scoringOf);
  const template = useTemplate();
  const tab = useTab(words.tabs);
  const [focus] = useFocus();
  const [dialog, open] = useState<'import' | 'case' | 'method' | null>(null);
  const hasCases = scoring.rows.length > 0;
  const computed = useComputed(
    async (control) => (hasCases ? inWorker('scoring', control).scores(inputs, scoring) : undefined),
    [inputs, scoring],
  );
  const result = computed.value?.value ?? undefined;
  const chosen = tab !== 'values' && result?.cases.find(({ at }) => String(at) === focus);
  const close = (): void => open(null);

  const start = (
    <EmptyState
      icon={ListOrdered}
      title={words.emptyTitle}
      text={inputs.nodes.length > 0 ? words.emptyText : words.noTreeText}
    >
      {inputs.nodes.length > 0 ? (
        <>
          <TemplateButton template={template} />
          <Button label={words.typeCase} onPress={() => open('case')} />
          <Button variant="primary" label={common.importTable} onPress={() => open('import')} />
        </>
      ) : (
        <StageLink to={{ stage: 'framework' }} label={common.buildFramework} button="primary" />
      )}
    </EmptyState>
  );
  const actions = (
    <>
      <Button variant="quiet" icon={SlidersHorizontal} label={words.method} onPress={() => open('method')} />
      <ActionMenu
        label={words.addCases}
        entries={[
          { label: common.importTable, onAction: () => open('import') },
          { label: words.typeCase, onAction: () => open('case') },
        ]}
      />
      <ExportMenu result={result} />
    </>
  );
  const Results = tab === 'values' ? null : RESULT_TABS[tab];
  const work = Results ? (
    <ComputedView of={computed} label={words.computing}>
      {(found) =>
        result ? (
          <Results result={result} />
        ) : (
          <EmptyState icon={ListOrdered} title={words.noScores} text={found?.why ?? ''}>
            <Button label={words.chooseMethod} onPress={() => open('method')} />
            {lacksWeights(inputs, scoring) && <StageLink to={{ stage: 'weights' }} button="primary" />}
          </EmptyState>
        )
      }
    </ComputedView>
  ) : (
    <ValuesTab />
  );
  return (
    <>
      <StageLayout
        actions={hasCases && actions}
        tabs={hasCases ? words.tabs : undefined}
        details={result && chosen && <CaseDetails result={result} scored={chosen} />}
      >
        {hasCases ? work : start}
      </StageLayout>
      {dialog === 'import' && <ImportDialog onClose={close} />}
      {dialog === 'case' && <CaseDialog onClose={close} />}
      {dialog === 'method' && <MethodDialog onClose={close} />}
    </>
  );
}
