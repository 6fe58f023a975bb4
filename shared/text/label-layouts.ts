import { tidyName } from './names';
import { isRole, isRoleWord, looksLikeName } from './speaker-words';

// The ways in which transcribers and transcription services mark who is speaking.

const CLOCK = String.raw`(?:(?:[上中下]午|凌晨|早上|晚上) ?)?\d{1,3}[:：]\d{1,2}(?:[:：]\d{1,2})?(?:[.,]\d{1,3})?(?:\s?[AaPp](?:[Mm]\b|\.\s?[Mm]\.))?`;
/** In any order of day, month and year, since a chat export follows its phone's locale. */
const DATE = String.raw`(?:\d{1,4}[-/.年]\d\d?[-/.月]\d{1,4}日?|\d\d?/\d\d?|\d\d? \p{L}{3,9}\.? \d{4}|\p{L}{3,9} \d\d?, \d{4})`;
/** Only after a date is "10.05" a time. */
const DATE_AND_TIME = String.raw`(?:${DATE}(?:,?(?: at| klo)? |T)(?:${CLOCK}Z?|\d\d?\.\d\d(?:\.\d\d)?)|${CLOCK}, ${DATE})`;
const MOMENT = String.raw`(?:${DATE_AND_TIME}|${CLOCK})(?: ?(?:-->|[-–~]) ?${CLOCK})?`;
const BRACKETED_TIME = String.raw`[[(（【]${MOMENT}[\])）】]`;
const TIME = `(?:${BRACKETED_TIME}|${MOMENT})`;
/** Indents, list and heading marks, and Markdown's emphasis. */
const LEAD = String.raw`^[\s\u200e]*(?:(?:[-•>]|>>|#{1,6}|\*|\d{1,4}[.)]?)\s+|\d{1,4}[、．]\s*|\d{1,4}\.(?=\p{sc=Han}))?[*_]{0,2}`;
const EMPHASIS = '[*_]{0,2}';
const NAME = String.raw`(?<name>[\p{L}\d][^:：\t*[\]【】!?！？。，；;"“”]{0,59}?)`;
/** "P1 [overlapping]:". Round brackets are part of NAME, as in "Interviewer (Jane)". */
const DIRECTION = String.raw`(?:\s*[[【]\p{L}[^\]】]{0,30}[\]】])?`;
/** 李明（以下简称“李”） introduces the label that the rest of the transcript uses. */
const SHORT_FORM = String.raw`[^:：(（]{1,30}[(（](?:以下|下文|下)?(?:简称|簡稱|称)为?[\s:：]*[“"「]?(?<name>[\p{L}\d]{1,8})[”"」]?[)）]`;
const TIME_BEFORE = String.raw`(?:${TIME}${EMPHASIS}\s*(?:[-–]\s+)?${EMPHASIS})?`;

/**
 * `inline`: a name and a colon or bracket, then speech. `headed`: a name and a time on a line of
 * their own. `loose`: a name with a dash, a tab or nothing after it, which prose often resembles.
 */
export type Layout = 'inline' | 'headed' | 'loose';

