import { mustFind } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import { pairKey, type Pair } from '../../study/weights/judgments';
import { pairsOf } from '../../study/weights/pair-design';
import { siblingsIn, type Siblings } from '../../study/weights/sibling-sets';
import { nameKey } from '../../text/names';

/** Where a survey holds one pair. `left` is the item that its question names first. */
export interface PairColumns extends Pair<NodeId> {
  parentId: NodeId | null;
  /** The answer, then any columns that hold its strength. Empty where the survey does not ask the pair. */
  columns: number[];
}

const VERSUS = /^["'“”\s]*(vs?\.?|versus|对|對|对比|比)["'“”\s]*$/;
const isWordCharacter = (character: string = ''): boolean =>
  /[\p{Script=Latin}\p{Script=Cyrillic}\p{Script=Greek}\d]/u.test(character);

interface Mention {
  key: string;
  start: number;
  end: number;
}

/** Where `text` has each of `keys` as whole words, in order. "Tone" inside "Tone of voice" does not count. */
function mentionsIn(text: string, keys: readonly string[]): Mention[] {
  const found = keys.flatMap((key) => {
    const places: Mention[] = [];
    for (let start = text.indexOf(key); start >= 0; start = text.indexOf(key, start + 1)) {
      const end = start + key.length;
      const runsOn =
        (isWordCharacter(text[start - 1]) && isWordCharacter(key[0])) ||
        (isWordCharacter(text[end]) && isWordCharacter(key.at(-1)));
      if (!runsOn) places.push({ key, start, end });
    }
    return places;
  });
  const isInside = (inner: Mention): boolean =>
    found.some((outer) => outer !== inner && outer.start <= inner.start && inner.end <= outer.end);
  return found.filter((mention) => !isInside(mention)).sort((a, b) => a.start - b.start);
}

/** The pair that a heading asks about: "A vs B" wherever it stands, or else the only two siblings it names. */
function pairNamedIn(
  heading: string,
  nodes: readonly FrozenNode[],
  sets: readonly Siblings[],
  keys: ReadonlyMap<NodeId, string>,
): Pair<NodeId> | undefined {
  const text = nameKey(heading);
  const mentions = mentionsIn(text, [...new Set(keys.values())]);
  const versus = mentions.findIndex(({ end }, index) => {
    const next = mentions[index + 1];
    return next !== undefined && VERSUS.test(text.slice(end, next.start));
  });
  const named = [
    ...new Set((versus < 0 ? mentions : mentions.slice(versus, versus + 2)).map(({ key }) => key)),
  ];
  const candidates = sets.flatMap(({ parentId, memberIds }) => {
    const [left, right, third] = named.flatMap((key) => memberIds.filter((id) => keys.get(id) === key));
    return left && right && !third ? [{ parentId, left, right }] : [];
  });
  const underNamedParent = candidates.filter(
    ({ parentId }) => parentId && mentions.some(({ key }) => key === nameKey(mustFind(nodes, parentId).name)),
  );
  const [pair, rival] = candidates.length > 1 ? underNamedParent : candidates;
  return pair && !rival ? { left: pair.left, right: pair.right } : undefined;
}

/** Every pair of the tree with the columns whose headings name it. Matching by label survives questions being reordered. */
export function matchColumns(header: readonly string[], nodes: readonly FrozenNode[]): PairColumns[] {
  const sets = siblingsIn(nodes);
  const keys = new Map(nodes.map(({ id, name }) => [id, nameKey(name)]));
  const asked = header.map((heading) => pairNamedIn(heading, nodes, sets, keys));
  const askedKeys = asked.map((pair) => pair && pairKey(pair));
  return sets.flatMap(({ parentId, memberIds }) =>
    pairsOf(memberIds).map((pair) => {
      const columns = [...header.keys()].filter((column) => askedKeys[column] === pairKey(pair));
      const [first = -1] = columns;
      // A bare "By how much?" follows its question.
      if (columns.length === 1 && first + 1 < header.length && !asked[first + 1]) columns.push(first + 1);
      return { parentId, ...(asked[first] ?? pair), columns };
    }),
  );
}

/**
 * Gives the rest of a set the columns that follow its first pair's, for exports whose headings are codes.
 * A pair's strengths either follow its answer, or come after all the set's answers.
 */
export function continueColumns(
  pairs: readonly PairColumns[],
  parentId: NodeId | null,
  width: number,
): PairColumns[] {
  const inSet = pairs.filter((pair) => pair.parentId === parentId);
  const [answer = 0, ...strengths] = inSet[0]?.columns ?? [];
  const isInterleaved = strengths.includes(answer + 1);
  return pairs.map((pair) => {
    const place = inSet.indexOf(pair);
    if (place < 1) return pair;
    const step = place * (strengths.length + Number(isInterleaved));
    const columns = [answer + (isInterleaved ? step : place), ...strengths.map((column) => column + step)];
    return { ...pair, columns: columns.every((column) => column < width) ? columns : [] };
  });
}
