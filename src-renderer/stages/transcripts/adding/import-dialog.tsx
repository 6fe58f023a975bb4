import { ENCODINGS } from '@shared/formats/encoding';
import { TRANSCRIPT_FILES } from '@shared/formats/transcripts/file-names';
import { common } from '@shared/messages/common';
import { listOf } from '@shared/messages/message';
import { transcriptWords as words } from '@shared/messages/transcripts/transcripts';
import { workbench } from '@shared/messages/app/workbench';
import { isInterviewerName } from '@shared/text/speaker-words';
import { FileUp, X } from 'lucide-react';
import { useState, type ReactNode } from 'react';
import { announce } from '../../../state/announcements';
import { useStudy } from '../../../state/session';
import { Button, IconButton } from '../../../ui/button';
import { Select } from '../../../ui/choice';
import { DataTable } from '../../../ui/data-table';
import { Dialog } from '../../../ui/dialog';
import { useT } from '../../../ui/language';
import { Badge, Notes, Notice } from '../../../ui/notice';
import { Progress } from '../../../ui/progress';
import { DropArea, FileButton } from '../../../workbench/file-picker';
import { NameFields, SpeakerFields } from '../settings-fields';
import { speakersIn, withRolesOf } from '../speaker-settings';
import { addDrafts } from './add-drafts';
import { useImports, type Entry } from './use-imports';

const nameOf = (entry: Entry): string => ('draft' in entry ? entry.settings.name : entry.file.name);

function Summary({ entry, entries }: { entry: Entry; entries: readonly Entry[] }): ReactNode {
  const t = useT();
  const transcripts = useStudy((study) => study.transcripts);
  if ('refusal' in entry) return <Badge tone="bad" label={words.cannotRead} />;
  const { text, labels } = entry.draft;
  const twin = entries.find((other) => 'draft' in other && other.draft.text === text);
  const sameAs =
    transcripts.find((other) => other.text === text)?.name ?? (twin && twin !== entry && nameOf(twin));
  if (sameAs) return <Badge tone="warn" label={words.alreadyThere(sameAs)} />;
  const { choices, interviewers } = speakersIn(entry.settings, labels);
  const speakers = [...new Set(choices.values())]
    .filter((speaker) => speaker !== null)
    .map((speaker) =>
      interviewers.includes(speaker) && !isInterviewerName(speaker)
        ? t(words.asInterviewer(speaker))
        : speaker,
    );
  return t(listOf(speakers, 4)) || t(common.none);
}

export function ImportDialog({ onClose }: { onClose(): void }): ReactNode {
  const imports = useImports();
  const { entries, done } = imports;
  const [selectedKey, setSelectedKey] = useState<string | null>(null);
  const refused = entries.find((entry) => 'refusal' in entry);
  const selected = entries.find(({ key }) => key === selectedKey) ?? refused ?? entries[0];
  const additions = entries.filter((entry) => 'draft' in entry);
  // Offered and never assumed: "Speaker 1" asks the questions in one recording and answers them in the next.
  const alike = additions.flatMap(({ key, settings, draft }) => {
    const copied = selected && 'draft' in selected && withRolesOf(selected.settings, settings, draft.labels);
    return copied && copied !== settings ? { key, copied } : [];
  });

  const encodingField = selected &&
    (selected.encoding !== undefined || /\.(txt|md|vtt|srt|csv|tsv)$/i.test(selected.file.name)) && (
      <Select
        label={workbench.encoding}
        options={ENCODINGS.map((name): { value: string; label: string } => ({ value: name, label: name }))}
        value={selected.encoding ?? null}
        onChange={(encoding) => void imports.reread(selected.file, encoding)}
      />
    );
  return (
    <Dialog
      wide
      title={words.importFiles}
      onClose={onClose}
      extra={
        done === null ? (
          selected && (
            <FileButton
              multiple
              icon={FileUp}
              label={workbench.chooseFiles}
              accept={TRANSCRIPT_FILES}
              onFiles={imports.add}
            />
          )
        ) : (
          <Progress label={workbench.reading} done={done} onCancel={imports.cancel} />
        )
      }
      submit={{
        label: additions.length > 0 ? words.importCount(additions.length) : common.import,
        isDisabled: additions.length === 0 || !!refused || done !== null,
        run: () => announce(words.imported(addDrafts(additions).length)),
      }}
    >
      {!selected && (
        <DropArea
          multiple
          text={words.drop}
          accept={TRANSCRIPT_FILES}
          onFiles={(files) => void imports.add(files)}
        />
      )}
      {selected && (
        <DataTable
          label={words.files}
          rows={entries}
          rowKey={({ key }) => key}
          selectedKey={selected.key}
          onSelect={({ key }) => setSelectedKey(key)}
          maxHeight="13rem"
          columns={[
            { header: words.transcript, cell: nameOf },
            { header: words.speakers, cell: (entry) => <Summary entry={entry} entries={entries} /> },
          ]}
          actions={(entry) => (
            <IconButton
              compact
              icon={X}
              label={words.leaveOut(nameOf(entry))}
              onPress={() => imports.leaveOut(entry.key)}
            />
          )}
        />
      )}
      {refused && additions.length > 0 && <Notice tone="warn" text={words.leaveOutFirst} />}
      {selected && 'refusal' in selected && (
        <>
          <Notice tone="bad" text={selected.refusal} />
          <div className="row">{encodingField}</div>
        </>
      )}
      {selected && 'draft' in selected && (
        <>
          <NameFields
            settings={selected.settings}
            onChange={(settings) => imports.change(selected.key, settings)}
          >
            {encodingField}
          </NameFields>
          <Notes notes={selected.draft.notes} />
          <SpeakerFields
            key={selected.key}
            text={selected.draft.text}
            labels={selected.draft.labels}
            settings={selected.settings}
            onChange={(settings) => imports.change(selected.key, settings)}
          >
            {alike.length > 0 && (
              <Notice text={words.sameLabels(alike.length)}>
                <Button
                  compact
                  label={words.copyRoles}
                  onPress={() => alike.forEach(({ key, copied }) => imports.change(key, copied))}
                />
              </Notice>
            )}
          </SpeakerFields>
        </>
      )}
    </Dialog>
  );
}
