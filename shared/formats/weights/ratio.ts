import { comparisonFileMessages, type PairNames } from '../../messages/weights/comparison-files';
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

/** 1/3 that became 3 January or 1 March, in a cell since formatted as a number: days from 1900, in 2000 to 2040. */
function isFractionAsDay(value: number): boolean {
  if (!Number.isInteger(value) || value < 36_526 || value > 51_500) return false;
  const date = new Date(Date.UTC(1899, 11, 30 + value));
  const parts = [date.getUTCMonth() + 1, date.getUTCDate()];
  return Math.min(...parts) === 1 && Math.max(...parts) <= 9;
}

/** The ratio in a cell that is not blank, or a refusal that names the pair. */
export function requireRatio(cell: string, pair: PairNames, place?: Place): number {
  const value = parseRatio(cell);
  if (value === null)
    refuse(comparisonFileMessages[looksLikeDate(cell) ? 'date' : 'notARatio'](pair, cell), place);
  if (isFractionAsDay(value)) refuse(comparisonFileMessages.date(pair, cell), place);
  if (value <= 0) refuse(comparisonFileMessages.notPositive(pair, cell), place);
  if (value > GREATEST_RATIO || value < 1 / GREATEST_RATIO)
    refuse(comparisonFileMessages.tooExtreme(pair, cell), place);
  return value;
}
