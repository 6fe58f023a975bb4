import { comparisonFileMessages, type PairNames } from '../../messages/comparison-files';
import { refuse, type Place } from '../../messages/refusal';
import { GREATEST_RATIO } from '../../study/records/pairwise-round';
import { looksLikeDate, parseNumber } from '../table/cells';

const FRACTION = /^[='’]?\s*(?:(\d+)\s+(?=\d))?([^/⁄∕／:：]+)[/⁄∕／:：]([^/⁄∕／:：]+)$/;

/** The number in 3, 0,33, 1/3, ⅓, 1:3 or a spreadsheet's 2 1/2; null for anything else. */
export function parseRatio(cell: string): number | null {
  const plain = parseNumber(cell);
  if (plain !== null) return plain;
  const spelt = cell.replace(/[¼-¾⅐-⅞]/, (sign) => ` ${sign.normalize('NFKC')}`).trim();
  const [, whole = '0', above = '', below = ''] = FRACTION.exec(spelt) ?? [];
  const [numerator, denominator] = [parseNumber(above), parseNumber(below)];
  return numerator === null || !denominator ? null : Number(whole) + numerator / denominator;
}

/** The ratio in a cell that is not blank, or a refusal that names the pair. */
export function requireRatio(cell: string, pair: PairNames, place?: Place): number {
  const value = parseRatio(cell);
  if (value === null)
    refuse(comparisonFileMessages[looksLikeDate(cell) ? 'date' : 'notARatio'](pair, cell), place);
  if (value <= 0) refuse(comparisonFileMessages.notPositive(pair, cell), place);
  if (value > GREATEST_RATIO || value < 1 / GREATEST_RATIO)
    refuse(comparisonFileMessages.tooExtreme(pair, cell), place);
  return value;
}
