import type { Language } from '../../messages/message';
import { aliasWords } from '../../messages/publish/report';
import type { Study } from '../study';
import { labelKey } from './aliases';
import { withTexts } from './study-texts';
import type { Rewrite } from './texts';

/** Longer texts are no aliases, and folding them all would take long. */
const LONGEST_ALIAS = 20;
/** Where a name such as "Case 3" is the team's own for a thing, and stands for nobody. */
const OF_THINGS = ['nodes', 'rounds', 'decisions', 'codes', 'items', 'rubrics', 'scenarios'];

/**
 * Puts a text that is nothing but an alias, such as "Case 3", into a report's language. Aliases are made in English,
 * as releases store them. One stays as it is where the study already uses its translation, or a thing is so called.
 */
export function aliasTranslator(study: Study, language: Language): Rewrite {
  const [taken, things] = [new Set<string>(), new Set<string>()];
  withTexts(study, ([collection = '', ...keys]) => (text) => {
    if (text.length <= LONGEST_ALIAS) taken.add(labelKey(text));
    if (keys.at(-1) === 'name' && OF_THINGS.includes(collection)) things.add(text);
    return text;
  });
  return (text) => {
    const [, word, number] = /^(\w+) (\d+)$/.exec(text) ?? [];
    const own = aliasWords.find(({ en }) => en === word)?.[language];
    if (!own || things.has(text)) return text;
    return taken.has(labelKey(`${own} ${number}`)) ? text : `${own} ${number}`;
  };
}
