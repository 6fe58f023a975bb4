import { nameKey } from '../../text/names';
import { namePattern } from '../../text/search';
import { byId } from '../lookup';
import type { Person } from '../records/people';
import type { Study } from '../study';
import type { Rewrite } from './texts';

/** "Expert 7", "Coder B", "E03", "专家 2", "12": a label that cannot be anybody's name. */
const NEUTRAL =
  /^(\d{1,3}|[a-z]{1,2}[-_ ]?\d{1,3}|[a-z]|(expert|coder|rater|judge|respondent|participant|panell?ist|interview|transcript|case|专家|编码员|评分者|受访者|作答者|访谈)[-_ #]*(\d{1,4}|[a-z]|[甲乙丙丁]))$/;

export const isNeutral = (name: string): boolean => NEUTRAL.test(nameKey(name));

/** Equal for labels that a reader would take for one: "专家1", "专家 1" and "专家-01". */
export const labelKey = (name: string): string => nameKey(name).replace(/(?<=\p{L})[-_ #]*0*(?=\d)/u, '');

/**
 * Gives each name a neutral one, the same every time it is asked. A name that is neutral already stays,
 * so that "Expert 19" in a report is "Expert 19" in the app.
 */
export function aliasesFor(names: readonly string[]): (name: string, word: string) => string {
  const taken = new Set(names.filter(isNeutral).map(labelKey));
  const given = new Map<string, string>();
  const counts = new Map<string, number>();
  return (name, word) => {
    if (name === '' || isNeutral(name)) return name;
    const key = nameKey(name);
    while (!given.has(key)) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
      const alias = `${word} ${counts.get(word)}`;
      if (!taken.has(labelKey(alias))) given.set(key, alias);
    }
    return given.get(key) as string;
  };
}

/** What stands where something was taken out. */
export const REMOVED = '[…]';

const EMAIL = /[\w.+-]{1,64}@[\w-]+(\.[\w-]+)+/g;
const TITLE = /^(dr|mr|mrs|ms|prof|professor|expert|coder|rater|the|van|von)$/i;

/** The given names and surnames in a name. */
export function partsOf(name: string): string[] {
  return isNeutral(name)
    ? []
    : name.split(/[\s,._]+/).filter((part) => /^\p{Lu}.+/u.test(part) && !TITLE.test(part));
}

/** One word in a script that has capitals, which may be an ordinary word too: "Will". */
const isOneWord = (name: string): boolean => /^[\p{Lu}\p{Ll}\p{M}'’]+$/u.test(name);

/**
 * Replaces e-mail addresses and people's names, whole or, with `byParts`, also by given name or surname.
 * A single word counts only as the name spells it or with a capital, and not where it is among `ownWords`, as "Hope" may be.
 */
export function nameRemover(
  names: readonly (readonly [name: string, alias: string])[],
  ownWords: string,
  byParts: boolean = true,
): Rewrite {
  const vocabulary = new Set(ownWords.toLowerCase().split(/[^\p{L}]+/u));
  const whole = names.filter(([name]) => name.length > 1 && !isNeutral(name) && namePattern(name));
  const aliases = new Map<string, string>();
  // A surname that two people share must not put one's words in the other's mouth.
  for (const [name, alias] of byParts ? whole : [])
    for (const part of partsOf(name))
      if (!vocabulary.has(part.toLowerCase()))
        aliases.set(part, (aliases.get(part) ?? alias) === alias ? alias : REMOVED);
  for (const [name, alias] of whole)
    if (byParts || !vocabulary.has(name.toLowerCase())) aliases.set(name, alias);
  const sought = [...aliases].sort(([first], [second]) => second.length - first.length);
  const anyName = new RegExp(sought.map(([name]) => `(${namePattern(name)})`).join('|') || '$^(?!)', 'giu');
  const masked: Rewrite = (text) =>
    text.replace(EMAIL, REMOVED).replace(anyName, (found: string, ...groups: unknown[]) => {
      const [name = '', alias = found] = sought[groups.indexOf(found)] ?? [];
      return isOneWord(name) && found !== name && /^\p{Ll}/u.test(found) ? found : alias;
    });
  // Labels and frozen copies repeat many thousands of times.
  const done = new Map<string, string>();
  return (text) => {
    const result = done.get(text) ?? masked(text);
    done.set(text, result);
    return result;
  };
}

export interface Aliases {
  /** For a name in a table: the roster's alias, or else the next number after `word`. */
  of(name: string, word: string): string;
  ofPerson(person: Person): string;
  /** By pseudonym, real name or e-mail address, so that a withdrawal finds the person in a release. */
  inRoster(name: string): string | undefined;
}

export function rosterAliases(study: Study): Aliases {
  const aliasOf = aliasesFor([
    ...study.people.map(({ pseudonym }) => pseudonym),
    ...study.agreementRuns.flatMap((run) => ('table' in run ? run.table.coders : [])),
    ...study.caseValues.flatMap(({ rows }) => rows.map(({ rater }) => rater)),
    ...study.answerSheets.map(({ respondent }) => respondent),
    ...study.pilotSamples.flatMap(({ rows }) => rows.map(({ respondent }) => respondent)),
    ...study.audits.flatMap(({ raters }) => raters),
  ]);
  const ofPerson = ({ pseudonym, roles }: Person): string =>
    aliasOf(
      pseudonym,
      roles.includes('expert') ? 'Expert' : roles.includes('coder') ? 'Coder' : 'Respondent',
    );
  const contacts = byId(study.contacts);
  const roster = new Map(
    study.people.flatMap((person) =>
      [contacts.get(person.id)?.email ?? '', contacts.get(person.id)?.name ?? '', person.pseudonym].map(
        (name) => [nameKey(name), ofPerson(person)] as const,
      ),
    ),
  );
  roster.delete('');
  const inRoster = (name: string): string | undefined => roster.get(nameKey(name));
  return { of: (name, word) => inRoster(name) ?? aliasOf(name, word), ofPerson, inRoster };
}
