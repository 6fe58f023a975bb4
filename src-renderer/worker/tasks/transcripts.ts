import { codeEntriesIn } from '@shared/formats/folder/coding/read-codings';
import { rowsOf } from '@shared/formats/folder/coding/rows';
import type { Table } from '@shared/formats/table/table';
import { codebookWords } from '@shared/messages/coding/codebook';
import { refuse } from '@shared/messages/refusal';
import type { CodeEntry } from '@shared/study/coding/codebook';

export { readTranscripts } from '@shared/formats/transcripts/read-transcripts';

export function readCodebookTable(table: Table): CodeEntry[] {
  if (table.rows.length === 0) refuse(codebookWords.noRows, { file: table.file });
  return codeEntriesIn(rowsOf(table, ['code']));
}
