import { tidyName } from './names';
import { isRole, looksLikeName } from './speaker-words';

// The ways in which transcribers and transcription services mark who is speaking.

const CLOCK = String.raw`\d{1,3}[:：]\d{1,2}(?:[:：]\d{1,2})?(?:[.,]\d{1,3})?(?: ?[AaPp][Mm]\b)?`;
const MOMENT = String.raw`(?:\d{4}[-/]\d\d?[-/]\d\d? )?${CLOCK}(?: ?(?:-->|[-–~]) ?${CLOCK})?`;
const BRACKETED_TIME = String.raw`[[(（【]${MOMENT}[\])）】]`;
const TIME = `(?:${BRACKETED_TIME}|${MOMENT})`;
/** Indents, list and heading marks, and Markdown's emphasis. */
const LEAD = String.raw`^\s*(?:(?:[-•>]|>>|#{1,6}|\*|\d{1,4}[.)]?)\s+|\d{1,4}[、．]\s*|\d{1,4}\.(?=\p{sc=Han}))?[*_]{0,2}`;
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
    [
      'headed',
      String.raw`${LEAD}${NAME}${EMPHASIS}(?:\s+|(?=[[(（【])|(?<=\p{sc=Han}))${TIME}${EMPHASIS}\s*$`,
    ],
    ['headed', String.raw`${LEAD}[[【]${NAME}[\]】]\s*${TIME}\s*$`],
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
    // Any other word in round brackets is more likely a heading's number or a laugh.
    ['loose', String.raw`${LEAD}[(（](?<name>[问答問]|[访訪][谈談]者|受[访訪]者)[)）]\s*`],
    ['loose', String.raw`${LEAD}(?<name>[QA]\d{0,3})[.)]\s+`],
    [
      'loose',
      String.raw`${LEAD}${TIME_BEFORE}${NAME}(?<![.,])(?:\*\*\s+|${EMPHASIS}(?:\t| [-–—] |\s*$))\s*(?:${TIME}\t)?`,
    ],
  ] as const
).map(([layout, pattern]) => [layout, new RegExp(pattern, 'u')]);

const ONLY_TIME = new RegExp(String.raw`^\s*${TIME}\s*$`);

/** A label is short, and looking no further keeps the patterns quick on any line. */
const LONGEST_LABEL = 160;

export function isTimeLine(line: string): boolean {
  return line.length < LONGEST_LABEL && ONLY_TIME.test(line);
}

interface Label {
  name: string;
  layout: Layout;
  length: number;
}

/** What could be a speaker's label at the start of this line. In "Q. Tell me this: why?" the reading with a name wins. */
export function labelOn(line: string): Label | undefined {
  const opening = line.trimEnd().slice(0, LONGEST_LABEL);
  if (opening === '' || /\s{40}/.test(opening)) return undefined;
  let unlikely: Label | undefined;
  for (const [layout, pattern] of LAYOUTS) {
    const match = pattern.exec(opening);
    const name = tidyName(match?.groups?.name ?? '');
    if (!match || !/\p{L}/u.test(name)) continue;
    // "[Laughter]" also fills a line, again and again.
    if (layout === 'loose' && /^\s*\[[^\]]*\]$/.test(opening) && !isRole(name)) break;
    const label = { name, layout, length: match[0].length };
    if (looksLikeName(name)) return label;
    unlikely ??= label;
  }
  return unlikely;
}
