import type { Language } from '../../messages/message';
import { aliasWords } from '../../messages/publish/report';
import { nameKey } from '../../text/names';
import type { Study } from '../study';
import { withTexts } from './study-texts';
import type { Rewrite } from './texts';

/** Longer texts are no aliases, and folding them all would take long. */
const LONGEST_ALIAS = 20;

/**
 * Puts a text that is nothing but an alias, such as "Case 3", into a report's language. Aliases are made in English,
 * as releases store them. One stays as it is where the study already uses its translation, or a node is so called.
 */
export function aliasTranslator(study: Study, language: Language): Rewrite {
  const taken = new Set<string>();
  withTexts(study, () => (text) => {
    if (text.length <= LONGEST_ALIAS) taken.add(nameKey(text));
    return text;
  });
  return (text) => {
    const [, word, number] = /^(\w+) (\d+)$/.exec(text) ?? [];
    const own = aliasWords.find(({ en }) => en === word)?.[language];
    if (!own || study.nodes.some(({ name }) => name === text)) return text;
    return taken.has(nameKey(`${own} ${number}`)) ? text : `${own} ${number}`;
  };
}
