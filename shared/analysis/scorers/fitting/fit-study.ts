import { reasonOf, Refusal, refuse } from '../../../messages/refusal';
import { sentences, type Message } from '../../../messages/message';
import { auditNotes } from '../../../messages/scorers/audit-results';
import { scoringMessages } from '../../../messages/scorers/scoring';
import { mean } from '../../../stats/descriptives';
import { groupBy } from '../../../study/lookup';
import type { Case, Fit, MachineScore, MachineScorer } from '../../../study/records/scorer-study';
import { scoringModelSchema, type SavedScorer } from '../../../study/records/scoring-model';
import { casesSeen, personOf } from '../../../study/scorers/cases';
import { probed } from '../../../study/scorers/probe';
import { expertScores } from '../../../study/scorers/scoring-rounds';
import type { ScoringStudy } from '../study-scores';
import { FittedScorer } from './apply';
import { hasWords } from './features';
import { fitScorer, type FitOptions } from './fit';
import { fingerprintOf, heldOutOf, textKey } from './splits';

/** Scores, and probes, every case that the fits did not learn from: not its words, and not another case of its person. */
export function scoreUnseen(cases: readonly Case[], fits: readonly Fit[], phrase: string): MachineScore[] {
  return fits.flatMap(({ rubricId, model, trainedOn }) => {
    if (!model) return [];
    const [scorer, ids, elsewhere] = [new FittedScorer(model), new Set(trainedOn), new Set(model.training)];
    const learned = cases.filter(
      (entry) => ids.has(entry.id) || (elsewhere.size > 0 && elsewhere.has(fingerprintOf(entry))),
    );
    const learnedIds = learned.map(({ id }) => id);
    const [seen, texts] = [casesSeen(cases, learnedIds), new Set(learned.map(textKey))];
    return cases
      .filter((entry) => hasWords(entry) && !seen.has(entry.id) && !texts.has(textKey(entry)))
      .flatMap((entry): MachineScore[] => {
        const plain = { caseId: entry.id, rubricId, run: 1, reason: '', score: scorer.score(entry).score };
        if (!phrase) return [plain];
        const { changed, isAdded } = probed(entry, phrase);
        return [plain, { ...plain, score: scorer.score(changed).score, probe: { phrase, isAdded } }];
      });
  });
}

export interface StudyFitOptions extends FitOptions {
  holdOut: number;
  phrase: string;
}

/** A model for each rubric that has enough scores, all with the same cases held out. */
export function fitStudy(
  study: ScoringStudy,
  options: StudyFitOptions,
): Pick<MachineScorer, 'scores' | 'fitted'> {
  const { holdOut, folds, seed, phrase, onProgress } = options;
  const given = expertScores(study);
  const byCase = groupBy(given, ({ caseId }) => caseId);
  const cases = study.cases
    .filter((entry) => hasWords(entry) && byCase.has(entry.id))
    .map((entry) => ({ ...entry, person: personOf(entry) }));
  if (given.length === 0) refuse(scoringMessages.noExpertScores);
  const heldOut = new Set([...heldOutOf(cases, holdOut, seed)].map(({ id }) => id));
  const notes: Message[] = [];
  const fits = study.rubrics.flatMap(({ id: rubricId, name }, index): Fit[] => {
    const scored = cases.flatMap((entry) => {
      const score = mean(
        (byCase.get(entry.id) ?? []).flatMap((each) => (each.rubricId === rubricId ? each.score : [])),
      );
      return score === null ? [] : [{ ...entry, score }];
    });
    const training = scored.filter(({ id }) => !heldOut.has(id));
    const tested = scored.filter(({ id }) => heldOut.has(id));
    const ofAll = (done: number): void => onProgress?.((index + done) / study.rubrics.length);
    try {
      const fit = fitScorer(training, tested, { ...options, onProgress: ofAll });
      return [{ rubricId, ...fit, trainedOn: training.map(({ id }) => id) }];
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      notes.push(auditNotes.about([name], reasonOf(error)));
      return [];
    }
  });
  if (fits.length === 0) refuse(sentences(notes));
  const expertIds = [...new Set(given.map(({ personId }) => personId))];
  return { scores: scoreUnseen(study.cases, fits, phrase), fitted: { folds, seed, expertIds, fits } };
}

/** A saved scorer put to a study's cases, for one of its rubrics. */
export function loadedScorer(
  cases: readonly Case[],
  saved: SavedScorer,
  rubricId: string,
  phrase: string,
): Pick<MachineScorer, 'scores' | 'fitted'> {
  const { folds, seed, tests } = saved;
  const training = new Set(saved.training);
  const trainedOn = cases.filter((entry) => training.has(fingerprintOf(entry))).map(({ id }) => id);
  const fits = [{ rubricId, model: scoringModelSchema.parse(saved), tests, trainedOn }];
  return {
    scores: scoreUnseen(cases, fits, phrase),
    fitted: { folds, seed, isLoaded: true, expertIds: [], fits },
  };
}

/** One of a study's fits as `facetwork apply` reads it. Null where the study holds no words of its cases. */
export function savedScorer(
  cases: readonly Case[],
  { folds, seed }: NonNullable<MachineScorer['fitted']>,
  { model, tests, trainedOn }: Fit,
): SavedScorer | null {
  if (!model) return null;
  const ids = new Set(trainedOn);
  const learned = cases.filter(({ id }) => ids.has(id));
  const [speaker = '', another] = new Set(
    (learned.length > 0 ? learned : cases).map((entry) => entry.speaker),
  );
  const training = model.training ?? learned.map(fingerprintOf).sort();
  return {
    ...model,
    text: 'text',
    speaker: another === undefined ? speaker : '',
    tests,
    folds,
    seed,
    training,
  };
}
