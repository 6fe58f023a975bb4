import type { NamedFile } from '@shared/formats/file';
import { inNumberOrder } from '@shared/formats/transcripts/file-names';
import type { Message } from '@shared/messages/message';
import { reasonOf } from '@shared/messages/refusal';
import { useEffect, useRef, useState } from 'react';
import { inWorker } from '../../../state/computed';
import type { TranscriptSettings } from '../speaker-settings';
import { initialSettings, type Addition } from './add-drafts';

/** A transcript found in a file, or the reason why none was. */
export type Entry = { key: string; file: NamedFile; encoding?: string } & (Addition | { refusal: Message });

interface Imports {
  entries: readonly Entry[];
  /** The share of the files read so far, while any are being read. */
  done: number | null;
  add(files: readonly NamedFile[]): Promise<void>;
  reread(file: NamedFile, encoding: string): Promise<void>;
  change(key: string, settings: TranscriptSettings): void;
  leaveOut(key: string): void;
  cancel(): void;
}

async function entriesOf(file: NamedFile, signal: AbortSignal, encoding?: string): Promise<Entry[]> {
  try {
    const drafts = await inWorker('transcripts', { signal }).readTranscripts(file, { encoding });
    return drafts.map((draft) => ({
      key: crypto.randomUUID(),
      file,
      encoding: draft.encoding,
      draft,
      settings: initialSettings(draft.name),
    }));
  } catch (error) {
    signal.throwIfAborted();
    return [{ key: crypto.randomUUID(), file, encoding, refusal: reasonOf(error) }];
  }
}

/** The files of an import that is being previewed. */
export function useImports(): Imports {
  const [entries, setEntries] = useState<readonly Entry[]>([]);
  const [done, setDone] = useState<number | null>(null);
  const reading = useRef<AbortController>(null);
  useEffect(() => () => reading.current?.abort(), []);

  async function whileReading(read: (signal: AbortSignal) => Promise<void>): Promise<void> {
    if (!reading.current || reading.current.signal.aborted) reading.current = new AbortController();
    const { signal } = reading.current;
    setDone(0);
    try {
      await read(signal);
    } catch (error) {
      if (!signal.aborted) throw error;
    } finally {
      setDone(null);
    }
  }

  return {
    entries,
    done,
    add: (files) =>
      whileReading(async (signal) => {
        const found: Entry[] = [];
        for (const [index, file] of inNumberOrder(files, ({ name }) => name).entries()) {
          found.push(...(await entriesOf(file, signal)));
          setDone((index + 1) / files.length);
        }
        setEntries((earlier) => [...earlier, ...found]);
      }),
    reread: (file, encoding) =>
      whileReading(async (signal) => {
        const found = await entriesOf(file, signal, encoding);
        setEntries((all) => {
          const first = all.find((entry) => entry.file === file);
          const renewed = found.map((entry, index) =>
            index === 0 && first ? { ...entry, key: first.key } : entry,
          );
          return all.flatMap((entry) => (entry === first ? renewed : entry.file === file ? [] : [entry]));
        });
      }),
    change: (key, settings) =>
      setEntries((all) => all.map((entry) => (entry.key === key ? { ...entry, settings } : entry))),
    leaveOut: (key) => setEntries((all) => all.filter((entry) => entry.key !== key)),
    cancel: () => reading.current?.abort(),
  };
}
