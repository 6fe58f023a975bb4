import { ENCODINGS } from '@shared/formats/encoding';
import { textFile, type NamedFile } from '@shared/formats/file';
import type { OutputCell, Table, TableOptions } from '@shared/formats/table/table';
import { common } from '@shared/messages/common';
import type { Message } from '@shared/messages/message';
import { workbench } from '@shared/messages/app/workbench';
import { Download } from 'lucide-react';
import { useState, type DependencyList, type ReactNode } from 'react';
import { inWorker, useComputed, type TaskControl } from '../state/computed';
import { saveCsv } from '../state/files';
import { Button } from '../ui/button';
import { Select } from '../ui/choice';
import { DataTable } from '../ui/data-table';
import { Dialog } from '../ui/dialog';
import { useT, type Text } from '../ui/language';
import { Notes } from '../ui/notice';
import { SavedField, TextField } from '../ui/text-field';
import { ComputedView } from './computed-view';
import { DropArea, TABLE_FILES } from './file-picker';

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

function FirstRows({ table }: { table: Table }): ReactNode {
  const columns = table.header.slice(0, 30).map((header, column) => ({
    header: header || '·',
    cell: (cells: string[]) => cells[column]?.slice(0, 80),
  }));
  return (
    <DataTable
      label={workbench.firstRows}
      columns={columns}
      rows={table.rows.slice(0, 5).map(({ cells }) => cells)}
      rowKey={(_, index) => index}
      maxHeight="14rem"
    />
  );
}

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
  const wordsIn = (typed: string): string[] =>
    typed
      .split(/[,，]/)
      .map((word) => word.trim())
      .filter(Boolean);
  return (
    <SavedField
      label={workbench.missingWords}
      placeholder="-99, ?"
      value={value.join(', ')}
      onSave={(typed) => onChange(wordsIn(typed))}
    />
  );
}

interface Props<Reading> {
  title: Text;
  /** What the table should look like. */
  layout: Text;
  template?: Template;
  /** Makes sense of the table, or refuses it. Its notes are shown with the table's own. */
  interpret(table: Table, options: TableOptions, control: TaskControl): Reading | Promise<Reading>;
  /** The values that `interpret` depends on. */
  inputs?: DependencyList;
  /** Fields with which the user corrects the reading. */
  controls?(table: Table): ReactNode;
  preview(reading: Reading): ReactNode;
  onImport(reading: Reading, file: NamedFile): unknown;
  onClose(): void;
}

/** Every table import: choose or paste, see how it was understood, correct that, and only then write. */
export function TableImportDialog<Reading extends object>({
  title,
  layout,
  template,
  interpret,
  inputs = [],
  controls,
  preview,
  onImport,
  onClose,
}: Props<Reading>): ReactNode {
  const t = useT();
  const [file, setFile] = useState<NamedFile | null>(null);
  const [options, setOptions] = useState<TableOptions>({});
  const read = useComputed(
    async (control) => file && inWorker('tables', control).readTable(file, options),
    [file, options],
  );
  const table = read.value;
  const understood = useComputed(
    async (control) => (table ? interpret(table, options, control) : null),
    [table, ...inputs],
  );
  const reading = understood.value;
  const shown = table ?? read.previous;
  const ownNotes = reading && 'notes' in reading ? (reading.notes as Message[]) : [];
  const notes = [...new Set([...(table?.notes ?? []), ...ownNotes].map(t))];

  function choose(chosen: NamedFile | null): void {
    setFile(chosen);
    setOptions({});
  }

  return (
    <Dialog
      wide
      title={title}
      onClose={onClose}
      extra={template && <TemplateButton template={template} />}
      submit={{
        label: common.import,
        isDisabled: !reading,
        run: () => reading && file && onImport(reading, file),
      }}
    >
      <p className="muted">{t(layout)}</p>
      {file ? (
        <>
          <div className="row fields bottom">
            <strong className="grow">{file.name}</strong>
            {shown?.sheets && shown.sheets.length > 1 && (
              <Select
                label={workbench.sheet}
                options={asOptions(shown.sheets)}
                value={options.sheet ?? shown.sheet ?? null}
                onChange={(sheet) => setOptions({ ...options, sheet })}
              />
            )}
            {!shown?.sheets && (
              <Select
                label={workbench.encoding}
                options={asOptions(ENCODINGS)}
                value={options.encoding ?? shown?.encoding ?? null}
                onChange={(encoding) => setOptions({ ...options, encoding })}
              />
            )}
            <MissingWordsField
              value={options.missing ?? []}
              onChange={(missing) => setOptions({ ...options, missing })}
            />
            <Button label={workbench.otherFile} onPress={() => choose(null)} />
          </div>
          {shown && controls?.(shown)}
          <ComputedView<unknown>
            of={table ? understood : read}
            label={workbench.reading}
            keepPrevious={!!table}
          >
            {() => (reading ?? understood.previous) && preview((reading ?? understood.previous) as Reading)}
          </ComputedView>
          {table && understood.error && <FirstRows table={table} />}
          <Notes notes={notes} />
        </>
      ) : (
        <TableSource text={workbench.dropTable} onFiles={([chosen]) => choose(chosen)} />
      )}
    </Dialog>
  );
}
