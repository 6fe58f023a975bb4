import { publishWords } from '@shared/messages/publish/publish-stage';
import { shapingWords as words } from '@shared/messages/publish/report-frame';
import { statementWords } from '@shared/messages/publish/statements';
import { statementsFor } from '@shared/report/document/checklists';
import type { Draft } from '@shared/report/document/draft';
import { typesetDraft } from '@shared/report/document/typeset';
import { publishedPlan } from '@shared/study/publish/deidentify';
import { reportPlanOf, writeStatement } from '@shared/study/publish/report-plan';
import { COLLECTION_NAMES } from '@shared/study/study';
import { useMemo, useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { inWorker, useComputed } from '../../state/computed';
import { useStudy } from '../../state/session';
import { optionsOf, RadioGroup } from '../../ui/choice';
import { useT } from '../../ui/language';
import { SavedField } from '../../ui/text-field';
import { ComputedView } from '../../workbench/computed-view';
import { TeamOnly } from '../../workbench/team-only';
import { ReportContents } from './report-contents';
import { ReportLanguageField, useReportLanguage } from './report-language';
import { ReportPreview, showInPreview } from './report-preview';

function Statements({ draft }: { draft: Draft }): ReactNode {
  const t = useT();
  return (
    <>
      <p className="muted">{t(words.statementsLead)}</p>
      {statementsFor(draft).map((key) => (
        <SavedField
          key={key}
          label={statementWords[key].title}
          hint={statementWords[key].hint}
          rows={2}
          value={draft.plan.statements[key] ?? ''}
          onSave={(text) => {
            run(words.undoWrite, (edit) => writeStatement(edit, key, text));
            requestAnimationFrame(() => showInPreview(key));
          }}
        />
      ))}
    </>
  );
}

function Shaping({ draft: unshaped }: { draft: Draft }): ReactNode {
  const study = useStudy();
  const [pane, setPane] = useState<keyof typeof words.panes>('contents');
  const draft = { ...unshaped, plan: reportPlanOf(study) };
  const report = useMemo(() => typesetDraft({ ...unshaped, plan: publishedPlan(study) }), [unshaped, study]);
  return (
    <div className="report-shaping">
      <div className="report-choices stack">
        <ReportLanguageField />
        <RadioGroup
          hideLabel
          label={words.edit}
          layout="segments"
          options={optionsOf(words.panes)}
          value={pane}
          onChange={setPane}
        />
        {pane === 'contents' ? <ReportContents draft={draft} /> : <Statements draft={draft} />}
      </div>
      <TeamOnly of={study.stars}>
        <ReportPreview report={report} />
      </TeamOnly>
    </div>
  );
}

const ANALYSED = COLLECTION_NAMES.filter((name) => name !== 'reportPlans' && name !== 'releases');

export function ReportTab(): ReactNode {
  const study = useStudy();
  const language = useReportLanguage();
  const draft = useComputed(
    (control) => inWorker('publish', control).draftReport({ ...study, releases: [] }, language),
    [language, study.about, ...ANALYSED.map((name) => study[name])],
  );
  // The panes fill the stage, which they could not from within a `ComputedView`.
  if (draft.value) return <Shaping draft={draft.value} />;
  return (
    <ComputedView of={draft} label={publishWords.computing}>
      {() => null}
    </ComputedView>
  );
}
