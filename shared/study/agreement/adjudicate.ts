import { agreementMessages } from '../../messages/agreement/agreement';
import { refuse } from '../../messages/refusal';
import { byPosition, holds, isSameSpan, overlaps, trimSpan, type Span } from '../../text/spans';
import { currentCodes } from '../codes';
import { requireLiveCode } from '../codebook/codebook';
import { mapperSince } from '../transcripts/revisions';
import { codersCodings, sheetOf, sheetsOf, writeSheet } from '../transcripts/sheets';
import type { Edit } from '../edit';
import { mustFind } from '../lookup';
import type { Adjudication } from '../records/agreement';
import type { Coding } from '../records/transcripts';
import type { CodeId, TranscriptId } from '../records/ids';
import type { Study } from '../study';

export type Ruling = Pick<Adjudication, 'transcriptId' | 'codeId' | 'start' | 'end' | 'applies' | 'reason'>;

type Ruled = Pick<Study, 'adjudications' | 'transcripts' | 'codes'>;

/** The rulings on a transcript, oldest first, in today's offsets and codes. Like a turn, one takes in words added at its ends. */
export function rulingsOn(study: Ruled, transcriptId: TranscriptId): Adjudication[] {
  const transcript = mustFind(study.transcripts, transcriptId);
  const current = currentCodes(study.codes);
  return study.adjudications
    .filter((ruling) => ruling.transcriptId === transcriptId)
    .map((ruling) => {
      const { start, end } = mapperSince(transcript, ruling.revision, 'inside')(ruling);
      return { ...ruling, start, end, codeId: current.get(ruling.codeId)?.id ?? ruling.codeId };
    });
}

function distinct(codings: readonly Coding[]): Coding[] {
  const entries = codings.map(
    (coding) => [`${coding.codeId} ${coding.start} ${coding.end}`, coding] as const,
  );
  return [...new Map(entries).values()].sort(byPosition);
}

/** Picks the codings that a ruling speaks of: those of its code that touch its passage. */
export function ruledOnBy(study: Pick<Study, 'codes'>, ruling: Ruling): (coding: Coding) => boolean {
  const current = currentCodes(study.codes);
  return (coding) => current.get(coding.codeId)?.id === ruling.codeId && overlaps(coding, ruling);
}

/** A code that applies keeps the words the coders chose within the passage, if any still do; one that does not is cut out of it. */
function afterRuling(study: Study, codings: readonly Coding[], ruling: Ruling): Coding[] {
  const { text } = mustFind(study.transcripts, ruling.transcriptId);
  const isRuledOn = ruledOnBy(study, ruling);
  const part = (codeId: CodeId, span: Span): Coding[] => {
    const words = span.end > span.start ? trimSpan(text, span) : span;
    return words.end > words.start ? [{ codeId, ...words }] : [];
  };
  if (!ruling.applies) {
    return codings.flatMap((coding) =>
      isRuledOn(coding)
        ? [
            ...part(coding.codeId, { start: coding.start, end: ruling.start }),
            ...part(coding.codeId, { start: ruling.end, end: coding.end }),
          ]
        : coding,
    );
  }
  const chosen = codersCodings(study, ruling.transcriptId).filter(isRuledOn);
  const held = codings.filter(isRuledOn);
  const wanted = chosen.flatMap(({ start, end }) =>
    part(ruling.codeId, { start: Math.max(start, ruling.start), end: Math.min(end, ruling.end) }),
  );
  return [...codings, ...wanted.filter((span) => !held.some((coding) => holds(coding, span)))];
}

/** Records the ruling and writes it into the consensus sheet, which begins as all the coders' codings. Their own sheets stay as they are. */
export function adjudicate(edit: Edit, { transcriptId, start, end, applies, ...given }: Ruling): void {
  const reason = given.reason.trim() || refuse(agreementMessages.needsReason);
  const codeId = requireLiveCode(edit, given.codeId).id;
  const ruling = { transcriptId, start, end, applies, reason, codeId };
  const { study } = edit;
  for (const earlier of rulingsOn(study, transcriptId))
    if (earlier.codeId === codeId && isSameSpan(earlier, ruling)) edit.remove('adjudications', earlier.id);
  const { revision } = edit.get('transcripts', transcriptId);
  edit.add('adjudications', { ...ruling, revision, decidedAt: edit.now });
  const before = sheetOf(study, transcriptId, null)?.codings ?? codersCodings(study, transcriptId);
  const codings = distinct(afterRuling(study, before, ruling));
  writeSheet(edit, { transcriptId, coderId: null }, { codings });
}

