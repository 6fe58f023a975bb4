import { isChatLog, isTimeLine, labelOn, nicknameOn, type Layout } from './label-layouts';
import { nameKey } from './names';
import { isAside, isHeaderField, isRole, looksLikeName, withoutBrackets } from './speaker-words';
import { linesOf, quoteOf, type Span } from './spans';

/** Words at the start of a line that may name a speaker. The span ends where the speech begins. */
export interface SpeakerLabel extends Span {
  name: string;
  /** Our guess, which the user can overrule. */
  isSpeaker: boolean;
}

// A missed speaker joins two turns, and a false one cuts a turn in two. The preview lets the user mend either.

/** A header's value is shorter. Any longer, and a first answer without a full stop would be taken for header. */
const LONGEST_HEADER_VALUE = 60;
/** With so few labels nobody can be expected to speak twice. Any more, and a stray "Advice: …" becomes a person. */
const FEW_LABELS = 3;
/** "Q" or "P12" alone on a line may be a heading, unless it recurs; a longer role, such as "Moderator", is none. */
const LONGEST_INITIALS = 3;
/** Enough for "the ward night nurse". More would let in whole clauses that end with a colon. */
const MOST_WORDS_IN_NICKNAME = 4;
/** A nickname must have this share of the labels, or else this many. Less admits a speaker's pet phrase; more loses a quiet participant. */
const NICKNAME = { share: 0.1, times: 5 };

interface Candidate extends Span {
  name: string;
  layout: Layout;
  /** The rest of its line. */
  rest: string;
  afterBlankLine: boolean;
  isMessage: boolean;
}

function candidatesIn(text: string): Candidate[] {
  const lines = linesOf(text);
  const contents = text.split('\n');
  const times = contents.flatMap((content, index) => (isTimeLine(content) ? index : []));
  const repeatsAt = (step: number): number => {
    const beside = times.map((index) => contents[index + step]?.trim()).filter(Boolean);
    return beside.length - new Set(beside).size;
  };
  // Names recur, so they show on which side of the times they stand. A short message on the other side looks like one.
  const namesLead = repeatsAt(-1) > repeatsAt(1);
  const readLabel = isChatLog(contents) ? nicknameOn : labelOn;
  return lines.flatMap((line, index) => {
    const content = quoteOf(text, line);
    const label = readLabel(content);
    if (!label) return [];
    const above = lines[index - 1] ?? { start: 0, end: 0 };
    const below = lines[index + 1];
    const rest = content.slice(label.length).trim();
    // Teams puts the time on the line above the name, and some services on the line below.
    const timeAbove = isTimeLine(quoteOf(text, above)) && !(namesLead && rest === '');
    const timeBelow = rest === '' && below !== undefined && isTimeLine(quoteOf(text, below));
    return {
      name: label.name,
      layout: rest === '' && label.layout === 'loose' && (timeAbove || timeBelow) ? 'headed' : label.layout,
      start: timeAbove ? above.start : line.start,
      end: timeBelow ? below.end : line.start + label.length,
      rest,
      isMessage: label.isMessage,
      afterBlankLine: quoteOf(text, above).trim() === '',
    };
  });
}

/** "Date: 3 May" and its neighbours, such as "Interviewer: Dr Lin", which look like speech and are not. */
function withoutHeader(candidates: readonly Candidate[]): Candidate[] {
  const isEntry = ({ name, rest, layout, isMessage }: Candidate): boolean =>
    isHeaderField(name) ||
    (layout === 'inline' &&
      !isMessage &&
      rest !== '' &&
      rest.length < LONGEST_HEADER_VALUE &&
      !/[.?!。？！…]$/.test(rest));
  const speechAt = candidates.findIndex((candidate) => candidate.layout !== 'loose' && !isEntry(candidate));
  const opening = candidates.slice(0, speechAt < 0 ? undefined : speechAt);
  let length = opening.findLastIndex(({ name, layout }) => layout === 'inline' && isHeaderField(name)) + 1;
  if (length === 0) return [...candidates];
  const seen = new Set(opening.slice(0, length).map(({ name }) => name));
  for (const { name, rest, layout, afterBlankLine } of opening.slice(length)) {
    const namesSomeone =
      looksLikeName(rest.replace(/[,，].*/, '')) && (!afterBlankLine || (isRole(name) && /[ \d]/.test(rest)));
    if (
      layout !== 'inline' ||
      seen.has(name) ||
      !namesSomeone ||
      /^(你|您|大家)?好|^(hi|hello)\b/i.test(rest)
    )
      break;
    seen.add(name);
    length++;
  }
  return candidates.filter(({ layout }, index) => index >= length || layout === 'loose');
}

