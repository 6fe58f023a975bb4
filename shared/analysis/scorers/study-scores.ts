import { unusedName } from '../../text/names';
import { dialogueText } from '../../text/dialogue';
import { pseudonymOf } from '../../study/people';
import type { Audit } from '../../study/records/scorers';
import type { MachineScorer } from '../../study/records/scorer-study';
import { casesSeen } from '../../study/scorers/cases';
import { runsOf } from '../../study/scorers/judging';
import { expertScores } from '../../study/scorers/scoring-rounds';
import { scaleOf } from '../../study/scorers/rubrics';
import type { Study } from '../../study/study';
import { rangeOf } from './facet-scores';

export type ScoringStudy = Pick<
  Study,
  'cases' | 'rubrics' | 'machineScorers' | 'rounds' | 'responses' | 'people'
>;

export const STUDY_AUDIT_ID = 'study';

/** The audit of the study's own cases is derived, and has nothing to edit. */
export const isStored = ({ id }: Audit): boolean => id !== STUDY_AUDIT_ID;

export const runName = (scorer: MachineScorer, run: number): string =>
  runsOf(scorer) > 1 ? `${scorer.name} run ${run}` : scorer.name;

/**
 * The study's own cases as an audit, with a facet for each rubric, so that everything an audit shows can be shown of them.
 * A fitted scorer has no score for a case that it learned from. With one run alone, each scorer goes by its own name.
 */
export function studyAudit(study: ScoringStudy, mostRuns: number = Infinity): Audit {
  const { cases, rubrics, machineScorers } = study;
  const given = expertScores(study);
  const runs = machineScorers.flatMap((scorer) =>
    Array.from({ length: Math.min(mostRuns, runsOf(scorer)) }, (_, index) => ({
      scorer,
      run: index + 1,
      name: mostRuns > 1 ? runName(scorer, index + 1) : scorer.name,
    })),
  );
  const machines = runs.map(({ name }) => name);
  const scoredBy = new Set(given.map(({ personId }) => personId));
  const expertIds = study.people.map(({ id }) => id).filter((id) => scoredBy.has(id));
  const experts = expertIds.map((id) => unusedName(pseudonymOf(study, id), machines));
  const column = (scores: readonly { caseId: string; score: number | null }[]): (number | null)[] => {
    const byCase = new Map(scores.map(({ caseId, score }) => [caseId, score]));
    return cases.map(({ id }) => byCase.get(id) ?? null);
  };
  const [low, high] = rangeOf(rubrics.flatMap((rubric) => Object.values(scaleOf(rubric))));
  // Imported scores may be on a scale of their own. A regression strays a little past the ends.
  const isOnScale = machineScorers.every(
    ({ fitted, scores }) =>
      fitted ?? scores.every(({ score }) => score === null || (low <= score && score <= high)),
  );
  return {
    id: STUDY_AUDIT_ID,
    name: '',
    createdAt: '',
    cases: cases.map(({ name, turns, group, outcome }) => ({
      id: name,
      text: dialogueText(turns),
      group,
      outcome,
    })),
    raters: [...experts, ...machines],
    facets: rubrics.map(({ id, name, nodeId }) => ({
      name,
      nodeId,
      scores: [
        ...expertIds.map((expertId) =>
          column(given.filter(({ personId, rubricId }) => personId === expertId && rubricId === id)),
        ),
        ...runs.map(({ scorer, run }) => {
          const trainedOn = scorer.fitted?.fits.find(({ rubricId }) => rubricId === id)?.trainedOn;
          const seen = casesSeen(cases, trainedOn ?? []);
          const own = scorer.scores.filter((score) => score.rubricId === id && score.run === run);
          return column(own.filter(({ probe, caseId }) => !probe && !seen.has(caseId)));
        }),
      ],
    })),
    experts,
    machines,
    consensus: 'mean',
    scale: rubrics.length > 0 && isOnScale ? { low, high } : null,
    reruns: runs.filter(({ run }) => run > 1).map(({ scorer, name }) => [runName(scorer, 1), name]),
    cut: null,
  };
}
