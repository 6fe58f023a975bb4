import { snapSpan } from './graphemes';
import { labelOn, nicknameOn } from './label-layouts';
import { findSpeakerLabels, type SpeakerLabel } from './speaker-labels';
import { linesOf, quoteOf, trimSpan, type Span } from './spans';

/** One speaker's consecutive speech, from after its first label. The speaker is '' where the text names none. */
export interface SpeakerTurn extends Span {
  speaker: string;
}

/** The user's word on a label: the speaker it stands for, or null where it is only speech. */
export type SpeakerChoices = ReadonlyMap<string, string | null>;

function speakerFor({ name, isSpeaker }: SpeakerLabel, choices: SpeakerChoices): string | null {
  const chosen = choices.get(name);
  return chosen === undefined ? (isSpeaker ? name : null) : chosen;
}

/** Whatever precedes the first label is in no turn. A text without labels has a turn for each paragraph. */
export function turnsFrom(
  text: string,
  labels: readonly SpeakerLabel[],
  choices: SpeakerChoices = new Map(),
): SpeakerTurn[] {
  const spoken = labels.filter((label) => speakerFor(label, choices) !== null);
  const stretches =
    spoken.length === 0
      ? linesOf(text).map((line) => ({ speaker: '', ...line }))
      : spoken.map((label, index) => ({
          speaker: speakerFor(label, choices) ?? '',
          start: label.end,
          end: spoken[index + 1]?.start ?? text.length,
        }));
  const turns: SpeakerTurn[] = [];
  for (const { speaker, ...stretch } of stretches) {
    const { start, end } = snapSpan(text, trimSpan(text, stretch));
    if (start === end) continue;
    const last = turns.at(-1);
    if (spoken.length > 0 && last?.speaker === speaker) last.end = end;
    else turns.push({ speaker, start, end });
  }
  return turns;
}

/** `text` must have LF line ends. */
export function detectTurns(text: string): SpeakerTurn[] {
  return turnsFrom(text, findSpeakerLabels(text));
}

/** In order of first appearance. */
export function speakersOf(turns: readonly SpeakerTurn[]): string[] {
  return [...new Set(turns.map(({ speaker }) => speaker))].filter(Boolean);
}

/** The length of the speaker's label, where it recurs on a later line of their turn; otherwise 0. */
export function ownLabelOn(line: string, speaker: string): number {
  const label = nicknameOn(line) ?? labelOn(line);
  return label?.name.toLowerCase() === speaker.toLowerCase() ? label.length : 0;
}

/** What was said in a turn, without the labels that repeat inside it. */
export function speechOf(text: string, turn: SpeakerTurn): string {
  const [first = '', ...others] = quoteOf(text, turn).split('\n');
  const spoken = others.flatMap((line) => {
    const label = ownLabelOn(line, turn.speaker);
    return label === 0 ? [line] : line.slice(label).trim() || [];
  });
  return [first, ...spoken].join('\n');
}
