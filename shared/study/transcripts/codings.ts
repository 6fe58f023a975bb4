import { codingMessages } from '../../messages/transcripts/coding';
import { refuse } from '../../messages/refusal';
import { snapSpan } from '../../text/graphemes';
import { byPosition, isSameSpan, trimSpan, type Span } from '../../text/spans';
import { updateConsensus } from '../agreement/adjudicate';
import type { Edit } from '../edit';
import type { Coding } from '../records/transcripts';
import type { CodeId, TranscriptId } from '../records/ids';
import { requireLiveCode } from '../codebook/codebook';
import { codingKeyIn, sheetOf, writeSheet, type SheetKey } from './sheets';

/** The selection without white space at its ends, in whole graphemes. */
function requireWords(edit: Edit, transcriptId: TranscriptId, selection: Span): Span {
  const { text } = edit.get('transcripts', transcriptId);
  const span = snapSpan(text, trimSpan(text, snapSpan(text, selection)));
  return span.start < span.end ? span : refuse(codingMessages.nothingSelected);
}

/** The sheet's codings but for this one and its twins, which merging codes can leave. */
function codingsBesides(edit: Edit, key: SheetKey, coding: Coding): Coding[] {
  const keyOf = codingKeyIn(edit.study.codes);
  const codings = sheetOf(edit.study, key.transcriptId, key.coderId)?.codings ?? [];
  return codings.filter((other) => !isSameSpan(other, coding) || keyOf(other) !== keyOf(coding));
}

/** Coding the same words with the same code twice leaves one coding. */
export function applyCode(edit: Edit, key: SheetKey, codeId: CodeId, selection: Span): Coding {
  const coding = {
    codeId: requireLiveCode(edit, codeId).id,
    ...requireWords(edit, key.transcriptId, selection),
  };
  writeSheet(edit, key, { codings: [...codingsBesides(edit, key, coding), coding].sort(byPosition) });
  if (key.coderId) updateConsensus(edit, key.transcriptId, [coding]);
  return coding;
}

export function removeCoding(edit: Edit, key: SheetKey, coding: Coding): void {
  writeSheet(edit, key, { codings: codingsBesides(edit, key, coding) });
  if (key.coderId) updateConsensus(edit, key.transcriptId, [coding]);
}

/** Gives the coding new ends, which also settles one that awaited review. The coder's memos on it follow. */
export function adjustCoding(edit: Edit, key: SheetKey, coding: Coding, selection: Span): Coding {
  removeCoding(edit, key, coding);
  const adjusted = applyCode(edit, key, coding.codeId, selection);
  for (const { id, authorId, target } of edit.study.memos) {
    const isOnIt =
      target.kind === 'segment' && target.transcriptId === key.transcriptId && isSameSpan(target, coding);
    if (isOnIt && authorId === key.coderId)
      edit.update('memos', id, { target: { ...target, start: adjusted.start, end: adjusted.end } });
  }
  return adjusted;
}
