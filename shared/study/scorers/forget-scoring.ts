import { nameKey } from '../../text/names';
import type { Edit } from '../edit';
import { namesOf } from '../panel/forget';
import type { PersonId } from '../records/ids';
import type { Rubric } from '../records/scorer-study';
import { roundsOf } from '../rounds';
import type { Study } from '../study';
import { removeCases } from './cases';

/** The rubrics without the examples that quote an interviewee, or one of them. */
export function withoutQuotes(rubrics: readonly Rubric[], id?: PersonId): Rubric[] {
  return rubrics.map((rubric) => ({
    ...rubric,
    points: rubric.points.map((point) => {
      const goes = id ? point.quotedId === id : point.quotedId !== undefined;
      return goes ? { score: point.score, description: point.description, example: '' } : point;
    }),
  }));
}

/** The ids of the cases that are the person's interviews, or carry their name. */
export function casesOf(study: Study, id: PersonId): string[] {
  const names = namesOf(study, id).map(nameKey);
  return study.cases.flatMap((entry) =>
    entry.intervieweeId === id || names.includes(nameKey(entry.person)) ? entry.id : [],
  );
}

/** Removes the person's cases, the examples that quote them, and any scorer that learned from their words or scores. */
export function forgetInScoring(edit: Edit, id: PersonId): void {
  removeCases(edit, casesOf(edit.study, id));
  const quotes = (rubrics: readonly Rubric[]): boolean =>
    rubrics.some(({ points }) => points.some(({ quotedId }) => quotedId === id));
  const { study } = edit;
  if (quotes(study.rubrics))
    for (const rubric of withoutQuotes(study.rubrics, id)) edit.put('rubrics', rubric);
  for (const round of roundsOf(study, 'scoring')) {
    if (!quotes(round.rubrics) && round.hands.every(({ personId }) => personId !== id)) continue;
    const hands = round.hands.map((hand) => (hand.personId === id ? { ...hand, personId: null } : hand));
    edit.put('rounds', { ...round, hands, rubrics: withoutQuotes(round.rubrics, id) });
  }
  for (const { id: scorerId, judge, fitted } of study.machineScorers) {
    if (fitted?.expertIds.includes(id)) edit.remove('machineScorers', scorerId);
    else if (judge && quotes(judge.rubrics))
      edit.update('machineScorers', scorerId, {
        judge: { ...judge, rubrics: withoutQuotes(judge.rubrics, id) },
      });
  }
}

/** The scoring records without the cases' words, which no figure needs: not in turns, reasons, terms or examples. */
export function withoutCaseWords(
  study: Study,
): Pick<Study, 'cases' | 'rubrics' | 'machineScorers' | 'rounds'> {
  return {
    cases: study.cases.map((entry) => ({ ...entry, turns: [], speaker: '' })),
    rubrics: withoutQuotes(study.rubrics),
    rounds: study.rounds.map((round) =>
      round.kind === 'scoring' ? { ...round, rubrics: withoutQuotes(round.rubrics) } : round,
    ),
    machineScorers: study.machineScorers.map(({ judge, fitted, ...scorer }) => ({
      ...scorer,
      scores: scorer.scores.map((score) => ({ ...score, reason: '' })),
      ...(judge && { judge: { ...judge, rubrics: withoutQuotes(judge.rubrics) } }),
      ...(fitted && { fitted: { ...fitted, fits: fitted.fits.map((fit) => ({ ...fit, model: null })) } }),
    })),
  };
}
