import type { Message } from '../../messages/message';
import { panelMessages } from '../../messages/panel/panel';
import { criterionName } from '../../messages/ratings/rating-terms';
import { byId, groupBy } from '../../study/lookup';
import { criterionNameIn } from '../../study/ratings/scale';
import type { NodeId, PersonId } from '../../study/records/ids';
import type { WeightSettings } from '../../study/records/pairwise-round';
import type { RatingRound } from '../../study/records/rating-round';
import { answeredRounds, responsesTo, roundsOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import { nameKey } from '../../text/names';
import { authorityOf } from '../ratings/authority';

// What weights take from the rating rounds and the roster.

type Rated = Pick<Study, 'rounds' | 'responses'>;

export interface LastRatings {
  /** With the name that the last round to ask about it gave it. */
  criterion: { key: string; name: Message } | null;
  /** From the last round in which anyone rated the node on that criterion. */
  byNode: Map<NodeId, { round: RatingRound; ratings: Map<PersonId, number> }>;
}

/** Unless the team chose a criterion, it is the first of the last round that was answered. */
export function lastRatings(study: Rated, { weightCriterion }: WeightSettings): LastRatings {
  const rounds = answeredRounds(study, 'rating');
  const criterion = weightCriterion ?? rounds.at(-1)?.criteria[0] ?? null;
  const byNode: LastRatings['byNode'] = new Map();
  for (const round of rounds) {
    const given = responsesTo(study, round).flatMap(({ personId, answers }) =>
      answers.ratings.flatMap(({ nodeId, criterion: own, value }) =>
        own === criterion && value !== null ? [{ nodeId, personId, value }] : [],
      ),
    );
    for (const [nodeId, own] of groupBy(given, (rating) => rating.nodeId))
      byNode.set(nodeId, { round, ratings: new Map(own.map(({ personId, value }) => [personId, value])) });
  }
  if (criterion === null) return { criterion, byNode };
  const asked = rounds.findLast(({ criteria }) => criteria.includes(criterion));
  const name = asked ? criterionNameIn(asked, criterion) : criterionName(criterion);
  return { criterion: { key: criterion, name }, byNode };
}

/** Each expert's Cr, from the last round in which they answered all its questions. */
function authorities(study: Rated): Map<PersonId, number> {
  return new Map(
    roundsOf(study, 'rating').flatMap((round) =>
      responsesTo(study, round).flatMap(({ personId, answers }) => {
        const own = authorityOf([answers.authority], round.authorityTables);
        return own ? [[personId, own.value] as const] : [];
      }),
    ),
  );
}

/** A roster's cell is text: 0.8, 0,8 or 80%. "1,200" could be either of two numbers, and so is none. */
function numberIn(cell: string = ''): number {
  const text = cell.normalize('NFKC').replace(/(?<!^[1-9]\d{0,2}),|,(?!\d{3}%?$)/, '.');
  const value = text.endsWith('%') ? Number(text.slice(0, -1)) / 100 : Number(text);
  return Number.isFinite(value) ? value : NaN;
}

/** How much each expert counts. Null for one who has no positive value. */
export function standingsOf(
  study: Rated & Pick<Study, 'people'>,
  { expertWeights }: WeightSettings,
): (personId: PersonId) => number | null {
  if (expertWeights === null) return () => 1;
  const byAuthority = expertWeights === 'authority' ? authorities(study) : null;
  const isChosen = (heading: string): boolean => nameKey(heading) === nameKey(expertWeights);
  const isYears = ['years', panelMessages.column.years.en, panelMessages.column.years.zh].some(isChosen);
  return (personId) => {
    const person = byId(study.people).get(personId);
    const cell = Object.entries(person?.attributes ?? {}).find(([heading]) => isChosen(heading))?.[1];
    const value = byAuthority ? byAuthority.get(personId) : isYears ? person?.years : numberIn(cell);
    return value && value > 0 ? value : null;
  };
}
