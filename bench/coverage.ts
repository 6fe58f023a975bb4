// How often the 95% bootstrap intervals of the weights hold the true weight, by the size of the panel.
import { bootstrapHierarchy } from '@shared/stats/ahp/bootstrap';
import { principalEigenvector } from '@shared/stats/ahp/eigenvector';
import { weighHierarchy, type Hierarchy } from '@shared/stats/ahp/hierarchy';
import { matrixOf } from '@shared/stats/ahp/matrix';
import { Pool, type Judge } from '@shared/stats/ahp/pooling';
import { nearestOnScale } from '@shared/stats/ahp/repair';
import { mean, standardDeviation } from '@shared/stats/descriptives';
import { seededRandom, type Random } from '@shared/stats/random';
import { DEFAULT_RESAMPLING, percentileInterval, type Interval } from '@shared/stats/resampling';
import { pairsOf } from '@shared/study/weights/pair-design';
import { DEFAULT_WEIGHT_SETTINGS } from '@shared/study/weights/settings';
import { randomNormal } from 'd3';

const PANELS = [7, 10, 12, 15, 30];
const STUDIES = 1000;
/** The true weights are those of a panel this large. */
const POPULATION = 50_000;
/** Standard deviations on the log scale: of an expert's own priorities, and of each answer around them. */
const SPREAD = { betweenExperts: 0.5, withinExpert: 0.3 };

/** Four categories, and three dimensions under the first. */
const SETS = [
  { members: [0, 1, 2, 3], priorities: [4, 3, 2, 1] },
  { members: [4, 5, 6], priorities: [5, 3, 2] },
];
const PARENTS = [-1, -1, -1, -1, 0, 0, 0];

function simulatedPanel(seats: number, random: Random): Hierarchy {
  const noise = randomNormal.source(random)();
  const sets = SETS.map(({ members, priorities }) => {
    const judges = Array.from({ length: seats }, (_, seat): Judge => {
      const own = priorities.map((priority) => Math.log(priority) + SPREAD.betweenExperts * noise());
      const answers = pairsOf([...own.keys()]).map(({ left, right }) => {
        const felt = (own[left] as number) - (own[right] as number) + SPREAD.withinExpert * noise();
        return { left, right, value: nearestOnScale(Math.exp(felt)) };
      });
      const matrix = matrixOf(members.length, answers);
      return { seat, matrix, weights: principalEigenvector(matrix).weights };
    });
    return { members, pool: new Pool(judges as [Judge, ...Judge[]], DEFAULT_WEIGHT_SETTINGS) };
  });
  return { parents: PARENTS, fixed: new Float64Array(PARENTS.length), sets, seats };
}

const truth = weighHierarchy(simulatedPanel(POPULATION, seededRandom(0))).global;

/** The share of one simulated study's intervals that hold the true global weight. */
function shareCovered(panel: Hierarchy, seed: number): number {
  const draws = bootstrapHierarchy(panel, { ...DEFAULT_RESAMPLING, seed });
  if (typeof draws === 'string') throw new Error(`No intervals: ${draws}.`);
  const covered = truth.filter((weight, node) => {
    const [low, high] = percentileInterval(draws.global[node] as Float64Array) as Interval;
    return low <= weight && weight <= high;
  });
  return covered.length / truth.length;
}

console.log(`Coverage of the 95% weight intervals, ${STUDIES} simulated studies a panel`);
for (const experts of PANELS) {
  const random = seededRandom(experts);
  const shares = Array.from({ length: STUDIES }, (_, study) =>
    shareCovered(simulatedPanel(experts, random), 1000 + study),
  );
  const [coverage, error] = [mean(shares) ?? NaN, (standardDeviation(shares) ?? NaN) / Math.sqrt(STUDIES)];
  console.log(
    `${String(experts).padStart(2)} experts: ${(100 * coverage).toFixed(1)}% (standard error ${(100 * error).toFixed(1)})`,
  );
}
