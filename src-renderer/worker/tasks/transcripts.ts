import type { NamedFile } from '@shared/formats/file';
import type { TableOptions } from '@shared/formats/table/table';
import type { TranscriptDraft } from '@shared/formats/transcripts/draft';
import { readTranscripts } from '@shared/formats/transcripts/read-transcripts';
import type { Message } from '@shared/messages/message';
import { reasonOf } from '@shared/messages/refusal';

export interface FileReading {
  drafts: TranscriptDraft[];
  /** Why the file cannot be imported. */
  refusal: Message | null;
}

export async function readTranscriptFile(file: NamedFile, options: TableOptions): Promise<FileReading> {
  try {
    return { drafts: await readTranscripts(file, options), refusal: null };
  } catch (error) {
    return { drafts: [], refusal: reasonOf(error) };
  }
}
