import { guessColumnUses, readRoster, type ColumnUse } from '@shared/formats/panel/read-roster';
import type { Table } from '@shared/formats/table/table';
import { panelMessages } from '@shared/messages/panel/panel';
import { importRoster, type RosterEntry } from '@shared/study/panel/roster';
import { findPerson } from '@shared/study/people';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { getStudy } from '../../state/session';
import { optionsOf, Select } from '../../ui/choice';
import { DataTable } from '../../ui/data-table';
import { useLanguage, useT } from '../../ui/language';
import { TableImportDialog, type Template } from '../../workbench/table-import';

function RosterPreview({ entries }: { entries: RosterEntry[] }): ReactNode {
  const t = useT();
  const { column } = panelMessages;
  return (
    <DataTable
      label={panelMessages.roster}
      rows={entries}
      rowKey={({ pseudonym }) => pseudonym}
      maxHeight="16rem"
      columns={[
        { header: column.pseudonym, cell: ({ pseudonym }) => pseudonym },
        {
          header: panelMessages.change,
          cell: ({ pseudonym }) =>
            t(findPerson(getStudy(), pseudonym) ? panelMessages.isKnown : panelMessages.isNew),
        },
        { header: column.field, cell: ({ background }) => background.field },
        { header: column.degree, cell: ({ background }) => background.degree },
        { header: column.years, cell: ({ background }) => background.years, numeric: true },
        { header: panelMessages.contact, cell: ({ contact }) => Object.values(contact).join(' · ') },
      ]}
    />
  );
}

export function RosterImportDialog({
  template,
  onClose,
}: {
  template: Template;
  onClose(): void;
}): ReactNode {
  const language = useLanguage();
  const [corrected, setCorrected] = useState<{ table: Table; uses: ColumnUse[] } | null>(null);
  const usesFor = (table: Table): ColumnUse[] =>
    corrected?.table === table ? corrected.uses : guessColumnUses(table);
  return (
    <TableImportDialog
      title={panelMessages.importRoster}
      layout={panelMessages.layout}
      template={template}
      inputs={[corrected]}
      interpret={(table, options) => readRoster(getStudy(), table, usesFor(table), language, options)}
      controls={(table) => (
        <div className="row fields">
          {usesFor(table).map((use, column, uses) => (
            <Select
              key={column}
              label={panelMessages.useOf(table.header[column] || `#${column + 1}`)}
              options={optionsOf(panelMessages.column)}
              value={use}
              onChange={(chosen) => setCorrected({ table, uses: uses.with(column, chosen) })}
            />
          ))}
        </div>
      )}
      preview={({ entries }) => <RosterPreview entries={entries} />}
      onImport={({ entries }) => run(panelMessages.did.importRoster, (edit) => importRoster(edit, entries))}
      onClose={onClose}
    />
  );
}
