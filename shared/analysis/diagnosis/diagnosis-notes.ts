import { extent } from 'd3';
import { diagnosisNotes } from '../../messages/diagnosis/diagnosis';
import type { Message } from '../../messages/message';
import { ENOUGH_ITEMS } from '../items/blueprint';
import { coversPart } from './diagnosis-tables';
import type { Change } from './pooling';
import type { Diagnosis, GroupResult, ItemResult, NodeResult } from './results';

/** The note on those of the entries that pass the test, if any do. */
function on<Entry extends { name: string } | { id: string }>(
  entries: readonly Entry[],
  test: (entry: Entry) => boolean,
  note: (names: string[]) => Message,
): Message[] {
  const names = entries.filter(test).map((entry) => ('name' in entry ? entry.name : entry.id));
  return names.length > 0 ? [note(names)] : [];
}

function weightNotes({ respondents }: Diagnosis, facets: readonly NodeResult[]): Message[] {
  if (facets.every(({ weight }) => weight === null)) return [diagnosisNotes.noWeights];
  const [least = 1, most = 1] = extent(respondents, ({ weightCovered }) => weightCovered);
  return [
    ...on(facets, ({ weight, items }) => weight === null && items > 0, diagnosisNotes.unweighted),
    ...(respondents.some(coversPart) ? [diagnosisNotes.partlyCovered(least, most)] : []),
  ];
}

function intervalNotes({ groups, items, changes }: Diagnosis): Message[] {
  const isLoneAnswer = items.some((item) => item.groups.some(({ respondents }) => respondents === 1));
  const isEven = ({ respondents, ci }: Change): boolean => respondents > 0 && ci === null;
  return [
    ...on(groups, ({ sample }) => sample === 'items', diagnosisNotes.groupsOfOne),
    ...(isLoneAnswer ? [diagnosisNotes.loneAnswer] : []),
    ...(changes.some((change) => [change, ...change.nodes].some(isEven))
      ? [diagnosisNotes.equalChanges]
      : []),
  ];
}

/** Whether a group answered other items than the one it is compared with. */
function isOnOtherItems({ groups, items, reference, changes }: Diagnosis, { id }: GroupResult): boolean {
  const differsFrom = (other: string | null): boolean => {
    const [a = -1, b = -1] = [other, id].map((name) => groups.findIndex((group) => group.id === name));
    return a >= 0 && items.some((item) => !item.groups[a]?.respondents !== !item.groups[b]?.respondents);
  };
  return differsFrom(reference) || changes.some(({ from, to }) => to === id && differsFrom(from));
}

/** Those who did well on the rest got the item wrong more often. */
const isNegative = ({ discrimination }: ItemResult): boolean => (discrimination ?? 0) < 0;

export const negativeItems = ({ items }: Pick<Diagnosis, 'items'>): ItemResult[] => items.filter(isNegative);

export function exploratoryNotes({ nodes }: Diagnosis): Message[] {
  return on(
    nodes,
    ({ items, exploratory }) => items > 0 && exploratory,
    (names) => diagnosisNotes.exploratory(names, ENOUGH_ITEMS),
  );
}

/** Why the figures of single items are undefined. */
export function itemNotes({ items }: Diagnosis): Message[] {
  return [
    ...on(items, ({ n }) => n === 0, diagnosisNotes.unanswered),
    ...on(
      items,
      ({ n, discrimination }) => n > 0 && discrimination === null,
      diagnosisNotes.noDiscrimination,
    ),
  ];
}

/** Why figures are undefined, and what limits them. */
export function notesOnDiagnosis(
  diagnosis: Diagnosis,
  facets: readonly NodeResult[],
  wantedReference: string | null,
): Message[] {
  const { respondents, items, nodes, reference } = diagnosis;
  const asked = items.filter(({ n }) => n > 0);
  const hasGaps = nodes.some(
    ({ groups }) =>
      groups.some(({ respondents }) => respondents === 0) &&
      groups.some(({ respondents }) => respondents > 0),
  );
  return [
    ...(wantedReference !== null && reference === null
      ? [diagnosisNotes.noSuchReference(wantedReference)]
      : []),
    ...on(items, ({ facetId }) => facetId === null, diagnosisNotes.needFacets),
    ...on(respondents, ({ items }) => items === 0, diagnosisNotes.silent),
    ...on(respondents, ({ items }) => items > 0 && items < asked.length, diagnosisNotes.incomplete),
    ...on(facets, ({ items }) => items === 0, diagnosisNotes.withoutItems),
    ...(hasGaps ? [diagnosisNotes.groupWithoutAnswers] : []),
    ...exploratoryNotes(diagnosis),
    ...itemNotes(diagnosis),
    ...on(items, isNegative, diagnosisNotes.negative),
    ...on(diagnosis.groups, (group) => isOnOtherItems(diagnosis, group), diagnosisNotes.otherItems),
    ...weightNotes(diagnosis, facets),
    ...intervalNotes(diagnosis),
  ];
}
