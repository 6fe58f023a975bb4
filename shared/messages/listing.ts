import { levelMsg, literal } from './levels';
import { keepingLevels, listOf, msg, plural, type Message } from './message';

const COUNTED = {
  experts: (count: number): Message => msg(plural(count, 'expert'), `${count} 位专家`),
  items: (count: number): Message => msg(plural(count, 'item'), `${count} 个条目`),
  sets: (count: number): Message => msg(plural(count, 'set'), `${count} 组`),
  inAll: (count: number): Message => msg(`${count} in all`, `共 ${count} 项`),
};

/** For a note that a report may print, where no list trails off: all the names, or past a dozen only their number. */
export const namedOrCounted = keepingLevels(
  (names: readonly (Message | string)[], as: keyof typeof COUNTED): Message =>
    names.length > 12 ? COUNTED[as](names.length) : listOf(names),
);

/** A message with the names that it applies to in place of its `#`. It may name levels, as `levelMsg` does. */
export const listing =
  (en: string, zh: string, listed: (names: readonly string[]) => Message = listOf) =>
  (names: readonly string[]): Message => {
    const list = listed(names);
    return levelMsg(
      en.replace('#', () => literal(list.en)),
      zh.replace('#', () => literal(list.zh)),
    );
  };
