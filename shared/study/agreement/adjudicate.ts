import { agreementMessages } from '../../messages/agreement';
import { refuse } from '../../messages/refusal';
import { byPosition, isSameSpan, overlaps, trimSpan, type Span } from '../../text/spans';
import { currentCodes } from '../codes';
import { requireLiveCode } from '../coding/codebook';
import { mapperSince } from '../coding/revisions';
import { sheetOf, sheetsOf, writeSheet } from '../coding/sheets';
import type { Edit } from '../edit';
import { mustFind } from '../lookup';
import type { Adjudication } from '../records/agreement';
import type { Coding } from '../records/coding';
import type { CodeId, TranscriptId } from '../records/ids';
import type { Study } from '../study';

export type Ruling = Pick<Adjudication, 'transcriptId' | 'codeId' | 'start' | 'end' | 'applies' | 'reason'>;

type Ruled = Pick<Study, 'adjudications' | 'transcripts' | 'codes'>;

/** The rulings on a transcript, oldest first, in today's offsets and codes. */
export function rulingsOn(study: Ruled, transcriptId: TranscriptId): Adjudication[] {
  const transcript = mustFind(study.transcripts, transcriptId);
  const current = currentCodes(study.codes);
  return study.adjudications
    .filter((ruling) => ruling.transcriptId === transcriptId)
    .map((ruling) => {
      const { start, end } = mapperSince(transcript, ruling.revision)(ruling);
      return { ...ruling, start, end, codeId: current.get(ruling.codeId)?.id ?? ruling.codeId };
    });
}

function distinct(codings: readonly Coding[]): Coding[] {
  const entries = codings.map(
    (coding) => [`${coding.codeId} ${coding.start} ${coding.end}`, coding] as const,
  );
  return [...new Map(entries).values()].sort(byPosition);
}

function codersCodings(study: Study, transcriptId: TranscriptId): Coding[] {
  return sheetsOf(study, transcriptId).flatMap(({ coderId, codings }) => (coderId ? codings : []));
}

/** A code that applies keeps the words the coders chose within the passage; one that does not is cut out of it. */
function afterRuling(study: Study, codings: readonly Coding[], ruling: Ruling): Coding[] {
  const { text } = mustFind(study.transcripts, ruling.transcriptId);
  const current = currentCodes(study.codes);
  const isRuledOn = (coding: Coding): boolean =>
    current.get(coding.codeId)?.id === ruling.codeId && overlaps(coding, ruling);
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
  const wanted = (chosen.length > 0 ? chosen : [ruling]).flatMap(({ start, end }) =>
    part(ruling.codeId, { start: Math.max(start, ruling.start), end: Math.min(end, ruling.end) }),
  );
  return [
    ...codings,
    ...wanted.filter((span) => !held.some((h) => h.start <= span.start && h.end >= span.end)),
  ];
}

/** Records the ruling and writes it into the consensus sheet, which begins as all the coders' codings. Their own sheets stay as they are. */
export function adjudicate(edit: Edit, { transcriptId, start, end, applies, ...given }: Ruling): void {
  const reason = given.reason.trim() || refuse(agreementMessages.needsReason);
  const ruling = {
    transcriptId,
    start,
    end,
    applies,
    reason,
    codeId: requireLiveCode(edit, given.codeId).id,
  };
  const { study } = edit;
  for (const earlier of rulingsOn(study, transcriptId))
    if (earlier.codeId === ruling.codeId && isSameSpan(earlier, ruling))
      edit.remove('adjudications', earlier.id);
  const { revision } = edit.get('transcripts', transcriptId);
  edit.add('adjudications', { ...ruling, revision, decidedAt: edit.now });
  const before = sheetOf(study, transcriptId, null)?.codings ?? codersCodings(study, transcriptId);
  writeSheet(
    edit,
    { transcriptId, coderId: null },
    { codings: distinct(afterRuling(study, before, ruling)) },
  );
}

/** Makes an adjudicated transcript's consensus sheet anew from the coders' present work and the rulings. */
export function rebuildConsensus(edit: Edit, transcriptId: TranscriptId): void {
  const { study } = edit;
  const rulings = rulingsOn(study, transcriptId);
  if (rulings.length === 0) return;
  const codings = rulings.reduce(
    (soFar, ruling) => afterRuling(study, soFar, ruling),
    codersCodings(study, transcriptId),
  );
  writeSheet(edit, { transcriptId, coderId: null }, { codings: distinct(codings) });
}

/** Takes a ruling back. With the last one goes the transcript's consensus sheet. */
export function reopenDisagreement(edit: Edit, adjudicationId: string): void {
  const { transcriptId } = edit.get('adjudications', adjudicationId);
  edit.remove('adjudications', adjudicationId);
  const consensus = sheetOf(edit.study, transcriptId, null);
  if (consensus && rulingsOn(edit.study, transcriptId).length === 0) edit.remove('sheets', consensus.id);
  else rebuildConsensus(edit, transcriptId);
}
