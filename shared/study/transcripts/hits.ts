import { snapSpan } from '../../text/graphemes';
import { findInText } from '../../text/search';
import { byPosition, firstEndingAfter, holds, quoteOf, trimSpan, type Span } from '../../text/spans';
import { ownLabelOn } from '../../text/turns';
import { sentencesOf } from '../../text/units';
import { updateConsensus } from '../agreement/adjudicate';
import { requireLiveCode } from '../codebook/codebook';
import { currentCodes } from '../codes';
import type { Edit } from '../edit';
import { groupBy } from '../lookup';
import type { CodeId, PersonId, TranscriptId } from '../records/ids';
import type { Coding, Transcript, Turn } from '../records/transcripts';
import { sheetOf, writeSheet } from './sheets';
import { inInterviewOrder } from './transcripts';

/** How much around the words that a search found is coded. */
export type HitUnit = 'sentence' | 'turn';

export interface Hit extends Span {
  transcriptId: TranscriptId;
}

/** The turn that the words begin in, or whose label they are in. The header is in none. */
function turnAt({ text, turns }: Pick<Transcript, 'text' | 'turns'>, span: Span): Turn | undefined {
  const index = firstEndingAfter(turns, span.start);
  const isHeader = index === 0 && text.slice(span.end, turns[0]?.start).trimEnd().includes('\n');
  return isHeader ? undefined : turns[index];
}

function lineAt(text: string, offset: number): Span {
  const end = text.indexOf('\n', offset);
  return {
    start: offset === 0 ? 0 : text.lastIndexOf('\n', offset - 1) + 1,
    end: end < 0 ? text.length : end,
  };
}

/** The speech of the line at this offset, or of the next line that has any. A speaker's label can recur within a turn. */
function speechAt(text: string, turn: Turn, offset: number): Span {
  const line = lineAt(text, Math.max(offset, turn.start));
  const label = line.start > turn.start ? ownLabelOn(quoteOf(text, line), turn.speaker) : 0;
  const speech = trimSpan(text, { start: Math.max(line.start + label, turn.start), end: line.end });
  return speech.start < speech.end || line.end >= turn.end ? speech : speechAt(text, turn, line.end + 1);
}

/** In interview order. */
export function findHits(
  transcripts: readonly Transcript[],
  query: string,
  { wholeWords = false, withoutInterviewer = false } = {},
): Hit[] {
  return inInterviewOrder(transcripts).flatMap((transcript) => {
    const isInterviewers = (span: Span): boolean =>
      transcript.interviewers.includes(turnAt(transcript, span)?.speaker ?? '');
    return findInText(transcript.text, query, wholeWords)
      .filter((span) => !withoutInterviewer || !isInterviewers(span))
      .map((span) => ({ transcriptId: transcript.id, ...span }));
  });
}

/** The whole sentences or turn around the words, without the speaker's label. Outside any turn, the line stands in for one. */
export function unitAround(transcript: Pick<Transcript, 'text' | 'turns'>, hit: Span, unit: HitUnit): Span {
  const { text } = transcript;
  const turn = turnAt(transcript, hit) ?? { speaker: '', ...lineAt(text, hit.start) };
  const parts = unit === 'turn' ? [turn] : sentencesOf(text, speechAt(text, turn, hit.start));
  const first = parts.find(({ end }) => end > hit.start) ?? hit;
  const last =
    unit === 'turn' ? turn : sentencesOf(text, lineAt(text, hit.end - 1)).find(({ end }) => end >= hit.end);
  return snapSpan(text, { start: first.start, end: Math.max(first.end, hit.end, last?.end ?? 0) });
}

/** Codes the unit around each hit once, unless the coder has already, and says how many codings that made. */
export function codeHits(
  edit: Edit,
  coderId: PersonId,
  id: CodeId,
  hits: readonly Hit[],
  unit: HitUnit,
): number {
  const codeId = requireLiveCode(edit, id).id;
  const current = currentCodes(edit.study.codes);
  let made = 0;
  for (const [transcriptId, own] of groupBy(hits, (hit) => hit.transcriptId)) {
    const transcript = edit.get('transcripts', transcriptId);
    const codings = sheetOf(edit.study, transcriptId, coderId)?.codings ?? [];
    const held = codings.filter((coding) => current.get(coding.codeId)?.id === codeId);
    const fresh: Coding[] = [];
    for (const span of own.map((hit) => unitAround(transcript, hit, unit)).sort(byPosition)) {
      if (![...held, ...fresh.slice(-1)].some((other) => holds(other, span))) fresh.push({ codeId, ...span });
    }
    if (fresh.length === 0) continue;
    writeSheet(edit, { transcriptId, coderId }, { codings: [...codings, ...fresh].sort(byPosition) });
    updateConsensus(edit, transcriptId, fresh);
    made += fresh.length;
  }
  return made;
}
