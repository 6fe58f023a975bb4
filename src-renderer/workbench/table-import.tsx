import { ENCODINGS } from '@shared/formats/encoding';
import { textFile, type NamedFile } from '@shared/formats/file';
import { surveyCodeIn } from '@shared/formats/questionnaires/survey-marks';
import { countedTable, proposeAll } from '@shared/formats/table/reading';
import type { Choices, OutputCell, Reading, Table } from '@shared/formats/table/table';
import { common } from '@shared/messages/common';
import { inLanguage, type Message } from '@shared/messages/message';
import { workbench } from '@shared/messages/app/workbench';
import { siteWords } from '@shared/messages/rounds/word';
import { TABLE_SETTINGS } from '@shared/settings/tables';
import { Download } from 'lucide-react';
import { useState, type DependencyList, type ReactNode } from 'react';
import { inWorker, useComputed, type TaskControl } from '../state/computed';
import { saveCsv } from '../state/files';
import { Button } from '../ui/button';
import { Select } from '../ui/choice';
import { Dialog } from '../ui/dialog';
import { useT, type Text } from '../ui/language';
import { Notes, Notice } from '../ui/notice';
import { SettingField } from '../ui/setting-field';
import { SavedField, TextField } from '../ui/text-field';
import { ComputedView } from './computed-view';
import { DropArea, TABLE_FILES } from './file-picker';
import { ReadingPreview } from './reading-preview';
import { rememberedReading, rememberReading } from './remembered-readings';

export interface Template {
  name: Text;
  rows: OutputCell[][];
}

export function TemplateButton({ template }: { template: Template }): ReactNode {
  const t = useT();
  return (
    <Button
      variant="quiet"
      icon={Download}
      label={common.saveTemplate}
      onPress={() => void saveCsv(t(template.name), template.rows)}
    />
  );
}

const asOptions = (names: readonly string[]): { value: string; label: string }[] =>
  names.map((name) => ({ value: name, label: name }));

interface SourceProps {
  text: Text;
  multiple?: boolean;
  onFiles(files: [NamedFile, ...NamedFile[]]): void;
}

/** Takes a table by drop, from the chooser or as pasted cells. */
export function TableSource({ text, multiple, onFiles }: SourceProps): ReactNode {
  const t = useT();
  const [pasted, setPasted] = useState('');
  return (
    <>
      <DropArea text={text} accept={TABLE_FILES} multiple={multiple} onFiles={onFiles} />
      <TextField label={workbench.pasteTable} rows={3} value={pasted} onChange={setPasted} />
      <Button
        label={workbench.usePasted}
        isDisabled={!pasted.trim()}
        onPress={() => onFiles([textFile(t(workbench.pastedTable), pasted)])}
      />
    </>
  );
}

export function MissingWordsField({
  value,
  onChange,
}: {
  value: readonly string[];
  onChange(words: string[]): void;
}): ReactNode {
  const { label, input } = TABLE_SETTINGS.missing;
  return (
    <SavedField
      label={label}
      placeholder="-99, ?"
      value={value.join(', ')}
      onSave={(typed) => onChange(input.read(typed) ?? [])}
    />
  );
}

interface FileFieldsProps {
  /** Absent while the file cannot be read. */
  table: Table | undefined;
  choices: Choices;
  onChange(choices: Choices): void;
}

/** The choices that come before any role: the sheet or the encoding, and the header's row. */
export function FileFields({ table, choices, onChange }: FileFieldsProps): ReactNode {
  const { sheet, encoding, headerRow } = TABLE_SETTINGS;
  return (
    <>
      {table?.sheets && table.sheets.length > 1 && (
        <Select
          label={sheet.label}
          options={asOptions(table.sheets)}
          value={choices.sheet ?? table.sheet ?? null}
          onChange={(chosen) => onChange({ sheet: chosen, missing: choices.missing })}
        />
      )}
      {!table?.sheets && (
        <Select
          label={encoding.label}
          options={asOptions(ENCODINGS)}
          value={choices.encoding ?? table?.encoding ?? null}
          onChange={(chosen) => onChange({ encoding: chosen, missing: choices.missing })}
        />
      )}
      <SettingField
        setting={headerRow}
        values={{ headerRow: choices.headerRow ?? table?.headerRow }}
        onChange={(chosen) =>
          onChange({ ...chosen, sheet: choices.sheet, encoding: choices.encoding, missing: choices.missing })
        }
      />
    </>
  );
}

