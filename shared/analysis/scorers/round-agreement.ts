import { rollup } from 'd3';
import { codePatterns } from '../../stats/code-patterns';
import { alphaInterval, krippendorffAlpha } from '../../stats/krippendorff-alpha';
import type { Interval, Resampling } from '../../stats/resampling';
import { mustFind } from '../../study/lookup';
import type { Rubric } from '../../study/records/scorer-study';
import { scaleOf } from '../../study/scorers/rubrics';
import type { ExpertScore } from '../../study/scorers/scoring-rounds';
import type { Study } from '../../study/study';
import { rangeOf } from './facet-scores';

/** Experts this far apart, as a share of the scale, read the rubric differently: two points on a scale of five. */
const WORTH_DISCUSSING = 0.5;

export interface RubricAgreement {
  facet: string;
  rubricId: string;
  cases: number;
  /** The cases with two scores or more, on which alpha rests. */
  n: number;
  alpha: { value: number | null; ci: Interval | null };
}

/** The scores of each case on a rubric, from the lowest up. */
function byCase(scores: readonly ExpertScore[], { id }: Rubric): Map<string, number[]> {
  return rollup(
    scores.filter(({ rubricId }) => rubricId === id),
    (given) => given.map(({ score }) => score).sort((a, b) => a - b),
    ({ caseId }) => caseId,
  );
}

/** Krippendorff's alpha at interval level, since each case has other experts. */
export function expertAgreement(
  rubrics: readonly Rubric[],
  scores: readonly ExpertScore[],
  resampling: Resampling,
): RubricAgreement[] {
  return rubrics.flatMap((rubric) => {
    const cases = [...byCase(scores, rubric).values()];
    if (cases.length === 0) return [];
    const units = cases.filter(({ length }) => length > 1).sort((a, b) => (a.join() < b.join() ? -1 : 1));
    const scale = { level: 'interval', scores: [...new Set(units.flat())].sort((a, b) => a - b) } as const;
    const patterns = codePatterns(units.map((unit) => unit.map((score) => scale.scores.indexOf(score))));
    const value = units.length > 1 ? krippendorffAlpha(patterns, scale) : null;
    const ci = value === null || value === 1 ? null : alphaInterval(patterns, scale, resampling).ci;
    return [
      { facet: rubric.name, rubricId: rubric.id, cases: cases.length, n: units.length, alpha: { value, ci } },
    ];
  });
}

export interface Dispute {
  caseId: string;
  case: string;
  facet: string;
  spread: number;
  /** From the lowest up. */
  scores: number[];
}

/** The widest first. */
export function casesToDiscuss(
  { rubrics, cases }: Pick<Study, 'rubrics' | 'cases'>,
  scores: readonly ExpertScore[],
): Dispute[] {
  const disputes = rubrics.flatMap((rubric) => {
    const { low, high } = scaleOf(rubric);
    return [...byCase(scores, rubric)].flatMap(([caseId, values]) => {
      const [least, most] = rangeOf(values);
      const spread = most - least;
      if (spread < WORTH_DISCUSSING * (high - low)) return [];
      return { caseId, case: mustFind(cases, caseId).name, facet: rubric.name, spread, scores: values };
    });
  });
  return disputes.sort((a, b) => b.spread - a.spread);
}
