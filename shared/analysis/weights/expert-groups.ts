import { bootstrapHierarchy } from '../../stats/ahp/bootstrap';
import { seatsByAnswers, weighHierarchy } from '../../stats/ahp/hierarchy';
import { percentileInterval, type Interval, type Resampling } from '../../stats/resampling';
import { groupBy, mustFind } from '../../study/lookup';
import type { PersonId } from '../../study/records/ids';
import type { Person } from '../../study/records/people';
import { nameKey } from '../../text/names';
import { measured, measuresOf } from './robustness';
import { hierarchyOf, type WeightedSets, type WeightInputs } from './weighted-sets';

/** A column of the roster: one of its own, or a further one by its heading. */
export type Trait = 'field' | 'degree' | `attribute:${string}`;

export interface ExpertGroup {
  name: string;
  experts: number;
  /** By node, in the measure that `measuresOf` gives the whole panel's tree. */
  weights: (number | null)[];
  intervals: (Interval | null)[];
  /** This group's weight less the first group's; null for the first group. */
  differences: ({ value: number; ci: Interval | null } | null)[];
}

export function headingOf(trait: `attribute:${string}`): string {
  return trait.slice('attribute:'.length);
}

function valueOf(person: Person, trait: Trait): string {
  if (trait === 'field' || trait === 'degree') return person[trait];
  return new Map(Object.entries(person.attributes)).get(headingOf(trait)) ?? '';
}

/** The experts who count, by their value of `trait`, largest group first. Those with no value are in none. */
function groupsBy(study: Pick<WeightInputs, 'people'>, weights: WeightedSets, trait: Trait): Person[][] {
  const counted = new Set(
    weights.sets.flatMap(({ experts }) =>
      experts.filter(({ excluded }) => !excluded).map(({ personId }) => personId),
    ),
  );
  const known = [...counted]
    .map((id) => mustFind(study.people, id))
    .filter((person) => valueOf(person, trait) !== '');
  return [...groupBy(known, (person) => nameKey(valueOf(person, trait))).values()].sort(
    (a, b) => b.length - a.length,
  );
}

/** The traits that divide the panel: into two groups or more, and not into one person each. */
export function dividingTraits(study: Pick<WeightInputs, 'people'>, weights: WeightedSets): Trait[] {
  const headings = new Set(weights.panel.flatMap((id) => Object.keys(mustFind(study.people, id).attributes)));
  const traits: Trait[] = [
    'field',
    'degree',
    ...[...headings].map((heading): Trait => `attribute:${heading}`),
  ];
  return traits.filter((trait) => {
    const groups = groupsBy(study, weights, trait);
    return groups.length > 1 && (groups[0]?.length ?? 0) > 1;
  });
}

/** The tree as each group of experts weights it. Groups are resampled independently of each other. */
export function compareGroups(
  study: Pick<WeightInputs, 'people'>,
  weights: WeightedSets,
  trait: Trait,
  { resamples, seed }: Resampling,
): ExpertGroup[] {
  const measures = measuresOf(weighHierarchy(hierarchyOf(weights)));
  const groups = groupsBy(study, weights, trait).map((people, index) => {
    const ids = new Set<PersonId>(people.map(({ id }) => id));
    const hierarchy = hierarchyOf(weights, ({ personId, excluded }) => !excluded && ids.has(personId));
    const own = measured(weighHierarchy(hierarchy), measures);
    const outcome = bootstrapHierarchy(hierarchy, { resamples, seed: seed + index });
    const draws = measures.map((measure, place) =>
      typeof outcome === 'string' || own[place] === null ? undefined : outcome[measure][place],
    );
    return {
      name: valueOf(people[0] as Person, trait),
      experts: seatsByAnswers(hierarchy).length,
      weights: own,
      draws,
    };
  });

  const [first] = groups;
  return groups.map(({ draws, ...group }, index) => ({
    ...group,
    intervals: draws.map((drawn) => (drawn ? percentileInterval(drawn) : null)),
    differences: group.weights.map((weight, place) => {
      const [reference, referenceDraws] = [first?.weights[place] ?? null, first?.draws[place]];
      if (index === 0 || weight === null || reference === null) return null;
      const gaps =
        referenceDraws && draws[place]?.map((drawn, draw) => drawn - (referenceDraws[draw] as number));
      return { value: weight - reference, ci: gaps ? percentileInterval(gaps) : null };
    }),
  }));
}
