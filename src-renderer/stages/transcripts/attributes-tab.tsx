import { attributeRows } from '@shared/formats/transcripts/attribute-table';
import { codebookWords } from '@shared/messages/codebook/codebook';
import { attributeTypes, attributeWords as words } from '@shared/messages/transcripts/attributes';
import { pseudonymOf } from '@shared/study/people';
import type { Attribute, Transcript } from '@shared/study/records/transcripts';
import { typeValue, valueFor } from '@shared/study/transcripts/attributes';
import { inInterviewOrder } from '@shared/study/transcripts/transcripts';
import { Download, FileUp, Pencil, Plus, TableProperties } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { saveCsv } from '../../state/files';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { DataTable } from '../../ui/data-table';
import { useT } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { EmptyState } from '../../ui/section';
import { SavedField } from '../../ui/text-field';
import { AttributeDialog, ImportAttributesDialog } from './attribute-dialogs';

function ValueField({ attribute, transcript }: { attribute: Attribute; transcript: Transcript }): ReactNode {
  const t = useT();
  const value = valueFor(attribute, transcript) ?? '';
  return (
    <SavedField
      hideLabel
      label={words.valueOf(attribute.name, transcript.name)}
      placeholder={attribute.type === 'text' ? undefined : attributeTypes[attribute.type]}
      value={t(words.value(value))}
      onSave={(text) => run(words.save, (edit) => typeValue(edit, attribute.id, transcript.id, text))}
    />
  );
}

export function AttributesTab(): ReactNode {
  const t = useT();
  const study = useStudy();
  const { attributes, transcripts } = study;
  const [dialog, setDialog] = useState<'import' | 'add' | Attribute | null>(null);
  const close = (): void => setDialog(null);
  const adding = (
    <>
      <Button icon={Plus} label={words.add} onPress={() => setDialog('add')} />
      <Button icon={FileUp} label={words.import} onPress={() => setDialog('import')} />
    </>
  );
  return (
    <>
      {attributes.length === 0 ? (
        <EmptyState icon={TableProperties} title={words.emptyTitle} text={words.emptyText}>
          {adding}
        </EmptyState>
      ) : (
        <div className="stack tight transcript-list attribute-grid">
          <div className="row">
            {adding}
            <ActionMenu
              label={words.edit}
              entries={attributes.map((attribute) => ({
                label: attribute.name,
                icon: Pencil,
                onAction: () => setDialog(attribute),
              }))}
            />
            <span className="grow" />
            <Button
              variant="quiet"
              icon={Download}
              label={codebookWords.saveTable}
              onPress={() => void saveCsv(t(words.attributes), attributeRows(study))}
            />
          </div>
          <DataTable
            label={words.attributes}
            rows={inInterviewOrder(transcripts)}
            rowKey={({ id }) => id}
            pageSize={30}
            columns={[
              {
                header: words.transcript,
                cell: ({ name, intervieweeId }) => (
                  <>
                    {name}{' '}
                    <span className="muted small">{intervieweeId && pseudonymOf(study, intervieweeId)}</span>
                  </>
                ),
              },
              ...attributes.map((attribute) => ({
                header: attribute.name,
                cell: (transcript: Transcript) => (
                  <ValueField key={attribute.id} attribute={attribute} transcript={transcript} />
                ),
              })),
            ]}
          />
          {transcripts.some(({ intervieweeId }) => intervieweeId) && (
            <p className="muted small">{t(words.sharedHint)}</p>
          )}
        </div>
      )}
      {dialog === 'import' ? (
        <ImportAttributesDialog onClose={close} />
      ) : (
        dialog && <AttributeDialog attribute={dialog === 'add' ? undefined : dialog} onClose={close} />
      )}
    </>
  );
}
