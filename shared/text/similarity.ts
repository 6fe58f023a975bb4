import { nameKey } from './names';

/** Pairs of neighbouring letters within each word, and each Chinese character, which is nearly a word itself. */
export function gramsOf(name: string): Set<string> {
  const words = nameKey(name).match(/\p{sc=Han}|(?:(?!\p{sc=Han})[\p{L}\p{N}\p{M}])+/gu) ?? [];
  return new Set(
    words.flatMap((word) => {
      const letters = [' ', ...word];
      return letters.slice(1).map((letter, index) => `${letters[index]}${letter}`);
    }),
  );
}

/** Dice's coefficient of two names' `gramsOf`: 1 for the same words in any order, 0 for nothing in common. */
export function similarity(first: ReadonlySet<string>, second: ReadonlySet<string>): number {
  let shared = 0;
  for (const gram of first) if (second.has(gram)) shared++;
  return shared === 0 ? 0 : (2 * shared) / (first.size + second.size);
}
