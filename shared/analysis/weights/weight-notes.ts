import { present } from '../../measures/table';
import type { Message } from '../../messages/message';
import { sourceMessages } from '../../messages/weights/sources';
import { inSets, weightingMessages, withSets } from '../../messages/weights/weighting';
import { pairCount } from '../../stats/ahp/matrix';
import { sum } from '../../stats/descriptives';
import { groupBy } from '../../study/lookup';
import type { WeightSettings } from '../../study/records/pairwise-round';
import type { ExpertFigures, GroupFigures } from './set-weights';
import { setName, type SetExpert, type WeightedSet, type WeightedSets } from './weighted-sets';

/** `write(entries)`, or nothing where there are no entries. */
export function noteOn<Entry>(
  entries: readonly Entry[],
  write: (entries: readonly Entry[]) => Message,
): Message[] {
  return entries.length > 0 ? [write(entries)] : [];
}

export const countsThoughFlagged = ({ flagged, excluded }: ExpertFigures): boolean => flagged && !excluded;

/** Who is flagged, left out for it, or cannot be tested. `named` lists the experts for whom a test holds. */
export function expertNotes(
  named: (test: (expert: ExpertFigures) => boolean) => readonly (Message | string)[],
  { maxCr, excludeAbove }: WeightSettings,
): Message[] {
  return [
    ...noteOn(named(countsThoughFlagged), (names) => weightingMessages.flagged(names, maxCr)),
    ...noteOn(
      named(({ excluded }) => excluded === 'threshold'),
      (names) => weightingMessages.overThreshold(names, excludeAbove ?? 0),
    ),
    ...noteOn(
      named(({ consistencyRatio }) => consistencyRatio === null),
      weightingMessages.untestableExperts,
    ),
  ];
}

/** What to know of one set's pooled matrix, and why any of its figures is undefined. */
export function matrixNotes(
  experts: readonly ExpertFigures[],
  group: GroupFigures | null,
  { method, maxCr }: WeightSettings,
): Message[] {
  if (experts.length === 0) return [];
  if (!group) return experts.every(({ excluded }) => excluded) ? [weightingMessages.allExcluded] : [];
  return present([
    method === 'sum' && experts.some(({ blanks }) => blanks > 0) && sourceMessages.sumWithBlanks,
    group.flagged && group.expertsUsed > 1 && weightingMessages.pooledFlagged(maxCr),
    group.blanks > 0 && weightingMessages.blanks(group.blanks, pairCount(group.weights.length)),
    group.consistencyRatio === null && weightingMessages.untestable,
  ]);
}

/** What adding decimals in binary leaves over. */
const ROUNDING = 1e-9;

/** Why a set that takes its weights from means or typed values has none, or that its values were rescaled. */
export function basisNote(
  { source, basis, weights, fault }: WeightedSet,
  criterion: WeightedSets['criterion'],
): Message | null {
  if (fault || basis.length === 0) return fault;
  const lacking = basis.filter(({ value }) => value === null).map(({ name }) => name);
  if (lacking.length > 0)
    return source === 'typed'
      ? sourceMessages.untyped(lacking)
      : sourceMessages.unrated(lacking, criterion?.name);
  if (!weights) return sourceMessages.allZero;
  const total = sum(basis.map(({ value }) => value ?? 0));
  const isWhole = [1, 100].some((whole) => Math.abs(total / whole - 1) < ROUNDING);
  return source === 'typed' && !isWhole ? sourceMessages.rescaled(Number(total.toPrecision(9))) : null;
}

const setsOf = (found: readonly { set: WeightedSet }[]): (Message | string)[] =>
  found.map(({ set }) => setName(set));

/** The experts for whom a test holds in any set, each with those sets. */
export function withTheirSets(
  sets: readonly WeightedSet[],
  test: (expert: ExpertFigures) => boolean,
): Message[] {
  const found = sets.flatMap((set) => set.experts.filter(test).map(({ name }) => ({ name, set })));
  return [...groupBy(found, ({ name }) => name)].map(([name, own]) => withSets(name, setsOf(own)));
}

/** Each note stands once, with the sets that it is about, and names an expert once. */
export function notesOnSets({ sets, settings, criterion }: WeightedSets): Message[] {
  const onSets = (test: (set: WeightedSet) => boolean, write: typeof weightingMessages.stale): Message[] =>
    noteOn(sets.filter(test).map(setName), write);
  const everyone = sets.flatMap((set) => set.experts.map((expert) => ({ ...expert, set })));
  const reasons = [
    ...groupBy(everyone, ({ name, reason }) => reason && `${name}\n${reason}`).values(),
  ].flatMap((own) =>
    own[0]?.reason ? weightingMessages.excluded(own[0].name, setsOf(own), own[0].reason) : [],
  );
  const onExperts = (
    test: (expert: SetExpert) => boolean,
    write: typeof weightingMessages.corrected,
  ): Message[] => noteOn([...new Set(everyone.filter(test).map(({ name }) => name))], write);
  const ofSets = sets.flatMap((set) =>
    [
      ...matrixNotes(set.experts, set.group, settings),
      ...present([basisNote(set, criterion)]),
      ...noteOn(set.unconnected, weightingMessages.unconnected),
    ].map((note) => ({ set, note })),
  );
  return [
    ...onSets(
      ({ status, source, experts }) =>
        source === 'comparisons' && status === 'unweighted' && experts.length === 0,
      weightingMessages.unweighted,
    ),
    ...onSets(({ status }) => status === 'stale', weightingMessages.stale),
    ...onSets(({ status }) => status === 'equal', weightingMessages.equal),
    ...onSets(({ kept }) => kept, weightingMessages.kept),
    ...(sets.some(({ source, group }) => source === 'mean-differences' && group)
      ? [sourceMessages.derivedRatio]
      : []),
    ...reasons,
    ...onExperts(({ wasExcluded }) => wasExcluded, weightingMessages.countsAgain),
    ...onExperts(({ corrected }) => corrected, weightingMessages.corrected),
    ...expertNotes((test) => withTheirSets(sets, test), settings),
    ...[...groupBy(ofSets, ({ note }) => note.en).values()].flatMap((own) =>
      own[0] ? inSets(setsOf(own), own[0].note) : [],
    ),
  ];
}
