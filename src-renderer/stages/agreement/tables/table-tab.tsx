import { HEADLINES } from '@shared/analysis/agreement/run-results';
import { runsOf } from '@shared/formats/agreement/read-coding-table';
import { stemOf } from '@shared/formats/file';
import { agreementUndo, resultWords, tableWords as words } from '@shared/messages/agreement/agreement-stage';
import { levelNames } from '@shared/messages/agreement/coding-table';
import { printed } from '@shared/measures/measure';
import { NO_VALUE } from '@shared/messages/numbers';
import { TABLE_SETTINGS } from '@shared/settings/tables';
import { common } from '@shared/messages/common';
import { listOf } from '@shared/messages/message';
import { CODING_TABLE_SETTINGS } from '@shared/settings/agreement';
import type { Given } from '@shared/settings/setting';
import { keepTableRun } from '@shared/study/agreement/runs';
import { Table2 } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { run } from '../../../state/commands';
import { useFocus } from '../../../state/route';
import { inWorker } from '../../../state/computed';
import { useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { Select } from '../../../ui/choice';
import { useT } from '../../../ui/language';
import { EmptyState, Facts } from '../../../ui/section';
import { SettingField } from '../../../ui/setting-field';
import { TableImportDialog, TemplateButton, type Template } from '../../../workbench/table-import';
import { TableResults } from './table-results';

const TEMPLATE: Template = {
  name: words.template,
  rows: [
    ['unit', 'Coder A', 'Coder B'],
    [1, 'Listening', 'Listening'],
    [2, 'Repair', 'Timing'],
    [3, 'Timing', 'Timing'],
  ],
};

function ImportDialog({
  onImported,
  onClose,
}: {
  onImported(runId: string): void;
  onClose(): void;
}): ReactNode {
  const t = useT();
  const [settings, setSettings] = useState<Given<typeof CODING_TABLE_SETTINGS>>({ level: 'nominal' });
  return (
    <TableImportDialog
      title={common.importTable}
      layout={words.layout}
      template={TEMPLATE}
      inputs={[settings]}
      propose={(table, choices, control) =>
        inWorker('agreement', control).proposeCodes(table, { ...choices, ...settings })
      }
      interpret={(table, choices, control) =>
        inWorker('agreement', control).previewCodes(table, { ...choices, ...settings })
      }
      controls={() => (
        <div className="row fields">
          {Object.values(CODING_TABLE_SETTINGS).map((setting) => (
            <SettingField key={setting.key} setting={setting} values={settings} onChange={setSettings} />
          ))}
        </div>
      )}
      headline={({ table: { codes, coders, categories }, variables, headlines }) => {
        const figures = headlines.map(({ key, value }, index) => {
          const variable = variables.length > 1 ? variables[index]?.name : '';
          return [variable, t(HEADLINES[key].name), printed(HEADLINES[key], value)].join(' ');
        });
        const coded = codes.filter((given) => given.some((code) => code !== null)).length;
        return [t(words.size(coded, coders.length, categories.length)), ...figures].join(' · ');
      }}
      preview={({ table }) => (
        <Facts
          facts={[
            [TABLE_SETTINGS.coders.label, table.areCounts ? NO_VALUE : t(listOf(table.coders, 20))],
            [CODING_TABLE_SETTINGS.categories.label, t(listOf(table.categories, 20))],
          ]}
        />
      )}
      onImport={({ variables }, file) => {
        const runs = runsOf(stemOf(file.name).trim() || t(words.table), variables);
        const [id] = run(agreementUndo.importTable, (edit) =>
          runs.map(({ name, table }) => keepTableRun(edit, name, table)),
        );
        if (id) onImported(id);
      }}
      onClose={onClose}
    />
  );
}

export function TableTab(): ReactNode {
  const t = useT();
  const runs = useStudy((study) => study.agreementRuns).filter((kept) => 'table' in kept);
  const [focus, setFocus] = useFocus();
  const [isImporting, setImporting] = useState(false);
  const shown = runs.find(({ id }) => id === focus) ?? runs.at(-1);
  const importButton = (
    <Button label={common.importTable} variant="primary" onPress={() => setImporting(true)} />
  );
  return (
    <>
      {shown ? (
        <>
          <div className="row bottom">
            <Select
              label={resultWords.source}
              options={runs.map(({ id, name }) => ({ value: id, label: name }))}
              value={shown.id}
              onChange={setFocus}
            />
            <span className="muted">{t(words.atLevel(levelNames[shown.table.level]))}</span>
            <span className="grow" />
            {importButton}
          </div>
          <TableResults table={shown.table} procedure={shown.procedure} />
        </>
      ) : (
        <EmptyState icon={Table2} title={words.emptyTitle} text={words.layout}>
          {importButton}
          <TemplateButton template={TEMPLATE} />
        </EmptyState>
      )}
      {isImporting && <ImportDialog onImported={setFocus} onClose={() => setImporting(false)} />}
    </>
  );
}
