import { create, lusolveDependencies, type FactoryFunctionMap, type MathJsInstance } from 'mathjs';
import {
  blankCount,
  harkerMatrix,
  multiplyInto,
  normaliseInto,
  type ComparisonMatrix,
  type Priorities,
} from './matrix';

// Made on first use: complete matrices need no solver, and setting one up would slow every start.
let math: MathJsInstance | undefined;

/** The log weights y, summing to 0, that minimise Σ (ln aᵢⱼ − yᵢ + yⱼ)² over the answered pairs. */
function fitLogWeights(matrix: ComparisonMatrix): number[] {
  const { size, cells } = matrix;
  const rowSums: number[] = [];
  for (let row = 0; row < size; row++) {
    let total = 0;
    for (let column = 0; column < size; column++) total += Math.log(cells[row * size + column] || 1);
    rowSums.push(total);
  }
  if (blankCount(matrix) === 0) return rowSums.map((total) => total / size);

  // The normal equations are the comparison graph's Laplacian; adding 1 to every cell pins Σy to 0.
  const system = rowSums.map((_, row) => {
    const blanks = Array.from(cells.subarray(row * size, (row + 1) * size), (cell) => (cell ? 0 : 1));
    return (blanks as number[]).with(row, blanks.filter((blank) => !blank).length);
  });
  math ??= create({ lusolveDependencies } as FactoryFunctionMap);
  return (math.lusolve(system, rowSums) as number[][]).flat();
}

/**
 * Logarithmic least squares (Crawford and Williams 1985): row geometric means when no pair is blank.
 * `lambdaMax` is the "root method" estimate, the mean of (Bw)ᵢ/wᵢ, not the true eigenvalue.
 */
export function geometricPriorities(matrix: ComparisonMatrix): Priorities {
  const logWeights = fitLogWeights(matrix);
  const greatest = Math.max(...logWeights);
  const weights = new Float64Array(logWeights.map((logWeight) => Math.exp(logWeight - greatest)));
  normaliseInto(weights, weights);
  const image = new Float64Array(matrix.size);
  multiplyInto(image, harkerMatrix(matrix), weights);
  const growth = image.reduce((total, value, item) => total + value / (weights[item] as number), 0);
  return { weights, lambdaMax: growth / matrix.size };
}

/** What the least-squares fit leaves unexplained: Q = Σ (ln aᵢⱼ − yᵢ + yⱼ)². */
export function logResidual(matrix: ComparisonMatrix): number {
  const { size, cells } = matrix;
  const logWeights = fitLogWeights(matrix);
  let total = 0;
  for (let row = 0; row < size; row++) {
    for (let column = row + 1; column < size; column++) {
      const value = cells[row * size + column];
      if (value)
        total += (Math.log(value) - (logWeights[row] as number) + (logWeights[column] as number)) ** 2;
    }
  }
  return total;
}
