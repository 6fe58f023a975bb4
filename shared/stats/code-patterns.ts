import { sum } from './descriptives';

/** Units that were all coded alike: each coder's category index, or null, and how many such units there are. */
export interface CodePattern {
  codes: readonly (number | null)[];
  count: number;
}

/** The distinct rows of a units × coders table, without those that nobody coded. */
export function codePatterns(units: readonly (readonly (number | null)[])[]): CodePattern[] {
  const patterns = new Map<string, CodePattern>();
  for (const codes of units) {
    const key = codes.join();
    const known = patterns.get(key);
    if (known) known.count++;
    else if (codes.some((code) => code !== null)) patterns.set(key, { codes, count: 1 });
  }
  return [...patterns.values()];
}

export function givenCodes({ codes }: CodePattern): number[] {
  return codes.filter((code) => code !== null);
}

/** The share of a unit's pairs of coders who agree; null where it was coded once. */
export function unitAgreement(pattern: CodePattern): number | null {
  const codes = givenCodes(pattern);
  if (codes.length < 2) return null;
  const seen = new Map<number, number>();
  for (const code of codes) seen.set(code, (seen.get(code) ?? 0) + 1);
  return sum([...seen.values()].map((times) => times * (times - 1))) / (codes.length * (codes.length - 1));
}

/** Each category's share of a unit's codes, averaged over all coded units, even those coded once (Gwet 2014). */
export function categoryShares(patterns: readonly CodePattern[], categoryCount: number): number[] {
  const totals = new Array<number>(categoryCount).fill(0);
  for (const pattern of patterns) {
    const codes = givenCodes(pattern);
    for (const code of codes) totals[code] = (totals[code] ?? 0) + pattern.count / codes.length;
  }
  const units = sum(totals);
  return totals.map((total) => total / units);
}

/** How far `observed` agreement lies between chance and perfect; null where chance alone would be perfect. */
export function beyondChance(observed: number | null, chance: number): number | null {
  return observed !== null && 1 - chance > 1e-12 ? (observed - chance) / (1 - chance) : null;
}
