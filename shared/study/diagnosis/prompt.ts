import { bankMessages } from '../../messages/items/item-bank';
import { refuse, type Place } from '../../messages/refusal';
import type { Item } from '../records/items';
import { sameWording, versionOf } from '../items/versions';
import { groupBy } from '../lookup';
import type { Answer } from '../records/diagnosis';
import { digestOf } from '../rounds';
import { letterAt, readReply } from '../items/ranking';
import { languageOf } from '../scorers/probe';

/** The entries in an order drawn from `seed` and their keys alone, so it is the same however they were listed. */
export function drawn<Entry>(
  entries: readonly Entry[],
  seed: unknown,
  keyOf: (entry: Entry) => unknown = (entry) => entry,
): Entry[] {
  return entries
    .map((entry) => ({ entry, lot: digestOf([seed, keyOf(entry)]) }))
    .sort((first, second) => (first.lot < second.lot ? -1 : 1))
    .map(({ entry }) => entry);
}

export const shuffled = <Option extends { text: string }>(
  options: readonly Option[],
  seed: unknown,
): Option[] => drawn(options, seed, ({ text }) => text);

export const DEFAULT_TRIALS = 3;

const MARKS = /\{(scenario|question|options|count)\}/g;

/** Refuses a template that would leave out part of one of these items. */
export function checkTemplate(template: string, items: readonly Item[], place?: Place): void {
  const used = (['scenario', 'question'] as const).filter((part) =>
    items.some(({ current }) => current[part] !== ''),
  );
  const absent = [...used, 'options'].map((part) => `{${part}}`).filter((mark) => !template.includes(mark));
  if (absent.length > 0) refuse(bankMessages.promptLacks(absent), place);
}

export interface Prompt {
  text: string;
  /** The item's own labels of the options shown as A, B, C… */
  shown: string[];
}

/** Every model sees the same order for the same seed, item and trial. */
export function promptFor(item: Item, template: string, seed: number, trial: number): Prompt {
  const { scenario, question } = item.current;
  const options = shuffled(item.current.options, [seed, item.name, trial]);
  const parts = {
    scenario,
    question,
    options: options.map(({ text }, place) => `${letterAt(place)}. ${text}`).join('\n'),
    count: String(options.length),
  };
  return {
    text: template.replace(MARKS, (_mark, part: keyof typeof parts) => parts[part]).trim(),
    shown: options.map(({ label }) => label),
  };
}

/** Reads a reply given in the letters of a prompt, and returns its ranking in the item's own labels. */
export function rankingIn(reply: string, shown: readonly string[]): string[] | null {
  const letters = shown.map((_, place) => letterAt(place));
  return readReply(reply, letters)?.map((letter) => shown[letters.indexOf(letter)] as string) ?? null;
}

/** The standard prompt, in the language most of the items are written in. */
export function standardTemplate(items: readonly Item[]): string {
  const texts = items.map(({ current }) => current.scenario + current.question);
  return bankMessages.standardPrompt[languageOf(texts)];
}

export interface ItemRequest {
  item: Item;
  trial: number;
}

/** Trial by trial, whatever has no answer to its present wording yet. */
export function stillToAsk(
  items: readonly Item[],
  trials: number,
  answers: readonly Answer[],
): ItemRequest[] {
  const byItem = groupBy(answers, ({ itemId }) => itemId);
  const isAnswered = ({ item, trial }: ItemRequest): boolean =>
    (byItem.get(item.id) ?? []).some(
      (answer) =>
        answer.trial === String(trial) &&
        sameWording(versionOf(item, answer.version) ?? item.current, item.current),
    );
  return Array.from({ length: trials }, (_, index) => items.map((item) => ({ item, trial: index + 1 })))
    .flat()
    .filter((request) => !isAnswered(request));
}
