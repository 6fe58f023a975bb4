import { refuse } from '../../messages/refusal';
import { scoringMessages as messages } from '../../messages/scorers/scoring';
import { nameKey } from '../../text/names';
import { drawn } from '../diagnosis/prompt';
import type { Edit } from '../edit';
import { byId, groupBy, mustFind } from '../lookup';
import { ensurePerson } from '../people';
import type { PersonId, RoundId } from '../records/ids';
import type { ScoringRound } from '../records/scorer-study';
import { newRoundFields, recordResponse, responsesTo, roundsOf, type RoundSetup } from '../rounds';
import type { Study } from '../study';
import { blankPoints, isWithinScale, MOST_POINTS, rubricNamed, saveRubric, scaleOf } from './rubrics';

/** Each case goes to those who have the fewest so far, so loads differ by one at most. Ties are drawn, so the pairs vary. */
function deal(
  cases: number,
  panel: readonly PersonId[],
  perCase: number,
  seed: string,
): ScoringRound['hands'] {
  const hands = new Map(panel.map((personId): [PersonId, number[]] => [personId, []]));
  const loadOf = (personId: PersonId): number => hands.get(personId)?.length ?? 0;
  for (let place = 0; place < cases; place++) {
    const inTurn = drawn(panel, `${seed} ${place}`).sort((a, b) => loadOf(a) - loadOf(b));
    for (const personId of inTurn.slice(0, perCase)) hands.get(personId)?.push(place);
  }
  return [...hands].map(([personId, places]) => ({
    personId,
    cases: drawn(places, `${seed} ${personId}`),
  }));
}

export interface ScoringPlan {
  caseIds: readonly string[];
  rubricIds: readonly string[];
  expertsPerCase: number;
}

export function startScoringRound(edit: Edit, setup: RoundSetup, plan: ScoringPlan): RoundId {
  if (plan.caseIds.length === 0 || plan.rubricIds.length === 0) refuse(messages.nothingToScore);
  if (plan.expertsPerCase > setup.panel.length)
    refuse(messages.tooFewExperts(plan.expertsPerCase, setup.panel.length));
  const seed = edit.newId();
  const rubrics = plan.rubricIds.map((id) => mustFind(edit.study.rubrics, id));
  for (const rubric of rubrics) {
    const { low, high } = scaleOf(rubric);
    if (rubric.points.length === 2 && high - low >= MOST_POINTS)
      refuse(messages.onlyEnds(rubric.name, MOST_POINTS));
  }
  const caseIds = drawn(plan.caseIds, seed);
  const hands = deal(caseIds.length, setup.panel, plan.expertsPerCase, seed);
  return edit.add('rounds', {
    ...newRoundFields(edit, 'scoring', setup, [rubrics, caseIds]),
    kind: 'scoring',
    rubrics,
    caseIds,
    hands,
  });
}

/** Someone invited later takes over the cases of one who left, or else adds a further score to another's. */
export function handOf({ hands, panel }: ScoringRound, personId: PersonId): number[] {
  const own = hands.find((hand) => hand.personId === personId);
  if (own) return own.cases;
  const newcomers = panel.filter((id) => hands.every((hand) => hand.personId !== id));
  const isHeld = (hand: (typeof hands)[number]): number => Number(panel.some((id) => id === hand.personId));
  const offered = hands.toSorted((a, b) => isHeld(a) - isHeld(b));
  return offered[Math.max(0, newcomers.indexOf(personId)) % offered.length]?.cases ?? [];
}

export interface TableScore {
  caseId: string;
  facet: string;
  rater: string;
  score: number;
  marks?: number[];
}

/** Scores that were given elsewhere become a round of their own. A facet without a rubric gets one that spans its scores. */
export function importExpertScores(edit: Edit, name: string, scores: readonly TableScore[]): RoundId {
  const byFacet = [...groupBy(scores, ({ facet }) => nameKey(facet))];
  const rubrics = byFacet.map(([, given]) => {
    const facet = given[0]?.facet ?? '';
    const values = given.map(({ score }) => score).sort((a, b) => a - b);
    const low = Math.floor(values[0] ?? 0);
    const points = blankPoints(low, Math.max(low + 1, Math.ceil(values.at(-1) ?? 0)));
    const rubric =
      rubricNamed(edit.study, facet) ??
      edit.get('rubrics', saveRubric(edit, { name: facet, nodeId: null, definition: '', points }));
    const stray = given.find(({ score }) => !isWithinScale(rubric, score));
    if (!stray) return rubric;
    const scored = edit.get('cases', stray.caseId).name;
    return refuse(messages.offScale(stray.rater, scored, stray.score, rubric.name, scaleOf(rubric)));
  });
  const caseIds = [...new Set(scores.map(({ caseId }) => caseId))];
  const places = new Map(caseIds.map((id, place) => [id, place]));
  const responses = [...groupBy(scores, ({ rater }) => nameKey(rater)).values()].map((given) => ({
    personId: ensurePerson(edit, given[0]?.rater ?? '', 'expert'),
    scores: given.map(({ caseId, facet, score, marks = [] }) => ({
      case: places.get(caseId) ?? 0,
      rubric: byFacet.findIndex(([other]) => other === nameKey(facet)),
      score,
      marks,
    })),
  }));
  const setup = { name, panel: [], instructions: '', consent: '' };
  const id = edit.add('rounds', {
    ...newRoundFields(edit, 'scoring', setup, [rubrics, caseIds]),
    kind: 'scoring',
    rubrics,
    caseIds,
    hands: responses.map(({ personId, scores: given }) => ({
      personId,
      cases: [...new Set(given.map((entry) => entry.case))],
    })),
  });
  for (const { personId, scores: given } of responses)
    recordResponse(edit, { id, kind: 'scoring' }, personId, { scores: given }, 'table');
  return id;
}

export interface ExpertScore {
  personId: PersonId;
  caseId: string;
  rubricId: string;
  score: number;
  marks: number[];
}

type Scored = Pick<Study, 'cases' | 'rounds' | 'responses'>;

export function scoresInRound(study: Scored, round: ScoringRound): ExpertScore[] {
  const cases = byId(study.cases);
  return responsesTo(study, round).flatMap(({ personId, answers }) =>
    answers.scores.flatMap(({ case: place, rubric, score, marks }) => {
      const [caseId = '', rubricId] = [round.caseIds[place], round.rubrics[rubric]?.id];
      return score !== null && rubricId && cases.has(caseId)
        ? [{ personId, caseId, rubricId, score, marks }]
        : [];
    }),
  );
}

/** Over all rounds. Where an expert scored a case again, the later score counts. */
export function expertScores(study: Scored): ExpertScore[] {
  const all = roundsOf(study, 'scoring').flatMap((round) => scoresInRound(study, round));
  return [
    ...new Map(all.map((given) => [`${given.personId} ${given.caseId} ${given.rubricId}`, given])).values(),
  ];
}
