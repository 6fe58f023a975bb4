import { nodesNamed } from '../../study/find-node';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { RatingRound } from '../../study/records/rating-round';
import { nameKey } from '../../text/names';
import { splitStem, withoutNumbering } from '../table/vocabulary';
import type { ItemName, RatingTable } from './read-rating-table';

/** One thing that was rated, under however many criteria. */
export interface Subject extends Pick<ItemName, 'label' | 'heading'> {
  items: RatingTable['items'];
}

/** In file order. A label that repeats under one criterion is a second subject. */
export function subjectsOf(table: RatingTable): Subject[] {
  const seen = new Map<string, number>();
  const subjects = new Map<string, Subject>();
  for (const item of table.items) {
    const asked = `${item.criterion} ${nameKey(item.label)}`;
    seen.set(asked, (seen.get(asked) ?? 0) + 1);
    const key = `${seen.get(asked)} ${nameKey(item.label)}`;
    const { label, heading } = item;
    subjects.set(key, { label, heading, items: [...(subjects.get(key)?.items ?? []), item] });
  }
  return [...subjects.values()];
}

/** From the most exact to the barest: surveys number their questions and append definitions. */
function spellingsOf({ label, heading }: Subject): string[] {
  const bare = withoutNumbering(label);
  const row = withoutNumbering(splitStem(label)?.label ?? bare);
  return [
    heading,
    label,
    bare,
    row,
    ...[bare, row].map((text) => text.replace(/\s*([:：(（]| [-–—] ).*$/s, '')),
  ];
}

/** The node that each subject names, by label and never by position; null where none or several do. No node is taken twice. */
export function matchSubjects(
  subjects: readonly Subject[],
  snapshot: readonly FrozenNode[],
  asked?: RatingRound['items'],
): (NodeId | null)[] {
  const named = (spelling: string): NodeId[] => {
    const labelled = asked?.filter(({ label }) => nameKey(label) === nameKey(spelling)) ?? [];
    if (labelled.length > 0) return labelled.map(({ nodeId }) => nodeId);
    return nodesNamed(snapshot, spelling)
      .map(({ id }) => id)
      .filter((id) => !asked || asked.some(({ nodeId }) => nodeId === id));
  };
  const spellings = subjects.map(spellingsOf);
  const matches: (NodeId | null)[] = subjects.map(() => null);
  // Exact spellings choose first, so "Tact (revised)" cannot take the node from "Tact".
  for (const attempt of spellings[0]?.keys() ?? []) {
    spellings.forEach((spelling, subject) => {
      const [id, ...others] = matches[subject] ? [] : named(spelling[attempt] ?? '');
      if (id && others.length === 0 && !matches.includes(id)) matches[subject] = id;
    });
  }
  return matches;
}
