/** Remembers `derive` for each collection it is given; collections are immutable, so the answer cannot go stale. */
export function memoised<Input extends object, Output>(
  derive: (input: Input) => Output,
): (input: Input) => Output {
  const cache = new WeakMap<Input, { output: Output }>();
  return (input) => {
    const entry = cache.get(input) ?? { output: derive(input) };
    cache.set(input, entry);
    return entry.output;
  };
}

const indexOf = memoised(
  (records: readonly { id: string }[]) => new Map(records.map((record) => [record.id, record])),
);

export function byId<Entry extends { id: string }>(
  records: readonly Entry[],
): ReadonlyMap<Entry['id'], Entry> {
  return indexOf(records) as Map<Entry['id'], Entry>;
}

/** The record with this id. Its absence is a bug, not bad input. */
export function mustFind<Entry extends { id: string }>(records: readonly Entry[], id: Entry['id']): Entry {
  const record = byId(records).get(id);
  if (!record) throw new Error(`No record has the id ${id}.`);
  return record;
}

/** Groups in order of first appearance. */
export function groupBy<Entry, Key>(
  entries: Iterable<Entry>,
  keyOf: (entry: Entry) => Key,
): Map<Key, Entry[]> {
  const groups = new Map<Key, Entry[]>();
  for (const entry of entries) {
    const key = keyOf(entry);
    const group = groups.get(key);
    if (group) group.push(entry);
    else groups.set(key, [entry]);
  }
  return groups;
}

/** Every two entries, once, in their order. */
export function pairsAmong<Entry>(entries: readonly Entry[]): [Entry, Entry][] {
  return entries.flatMap((first, index) =>
    entries.slice(index + 1).map((second): [Entry, Entry] => [first, second]),
  );
}
