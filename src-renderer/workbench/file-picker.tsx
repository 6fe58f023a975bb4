import type { NamedFile } from '@shared/formats/file';
import { workbench } from '@shared/messages/app/workbench';
import { FileUp } from 'lucide-react';
import type { ReactNode } from 'react';
import { DropZone, FileTrigger, isFileDropItem } from 'react-aria-components';
import { announceFailure } from '../state/announcements';
import { readPicked } from '../state/files';
import { Button, type ButtonProps } from '../ui/button';
import { useT, type Text } from '../ui/language';
import { ErrorNotice } from '../ui/notice';
import { Progress } from '../ui/progress';
import { useAttempt } from '../ui/use-attempt';

export const TABLE_FILES = ['.csv', '.tsv', '.txt', '.xlsx', '.xls'];

interface PickerProps {
  /** Extensions with their dot. */
  accept?: readonly string[];
  multiple?: boolean;
  /** May be asynchronous, and may throw a refusal. */
  onFiles(files: [NamedFile, ...NamedFile[]]): unknown;
}

async function deliver(picked: readonly File[], onFiles: PickerProps['onFiles']): Promise<void> {
  const [first, ...rest] = await readPicked(picked);
  if (first) await onFiles([first, ...rest]);
}

/** A button that opens the file chooser. A refusal is announced. */
export function FileButton({
  accept,
  multiple,
  folder,
  onFiles,
  ...button
}: PickerProps & ButtonProps & { folder?: boolean }): ReactNode {
  const onSelect = (list: FileList | null): void =>
    void deliver([...(list ?? [])], onFiles).catch(announceFailure);
  return (
    <FileTrigger
      acceptedFileTypes={accept}
      allowsMultiple={multiple}
      acceptDirectory={folder}
      onSelect={onSelect}
    >
      <Button {...button} />
    </FileTrigger>
  );
}

/** Takes files by drop or from the chooser, and shows a refusal beneath itself. */
export function DropArea({ text, accept, multiple, onFiles }: PickerProps & { text: Text }): ReactNode {
  const t = useT();
  const { error, busy, attempt } = useAttempt();
  const take = (files: Promise<File[]> | File[]): void =>
    void attempt(async () => deliver((await files).slice(0, multiple ? undefined : 1), onFiles));
  return (
    <div className="stack tight">
      <DropZone
        className="drop-area"
        aria-label={t(text)}
        onDrop={({ items }) => take(Promise.all(items.filter(isFileDropItem).map((item) => item.getFile())))}
      >
        <p className="muted">{t(text)}</p>
        <FileTrigger
          acceptedFileTypes={accept}
          allowsMultiple={multiple}
          onSelect={(list) => take([...(list ?? [])])}
        >
          <Button
            icon={FileUp}
            label={multiple ? workbench.chooseFiles : workbench.chooseFile}
            isDisabled={busy}
          />
        </FileTrigger>
        {busy && <Progress label={workbench.reading} />}
      </DropZone>
      <ErrorNotice error={error} />
    </div>
  );
}
