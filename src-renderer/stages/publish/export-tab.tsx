import type { Source } from '@shared/analysis/publish/publication';
import type { Language } from '@shared/messages/message';
import { releaseMessages } from '@shared/messages/publish/publish';
import { exportWords as words, publishWords } from '@shared/messages/publish/publish-stage';
import { shapingWords } from '@shared/messages/publish/report-frame';
import type { ExportName } from '@shared/report/exports/exporter';
import { PRINT_WIDTH } from '@shared/report/drawing/drawing';
import { weightedTree } from '@shared/report/charts/weighted-tree';
import { studyOfRelease } from '@shared/study/publish/releases';
import { Download } from 'lucide-react';
import { useMemo, type ReactNode } from 'react';
import { drawingToPng } from '../../charts/png';
import { inWorker, useComputed } from '../../state/computed';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choice';
import { Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { ComputedView } from '../../workbench/computed-view';
import { NamesRemaining } from '../../workbench/names-remaining';
import { StageLink } from '../../workbench/stage-link';
import { FinalTableSection } from './final-table-section';
import { ReplicationSection } from './replication-section';
import { ReportLanguageField, useReportLanguage } from './report-language';
import { CURRENT, sourceOf, sourceOptions } from './source';
import { useSaving } from './use-saving';

function Exports({ source, language }: { source: Source; language: Language }): ReactNode {
  const preview = useComputed(
    (control) => inWorker('publish', control).preview(source, language),
    [source, language],
  );
  const names = useComputed(
    (control) =>
      inWorker('publish', control).namesPublished(
        source.study ?? studyOfRelease(source.about, source.release),
      ),
    [source],
  );
  const [report, framework] = [useSaving(source), useSaving(source)];
  const fileButton = (saving: typeof report, name: ExportName): ReactNode => (
    <Button
      key={name}
      icon={Download}
      label={words.files[name]}
      isDisabled={saving.busy}
      onPress={() =>
        saving.save(name, (control) => inWorker('publish', control).exportFile(source, name, language))
      }
    />
  );
  const hasTree = (source.study ?? source.release.inputs).nodes.length > 0;
  const { warnings = [], weights } = preview.value ?? {};
  return (
    <>
      <Section title={words.report} lead={words.reportLead}>
        <div className="row">
          {(['report.docx', 'report.html'] as const).map((name) => fileButton(report, name))}
          {!hasTree && fileButton(report, 'framework.xlsx')}
          {source.study && <StageLink to={{ stage: 'publish', tab: 'report' }} label={shapingWords.shape} />}
        </div>
        {report.status}
        <NamesRemaining mentions={names.value} />
        {warnings.length > 0 && (
          <Notice tone="warn" text={words.openPoints(warnings.length)}>
            {source.study && (
              <StageLink to={{ stage: 'publish', tab: 'readiness' }} label={words.seeChecks} />
            )}
          </Notice>
        )}
      </Section>
      {hasTree && (
        <Section title={words.framework} lead={words.frameworkLead}>
          <div className="row">
            {(['framework.xlsx', 'framework.csv', 'framework.json', 'framework.svg'] as const).map((name) =>
              fileButton(framework, name),
            )}
            <Button
              icon={Download}
              label={words.png}
              isDisabled={framework.busy || !weights}
              onPress={() =>
                framework.save('framework.png', () =>
                  drawingToPng(weightedTree(weights?.nodes ?? [], { width: PRINT_WIDTH, language })),
                )
              }
            />
          </div>
          {framework.status}
        </Section>
      )}
      <ReplicationSection source={source} language={language} />
      {hasTree && (
        <ComputedView of={preview} label={publishWords.computing}>
          {({ table }) => <FinalTableSection table={table} language={language} />}
        </ComputedView>
      )}
    </>
  );
}

export function ExportTab(): ReactNode {
  const study = useStudy();
  const [focus, setFocus] = useFocus();
  const options = sourceOptions(study);
  const chosen = (options.find(({ value }) => value === focus) ?? options[0])?.value ?? CURRENT;
  const source = useMemo(() => sourceOf(study, chosen), [study, chosen]);
  const language = useReportLanguage();
  return (
    <>
      <div className="row publish-choices">
        {study.releases.length > 0 && (
          <Select label={words.source} options={options} value={chosen} onChange={setFocus} />
        )}
        <ReportLanguageField />
      </div>
      {source.release && !source.release.methods && study.items.length + study.audits.length > 0 && (
        <Notice text={words.releaseOmits} />
      )}
      {source.release?.supersededAt ? (
        <Notice tone="warn" text={releaseMessages.superseded} />
      ) : (
        <Exports source={source} language={language} />
      )}
    </>
  );
}