/** Whether all who finished the transcript give the passage this code, as they may after recoding or a merge. */
function isUnanimous(study: Study, transcriptId: TranscriptId, isHere: (coding: Coding) => boolean): boolean {
  const finished = sheetsOf(study, transcriptId).filter((sheet) => sheet.coderId && sheet.finished);
  return finished.length > 1 && finished.every(({ codings }) => codings.some(isHere));
}

/**
 * Works out the consensus anew, from the coders' sheets and the rulings, where these codings came or
 * went. The rest stays: a consensus that was imported has no rulings to be worked out from.
 */
export function updateConsensus(edit: Edit, transcriptId: TranscriptId, changed: readonly Coding[]): void {
  const { study } = edit;
  const consensus = sheetOf(study, transcriptId, null);
  if (!consensus || changed.length === 0) return;
  const current = currentCodes(study.codes);
  const liveId = ({ codeId }: Coding): CodeId => current.get(codeId)?.id ?? codeId;
  const meets = (coding: Coding) => (other: Coding) =>
    (overlaps(coding, other) || isSameSpan(coding, other)) && liveId(coding) === liveId(other);
  const stale = consensus.codings.filter((coding) => changed.some(meets(coding)));
  const region = [...changed, ...stale];
  const all = codersCodings(study, transcriptId);
  const touched = all.filter((coding) => region.some(meets(coding)));
  // What lies within a touched coding is a piece that a ruling cut from it, or another coder's.
  const isWithin = (coding: Coding): boolean =>
    touched.some((other) => meets(coding)(other) && holds(other, coding));
  const fresh = all.filter(isWithin);
  const kept = consensus.codings.filter((coding) => !stale.includes(coding) && !isWithin(coding));
  const codings = rulingsOn(study, transcriptId)
    .filter((ruling) => region.some(meets(ruling)) || fresh.some(meets(ruling)))
    .filter((ruling) => ruling.applies || !isUnanimous(study, transcriptId, meets(ruling)))
    .reduce((soFar, ruling) => afterRuling(study, soFar, ruling), [...kept, ...fresh]);
  edit.update('sheets', consensus.id, { codings: distinct(codings) });
}

/** Works out all of an adjudicated transcript's consensus anew, as when a coder's sheet has gone. */
export function rebuildConsensus(edit: Edit, transcriptId: TranscriptId): void {
  if (rulingsOn(edit.study, transcriptId).length > 0)
    updateConsensus(edit, transcriptId, sheetOf(edit.study, transcriptId, null)?.codings ?? []);
}

/** Takes a ruling back. A consensus sheet that then says no more than the coders' own goes. */
export function reopenDisagreement(edit: Edit, adjudicationId: string): void {
  const { transcriptId } = edit.get('adjudications', adjudicationId);
  const rulings = rulingsOn(edit.study, transcriptId);
  edit.remove('adjudications', adjudicationId);
  updateConsensus(
    edit,
    transcriptId,
    rulings.filter(({ id }) => id === adjudicationId),
  );
  const consensus = sheetOf(edit.study, transcriptId, null);
  if (!consensus || rulings.length > 1) return;
  const all = distinct(codersCodings(edit.study, transcriptId));
  if (
    all.length === consensus.codings.length &&
    distinct([...all, ...consensus.codings]).length === all.length
  )
    edit.remove('sheets', consensus.id);
}

/** After a split moved these codings to a new code, the rulings on their passages hold for that code. */
export function splitRulings(
  edit: Edit,
  transcriptId: TranscriptId,
  moved: readonly Coding[],
  newId: CodeId,
): void {
  const { study } = edit;
  const left = codersCodings(study, transcriptId);
  for (const ruling of rulingsOn(study, transcriptId)) {
    const isRuledOn = ruledOnBy(study, ruling);
    if (!moved.some(isRuledOn)) continue;
    const { id, ...fields } = edit.get('adjudications', ruling.id);
    if (left.some(isRuledOn)) edit.add('adjudications', { ...fields, codeId: newId });
    else edit.update('adjudications', id, { codeId: newId });
  }
}
