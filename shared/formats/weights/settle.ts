import { comparisonFileMessages } from '../../messages/weights/comparison-files';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import { sameRatio, separateGroups, type Judgment, type Pair } from '../../study/weights/judgments';
import { isMissing, missingNotes } from '../table/cells';
import type { TableOptions } from '../table/table';
import type { Entry } from './entries';
import { parseRatio, requireRatio } from './ratio';

/** How far from 1 the product of a value and its mirror may be: 3 with 0.33 passes, 9 with 1/8 does not. */
const RECIPROCAL_TOLERANCE = 0.05 + 1e-12;

/** An entry with its two items as places in their set. */
export interface PlacedEntry extends Pair<number> {
  entry: Entry;
}

export interface SettledJudgment extends Judgment<number> {
  first?: number;
}

/**
 * One expert's entries for one set as one judgment a pair, each the way round it was first written.
 * Empty if they answered nothing; refused if their answers conflict or leave items unconnected.
 */
export function settleJudgments(
  items: readonly string[],
  placed: readonly PlacedEntry[],
  file: string,
  options: TableOptions,
): SettledJudgment[] {
  const written = new Map<number, { entry: Entry; judgment: SettledJudgment; value: number }>();
  const judgments: SettledJudgment[] = [];
  for (const { left, right, entry } of placed) {
    const { cell, firstCell, row } = entry;
    // The diagonal, and the half that mirrors the other, are often struck through.
    if (isMissing(cell, options) || /^[-–—－/\\]+$/.test(cell)) continue;
    const place = { file, row };
    const value = requireRatio(cell, entry, place);
    if (left === right) {
      if (value !== 1) refuse(comparisonFileMessages.diagonal(entry, cell), place);
      continue;
    }
    const twin = written.get(left * items.length + right);
    if (twin && !sameRatio(twin.value, value))
      refuse(comparisonFileMessages.repeated(entry, cell, twin.entry.cell, twin.entry.row), place);
    if (twin) continue;

    const mirror = written.get(right * items.length + left);
    if (mirror && Math.abs(mirror.value * value - 1) > RECIPROCAL_TOLERANCE)
      refuse(comparisonFileMessages.notReciprocal(entry, cell, mirror.entry.cell, mirror.entry.row), place);
    const judgment = mirror?.judgment ?? { left, right, value };
    // The larger of the two was not rounded, so it is the one to keep.
    if (mirror && value > mirror.value) judgment.value = 1 / value;
    if (!mirror) judgments.push(judgment);
    if (!mirror && !isMissing(firstCell, options)) judgment.first = requireRatio(firstCell, entry, place);
    written.set(left * items.length + right, { entry, judgment, value });
  }

  const groups = separateGroups([...items.keys()], judgments);
  if (judgments.length > 0 && groups.length > 1) {
    const named = groups.map((group) => group.map((item) => items[item] ?? ''));
    refuse(comparisonFileMessages.unconnected(placed[0]?.entry.expert ?? null, named), { file });
  }
  return judgments;
}

/** What a reader should know about entries that have been settled: who was silent, the direction, blanks and unusual values. */
export function entryNotes(entries: readonly Entry[], silent: string[], options: TableOptions): Message[] {
  const pairs = entries.filter(({ left, right }) => left !== right);
  const values = pairs.map(({ cell }) => (isMissing(cell, options) ? null : parseRatio(cell)));
  const offScale = pairs.filter((_, index) => (values[index] ?? 1) > 9 || (values[index] ?? 1) < 0.1);
  const telling = values.findIndex((value) => value !== null && value !== 1);
  const example = pairs[telling];
  return [
    ...(silent.length > 0 ? [comparisonFileMessages.silentExperts(silent)] : []),
    ...(example ? [comparisonFileMessages.direction(example.left, example.right, values[telling] ?? 1)] : []),
    ...missingNotes(
      pairs.map(({ cell }) => cell),
      options,
    ),
    ...(offScale.length > 0 ? [comparisonFileMessages.offScale(offScale.map(({ cell }) => cell))] : []),
  ];
}
