import type { Message } from '../../../messages/message';
import { refuse } from '../../../messages/refusal';
import { auditNotes } from '../../../messages/scorers/audit-results';
import { fitMessages as messages } from '../../../messages/scorers/fitting';
import { correlationTest } from '../../../stats/correlation-test';
import { mean, standardDeviation } from '../../../stats/descriptives';
import { pairedDifferences } from '../../../stats/paired-differences';
import { pearson } from '../../../stats/pearson';
import type { FitTests, Performance, ScoringModel } from '../../../study/records/scoring-model';
import { excludesZero, withWidth } from '../readings';
import { FittedScorer } from './apply';
import { LENGTH } from './features';
import { clustersOf, foldsOf, type Splittable } from './splits';
import { Lexicon, train, type Example } from './train';

/** With fewer, hardly a word occurs in three cases of a fold. */
export const FEWEST_CASES = 20;
const CURVE_SHARES = [0.25, 0.5, 0.75];
/** A last quarter of the cases that added less to r than this has added nothing that a reader would see. */
const VISIBLE_GAIN = 0.02;

export type ScoredCase = Splittable & { score: number };

export interface FitOptions {
  folds: number;
  seed: number;
  learningCurve?: boolean;
  onProgress?(done: number): void;
}

function performanceOf(cases: readonly { score: number }[], predicted: readonly number[]): Performance {
  const reference = cases.map(({ score }) => score);
  const { value, ci } = correlationTest(reference, predicted);
  const { meanAbsoluteError } = pairedDifferences(reference, predicted);
  return {
    n: cases.length,
    pearson: { value, ci: withWidth(ci) },
    rSquared: value === null ? null : value ** 2,
    meanAbsoluteError,
  };
}

/** The least-squares line of score on log length. */
function byLength(training: readonly Example[], test: readonly Example[]): number[] {
  const lengthOf = ({ measures }: Example): number => measures.get(LENGTH) ?? 0;
  const [x, y] = [training.map(lengthOf), training.map(({ score }) => score)];
  const slope = ((pearson(x, y) ?? 0) * (standardDeviation(y) ?? 0)) / (standardDeviation(x) || 1);
  const intercept = (mean(y) ?? 0) - slope * (mean(x) ?? 0);
  return test.map((example) => intercept + slope * lengthOf(example));
}

/** Learns from `training` alone, and only then looks at `heldOut`. Every case must have words. */
export function fitScorer(
  training: readonly ScoredCase[],
  heldOut: readonly ScoredCase[],
  { folds: foldCount, seed, learningCurve, onProgress }: FitOptions,
): { model: ScoringModel; tests: FitTests } {
  if (training.length < FEWEST_CASES) refuse(messages.tooFew(training.length, heldOut.length, FEWEST_CASES));
  const [{ score: first = 0 } = {}] = training;
  if (training.every(({ score }) => score === first)) refuse(messages.constant(first));
  const lexicon = new Lexicon();
  const clusters = clustersOf(training, seed).map((cluster) =>
    cluster.map((entry) => lexicon.exampleOf(entry, entry.score)),
  );
  if (clusters.length < foldCount) refuse(messages.tooFewClusters(clusters.length, foldCount));

  const folds = foldsOf(clusters, foldCount);
  const tested = folds.flatMap(({ test }) => test);
  const shares = [...(learningCurve ? CURVE_SHARES : []), 1];
  let done = 0;
  const curve = shares.map((share) => {
    const parts = folds.map(({ test, train: all }) => ({
      test,
      part: all.slice(0, Math.ceil(share * all.length)),
    }));
    const predicted = parts.flatMap(({ test, part }) => {
      onProgress?.(done++ / (shares.length * folds.length + 1));
      return train(lexicon, part).predict(test);
    });
    return { trainedOn: Math.round(mean(parts.map(({ part }) => part.flat().length)) ?? 0), predicted };
  });
  const model = train(lexicon, clusters).model();
  if (model.terms.length === 0) refuse(messages.noTerms);
  onProgress?.(1);

  const scorer = new FittedScorer(model);
  const unseen = heldOut.map((entry) => scorer.score(entry).score ?? NaN);
  const ofLength = folds.flatMap(({ test, train: all }) => byLength(all.flat(), test));
  return {
    model,
    tests: {
      crossValidated: performanceOf(tested, curve.at(-1)?.predicted ?? []),
      heldOut: heldOut.length > 0 ? performanceOf(heldOut, unseen) : null,
      lengthOnly: performanceOf(tested, ofLength),
      learningCurve: (learningCurve ? curve : []).map(({ trainedOn, predicted }) => ({
        trainedOn,
        ...performanceOf(tested, predicted),
      })),
    },
  };
}

/** What the tests say against a scorer. */
export function fitWarnings({ crossValidated, lengthOnly, heldOut }: FitTests): Message[] {
  const own = crossValidated.pearson;
  const r = own.value ?? 0;
  const lacksWidth = ({ n, pearson: { value, ci } }: Performance): boolean => n > 3 && value !== null && !ci;
  return [
    ...(r > 0 && (excludesZero(own.ci) || lacksWidth(crossValidated)) ? [] : [messages.learnedNothing]),
    ...(r > Math.max(0, lengthOnly.pearson.value ?? 0) ? [] : [messages.noBetterThanLength]),
    ...(heldOut && heldOut.n < FEWEST_CASES ? [messages.fewHeldOut(heldOut.n)] : []),
    ...([crossValidated, lengthOnly, heldOut].some((test) => test && lacksWidth(test))
      ? [auditNotes.noWidth]
      : []),
  ];
}

/** Answers "would more cases help?" from the last step of the learning curve. */
export function curveReading({ learningCurve }: FitTests): Message | null {
  const [before, last] = learningCurve.slice(-2);
  if (before?.pearson.value == null || last?.pearson.value == null) return null;
  const gain = last.pearson.value - before.pearson.value;
  return messages.curve(before.trainedOn, last.trainedOn, gain, gain >= VISIBLE_GAIN);
}
