import { currentCodes } from '../codes';
import { memoised } from '../lookup';
import type { Code, Coding, CodingSheet } from '../records/transcripts';
import type { PersonId, TranscriptId } from '../records/ids';
import type { Study } from '../study';
import { isBegun, sheetOf } from './sheets';

const flagged = memoised((sheet: CodingSheet) => sheet.codings.filter(({ needsReview }) => needsReview));

/** The sheet's codings that a correction damaged, but for those of retired codes. */
export function awaitingReview(sheet: CodingSheet | undefined, codes: readonly Code[]): Coding[] {
  return sheet ? flagged(sheet).filter(({ codeId }) => currentCodes(codes).has(codeId)) : [];
}

/** Finished by everyone who began it. */
export function isFinished(sheets: readonly CodingSheet[]): boolean {
  const begun = sheets.filter((sheet) => sheet.coderId && isBegun(sheet));
  return begun.length > 0 && begun.every(({ finished }) => finished);
}

/** Whether the team's work would show this coder someone else's coding of a transcript that they have yet to finish. */
export function wouldUnblind(
  study: Pick<Study, 'sheets'>,
  coderId: PersonId,
  shown?: ReadonlySet<TranscriptId>,
): boolean {
  return study.sheets.some(
    (sheet) =>
      (shown?.has(sheet.transcriptId) ?? true) &&
      sheet.coderId !== coderId &&
      sheet.codings.length > 0 &&
      !sheetOf(study, sheet.transcriptId, coderId)?.finished,
  );
}
