/** Where Landis and Koch's (1977) "substantial" begins. */
export const SUBSTANTIAL_KAPPA = 0.6;

export function isSubstantial(kappa: number | null): boolean {
  return kappa !== null && kappa > SUBSTANTIAL_KAPPA + 1e-9;
}
