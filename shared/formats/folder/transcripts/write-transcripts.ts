import { inInterviewOrder } from '../../../study/transcripts/transcripts';
import { pseudonymOf } from '../../../study/people';
import type { Transcript } from '../../../study/records/transcripts';
import type { Study } from '../../../study/study';
import { fileNameOf, unusedName } from '../../../text/names';
import { detectTurns, speakersOf } from '../../../text/turns';
import { textFile, type NamedFile } from '../../file';
import type { OutputCell } from '../../table/table';
import { csvFiles } from '../folder';

/** A speaker's label is part of the text, and may be a real name. */
function withNumberedSpeakers(transcript: Transcript): Transcript {
  const numbers = new Map(
    speakersOf(transcript.turns).map((speaker, index) => [speaker, `Speaker ${index + 1}`]),
  );
  return {
    ...transcript,
    turns: transcript.turns.map((turn) => ({ ...turn, speaker: numbers.get(turn.speaker) ?? '' })),
    interviewers: transcript.interviewers.flatMap((speaker) => numbers.get(speaker) ?? []),
  };
}

const LINES_IN_A_CELL = 1000;

/** A line of nothing but spaces has a minus sign, since it is no paragraph. */
function lineLengthRows({ name, text }: Transcript): OutputCell[][] {
  const lengths = text.split('\n').map((line) => (line.trim() === '' ? -line.length : line.length));
  return Array.from({ length: Math.ceil(lengths.length / LINES_IN_A_CELL) }, (_, part) => [
    name,
    lengths.slice(part * LINES_IN_A_CELL, (part + 1) * LINES_IN_A_CELL).join(' '),
  ]);
}

function hasOwnTurns({ text, turns }: Transcript): boolean {
  const flat = (list: Transcript['turns']): string =>
    list.map(({ speaker, start, end }) => [speaker, start, end]).join();
  return flat(turns) !== flat(detectTurns(text));
}

export function transcriptFiles(study: Study, withText: boolean): NamedFile[] {
  const transcripts = inInterviewOrder(study.transcripts).map((entry) =>
    withText ? entry : withNumberedSpeakers(entry),
  );
  const stems: string[] = [];
  for (const { name } of transcripts) stems.push(unusedName(fileNameOf(name, 'txt').slice(0, -4), stems));
  const list = transcripts.map(({ name, intervieweeId, interviewers, turns }, index) => [
    name,
    withText ? `${stems[index]}.txt` : '',
    intervieweeId && pseudonymOf(study, intervieweeId),
    speakersOf(turns)
      .filter((speaker) => interviewers.includes(speaker))
      .join('; '),
  ]);
  const turns = transcripts
    .filter((transcript) => !withText || hasOwnTurns(transcript))
    .flatMap(({ name, turns }) => turns.map(({ speaker, start, end }) => [name, speaker, start, end]));
  return [
    ...csvFiles({
      transcripts: [['transcript', 'file', 'interviewee', 'interviewers'], ...list],
      turns: [['transcript', 'speaker', 'start', 'end'], ...turns],
    }),
    ...(withText
      ? transcripts.map(({ text }, index) => textFile(`transcripts/${stems[index]}.txt`, text))
      : csvFiles({ 'line-lengths': [['transcript', 'lines'], ...transcripts.flatMap(lineLengthRows)] })),
  ];
}
