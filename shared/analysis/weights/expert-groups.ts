import { weighHierarchy } from '../../stats/ahp/hierarchy';
import { differenceInterval, leaveEachOut, weightInterval } from '../../stats/ahp/intervals';
import type { Interval } from '../../stats/resampling';
import { mustFind } from '../../study/lookup';
import { rosterColumns, valueIn } from '../../study/panel/columns';
import type { PersonId } from '../../study/records/ids';
import type { Person } from '../../study/records/people';
import { peopleBy } from '../panel/background';
import { measuresOf } from './robustness';
import { definedWeight } from './tree-weights';
import { countedIn, hierarchyOf, type WeightedSets, type WeightInputs } from './weighted-sets';

export interface ExpertGroup {
  name: string;
  experts: number;
  /** By node, in the measure that `measuresOf` gives the whole panel's tree. */
  weights: (number | null)[];
  intervals: (Interval | null)[];
  /** This group's weight less the first group's; null for the first group. */
  differences: ({ value: number; ci: Interval | null } | null)[];
}

/** The experts who count, by their value of `column`, largest group first. Those with no value are in none. */
function groupsBy(study: Pick<WeightInputs, 'people'>, weights: WeightedSets, column: string): Person[][] {
  const counted = new Set(weights.sets.flatMap(countedIn).map(({ personId }) => personId));
  const experts = [...counted].map((id) => mustFind(study.people, id));
  return peopleBy(experts, column).flatMap(({ isStated, people }) => (isStated ? [people] : []));
}

/** The roster columns that divide the panel: into two groups or more, and not into one person each. */
export function dividingColumns(study: Pick<WeightInputs, 'people'>, weights: WeightedSets): string[] {
  return rosterColumns({ people: study.people, eligibilityRules: [] }).filter((column) => {
    const groups = groupsBy(study, weights, column);
    return column !== 'years' && groups.length > 1 && (groups[0]?.length ?? 0) > 1;
  });
}

/** The tree as each group of experts weights it, and how each differs from the first. */
export function compareGroups(
  study: Pick<WeightInputs, 'people'>,
  weights: WeightedSets,
  column: string,
): ExpertGroup[] {
  const measures = measuresOf(weighHierarchy(hierarchyOf(weights)));
  const groups = groupsBy(study, weights, column).map((people) => {
    const ids = new Set<PersonId>(people.map(({ id }) => id));
    const leftOut = leaveEachOut(
      hierarchyOf(weights, ({ personId, excluded }) => !excluded && ids.has(personId)),
    );
    return { people, nodes: measures.flatMap((measure, place) => leftOut[measure][place] ?? []) };
  });
  return groups.map(({ people, nodes }, index) => ({
    name: valueIn(people[0] as Person, column),
    experts: people.length,
    weights: nodes.map(({ weight }) => definedWeight(weight)),
    intervals: nodes.map(weightInterval),
    differences: nodes.map((own, place) => {
      const first = groups[0]?.nodes[place] ?? own;
      const value = index > 0 ? definedWeight(own.weight - first.weight) : null;
      return value === null ? null : { value, ci: differenceInterval(own, first) };
    }),
  }));
}
