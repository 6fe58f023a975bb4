import { readAttributeTable } from '@shared/formats/transcripts/attribute-table';
import { common } from '@shared/messages/common';
import { listOf } from '@shared/messages/message';
import { attributeTypes, attributeWords as words } from '@shared/messages/transcripts/attributes';
import type { Attribute } from '@shared/study/records/transcripts';
import { importAttributes, saveAttribute } from '@shared/study/transcripts/attributes';
import { inInterviewOrder } from '@shared/study/transcripts/transcripts';
import { useState, type ReactNode } from 'react';
import { act, run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { optionsOf, RadioGroup } from '../../ui/choice';
import { DataTable } from '../../ui/data-table';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { TextField } from '../../ui/text-field';
import { TableImportDialog } from '../../workbench/table-import';

export function AttributeDialog({
  attribute,
  onClose,
}: {
  attribute?: Attribute;
  onClose(): void;
}): ReactNode {
  const [name, setName] = useState(attribute?.name ?? '');
  const [type, setType] = useState(attribute?.type ?? 'text');
  const save = (): unknown =>
    run(words.save, (edit) => saveAttribute(edit, attribute?.id ?? null, { name, type }));

  function remove({ id }: Attribute): void {
    act(words.remove, (edit) => edit.remove('attributes', id));
    onClose();
  }

  return (
    <Dialog
      title={attribute ? words.edit : words.add}
      onClose={onClose}
      submit={{ label: common.save, run: save }}
      extra={attribute && <Button variant="danger" label={common.delete} onPress={() => remove(attribute)} />}
    >
      <TextField label={common.name} value={name} onChange={setName} autoFocus />
      <RadioGroup
        label={words.type}
        layout="across"
        options={optionsOf(attributeTypes)}
        value={type}
        onChange={setType}
      />
    </Dialog>
  );
}

export function ImportAttributesDialog({ onClose }: { onClose(): void }): ReactNode {
  const t = useT();
  const study = useStudy();
  const rows = [
    [words.transcript, ...words.examples].map(t),
    ...inInterviewOrder(study.transcripts).map(({ name }) => [name]),
  ];
  return (
    <TableImportDialog
      title={words.import}
      layout={words.layout}
      template={{ name: words.attributes, rows }}
      interpret={(table, choices) => readAttributeTable(table, study, choices)}
      preview={({ entries }) => (
        <DataTable
          label={words.attributes}
          rows={entries}
          rowKey={({ name }) => name}
          columns={[
            { header: words.attribute, cell: ({ name }) => name },
            { header: words.type, cell: ({ type }) => t(attributeTypes[type]) },
            { header: words.given, numeric: true, cell: ({ values }) => values.size },
            {
              header: words.values,
              cell: ({ values }) => t(listOf([...new Set(values.values())].map(words.value), 6)),
            },
          ]}
        />
      )}
      onImport={({ entries }) => run(words.imported, (edit) => importAttributes(edit, entries))}
      onClose={onClose}
    />
  );
}
