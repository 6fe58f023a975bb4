/** Weights within this factor of each other share a rank: the solver's last digits decide nothing. */
const TIED = 1 + 1e-9;

/** 1 for the heaviest. Ties share the better rank, as in "1, 2, 2, 4". */
export function ranksOf(weights: ArrayLike<number>): number[] {
  const ranges = rankRanges(Array.from(weights, (weight) => Float64Array.of(weight)));
  return ranges.map(([rank]) => rank);
}

/** For each rival, the best and worst rank in the middle 95% of draws. `draws[rival][draw]` is a weight. */
export function rankRanges(draws: readonly Float64Array[]): [number, number][] {
  const rivals = draws.length;
  const resamples = draws[0]?.length ?? 0;
  const ranks = draws.map(() => new Uint32Array(resamples));
  const weights = new Float64Array(rivals);
  const order = Uint32Array.from(draws, (_, rival) => rival);
  for (let draw = 0; draw < resamples; draw++) {
    for (let rival = 0; rival < rivals; rival++)
      weights[rival] = (draws[rival] as Float64Array)[draw] as number;
    sortHeaviestFirst(order, weights);
    for (let place = 0, rank = 0, leader = Infinity; place < rivals; place++) {
      const rival = order[place] as number;
      if ((weights[rival] as number) * TIED < leader) {
        rank = place + 1;
        leader = weights[rival] as number;
      }
      (ranks[rival] as Uint32Array)[draw] = rank;
    }
  }
  const tail = Math.floor((resamples - 1) * 0.025);
  return ranks.map((own) => [own.sort()[tail] as number, own[resamples - 1 - tail] as number]);
}

/** Insertion sort, because the order of the last draw is nearly that of this one. */
function sortHeaviestFirst(order: Uint32Array, weights: Float64Array): void {
  for (let next = 1; next < order.length; next++) {
    const rival = order[next] as number;
    const weight = weights[rival] as number;
    let place = next;
    for (; place > 0 && (weights[order[place - 1] as number] as number) < weight; place--)
      order[place] = order[place - 1] as number;
    order[place] = rival;
  }
}