interface Props<Result> {
  title: Text;
  /** What the table should look like. */
  layout: Text;
  template?: Template;
  /** Gives the columns their roles. Without it, each is simply read or left out. */
  propose?(table: Table, choices: Choices, control: TaskControl): Reading | Promise<Reading>;
  /** Turns the table into records, or refuses it, once no doubt is left. Its notes are shown with the table's own. */
  interpret(table: Table, choices: Choices, control: TaskControl): Result | Promise<Result>;
  /** The values that `propose` and `interpret` depend on. */
  inputs?: DependencyList;
  /** Fields for what this kind of table needs beyond its reading. */
  controls?(table: Table): ReactNode;
  /** Told when another file is taken, to forget what `controls` said of the last. */
  onOtherFile?(): void;
  /** The first result in a line, which follows every correction. */
  headline?(result: Result): Text;
  preview(result: Result): ReactNode;
  onImport(result: Result, file: NamedFile): unknown;
  onClose(): void;
}

/** Every table import: choose or paste, see how it was understood, correct that, and only then write. */
export function TableImportDialog<Result extends object>({
  title,
  layout,
  template,
  propose,
  interpret,
  inputs = [],
  controls,
  onOtherFile,
  headline,
  preview,
  onImport,
  onClose,
}: Props<Result>): ReactNode {
  const t = useT();
  const [file, setFile] = useState<NamedFile | null>(null);
  const [choices, setChoices] = useState<Choices>({});
  const read = useComputed(
    async (control) => file && { file, table: await inWorker('tables', control).readTable(file, choices) },
    [file, choices],
  );
  const proposed = useComputed(
    async (control) => {
      if (!read.value) return undefined;
      const reading = propose
        ? await propose(read.value.table, choices, control)
        : proposeAll(read.value.table);
      return { file, reading, table: propose ? read.value.table : countedTable(reading) };
    },
    [read.value, ...inputs],
  );
  const settled = proposed.value?.reading.doubts.length === 0 ? proposed.value.table : undefined;
  const understood = useComputed(
    async (control) => (settled ? interpret(settled, choices, control) : null),
    [proposed.value],
  );
  // The last reading stays on screen while the next is made, so that the menu in use keeps its focus.
  const [shown, setShown] = useState(proposed.value);
  if (proposed.value && proposed.value !== shown) setShown(proposed.value);
  const { reading, table } = shown?.file === file ? shown : {};
  const result = understood.value;
  const ownNotes = result && 'notes' in result ? (result.notes as Message[]) : [];
  const notes = [...new Set([...(reading?.notes ?? []), ...ownNotes].map(t))];
  const kind = inLanguage(layout, 'en');
  const isUntouched = Object.keys(choices).length === 0;
  const remembered = isUntouched && read.value ? rememberedReading(kind, read.value.table) : undefined;

  function choose(chosen: NamedFile | null): void {
    setFile(chosen);
    setChoices({});
    onOtherFile?.();
  }
  function submit(): unknown {
    if (read.value) rememberReading(kind, read.value.table, choices);
    return result && file && onImport(result, file);
  }

  const fileFields = (
    <>
      <FileFields table={reading ?? read.value?.table} choices={choices} onChange={setChoices} />
      <MissingWordsField
        value={choices.missing ?? []}
        onChange={(missing) => setChoices({ ...choices, missing })}
      />
    </>
  );
  return (
    <Dialog
      wide
      title={title}
      onClose={onClose}
      extra={template && <TemplateButton template={template} />}
      submit={{ label: common.import, isDisabled: !result, run: submit }}
    >
      {file ? (
        <>
          <div className="row">
            <strong className="grow">{file.name}</strong>
            {remembered && <Button label={workbench.readAsBefore} onPress={() => setChoices(remembered)} />}
            {!isUntouched && (
              <Button variant="quiet" label={workbench.startAgain} onPress={() => setChoices({})} />
            )}
            <Button label={workbench.otherFile} onPress={() => choose(null)} />
          </div>
          {surveyCodeIn(read.value?.table.header ?? []) && <Notice tone="warn" text={siteWords.ownExport} />}
          {reading ? (
            <ReadingPreview
              {...{ reading, choices }}
              headline={headline && (result ? headline(result) : understood.pending ? workbench.reading : '')}
              onChange={setChoices}
            >
              {fileFields}
            </ReadingPreview>
          ) : (
            <div className="row fields bottom">{fileFields}</div>
          )}
          {table && controls?.(table)}
          <ComputedView<unknown>
            of={[read, proposed].find(({ error, pending }) => error || (pending && !reading)) ?? understood}
            label={workbench.reading}
            keepPrevious={!!reading}
          >
            {() => (result ?? understood.previous) && preview((result ?? understood.previous) as Result)}
          </ComputedView>
          <Notes notes={notes} />
        </>
      ) : (
        <>
          <p className="muted">{t(layout)}</p>
          <TableSource text={workbench.dropTable} onFiles={([chosen]) => choose(chosen)} />
        </>
      )}
    </Dialog>
  );
}
