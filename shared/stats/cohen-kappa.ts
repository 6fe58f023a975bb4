import { beyondChance, type CodePattern } from './code-patterns';
import { sum } from './descriptives';
import { Z_95, type Interval } from './resampling';

export interface Kappa {
  value: number;
  se: number;
  ci: Interval;
}

/** The credit, from 0 to 1, for one coder choosing the first category and the other the second. */
export type AgreementWeight = (first: number, second: number) => number;

const exactMatch: AgreementWeight = (first, second) => (first === second ? 1 : 0);

/** Linear (power 1) or quadratic (power 2) weights on the categories' scores, so an unused category keeps its place. */
export function distanceWeight(scores: readonly number[], power: 1 | 2): AgreementWeight {
  const range =
    scores.reduce((a, b) => Math.max(a, b), -Infinity) - scores.reduce((a, b) => Math.min(a, b), Infinity);
  if (!(range > 0)) return () => 1;
  return (first, second) => {
    const distance = Math.abs((scores[first] ?? 0) - (scores[second] ?? 0)) / range;
    return 1 - (power === 1 ? distance : distance * distance);
  };
}

/**
 * Cohen's (1960) kappa, or his weighted kappa (1968), for the first two coders of `patterns` on the units
 * both coded. The standard error is the non-null one of Fleiss, Cohen and Everitt (1969), as in psych's
 * `cohen.kappa`. Null without such units, or where both coders used one and the same category.
 */
export function cohenKappa(
  patterns: readonly CodePattern[],
  weight: AgreementWeight = exactMatch,
): Kappa | null {
  const cells = patterns.flatMap(({ codes: [first = null, second = null], count }) =>
    first === null || second === null || count === 0 ? [] : [{ first, second, count }],
  );
  const pairs = sum(cells.map(({ count }) => count));
  if (pairs === 0) return null;
  const margin = (side: 'first' | 'second'): [number, number][] => {
    const shares = new Map<number, number>();
    for (const cell of cells) shares.set(cell[side], (shares.get(cell[side]) ?? 0) + cell.count / pairs);
    return [...shares];
  };
  const [rows, columns] = [margin('first'), margin('second')];
  const meanWeights = (own: typeof rows, other: typeof rows): Map<number, number> =>
    new Map(own.map(([j]) => [j, other.reduce((total, entry) => total + weight(j, entry[0]) * entry[1], 0)]));
  const [rowWeights, columnWeights] = [meanWeights(rows, columns), meanWeights(columns, rows)];

  const observed = sum(cells.map(({ first, second, count }) => weight(first, second) * count)) / pairs;
  const chance = sum(rows.map(([category, share]) => share * (rowWeights.get(category) ?? 0)));
  const value = beyondChance(observed, chance);
  if (value === null) return null;

  const squares = cells.map(({ first, second, count }) => {
    const expected = (rowWeights.get(first) ?? 0) + (columnWeights.get(second) ?? 0);
    // Centred before squaring: subtracting the squared mean afterwards leaves noise where the error is zero.
    return count * (weight(first, second) - expected * (1 - value) - (value - chance * (1 - value))) ** 2;
  });
  const se = Math.sqrt(sum(squares)) / (pairs * (1 - chance));
  return { value, se, ci: [Math.max(-1, value - Z_95 * se), Math.min(1, value + Z_95 * se)] };
}
