import { nameKey } from '../../text/names';

/** "Expert 7", "Coder B", "E03", "专家 2", "12": a label that cannot be anybody's name. */
const NEUTRAL =
  /^(\d{1,3}|[a-z]{1,2}[-_ ]?\d{1,3}|[a-z]|(expert|coder|rater|judge|respondent|participant|panell?ist|interview|transcript|case|专家|编码员|评分者|受访者|作答者|访谈)[-_ #]*(\d{1,4}|[a-z]|[甲乙丙丁]))$/;

const isNeutral = (name: string): boolean => NEUTRAL.test(nameKey(name));

/**
 * Gives each name a neutral one, the same every time it is asked. A name that is neutral already stays,
 * so that "Expert 19" in a report is "Expert 19" in the app.
 */
export function aliasesFor(names: readonly string[]): (name: string, word: string) => string {
  const taken = new Set(names.filter(isNeutral).map(nameKey));
  const given = new Map<string, string>();
  const counts = new Map<string, number>();
  return (name, word) => {
    if (name === '' || isNeutral(name)) return name;
    const key = nameKey(name);
    while (!given.has(key)) {
      counts.set(word, (counts.get(word) ?? 0) + 1);
      const alias = `${word} ${counts.get(word)}`;
      if (!taken.has(nameKey(alias))) given.set(key, alias);
    }
    return given.get(key) as string;
  };
}

const EMAIL = /[\w.+-]{1,64}@[\w-]+(\.[\w-]+)+/g;
const TITLE = /^(dr|mr|mrs|ms|prof|professor|expert|coder|rater|the|van|von)$/i;

function patternFor(name: string): string {
  const literal = name.replace(/[.*+?^${}()|[\]\\]/g, '\\$&');
  const edge = '[\\p{Script=Latin}\\p{Script=Cyrillic}\\p{Script=Greek}\\d]';
  return /\p{Script=Han}/u.test(name) ? literal : `(?<!${edge})${literal}(?!${edge})`;
}

/**
 * Replaces people's names, whole or by given name or surname, and e-mail addresses in the team's own prose.
 * A name that is also among `ownWords`, as "Hope" may be, is replaced only in full.
 */
export function nameRemover(
  names: readonly (readonly [name: string, alias: string])[],
  ownWords: string,
): (text: string) => string {
  const whole = names.filter(([name]) => name.length > 1 && !isNeutral(name));
  const vocabulary = new Set(ownWords.toLowerCase().split(/[^\p{L}]+/u));
  const parts = whole.flatMap(([name, alias]) =>
    name
      .split(/[\s,.]+/)
      .filter((part) => /^\p{Lu}.+/u.test(part) && !TITLE.test(part) && !vocabulary.has(part.toLowerCase()))
      .map((part) => [part, alias] as const),
  );
  const aliases = new Map<string, string>();
  // A surname that two people share must not put one's words in the other's mouth.
  for (const [part, alias] of parts)
    aliases.set(part, (aliases.get(part) ?? alias) === alias ? alias : '[…]');
  for (const [name, alias] of whole) aliases.set(name, alias);
  const longestFirst = [...aliases.keys()].sort((first, second) => second.length - first.length);
  const anyName = new RegExp(longestFirst.map(patternFor).join('|') || '$^(?!)', 'gu');
  return (text) => text.replace(EMAIL, '[…]').replace(anyName, (name) => aliases.get(name) ?? name);
}
