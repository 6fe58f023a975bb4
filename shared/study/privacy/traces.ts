import { nameKey } from '../../text/names';
import { findInText, nameFinder } from '../../text/search';
import { quoteOf, type Span } from '../../text/spans';
import { isPersonal } from '../../text/speaker-words';
import { speakersOf } from '../../text/turns';
import { suggestionKeyOf } from '../focus-group/decide';
import { namesOf } from '../panel/forget';
import type { PersonId } from '../records/ids';
import type { Response } from '../records/rounds';
import { emptyStudy, type Study } from '../study';
import { isNeutral, partsOf } from './aliases';
import { ownWordsRewriter } from './comments';
import { findEverywhere, isIn, type Mention } from './find-everywhere';
import { kindOfText } from './handling';

/** A person's name or words in what the team or other people wrote. */
export interface Trace extends Mention {
  of: 'name' | 'words';
  /** Removed unless the user says otherwise. The others stay unless the user says otherwise. */
  isSure: boolean;
}

/** In letters, a Chinese character counting as three. A shorter phrase may be the same by chance, and names nobody. */
const SHORTEST_PHRASE = 20;

const isLong = (phrase: string): boolean =>
  phrase.length + 2 * (phrase.match(/\p{Script=Han}/gu)?.length ?? 0) >= SHORTEST_PHRASE;

/** The text and its sentences, so that a copy is found although the team has cut or added to it. */
function phrasesIn(text: string): string[] {
  return [text, ...text.split(/[.!?;:]+(?:\s|$)|[。！？；：\n]+/u)]
    .map((phrase) => phrase.trim())
    .filter(isLong);
}

function wordsIn(responses: readonly Response[]): string[] {
  const texts: string[] = [];
  responses.forEach(ownWordsRewriter((text) => (texts.push(text), text)));
  return texts;
}

function phraseFinder(phrases: readonly string[]): (text: string) => Span[] {
  const sought = [...new Set(phrases)].map((phrase) => ({ phrase, key: nameKey(phrase) }));
  return (text) => {
    const folded = nameKey(text);
    const spans = sought.flatMap(({ phrase, key }) => (folded.includes(key) ? findInText(text, phrase) : []));
    const isWithin = (inner: Span, outer: Span): boolean =>
      outer.start <= inner.start && inner.end <= outer.end;
    return spans.filter(
      (span, place) =>
        !spans.some((other, rival) => isWithin(span, other) && (rival < place || !isWithin(other, span))),
    );
  };
}

/** What the person wrote in forms, less what they quoted from the form itself and what someone else wrote too. */
function writtenPhrases(before: Study, after: Study, id: PersonId): string[] {
  const others = nameKey(wordsIn(after.responses).join('\n'));
  return before.rounds.flatMap((round) => {
    const own = wordsIn(
      before.responses.filter(({ personId, roundId }) => personId === id && roundId === round.id),
    );
    const phrases = own.flatMap(phrasesIn).filter((phrase) => !others.includes(nameKey(phrase)));
    const asked = { ...emptyStudy(before.about), rounds: [round] };
    return phrases.filter((phrase) => findEverywhere(asked, phraseFinder([phrase])).length === 0);
  });
}

const isExample = (path: readonly string[]): boolean => path.at(-1) === 'example';

/** Finds the texts that pass the test, each as a whole. */
const wholeIf =
  (test: (text: string) => boolean) =>
  (text: string): Span[] =>
    test(text) ? [{ start: 0, end: text.length }] : [];

/** The rubrics' examples that stand in the person's interviews, which may have been nobody's when they were quoted. */
function quotedExamples(before: Study, after: Study, id: PersonId): Mention[] {
  const theirs = before.transcripts.filter(({ intervieweeId }) => intervieweeId === id);
  const all = nameKey(theirs.map(({ text }) => text).join('\n'));
  const isTheirs = (text: string): boolean => /\p{L}/u.test(text) && all.includes(nameKey(text));
  return findEverywhere(after, wholeIf(isTheirs), isExample);
}

