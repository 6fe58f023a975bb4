import { MODEL_RUN_FIELDS, readModelRuns } from '@shared/formats/diagnosis/model-run-table';
import { proposeItemFields } from '@shared/formats/items/fields';
import { common } from '@shared/messages/common';
import { diagnosisTerms } from '@shared/messages/diagnosis/diagnosis';
import { modelRunTerms as terms, modelRunWords as words } from '@shared/messages/diagnosis/model-runs';
import { addModelRuns, type NamedRun } from '@shared/study/diagnosis/models';
import { standardTemplate } from '@shared/study/diagnosis/prompt';
import { diagnosisSettingsOf } from '@shared/study/diagnosis/settings';
import { rankingItems } from '@shared/study/items/kinds';
import type { AnswerSet } from '@shared/study/records/diagnosis';
import type { ModelRun } from '@shared/study/records/models';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { TextField } from '../../ui/text-field';
import { TableImportDialog } from '../../workbench/table-import';

const SHORT_FIELDS = ['model', 'version', 'temperature', 'date'] as const;
const BLANK: ModelRun = { model: '', version: '', temperature: '', date: '', prompt: '', extraBody: '' };

export function ModelDetailsDialog({ sheet, onClose }: { sheet: AnswerSet; onClose(): void }): ReactNode {
  const t = useT();
  const study = useStudy();
  const [runs, setRuns] = useState(sheet.runs?.length ? sheet.runs : [BLANK]);
  const ownPrompt = diagnosisSettingsOf(study).prompt ?? standardTemplate(rankingItems(study.items));
  const save = (): unknown =>
    run(words.action, (edit) =>
      edit.update('answerSheets', sheet.id, { runs: runs.filter((own) => Object.values(own).some(Boolean)) }),
    );
  return (
    <Dialog
      wide
      title={words.detailsOf(sheet.respondent)}
      onClose={onClose}
      submit={{ label: common.save, run: save }}
    >
      <p className="muted">{t(words.lead)}</p>
      {runs.map((own, place) => {
        const change = (field: keyof ModelRun, text: string): void =>
          setRuns(runs.with(place, { ...own, [field]: text }));
        return (
          <div key={place} className="stack">
            <div className="row fields">
              {SHORT_FIELDS.map((field) => (
                <TextField
                  key={field}
                  label={terms[field]}
                  value={own[field]}
                  onChange={(text) => change(field, text)}
                />
              ))}
            </div>
            <TextField
              label={terms.prompt}
              rows={5}
              value={own.prompt}
              onChange={(text) => change('prompt', text)}
            />
            {own.prompt === '' && (
              <div>
                <Button compact label={words.useOwnPrompt} onPress={() => change('prompt', ownPrompt)} />
              </div>
            )}
          </div>
        );
      })}
    </Dialog>
  );
}

export function ImportModelRunsDialog({ onClose }: { onClose(): void }): ReactNode {
  const { answerSheets } = useStudy();
  return (
    <TableImportDialog
      title={words.importDetails}
      layout={words.importLayout}
      propose={(table) => proposeItemFields(table, MODEL_RUN_FIELDS)}
      interpret={(table) => readModelRuns(table, answerSheets)}
      onImport={({ runs }) => run(words.action, (edit) => addModelRuns(edit, runs))}
      onClose={onClose}
      preview={({ runs }) => (
        <DataTable
          label={words.details}
          rows={runs}
          rowKey={(_, place) => place}
          columns={[
            { header: diagnosisTerms.respondent, cell: ({ respondent }) => respondent },
            ...SHORT_FIELDS.map((field) => ({ header: terms[field], cell: (own: NamedRun) => own[field] })),
          ]}
        />
      )}
    />
  );
}
