import { sum } from './descriptives';

/**
 * ICC(2,1) of Shrout and Fleiss (1979): two-way random effects, absolute agreement, single measure.
 * `raters` holds each rater's scores of the same cases. Null below three cases, or where no score differs.
 */
export function icc21(raters: readonly (readonly number[])[]): number | null {
  const [first = []] = raters;
  const [k, n] = [raters.length, first.length];
  if (k < 2 || n < 3 || raters.every((scores) => scores.every((score) => score === first[0]))) return null;
  const raterMeans = raters.map((scores) => sum(scores) / n);
  const caseMeans = first.map((_, index) => sum(raters.map((scores) => scores[index] as number)) / k);
  const grand = sum(raterMeans) / k;

  const betweenCases = (k * sum(caseMeans.map((centre) => (centre - grand) ** 2))) / (n - 1);
  const betweenRaters = (n * sum(raterMeans.map((centre) => (centre - grand) ** 2))) / (k - 1);
  const residuals = raters.flatMap((scores, rater) =>
    scores.map(
      (score, index) => score - (caseMeans[index] as number) - (raterMeans[rater] as number) + grand,
    ),
  );
  const error = sum(residuals.map((residual) => residual ** 2)) / ((n - 1) * (k - 1));
  const icc = (betweenCases - error) / (betweenCases + (k - 1) * error + (k * (betweenRaters - error)) / n);
  return Number.isFinite(icc) ? icc : null;
}
