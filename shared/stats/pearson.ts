import { sum } from './descriptives';

/** Deviations from the mean; null where the values differ by no more than rounding error. */
function deviations(values: readonly number[]): number[] | null {
  const centre = sum(values) / values.length;
  const centred = values.map((value) => value - centre);
  return centred.some((deviation) => Math.abs(deviation) > 1e-12 * Math.abs(centre)) ? centred : null;
}

/** Pearson's product-moment correlation of paired values. Null below three pairs, or where either side is constant. */
export function pearson(x: readonly number[], y: readonly number[]): number | null {
  const [dx, dy] = [deviations(x), deviations(y)];
  if (x.length < 3 || !dx || !dy) return null;
  let [xy, xx, yy] = [0, 0, 0];
  dx.forEach((a, index) => {
    const b = dy[index] as number;
    xy += a * b;
    xx += a * a;
    yy += b * b;
  });
  const r = xy / Math.sqrt(xx * yy);
  if (!Number.isFinite(r)) return null;
  return 1 - Math.abs(r) < 1e-14 ? Math.sign(r) : r;
}
