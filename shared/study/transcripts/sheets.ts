import { currentCodes } from '../codes';
import type { Edit } from '../edit';
import { groupBy, memoised } from '../lookup';
import type { Code, Coding, CodingSheet } from '../records/transcripts';
import type { PersonId, SheetId, TranscriptId } from '../records/ids';
import type { Study } from '../study';

/** Whose codings of which transcript. The coder is null for the consensus layer. */
export type SheetKey = Pick<CodingSheet, 'transcriptId' | 'coderId'>;

const byTranscript = memoised((sheets: readonly CodingSheet[]) =>
  groupBy(sheets, (sheet) => sheet.transcriptId),
);

export function sheetsOf(study: Pick<Study, 'sheets'>, transcriptId: TranscriptId): readonly CodingSheet[] {
  return byTranscript(study.sheets).get(transcriptId) ?? [];
}

export function sheetOf(
  study: Pick<Study, 'sheets'>,
  transcriptId: TranscriptId,
  coderId: PersonId | null,
): CodingSheet | undefined {
  return sheetsOf(study, transcriptId).find((sheet) => sheet.coderId === coderId);
}

/** Every coder's codings of the transcript, without the consensus. */
export function codersCodings(study: Pick<Study, 'sheets'>, transcriptId: TranscriptId): Coding[] {
  return sheetsOf(study, transcriptId).flatMap(({ coderId, codings }) => (coderId ? codings : []));
}

export const isBegun = ({ codings, finished }: Pick<CodingSheet, 'codings' | 'finished'>): boolean =>
  finished || codings.length > 0;

/** Equal for codings of the same words whose codes are one, or have been merged. */
export function codingKeyIn(codes: readonly Code[]): (coding: Coding) => string {
  const current = currentCodes(codes);
  return ({ codeId, start, end }) => `${current.get(codeId)?.id ?? codeId} ${start} ${end}`;
}

/** Replaces the given fields of the sheet, which is begun if there is none. */
export function writeSheet(
  edit: Edit,
  { transcriptId, coderId }: SheetKey,
  fields: Partial<Pick<CodingSheet, 'codings' | 'finished' | 'openCoded'>>,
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

/** Call it before these codes lose their authors: agreement must still know that the coders had no codebook in common. */
export function markOpenCoding(edit: Edit, codes: readonly Code[]): void {
  const authors = new Map(codes.flatMap(({ id, authorId }) => (authorId ? [[id, authorId] as const] : [])));
  if (authors.size === 0) return;
  for (const { id, coderId, codings, openCoded, inventions } of edit.study.sheets) {
    const own = codings.flatMap(({ codeId }) => (authors.get(codeId) === coderId ? codeId : []));
    if (own.length > 0 && (inventions || !openCoded))
      edit.update('sheets', id, {
        openCoded: true,
        inventions: [...new Set([...(inventions ?? []), ...own])],
      });
  }
}
