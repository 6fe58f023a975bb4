import { inLanguage, msg, type Language, type Message } from './message';

const STORED_WORDS = {
  category: { en: 'category', plural: 'categories', zh: '类别' },
  dimension: { en: 'dimension', plural: 'dimensions', zh: '维度' },
  facet: { en: 'facet', plural: 'facets', zh: '要素' },
};

/** A team's own names for the levels. One that is absent or blank stays as it is. */
export type LevelNames = Partial<
  Record<keyof typeof STORED_WORDS, Partial<Record<Language | 'plural', string>>>
>;

const MARKED = /(\b[Aa] )?\{(categor(?:y|ies)|dimensions?|facets?|类别|维度|要素)\}/gi;

function pluralOf(noun: string): string {
  if (/[^aeiou]y$/.test(noun)) return `${noun.slice(0, -1)}ies`;
  return /(s|x|ch|sh)$/.test(noun) ? `${noun}es` : `${noun}s`;
}

function ownWord(stored: string, names: LevelNames): string {
  for (const level of ['category', 'dimension', 'facet'] as const) {
    const { en = '', plural = '', zh = '' } = names[level] ?? {};
    if (stored === STORED_WORDS[level].en) return en;
    if (stored === STORED_WORDS[level].plural) return en && (plural || pluralOf(en));
    if (stored === STORED_WORDS[level].zh) return zh;
  }
  return '';
}

const KEPT_BRACE = '{\u2060';

/** For users' own text within a `levelMsg`, where "{facet}" names no level. */
export const literal = (text: string): string => text.replaceAll('{', KEPT_BRACE);

function filled(template: string, names: LevelNames): string {
  const text = template.replace(MARKED, (_, article: string = '', word: string) => {
    const own = ownWord(word.toLowerCase(), names);
    if (!own) return article + word;
    // An abbreviation, such as KPI, keeps its capitals.
    const lower = own.replace(/^\p{Lu}(?!\p{Lu})/u, (first) => first.toLowerCase());
    const cased = /^[A-Z]/.test(word) ? own.replace(/^./u, (first) => first.toUpperCase()) : lower;
    return (/^([aeio]|u(?!ni|s[ae]))/i.test(own) ? article.replace(' ', 'n ') : article) + cased;
  });
  return text.replaceAll(KEPT_BRACE, '{');
}

/** A message that names levels of the framework, each in braces: "Add a {facet}". It reads as written unless a team has names of its own. */
export function levelMsg(en: string, zh: string, flags?: string): Message {
  return { ...msg(filled(en, {}), filled(zh, {}), flags), marked: { en, zh } };
}

/** As `inLanguage`, with the team's names for the levels. */
export function inOwnWords(
  text: Message | string,
  language: Language,
  names: LevelNames | undefined,
): string {
  return names && typeof text !== 'string' && text.marked
    ? filled(text.marked[language], names)
    : inLanguage(text, language);
}

/** A message with the team's names written in, for where it is printed or stored apart from the study. */
export function ownWordsOf(message: Message, names: LevelNames | undefined): Message {
  return msg(inOwnWords(message, 'en', names), inOwnWords(message, 'zh', names), message.flags);
}

export function withOwnWords(messages: readonly Message[], names: LevelNames | undefined): Message[] {
  return messages.map((message) => ownWordsOf(message, names));
}