function spokenPhrases({ transcripts, codes }: Study, id: PersonId): string[] {
  const speech = transcripts
    .filter(({ intervieweeId }) => intervieweeId === id)
    .flatMap(({ text, turns, interviewers }) =>
      turns.filter(({ speaker }) => !interviewers.includes(speaker)).map((turn) => quoteOf(text, turn)),
    );
  const all = nameKey(speech.join('\n'));
  const inVivo = codes.map(({ name }) => name).filter((name) => isLong(name) && all.includes(nameKey(name)));
  return [...speech.flatMap(phrasesIn), ...inVivo];
}

/** A suggestion of any length that the focus group took over as a definition. */
function adoptedSuggestions(before: Study, after: Study, id: PersonId): Mention[] {
  const keysOf = (responses: readonly Response[]): [string, string][] =>
    responses.flatMap((response) =>
      response.kind === 'rating'
        ? response.answers.suggestions.map((each): [string, string] => [
            suggestionKeyOf(each),
            each.text.trim(),
          ])
        : [],
    );
  const own = new Map(keysOf(before.responses.filter(({ personId }) => personId === id)));
  for (const [key] of keysOf(after.responses)) own.delete(key);
  const adopted = new Set(after.decisions.map(({ suggestionKey }) => own.get(suggestionKey ?? '')));
  const whole = wholeIf((text) => adopted.has(text) && !isLong(text));
  return findEverywhere(after, whole, (path) => path.at(-1) === 'definition');
}

/** What the person's own interviews call them, which the roster may not know. */
function speakerNames(before: Study, after: Study, id: PersonId): string[] {
  const others = speakersOf(after.transcripts.flatMap(({ turns }) => turns));
  return before.transcripts
    .filter(({ intervieweeId }) => intervieweeId === id)
    .flatMap(({ turns, interviewers }) => speakersOf(turns).filter((name) => !interviewers.includes(name)))
    .filter((name) => name.length > 1 && isPersonal(name) && !others.includes(name));
}

function tracesOfName(before: Study, after: Study, id: PersonId): Trace[] {
  // "A" and "12" are everywhere.
  const names = [...namesOf(before, id), ...speakerNames(before, after, id)].filter(
    (name) => !/^(\d+|[a-z])$/i.test(name),
  );
  const findOthers = nameFinder(after.people.flatMap((person) => namesOf(after, person.id)));
  const isAnothers = (mention: Mention): boolean =>
    findOthers(mention.text).some(({ start, end }) => start <= mention.start && mention.end <= end);
  const mentions = findEverywhere(after, nameFinder([...names, ...names.flatMap(partsOf)]));
  return mentions
    .filter((mention) => !isAnothers(mention))
    .map((mention) => {
      const found = quoteOf(mention.text, mention);
      const isProse = mention.paths.every((path) => kindOfText(path) === 'prose');
      // "Hope" and 高明 are words too, "E03" may be an item, and a citation keeps its authors.
      const isFullName = /[\s_.@-]/.test(found) && !isNeutral(found) && !isIn(mention, 'sources', 'authors');
      const isAsSpelled =
        isProse && (names.includes(found) || isNeutral(found)) && !/^[a-z]{1,2}\W?\d+$/i.test(found);
      return { ...mention, of: 'name', isSure: isFullName || isAsSpelled };
    });
}

/** What is left of a person in `after`, the study from which their records have gone. */
export function tracesOf(before: Study, after: Study, id: PersonId): Trace[] {
  // What others said themselves is theirs, even in the same words.
  const isCopy = (path: readonly string[]): boolean =>
    kindOfText(path) !== 'quoted' && path[0] !== 'responses';
  const find = phraseFinder([...writtenPhrases(before, after, id), ...spokenPhrases(before, id)]);
  const examples = quotedExamples(before, after, id).map((mention): Trace => ({
    ...mention,
    of: 'words',
    isSure: isLong(mention.text),
  }));
  const isListed = ({ text, paths }: Mention): boolean =>
    paths.every(isExample) && examples.some((example) => example.text === text);
  const copies = findEverywhere(after, find, isCopy).filter((mention) => !isListed(mention));
  const ofWords = [...copies, ...adoptedSuggestions(before, after, id)].map(
    // Without its name, a node or a code would be of no use: the team must find another.
    (mention): Trace => ({
      ...mention,
      of: 'words',
      isSure: !isIn(mention, 'nodes', 'name') && !isIn(mention, 'codes', 'name'),
    }),
  );
  return [...examples, ...ofWords, ...tracesOfName(before, after, id)];
}
