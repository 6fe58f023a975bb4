import { predates, type Uncorrected } from '../../measures/corrections';
import { tableAgreementMessages as messages } from '../../messages/agreement/coding-table';
import { listOf, type Message } from '../../messages/message';
import { brennanPrediger } from '../../stats/brennan-prediger';
import { codePatterns, givenCodes, type CodePattern } from '../../stats/code-patterns';
import { cohenKappa, distanceWeight, type AgreementWeight } from '../../stats/cohen-kappa';
import { congerKappa } from '../../stats/conger-kappa';
import { sum } from '../../stats/descriptives';
import { fleissKappa } from '../../stats/fleiss-kappa';
import { gwetAc1 } from '../../stats/gwet-ac1';
import { ATANH, jackknifeInterval } from '../../stats/jackknife';
import { kappasWithoutAUnit } from '../../stats/kappas-without-a-unit';
import { kappaMax } from '../../stats/kappa-max';
import { alphaInterval, krippendorffAlpha, type Scale } from '../../stats/krippendorff-alpha';
import { percentAgreement } from '../../stats/percent-agreement';
import type { Resampling } from '../../stats/resampling';
import type { CodingTable } from '../../study/records/agreement';
import { agreementByCode, type SetCodeAgreement } from './code-sets';
import type { Estimate, Estimates } from './estimates';
import { coefficientTable } from './tables';

/** Past this many categories, which only measurements have, a confusion matrix is too large to be of use. */
const MOST_CONFUSION_CATEGORIES = 200;

/** Below this many units, the intervals that are no jackknives held the truth less than 92% of the time in simulation. */
const ENOUGH_UNITS = 100;

const JACKKNIFED = ['fleissKappa', 'congerKappa', 'brennanPrediger', 'gwetAc1'] as const;

export interface TableAgreement extends Estimates {
  /** Units with any code. */
  units: number;
  /** Units coded at least twice. */
  pairedUnits: number;
  coders: number;
  level: CodingTable['level'];
  categories: string[];
  /** For two coders: `counts[first's category][second's]`. */
  confusion?: { first: string; second: string; counts: number[][] };
  /** Where coders gave several codes to a unit. */
  codes?: SetCodeAgreement[];
  notes: Message[];
}

function scaleOf({ level, declared, categories }: CodingTable): Scale {
  const isByPosition = level === 'nominal' || (level === 'ordinal' && declared);
  return { level, scores: categories.map((label, position) => (isByPosition ? position : Number(label))) };
}

function twoCoderResults(
  table: CodingTable,
  patterns: readonly CodePattern[],
  pair: readonly number[],
): Partial<TableAgreement> {
  const pairs = patterns.map(({ codes, count }) => ({
    codes: pair.map((coder) => codes[coder] ?? null),
    count,
  }));
  const kappa = (weight?: AgreementWeight): Estimate =>
    cohenKappa(pairs, weight) ?? { value: null, se: null, ci: null };
  const { scores } = scaleOf(table);
  const results: Partial<TableAgreement> = { cohenKappa: kappa(), kappaMax: { value: kappaMax(pairs) } };
  if (table.level !== 'nominal') {
    results.linearKappa = kappa(distanceWeight(scores, 1));
    results.quadraticKappa = kappa(distanceWeight(scores, 2));
  }
  if (scores.length <= MOST_CONFUSION_CATEGORIES) {
    const counts = scores.map(() => scores.map(() => 0));
    for (const { codes, count } of pairs) {
      const [row = null, column = null] = codes;
      if (row !== null && column !== null) (counts[row] as number[])[column] = count;
    }
    const [first = '', second = ''] = pair.map((coder) => table.coders[coder]);
    results.confusion = { first, second, counts };
  }
  return results;
}

function coderNotes(table: CodingTable, labelsUsed: readonly Set<number | null>[]): Message[] {
  const named = (test: (labels: Set<number | null>) => boolean): string[] =>
    table.coders.filter((_, coder) => test(labelsUsed[coder] ?? new Set()));
  const idle = named((labels) => labels.size === 0);
  const apart = named(
    (labels) =>
      labels.size > 0 &&
      [...labels].every((code) => labelsUsed.every((other) => other === labels || !other.has(code))),
  );
  return [
    ...(idle.length > 0 ? [messages.idleCoders(idle)] : []),
    ...(apart.length > 0 && table.level === 'nominal' ? [messages.nothingShared(apart)] : []),
  ];
}

