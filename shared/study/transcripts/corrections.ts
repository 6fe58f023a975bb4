import { applyReplacements, editsOf, spanMapper, type Replacement } from '../../text/edits';
import { correctionOf, type Correction } from '../../text/follow';
import { snapSpan } from '../../text/graphemes';
import { normaliseLineEnds } from '../../text/line-ends';
import { findSpeakerLabels, type SpeakerLabel } from '../../text/speaker-labels';
import { isInterviewerName } from '../../text/speaker-words';
import { byPosition, firstEndingAfter, overlaps, trimSpan, type Span } from '../../text/spans';
import { speakersOf, turnsFrom } from '../../text/turns';
import { replacementsOf, type Typing } from '../../text/typing';
import { rulingsOn, updateConsensus } from '../agreement/adjudicate';
import type { Edit } from '../edit';
import type { TranscriptId } from '../records/ids';
import { followed } from './revisions';
import { codersCodings, sheetsOf } from './sheets';
import { choicesBehind } from './speakers';
import { requireTranscriptText } from './transcripts';

/** Makes a new revision, carrying its turns and everyone's codings, memos and stars along. */
function revise(edit: Edit, id: TranscriptId, { replacements, follow }: Correction): void {
  if (replacements.length === 0) return;
  const old = edit.get('transcripts', id);
  const text = applyReplacements(old.text, replacements);
  requireTranscriptText(text, old.name);
  const step = editsOf(replacements);
  const revised = { text, revision: old.revision + 1, edits: [...old.edits, step] };
  const mapTurn = spanMapper(step, 'inside');
  const turns = old.turns
    .map((turn) => ({ speaker: turn.speaker, ...snapSpan(text, trimSpan(text, mapTurn(turn))) }))
    .filter(({ start, end }) => start < end);

  const { study } = edit;
  edit.update('transcripts', id, { ...revised, turns });
  for (const sheet of sheetsOf(study, id))
    edit.update('sheets', sheet.id, { codings: followed(sheet.codings, follow).sort(byPosition) });
  // Words typed where a ruling cut a coding are within the coding, but at the end of the piece that was left.
  const rulings = rulingsOn(edit.study, id);
  const changed = replacements.map(mapTurn);
  const recut = codersCodings(edit.study, id).filter((coding) =>
    [rulings, changed].every((spans) => spans.some((span) => overlaps(span, coding))),
  );
  updateConsensus(edit, id, recut);
  for (const star of study.stars) {
    if (star.transcriptId !== id) continue;
    const { start, end } = follow(star);
    if (start < end) edit.update('stars', star.id, { start, end });
    else edit.remove('stars', star.id);
  }
  for (const { id: memoId, target } of study.memos) {
    if (target.kind !== 'segment' || target.transcriptId !== id) continue;
    const { start, end } = follow(target);
    edit.update('memos', memoId, { target: { ...target, start, end } });
  }
}

/** A name and its pseudonym say the same, so only a coding that ends within the name needs a look. */
function renaming(text: string, replacements: readonly Replacement[]): Correction {
  const [map, renamed] = [spanMapper(editsOf(replacements)), applyReplacements(text, replacements)];
  const isCut = (offset: number): boolean =>
    (replacements[firstEndingAfter(replacements, offset)]?.start ?? offset) < offset;
  return {
    replacements,
    follow: (span) => ({ ...snapSpan(renamed, map(span)), damaged: isCut(span.start) || isCut(span.end) }),
  };
}

/**
 * Puts `corrected` in place of the passage: as it was typed, or else as if pasted over the whole of it.
 * Adding, mending or removing a speaker's label changes the turns too.
 */
export function correctText(edit: Edit, id: TranscriptId, passage: Span, corrected: Typing | string): void {
  const old = edit.get('transcripts', id);
  const length = passage.end - passage.start;
  const typed =
    typeof corrected === 'string'
      ? [{ start: 0, end: length, text: corrected }]
      : replacementsOf(corrected, length);
  const replacements = typed.map(({ start, end, text }) => ({
    start: passage.start + start,
    end: passage.start + end,
    text: normaliseLineEnds(text).text,
  }));
  revise(edit, id, correctionOf(old.text, replacements));
  const { text } = edit.get('transcripts', id);
  if (text === old.text) return;
  const [before, after] = [findSpeakerLabels(old.text), findSpeakerLabels(text)];
  const cast = (labels: SpeakerLabel[]): string => labels.map(({ name }) => name).join('\n');
  if (cast(before) === cast(after) && speakersOf(old.turns).length > 0) return;
  const turns = turnsFrom(text, after, choicesBehind(old, before));
  const known = speakersOf(old.turns);
  const interviewers = speakersOf(turns).filter((name) =>
    known.includes(name) ? old.interviewers.includes(name) : isInterviewerName(name),
  );
  edit.update('transcripts', id, { turns, interviewers });
}

/** Puts pseudonyms in place of names in the text. */
export function replaceNamesIn(edit: Edit, id: TranscriptId, replacements: readonly Replacement[]): void {
  if (replacements.length > 0) revise(edit, id, renaming(edit.get('transcripts', id).text, replacements));
}
