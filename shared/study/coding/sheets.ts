import { codingMessages } from '../../messages/coding';
import { refuse } from '../../messages/refusal';
import { snapSpan } from '../../text/graphemes';
import { byPosition, isSameSpan, trimSpan, type Span } from '../../text/spans';
import { currentCodes } from '../codes';
import type { Edit } from '../edit';
import { groupBy, memoised } from '../lookup';
import type { Coding, Sheet } from '../records/coding';
import type { CodeId, PersonId, SheetId, TranscriptId } from '../records/ids';
import type { Study } from '../study';
import { requireLiveCode } from './codebook';

/** Whose codings of which transcript. The coder is null for the consensus layer. */
export type SheetKey = Pick<Sheet, 'transcriptId' | 'coderId'>;

const byTranscript = memoised((sheets: readonly Sheet[]) => groupBy(sheets, (sheet) => sheet.transcriptId));

export function sheetsOf(study: Pick<Study, 'sheets'>, transcriptId: TranscriptId): readonly Sheet[] {
  return byTranscript(study.sheets).get(transcriptId) ?? [];
}

export function sheetOf(
  study: Pick<Study, 'sheets'>,
  transcriptId: TranscriptId,
  coderId: PersonId | null,
): Sheet | undefined {
  return sheetsOf(study, transcriptId).find((sheet) => sheet.coderId === coderId);
}

/** Replaces the given fields of the sheet, which is begun if there is none. */
export function writeSheet(
  edit: Edit,
  { transcriptId, coderId }: SheetKey,
  fields: Partial<Pick<Sheet, 'codings' | 'finished'>>,
): void {
  const sheet = sheetOf(edit.study, transcriptId, coderId) ?? {
    id: edit.newId<SheetId>(),
    transcriptId,
    coderId,
    codings: [],
    finished: false,
  };
  edit.put('sheets', { ...sheet, ...fields });
}

/** The selection without white space at its ends, in whole graphemes. */
function requireWords(edit: Edit, transcriptId: TranscriptId, selection: Span): Span {
  const { text } = edit.get('transcripts', transcriptId);
  const span = snapSpan(text, trimSpan(text, snapSpan(text, selection)));
  return span.start < span.end ? span : refuse(codingMessages.nothingSelected);
}

/** The sheet's codings but for this one and its twins, which merging codes can leave. */
function codingsBesides(edit: Edit, key: SheetKey, coding: Coding): Coding[] {
  const current = currentCodes(edit.study.codes);
  const liveId = ({ codeId }: Coding): CodeId => current.get(codeId)?.id ?? codeId;
  const codings = sheetOf(edit.study, key.transcriptId, key.coderId)?.codings ?? [];
  return codings.filter((other) => !isSameSpan(other, coding) || liveId(other) !== liveId(coding));
}

/** Coding the same words with the same code twice leaves one coding. */
export function applyCode(edit: Edit, key: SheetKey, codeId: CodeId, selection: Span): Coding {
  const coding = {
    codeId: requireLiveCode(edit, codeId).id,
    ...requireWords(edit, key.transcriptId, selection),
  };
  writeSheet(edit, key, { codings: [...codingsBesides(edit, key, coding), coding].sort(byPosition) });
  return coding;
}

export function removeCoding(edit: Edit, key: SheetKey, coding: Coding): void {
  writeSheet(edit, key, { codings: codingsBesides(edit, key, coding) });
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
