/** The chance of 0, 1, … `tosses` heads from a fair coin, as R's `dbinom(0:n, n, 0.5)`. */
export function fairCoinChances(tosses: number): number[] {
  // Working in logarithms keeps a panel of thousands from overflowing the binomial coefficient.
  let logChance = -tosses * Math.LN2;
  return Array.from({ length: tosses + 1 }, (_, heads) => {
    if (heads > 0) logChance += Math.log((tosses - heads + 1) / heads);
    return Math.exp(logChance);
  });
}
