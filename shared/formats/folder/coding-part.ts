import { readFolderCodings } from './coding/read-codings';
import { readFolderTranscripts } from './coding/read-transcripts';
import { codingFiles } from './coding/write-codings';
import { transcriptFiles } from './coding/write-transcripts';
import type { FolderPart } from './folder';

/** Transcripts, the codebook, each coder's segments and memos. */
export const codingPart: FolderPart = {
  async read(edit, folder) {
    await readFolderTranscripts(edit, folder);
    await readFolderCodings(edit, folder);
  },
  write: (study, disclosure) => ({
    files: [...transcriptFiles(study, disclosure.transcripts), ...codingFiles(study, disclosure)],
  }),
};
