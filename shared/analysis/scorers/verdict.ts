import { cross, transpose } from 'd3';
import type { Message } from '../../messages/message';
import { auditNotes } from '../../messages/scorers/audit-results';
import { verdictWords as words } from '../../messages/scorers/verdict';

import type { Resampling } from '../../stats/resampling';
import { byId } from '../../study/lookup';
import type { MachineScorer, Rubric } from '../../study/records/scorer-study';
import { roundsOf } from '../../study/rounds';
import { casesSeen } from '../../study/scorers/cases';
import { isDescribed } from '../../study/scorers/rubrics';
import { cautionsOf } from './cautions';
import { compareScorers, isResampled, type ScorerComparison } from './compare-scorers';
import { facetScores, sharedCases, type FacetScores } from './facet-scores';
import { probeOf, type Probe } from './probe-shift';
import { excludesZero } from './readings';
import { scorerResult, type ScorerResult } from './scorer-result';
import { studyAudit, type ScoringStudy } from './study-scores';
import { closenessOf, type Closeness } from './yardstick';

export interface VerdictCell extends ScorerResult {
  scorerId: string;
  rubricId: string;
  isFitted: boolean;
  /** Its r with single experts on the cases of the ceiling, which is the figure to set beside that. */
  likeForLike: number | null;
  probe: Probe | null;
}

export interface FacetVerdict {
  facet: string;
  rubricId: string;
  /** The cases that the experts and every scorer scored, none of which a fitted scorer learned from. */
  n: number;
  /** The experts with each other, over every pair of scores of one case. `n` counts those cases. */
  ceiling: Closeness & { n: number };
  cells: VerdictCell[];
  /** The fitted scorer against the best of the others, or else the best two. */
  contest: ScorerComparison | null;
  reading: Message;
  notes: Message[];
}

/** In a dealt round any two experts share few cases, so the pairs of all cases with several scores are pooled. */
function pooled(
  facet: FacetScores,
  pairsOf: (scores: readonly number[], index: number) => [number, number][],
): FacetVerdict['ceiling'] {
  const byCase = facet.given.flatMap((scores, index) => (scores.length > 1 ? [pairsOf(scores, index)] : []));
  const [x = [], y = []] = transpose<number>(byCase.flat());
  const closeness = closenessOf(x, y);
  return { ...closeness, pearson: byCase.length < 3 ? null : closeness.pearson, n: byCase.length };
}

const ceilingOf = (facet: FacetScores): FacetVerdict['ceiling'] =>
  pooled(facet, (scores) => scores.flatMap((x, own) => cross([x], scores.toSpliced(own, 1))));

const likeForLike = (facet: FacetScores, scorer: string): number | null =>
  pooled(facet, (scores, index) => cross(scores, [facet.of(scorer)[index] ?? NaN])).pearson;

function readingOf(
  n: number,
  [best]: readonly VerdictCell[],
  contest: ScorerComparison | null,
  resampling: Resampling,
): Message {
  if (n < 4 || !best) return words.tooFew(n);
  if (!contest) return auditNotes.about([best.id], best.reading);
  if (!isResampled(resampling)) return contest.reading;
  const { value, ci } = contest.pearsonDifference;
  const [one, other] = [contest.first.id, contest.second.id];
  if (value === null || ci === null || !excludesZero(ci)) return words.undecided(one, other, n, value, ci);
  return value > 0
    ? words.beats(one, other, n, value, ci)
    : words.beats(other, one, n, -value, [-ci[1], -ci[0]]);
}

/** A run that was stopped, or a reply off the scale, takes its cases from every scorer's test. */
function gapNotes(
  study: ScoringStudy,
  all: FacetScores,
  rubricId: string,
  scorers: readonly MachineScorer[],
): Message[] {
  const fits = scorers.flatMap(({ fitted }) => fitted?.fits ?? []);
  const trained = casesSeen(
    study.cases,
    fits.flatMap((fit) => (fit.rubricId === rubricId ? fit.trainedOn : [])),
  );
  const usable = study.cases.flatMap(({ id }, place) =>
    all.reference[place] === null || trained.has(id) ? [] : place,
  );
  return scorers.flatMap((scorer) => {
    const scores = all.of(scorer.name);
    const missing = usable.filter((place) => scores[place] === null).length;
    return missing > 0 ? auditNotes.lacksScores(scorer.name, missing, usable.length) : [];
  });
}

function wordingNotes(study: ScoringStudy, rubricId: string, scorers: readonly MachineScorer[]): Message[] {
  const wordingIn = (rubrics: readonly Rubric[]): string => {
    const { definition, points = [] } = byId(rubrics).get(rubricId) ?? {};
    return JSON.stringify([definition, points.map(({ description, example }) => [description, example])]);
  };
  const seen = roundsOf(study, 'scoring').findLast(({ rubrics }) =>
    rubrics.some((rubric) => rubric.id === rubricId && isDescribed(rubric)),
  );
  return scorers.flatMap(({ name, judge }) =>
    seen && judge && wordingIn(judge.rubrics) !== wordingIn(seen.rubrics)
      ? auditNotes.otherWording(name)
      : [],
  );
}

/** Every scorer on every facet, on the same held-out cases. A judge counts with its first run. */
export function verdictOf(study: ScoringStudy, resampling: Resampling): FacetVerdict[] {
  const audit = studyAudit(study, 1);
  return study.rubrics.flatMap(({ id: rubricId, name }, index): FacetVerdict[] => {
    const stored = audit.facets[index];
    if (!stored) return [];
    const all = facetScores(audit, stored);
    const scorers = study.machineScorers.filter((scorer) =>
      all.of(scorer.name).some((score) => score !== null),
    );
    if (scorers.length === 0 || all.reference.every((score) => score === null)) return [];
    const shared = new Set(
      sharedCases(all.reference, ...scorers.map((scorer) => all.of(scorer.name))).indexes,
    );
    const scores = stored.scores.map((column) =>
      column.map((score, place) => (shared.has(place) ? score : null)),
    );
    const facet = facetScores(audit, { ...stored, scores });
    const caseIds = new Set(study.cases.flatMap(({ id }, place) => (shared.has(place) ? id : [])));
    const cells = scorers.map((scorer): VerdictCell => ({
      ...scorerResult(facet, scorer.name, 0, resampling),
      scorerId: scorer.id,
      rubricId,
      isFitted: scorer.fitted !== undefined,
      likeForLike: likeForLike(facet, scorer.name),
      probe: probeOf(scorer, rubricId, caseIds),
    }));
    const ranked = cells.toSorted((a, b) => (b.pearson.value ?? -2) - (a.pearson.value ?? -2));
    const first = ranked.find(({ isFitted }) => isFitted) ?? ranked[0];
    const second = ranked.find((cell) => cell !== first);
    const contest = first && second ? compareScorers(facet, [first.id, second.id], resampling) : null;

    const reading = readingOf(shared.size, ranked, contest, resampling);
    const notes = [
      ...gapNotes(study, all, rubricId, scorers),
      ...wordingNotes(study, rubricId, scorers),
      ...cautionsOf(facet, cells),
    ];
    return [
      { facet: name, rubricId, n: shared.size, ceiling: ceilingOf(facet), cells, contest, reading, notes },
    ];
  });
}