const LAYOUTS: readonly [Layout, RegExp][] = (
  [
    // Telegram's "Ana, [14.03.2024 10:00]" and Discord's "Ana — 14/03/2024 10:00".
    ['headed', String.raw`${LEAD}${NAME}(?:, | [—–] )(?:(?:Today|Yesterday) at |(?=\[?${DATE}))${TIME}\s*$`],
    [
      'headed',
      String.raw`${LEAD}${NAME}${EMPHASIS}(?:\s+|(?=[[(（【])|(?<=\p{sc=Han}))${TIME}${EMPHASIS}\s*$`,
    ],
    ['headed', String.raw`${LEAD}[[【]${NAME}[\]】]\s*${TIME}\s*$`],
    // Zoom's chat.
    ['inline', String.raw`^${TIME}\s+(?:From|从)\s+${NAME}(?:\s+(?:[Tt]o|对|到)\s+[^:：]{1,60})?\s*[:：]\s*`],
    // WhatsApp names a sender who is not a contact by their number or after a tilde, and a name may begin with an emoji.
    [
      'inline',
      String.raw`^\u200e?${TIME} (?:- )?(?:~\s)?\u202a?(?<name>\+\d[\d\s()‑-]{5,20}|(?:(?<=~\s)|(?=\p{Extended_Pictographic}|\p{RI}))[^:]{1,40})\u202c?: `,
    ],
    ['inline', String.raw`${LEAD}${TIME_BEFORE}\[(?<name>Speaker:\d+)\]\s*`],
    ['inline', String.raw`${LEAD}${SHORT_FORM}\s*[:：]\s*`],
    [
      'inline',
      String.raw`${LEAD}${TIME_BEFORE}[[【]?${NAME}[\]】]?${DIRECTION}${EMPHASIS}(?:\s*${BRACKETED_TIME}|\s+${MOMENT}(?=[:：]\D|[:：]$))?${EMPHASIS}\s*[:：](?!//|(?<=\d.)\d\d)(?:[*_]{2}|[*_](?=\s))?\s*(?:${BRACKETED_TIME}\s*)?`,
    ],
    ['inline', String.raw`${LEAD}${NAME}(?<![.,])${EMPHASIS}\s*${BRACKETED_TIME}${EMPHASIS}\s*`],
    ['inline', String.raw`${LEAD}${TIME_BEFORE}【${NAME}】\s*`],
    ['headed', String.raw`${LEAD}${TIME}\s+${NAME}(?<![.,])${EMPHASIS}\s*$`],
    ['loose', String.raw`${LEAD}${TIME_BEFORE}\[${NAME}\]\s*`],
    ['loose', String.raw`${LEAD}${TIME_BEFORE}<${NAME}>\s*(?=\S)`],
    // Only a role: any other word in round brackets is more likely a heading's number or a laugh.
    ['loose', String.raw`${LEAD}${TIME_BEFORE}[(（](?<role>(?<name>[^()（）]{1,24}))[)）]\s*(?:[:：]\s*)?`],
    ['loose', String.raw`${LEAD}(?<name>[QA]\d{0,3})[.)]\s+`],
    [
      'loose',
      String.raw`${LEAD}${TIME_BEFORE}${NAME}(?<![.,])(?:\*\*\s+|${EMPHASIS}(?:\t| [-–—] |\s*$))\s*(?:${TIME}\t)?`,
    ],
  ] as const
).map(([layout, pattern]) => [layout, new RegExp(pattern, 'u')]);

/** IRC's "<@ana_> ". The nickname may follow the mark of an operator. */
const NICKNAME = new RegExp(String.raw`^(?:${TIME}\s*)?<[ ~&@%+]?(?<name>[^\s<>/][^<>]{0,59})> +(?=\S)`, 'u');
const PROSE = new RegExp(String.raw`^\s*(?:${TIME}\s*)?\p{L}`, 'u');
const DATED = new RegExp(String.raw`^\u200e?\[?${DATE_AND_TIME}`, 'u');
const ONLY_TIME = new RegExp(String.raw`^\s*${TIME}\s*$`, 'u');

/** A label is short, and looking no further keeps the patterns quick on any line. */
const LONGEST_LABEL = 160;

/** More lines open with a nickname than with words, so "<laughs>" in an interview is none. The server's notices open with neither. */
export function isChatLog(lines: readonly string[]): boolean {
  const count = (pattern: RegExp): number =>
    lines.filter((line) => pattern.test(line.slice(0, LONGEST_LABEL))).length;
  const messages = count(NICKNAME);
  return messages > 0 && messages > count(PROSE);
}

export function isTimeLine(line: string): boolean {
  return line.length < LONGEST_LABEL && ONLY_TIME.test(line);
}

interface Label {
  name: string;
  layout: Layout;
  length: number;
  /** It opens a chat's message, with a date and a time or with a nickname, as prose never does. */
  isMessage: boolean;
}

export function nicknameOn(line: string): Label | undefined {
  const match = NICKNAME.exec(line.slice(0, LONGEST_LABEL));
  const name = tidyName(match?.groups?.name ?? '');
  return match ? { name, layout: 'inline', length: match[0].length, isMessage: true } : undefined;
}

/** What could be a speaker's label at the start of this line. In "Q. Tell me this: why?" the reading with a name wins. */
export function labelOn(line: string): Label | undefined {
  const opening = line.trimEnd().slice(0, LONGEST_LABEL);
  if (opening === '' || /\s{40}/.test(opening) || isTimeLine(opening)) return undefined;
  let unlikely: Label | undefined;
  for (const [layout, pattern] of LAYOUTS) {
    const match = pattern.exec(opening);
    const name = tidyName(match?.groups?.name ?? '');
    if (!match || !/\p{L}|^\+/u.test(name)) continue;
    // "[Laughter]" also fills a line, again and again.
    if (layout === 'loose' && /^\s*\[[^\]]*\]$/.test(opening) && !isRole(name)) break;
    if (match.groups?.role !== undefined && !isRoleWord(name)) continue;
    const label = { name, layout, length: match[0].length, isMessage: DATED.test(match[0]) };
    if (looksLikeName(name) || (label.isMessage && layout === 'inline')) return label;
    unlikely ??= label;
  }
  return unlikely;
}