/** "Ana (laughing)" is the Ana who speaks elsewhere, and "Jane Doe (JD)" is JD. "Teacher (Ann)" is someone of her own. */
function withoutRemarks(candidates: readonly Candidate[]): Candidate[] {
  const names = new Set(candidates.map(({ name }) => name));
  return candidates.map((candidate) => {
    const bare = withoutBrackets(candidate.name);
    const remark = candidate.name.slice(bare.length).trim().slice(1, -1);
    if (names.has(remark) && !names.has(bare)) return { ...candidate, name: remark };
    return names.has(bare) && /^[\p{Ll}\p{Lo}]/u.test(remark) ? { ...candidate, name: bare } : candidate;
  });
}

/** One spelling for names that differ in case or width, and "Q" for "Q1", "Q2"… where each occurs once. */
function withOneSpelling(candidates: readonly Candidate[]): Candidate[] {
  const NUMBERED = /^([QA问答問]|Question|Answer|问题|回答) ?\d+$/;
  const questions = candidates
    .map(({ name }) => name)
    .filter((name) => /^[Q问問]/.test(name) && NUMBERED.test(name));
  const countsQuestions = questions.length > 1 && new Set(questions).size === questions.length;
  const spellings = new Map<string, string>();
  return candidates.map((candidate) => {
    const name = countsQuestions ? candidate.name.replace(NUMBERED, '$1') : candidate.name;
    const key = nameKey(name).replaceAll(' ', '');
    if (!spellings.has(key)) spellings.set(key, name);
    return { ...candidate, name: spellings.get(key) ?? name };
  });
}

function credibleIn(candidates: readonly Candidate[], layout: Layout): Candidate[] {
  const own = candidates.filter(
    ({ name, layout: found }) => found === layout && !isHeaderField(name) && (!isAside(name) || isRole(name)),
  );
  const counts = new Map<string, number>();
  for (const { name } of own) counts.set(name, (counts.get(name) ?? 0) + 1);
  const credible = own.filter(({ name, rest, isMessage }) => {
    const count = counts.get(name) ?? 0;
    if (isMessage && layout === 'inline' && name.split(' ').length <= MOST_WORDS_IN_NICKNAME) return true;
    if (isRole(name)) return layout !== 'loose' || count > 1 || name.length > LONGEST_INITIALS;
    if (layout === 'loose') return count > 1 && looksLikeName(name);
    if (looksLikeName(name)) return count > 1 || !/^\p{Ll}/u.test(rest) || own.length <= FEW_LABELS;
    // "therapist" or "Ana's iPad" is believed when it keeps coming back; "he said" never is.
    const isShort =
      name.split(' ').length <= MOST_WORDS_IN_NICKNAME &&
      !/\b(said|says?|asked|was|is|like|this)$|[说說是]$/.test(name);
    return (
      isShort &&
      (count > 1
        ? count / own.length >= NICKNAME.share || count >= NICKNAME.times
        : own.length <= FEW_LABELS && !name.includes(' '))
    );
  });
  const voices = new Set(credible.map(({ name }) => name));
  if (voices.size === 1 && layout === 'loose') return [];
  return credible.length === 1 && !credible.some(({ name }) => isRole(name)) ? [] : credible;
}

/**
 * Everything that may be a speaker's label, in order. A transcript keeps to one layout, so the
 * layout with the most credible labels says who the speakers are; that is what stops "One thing
 * matters most: timing" from becoming a person.
 */
export function findSpeakerLabels(text: string): SpeakerLabel[] {
  const candidates = withOneSpelling(withoutRemarks(withoutHeader(candidatesIn(text))));
  const [credible = []] = (['headed', 'inline', 'loose'] as const)
    .map((layout) => credibleIn(candidates, layout))
    .sort((first, second) => second.length - first.length);
  const speakers = new Set(credible.map(({ name }) => name));
  const mainLayout = credible[0]?.layout ?? 'inline';
  return candidates
    .filter(({ name, layout }) =>
      layout === 'loose'
        ? mainLayout === 'loose' && speakers.has(name)
        : layout === mainLayout || speakers.has(name),
    )
    .map(({ name, start, end }) => ({ name, start, end, isSpeaker: speakers.has(name) }));
}
