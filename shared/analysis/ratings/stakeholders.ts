import { resultTable, type ResultTable } from '../../measures/table';
import { resultMessages } from '../../messages/ratings/rating-results';
import { progressMessages as words } from '../../messages/ratings/rules';
import { groupBy } from '../../study/lookup';
import { columnName } from '../../study/panel/columns';
import type { RatingRound } from '../../study/records/rating-round';
import { respondentsTo, responsesTo } from '../../study/rounds';
import type { Study } from '../../study/study';
import { groupsBy, type PeopleAlike } from '../panel/background';
import { criterionColumn, judgedColumns } from './item-tables';
import { roundResults, type NodeResult, type RoundResults } from './round-results';

export type StakeholderGroup = PeopleAlike & { results: RoundResults };

/** The round's results over each group's own responses, by the round's rules. Empty where it is not split. */
export function stakeholderGroups(
  study: Pick<Study, 'people' | 'responses'>,
  round: RatingRound,
): StakeholderGroup[] {
  if (!round.groupBy || round.areCounts) return [];
  const responses = responsesTo(study, round);
  return groupsBy(respondentsTo(study, round), round.groupBy).map((group) => {
    const own = responses.filter(({ personId }) => group.people.some(({ id }) => id === personId));
    return { ...group, results: roundResults({ responses: own }, round) };
  });
}

interface Row {
  round: RatingRound;
  group: StakeholderGroup;
  criterion: string;
  result: NodeResult;
}

/** A row for each item, criterion and group. */
export function stakeholderTable(round: RatingRound, groups: readonly StakeholderGroup[]): ResultTable<Row> {
  const rows = round.items.flatMap((_, item) =>
    round.criteria.flatMap((criterion, place) =>
      groups.flatMap((group) => {
        const result = group.results.criteria[place]?.nodes[item];
        return result ? { round, group, criterion, result } : [];
      }),
    ),
  );
  // A group that did not rate an item has no view of it.
  const stated = groups.filter(({ isStated }) => isStated).flatMap(({ results }) => results.outcomes);
  const heard = stated.filter(({ results }) => results.some(({ iCvi }) => iCvi !== null));
  const differing = [...groupBy(heard, ({ node }) => node).values()]
    .filter((outcomes) => new Set(outcomes.map(({ verdict }) => verdict)).size > 1)
    .flatMap(([first]) => first?.results[0]?.id ?? []);
  const column = columnName(round.groupBy ?? '');
  return resultTable<Row>({
    id: `round-${round.number}-groups`,
    title: words.groupsTitle(round.name, column),
    entries: rows,
    columns: [
      { key: 'item', heading: resultMessages.item, cell: ({ result }) => result.id },
      round.criteria.length > 1 && criterionColumn,
      { key: 'group', heading: column, cell: ({ group }) => group.name },
      ...judgedColumns(rows),
    ],
    notes:
      groups.filter(({ isStated }) => isStated).length > 1
        ? [words.groupsDiffer(differing, round.criteria.length > 1)]
        : [],
  });
}
