/** Ranks from 1 for the smallest; tied values share the mean of their places, as in R's `rank`. */
export function midranks(values: readonly number[]): number[] {
  const places = new Map<number, { first: number; last: number }>();
  values
    .toSorted((a, b) => a - b)
    .forEach((value, index) =>
      places.set(value, { first: places.get(value)?.first ?? index + 1, last: index + 1 }),
    );
  return values.map((value) => {
    const { first, last } = places.get(value) as { first: number; last: number };
    return (first + last) / 2;
  });
}
