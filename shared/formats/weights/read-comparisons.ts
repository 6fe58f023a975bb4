import { comparisonFileMessages } from '../../messages/weights/comparison-files';
import { LIMITS, pastLimit } from '../../messages/limits';
import type { Message } from '../../messages/message';
import { refuse } from '../../messages/refusal';
import { groupBy } from '../../study/lookup';
import type { Comparisons } from '../../study/weights/judgments';
import { nameKey } from '../../text/names';
import type { Table, TableOptions } from '../table/table';
import { entriesOf } from './entries';
import { entryNotes, settleJudgments } from './settle';

/** The id of the one expert of a table that names none. */
const SOLE_EXPERT = '1';

/** One set of items, compared in a square matrix or in long rows by any number of experts. */
export function readComparisons(
  table: Table,
  options: TableOptions = {},
): Comparisons & { notes: Message[] } {
  const { file } = table;
  const { items, entries, notes } = entriesOf(table);
  const parents = [...groupBy(new Set(entries.map(({ parent = '' }) => parent)), nameKey).values()];
  if (parents.length > 1)
    refuse(comparisonFileMessages.severalSets(parents.map(([name = '']) => name)), { file });
  if (items.length > LIMITS.siblings) refuse(pastLimit.siblings, { file });

  const everyone = [...groupBy(entries, ({ expert }) => expert ?? SOLE_EXPERT)].map(([id, own]) => {
    const placed = own.map((entry) => ({
      left: items.indexOf(entry.left),
      right: items.indexOf(entry.right),
      entry,
    }));
    return { id, judgments: settleJudgments(items, placed, file, options) };
  });
  const answered = groupBy(everyone, ({ judgments }) => judgments.length > 0 || items.length === 1);
  const experts = answered.get(true);
  if (!experts) {
    const alone = items.map((item) => [item]);
    refuse(
      alone.length > 1 ? comparisonFileMessages.unconnected(null, alone) : comparisonFileMessages.noJudgments,
      { file },
    );
  }
  const silent = answered.get(false)?.map(({ id }) => id);
  if (silent) notes.push(comparisonFileMessages.silentExperts(silent));
  return { items, experts, notes: [...table.notes, ...notes, ...entryNotes(entries, options)] };
}
