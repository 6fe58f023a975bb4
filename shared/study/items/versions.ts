import { bankMessages } from '../../messages/items/item-bank';
import { refuse, type Place } from '../../messages/refusal';
import type { Item, ItemVersion, ItemWording } from '../records/items';

export function versionsOf(item: Item): ItemVersion[] {
  return [...item.earlier, item.current];
}

export function versionOf(item: Item, number: number): ItemVersion | undefined {
  return item.current.number === number ? item.current : item.earlier.find((old) => old.number === number);
}

export function labelsOf({ options }: Pick<ItemWording, 'options'>): string[] {
  return options.map(({ label }) => label);
}

export function sameOrder(first: readonly string[], second: readonly string[]): boolean {
  return first.length === second.length && first.every((label, place) => label === second[place]);
}

export function sameWording(first: ItemWording, second: ItemWording): boolean {
  const textsOf = ({ scenario, question, options }: ItemWording): string[] => [
    scenario,
    question,
    ...options.flatMap(({ label, text }) => [label, text]),
  ];
  return first === second || sameOrder(textsOf(first), textsOf(second));
}

/** Refuses items that have too little text to be put to anyone. */
export function requireAskable(items: readonly Item[], place?: Place): void {
  const unworded = items.filter(
    ({ current: { scenario, question, options } }) =>
      scenario + question === '' || options.some(({ text }) => text === ''),
  );
  if (unworded.length > 0) refuse(bankMessages.cannotBeAsked(unworded.map(({ name }) => name)), place);
}
