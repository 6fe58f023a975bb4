import type { Source } from '@shared/analysis/publish/publication';
import { extensionOf, stemOf } from '@shared/formats/file';
import { exportWords } from '@shared/messages/publish/publish-stage';
import { useRef, useState, type ReactNode } from 'react';
import type { TaskControl } from '../../state/computed';
import { saveFile, saveForOthers } from '../../state/files';
import { ErrorNotice } from '../../ui/notice';
import { Progress } from '../../ui/progress';
import { useAttempt } from '../../ui/use-attempt';

interface Saving {
  busy: boolean;
  /** Progress with a way to cancel, or why the file could not be made. */
  status: ReactNode;
  save(name: string, make: (control: TaskControl) => Promise<Uint8Array>): void;
}

/** For a file that takes a while to make. A release's files carry its name. */
export function useSaving({ release }: Source): Saving {
  const { busy, error, attempt } = useAttempt();
  const [done, setDone] = useState<number | null>(null);
  const running = useRef<AbortController>(null);
  return {
    busy,
    status: busy ? (
      <Progress label={exportWords.writing} done={done} onCancel={() => running.current?.abort()} />
    ) : (
      <ErrorNotice error={error} />
    ),
    save(name, make) {
      running.current = new AbortController();
      const { signal } = running.current;
      setDone(null);
      void attempt(async () => {
        const bytes = await make({ signal, onProgress: setDone });
        const [stem, extension] = [stemOf(name), extensionOf(name)];
        await (release
          ? saveForOthers(release.id, `${stem}-${release.name}`, extension, bytes)
          : saveFile(stem, extension, bytes));
      });
    },
  };
}
