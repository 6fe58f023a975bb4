import { codingMessages } from '../../messages/transcripts/coding';
import { LIMITS, pastLimit } from '../../messages/limits';
import { refuse } from '../../messages/refusal';
import { normaliseLineEnds } from '../../text/line-ends';
import { nameKey, unusedName } from '../../text/names';
import { detectTurns } from '../../text/turns';
import { forgetTranscripts } from '../agreement/forget';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { memoised } from '../lookup';
import { creditInterviewee } from '../publish/credit';
import type { Transcript, Turn } from '../records/transcripts';
import type { PersonId, TranscriptId } from '../records/ids';
import { forgetValuesOf } from './attributes';

export interface NewTranscript {
  name: string;
  text: string;
  /** Detected where left out. Given turns, like any offsets, must refer to a text with LF line ends. */
  turns?: Turn[];
  interviewers?: string[];
  intervieweeId?: PersonId | null;
}

export const inInterviewOrder = memoised((transcripts: readonly Transcript[]): readonly Transcript[] =>
  transcripts.toSorted((first, second) => first.order - second.order),
);

export function requireTranscriptText(text: string, file: string): void {
  if (text.length > LIMITS.transcriptCharacters) refuse(pastLimit.transcriptCharacters, { file });
  if (text.trim() === '') refuse(codingMessages.emptyTranscript, { file });
}

/** Adds it last in interview order. A name that is taken gets a number. */
export function addTranscript(edit: Edit, transcript: NewTranscript): TranscriptId {
  const others = inInterviewOrder(edit.study.transcripts);
  const name = unusedName(
    requireName(transcript.name),
    others.map((other) => other.name),
  );
  const { text } = normaliseLineEnds(transcript.text);
  requireTranscriptText(text, name);
  return edit.add('transcripts', {
    name,
    text,
    revision: 0,
    edits: [],
    turns: transcript.turns ?? detectTurns(text),
    interviewers: transcript.interviewers ?? [],
    intervieweeId: transcript.intervieweeId ?? null,
    order: (others.at(-1)?.order ?? -1) + 1,
  });
}

export function renameTranscript(edit: Edit, id: TranscriptId, newName: string): void {
  const name = requireName(newName);
  if (edit.study.transcripts.some((other) => other.id !== id && nameKey(other.name) === nameKey(name)))
    refuse(codingMessages.transcriptNamed(name));
  if (name !== edit.get('transcripts', id).name) edit.update('transcripts', id, { name });
}

/** Puts it at `index` in interview order. */
export function moveTranscript(edit: Edit, id: TranscriptId, index: number): void {
  inInterviewOrder(edit.study.transcripts)
    .filter((other) => other.id !== id)
    .toSpliced(Math.max(0, index), 0, edit.get('transcripts', id))
    .forEach((transcript, order) => {
      if (transcript.order !== order) edit.update('transcripts', transcript.id, { order });
    });
}

/** Removes it with everyone's codings, memos and stars, its attributes, and its share of kept agreement runs. */
export function removeTranscript(edit: Edit, id: TranscriptId): void {
  const { sheets, memos } = edit.study;
  for (const sheet of sheets) if (sheet.transcriptId === id) edit.remove('sheets', sheet.id);
  for (const { id: memoId, target } of memos) {
    if ('transcriptId' in target && target.transcriptId === id) edit.remove('memos', memoId);
  }
  for (const star of edit.study.stars) if (star.transcriptId === id) edit.remove('stars', star.id);
  forgetValuesOf(edit, id);
  forgetTranscripts(edit, [id]);
  creditInterviewee(edit, 'transcripts', id);
  edit.remove('transcripts', id);
}
