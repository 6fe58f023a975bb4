import { common } from '@shared/messages/common';
import { diagnosisTerms as terms } from '@shared/messages/diagnosis/diagnosis';
import { collectWords as words, diagnosisActions } from '@shared/messages/diagnosis/diagnosis-screen';
import { groupName } from '@shared/analysis/diagnosis/diagnosis-tables';
import { DIAGNOSIS_SETTINGS } from '@shared/settings/diagnosis';
import { modelRunTerms, modelRunWords } from '@shared/messages/diagnosis/model-runs';
import { regroupRespondent } from '@shared/study/diagnosis/answers';
import { importedGroups, modelGroupsOf, modelsOf } from '@shared/study/diagnosis/models';
import { changeDiagnosisSettings } from '@shared/study/diagnosis/settings';
import type { AnswerSet } from '@shared/study/records/diagnosis';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { CheckboxGroup, optionsOf, RadioGroup } from '../../ui/choice';
import { DataTable } from '../../ui/data-table';
import { PromptDialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { RowMenu } from '../../ui/menu';
import { Section } from '../../ui/section';
import { ImportModelRunsDialog, ModelDetailsDialog } from './model-run-dialogs';
import { PromptExport } from './prompt-export';
import { RankingRounds } from './ranking-rounds';

function ImportedAnswers({ sheets }: { sheets: readonly AnswerSet[] }): ReactNode {
  const t = useT();
  const study = useStudy();
  const [regrouping, setRegrouping] = useState<AnswerSet | null>(null);
  const [describing, setDescribing] = useState<AnswerSet | 'import' | null>(null);
  const models = new Set(modelsOf(study));
  const menuOf = (sheet: AnswerSet): ReactNode => (
    <RowMenu
      name={sheet.respondent}
      entries={[
        { label: words.changeGroup, onAction: () => setRegrouping(sheet) },
        models.has(sheet) && { label: modelRunWords.details, onAction: () => setDescribing(sheet) },
        {
          label: common.delete,
          danger: true,
          onAction: () =>
            act(diagnosisActions.removeAnswers, (edit) => edit.remove('answerSheets', sheet.id)),
        },
      ]}
    />
  );
  return (
    <Section
      title={words.imported}
      actions={
        models.size > 0 && (
          <Button label={modelRunWords.importDetails} onPress={() => setDescribing('import')} />
        )
      }
    >
      <CheckboxGroup
        label={DIAGNOSIS_SETTINGS.modelGroups.label}
        hint={DIAGNOSIS_SETTINGS.modelGroups.hint}
        layout="across"
        options={importedGroups(study).map((group) => ({ value: group, label: groupName(group) }))}
        value={modelGroupsOf(study)}
        onChange={(modelGroups) =>
          act(diagnosisActions.modelGroups, (edit) => changeDiagnosisSettings(edit, { modelGroups }))
        }
      />
      <DataTable
        label={words.imported}
        rows={sheets}
        rowKey={({ id }) => id}
        pageSize={50}
        columns={[
          {
            header: terms.respondent,
            cell: ({ respondent }) => respondent,
            sortBy: ({ respondent }) => respondent,
          },
          { header: terms.group, cell: ({ group }) => t(groupName(group)), sortBy: ({ group }) => group },
          { header: words.answers, numeric: true, cell: ({ answers }) => answers.length },
          models.size > 0 && {
            header: modelRunWords.details,
            cell: (sheet) =>
              models.has(sheet) &&
              (sheet.runs?.map(({ version, model }) => version || model).at(-1) ??
                t(modelRunTerms.notRecorded)),
          },
        ]}
        actions={menuOf}
      />
      {describing === 'import' ? (
        <ImportModelRunsDialog onClose={() => setDescribing(null)} />
      ) : (
        describing && <ModelDetailsDialog sheet={describing} onClose={() => setDescribing(null)} />
      )}
      {regrouping && (
        <PromptDialog
          title={words.changeGroup}
          label={terms.group}
          initial={regrouping.group}
          submitLabel={common.save}
          onSubmit={(group) =>
            run(diagnosisActions.regroup, (edit) => regroupRespondent(edit, regrouping.id, group))
          }
          onClose={() => setRegrouping(null)}
        />
      )}
    </Section>
  );
}

export function CollectTab(): ReactNode {
  const sheets = useStudy((study) => study.answerSheets);
  const [way, setWay] = useState<keyof typeof words.ways>('people');
  return (
    <>
      <RadioGroup
        label={words.way}
        layout="segments"
        options={optionsOf(words.ways)}
        value={way}
        onChange={setWay}
      />
      {way === 'people' ? <RankingRounds /> : <PromptExport way={way} />}
      {sheets.length > 0 && <ImportedAnswers sheets={sheets} />}
    </>
  );
}
