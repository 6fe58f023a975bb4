export const LANGUAGES = ['en', 'zh'] as const;
export type Language = (typeof LANGUAGES)[number];

/**
 * One text in every language. It is plain data, so pure code and workers can return it
 * without knowing who will read it, and the compiler rejects a missing translation.
 */
export type Message = Readonly<Record<Language, string>> & {
  /** The flags that do what the text advises. Only the command prints them; the app has a control instead. */
  readonly flags?: string;
  /** The text with the levels that it names in braces: see `levelMsg`. */
  readonly marked?: Readonly<Record<Language, string>>;
};

export function msg(en: string, zh: string, flags?: string): Message {
  return flags ? { en, zh, flags } : { en, zh };
}

/** A message as the command prints it, with its flags before the full stop, or after it where they have lines of their own. */
export function forTerminal({ en, flags }: Message): string {
  if (flags?.startsWith('\n')) return en + flags;
  return flags ? en.replace(/\.?$/, (stop) => ` (${flags})${stop}`) : en;
}

/** Users' own text, or a symbol, where a message is expected. */
export function verbatim(text: string): Message {
  return { en: text, zh: text };
}

export function isMessage(value: unknown): value is Message {
  return (
    typeof value === 'object' &&
    value !== null &&
    'en' in value &&
    'zh' in value &&
    typeof value.en === 'string' &&
    typeof value.zh === 'string' &&
    Object.keys(value).length === LANGUAGES.length + Number('flags' in value) + Number('marked' in value)
  );
}

const hasMarks = (value: unknown): boolean =>
  typeof value === 'object' && value !== null && ('marked' in value || Object.values(value).some(hasMarks));

function asMarked(value: unknown): unknown {
  if (!hasMarks(value)) return value;
  if (isMessage(value)) return value.marked;
  if (Array.isArray(value)) return value.map(asMarked);
  return Object.fromEntries(Object.entries(value as object).map(([key, part]) => [key, asMarked(part)]));
}

/** Wraps a message that is built from others, so that the levels they name can still take a team's own names. */
export function keepingLevels<Parts extends unknown[]>(
  build: (...parts: Parts) => Message,
): (...parts: Parts) => Message {
  return (...parts) => {
    if (!hasMarks(parts)) return build(...parts);
    const { en, zh } = build(...(asMarked(parts) as Parts));
    return { ...build(...parts), marked: { en, zh } };
  };
}

export function inLanguage(text: Message | string, language: Language): string {
  return typeof text === 'string' ? text : text[language];
}

/** A name inside an English sentence. One that has capitals of its own, such as "NHS region", keeps them. */
export function midSentence({ en }: Pick<Message, 'en'>): string {
  return /.\p{Lu}\p{Ll}/u.test(en) ? en : en.replace(/^\p{Lu}(?=\p{Ll})/u, (first) => first.toLowerCase());
}

/** "1 code", "1,300 codes": English only, since Chinese nouns do not inflect. */
export function plural(count: number, one: string, many: string = `${one}s`): string {
  const digits = String(count).replace(/\B(?=(\d{3})+$)/g, ',');
  return `${digits} ${count === 1 ? one : many}`;
}

/** "a, b and c" or "a、b、c"; past `most` entries the rest are counted. */
export const listOf = keepingLevels(
  (entries: readonly (Message | string)[], most: number = Infinity): Message => {
    const shown = (language: Language): string[] =>
      entries.slice(0, most).map((entry) => inLanguage(entry, language));
    const [en, zh] = [shown('en'), shown('zh')];
    if (entries.length > most) {
      return msg(
        `${en.join(', ')} and ${entries.length - most} more`,
        `${zh.join('、')}等 ${entries.length} 项`,
      );
    }
    if (entries.length < 2) return msg(en.join(''), zh.join(''));
    return msg(`${en.slice(0, -1).join(', ')} and ${en.at(-1)}`, zh.join('、'));
  },
);

export const sentences = keepingLevels((parts: readonly Message[]): Message => {
  return msg(
    parts.map((part) => part.en).join(' '),
    parts.map((part) => part.zh).join(''),
    parts.flatMap(({ flags }) => flags ?? []).join(', '),
  );
});