/** Gives the kappas for any number of coders their jackknife, and takes away any interval that has no width. */
function settleIntervals(
  estimates: Estimates,
  patterns: readonly CodePattern[],
  categoryCount: number,
): void {
  const leftOut = kappasWithoutAUnit(patterns, categoryCount);
  const times = patterns.map(({ count }) => count);
  for (const key of JACKKNIFED) {
    const [estimate, values] = [estimates[key], leftOut.map((kappas) => kappas[key])];
    if (estimate) estimate.ci = jackknifeInterval(estimate.value, values, ATANH, times);
  }
  for (const { measure, ci } of coefficientTable(estimates).entries) {
    const estimate = estimates[measure.key];
    if (estimate && ci && ci[1] - ci[0] < 1e-9) estimate.ci = null;
  }
}

/** Every coefficient that the table's coders and level allow. */
export function tableAgreement(
  table: CodingTable,
  resampling: Resampling,
  study: Uncorrected = {},
): TableAgreement {
  const patterns = codePatterns(table.codes);
  const scale = scaleOf(table);
  const categoryCount = table.categories.length;
  const labelsUsed = table.coders.map(
    (_, coder) => new Set(patterns.flatMap(({ codes }) => codes[coder] ?? [])),
  );
  const active = [...table.coders.keys()].filter(
    (coder) => table.coders.length === 2 || labelsUsed[coder]?.size,
  );
  const units = sum(patterns.map(({ count }) => count));
  const pairedUnits = sum(patterns.map((pattern) => (givenCodes(pattern).length > 1 ? pattern.count : 0)));
  const alpha = krippendorffAlpha(patterns, scale);
  const bootstrap = alpha !== null && pairedUnits > 1 ? alphaInterval(patterns, scale, resampling) : null;
  const { confusion, ...kappas } =
    active.length === 2 && !table.areCounts ? twoCoderResults(table, patterns, active) : {};

  const result: TableAgreement = {
    units,
    pairedUnits,
    coders: table.coders.length,
    level: table.level,
    categories: table.categories,
    percentAgreement: { value: percentAgreement(patterns) },
    ...kappas,
    fleissKappa: { value: fleissKappa(patterns, categoryCount) },
    ...(!table.areCounts && { congerKappa: { value: congerKappa(patterns, categoryCount) } }),
    brennanPrediger: { value: brennanPrediger(patterns, categoryCount) },
    gwetAc1: gwetAc1(patterns, categoryCount) ?? { value: null, se: null },
    krippendorffAlpha: { value: alpha, ci: bootstrap?.ci ?? null },
    confusion,
    ...(table.sets && { codes: agreementByCode(table) }),
    notes: table.areCounts ? [messages.counts] : coderNotes(table, labelsUsed),
  };

  if (!predates(study, 'kappaIntervals')) settleIntervals(result, patterns, categoryCount);

  const { notes } = result;
  const rows = coefficientTable(result).entries;
  const undefinedNames = rows.flatMap(({ measure, value }) => (value === null ? [measure.name] : []));
  if (pairedUnits === 0) notes.push(messages.noPairs);
  else if (undefinedNames.length > 0) notes.push(messages.noVariation(listOf(undefinedNames)));
  const bare = rows.filter(
    ({ value, ci, measure }) =>
      value !== null && ci === null && (measure.key !== 'krippendorffAlpha' || bootstrap?.ci),
  );
  if (pairedUnits === 1) notes.push(messages.onePair);
  else if (bare.length > 0) notes.push(messages.noIntervals(listOf(bare.map(({ measure }) => measure.name))));
  if (pairedUnits < ENOUGH_UNITS && (result.cohenKappa?.ci || result.krippendorffAlpha?.ci))
    notes.push(messages.fewUnits(pairedUnits, ENOUGH_UNITS));
  if (pairedUnits > 0 && units > pairedUnits) notes.push(messages.codedOnce(units - pairedUnits));
  if (bootstrap && !bootstrap.ci) notes.push(messages.noResamples);
  else if (bootstrap?.undefinedResamples)
    notes.push(messages.undefinedResamples(bootstrap.undefinedResamples));
  return table.areCounts ? { ...result, cohenKappa: { value: null }, congerKappa: { value: null } } : result;
}
