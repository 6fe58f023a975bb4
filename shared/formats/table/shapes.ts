// What a row or column is to the others, and how unlikely that is in a real coder, expert or item.
import type { shapeNames } from '../../messages/files/reading';
import { isMissing, isNoScore, parseNumber, parseRating } from './cells';
import { commonest, tally } from './grid';
import type { Choices } from './table';

/** A cell, with the filled cells that the other columns have in its row, or the other rows in its column. */
export interface Beside {
  cell: string;
  others: readonly string[];
}

export interface Shape {
  kind: keyof typeof shapeNames;
  /** Too unlikely in real data to need the support of a name. */
  isTelling: boolean;
  /** Unlikely enough to ask about under any name, though not to leave out. */
  isSuspect?: boolean;
  /** Real data often has it, as a lenient expert's 4s are the greatest of their rows. */
  isCommon?: boolean;
}

/** A dozen figures are tried, so about one real last row or column in several hundred is asked about. */
const CHANCE_THAT_TELLS = 0.0005;
/** Nobody's ratings tend to follow a sum or a count of the others', so a shorter run is worth a question. */
const CHANCE_OF_A_SUSPECT_TALLY = 0.005;
/** A careful expert is often at the middle of the others, so that takes a much longer run. */
const CHANCE_THAT_TELLS_OF_THE_MIDDLE = 1e-6;
/** A real expert may give a few items the same low rating, but hardly so many. */
const LOW_RUN_THAT_TELLS = 5;
const COMMON_CHANCE = 0.05;
/** A real third coder who was due to leave the majority this often does so at least once in 99 tables of 100. */
const DEPARTURES_THAT_TELL = 5;
/** Counts of ratings above a cut are looked for only on a scale of at most this many points. */
const MOST_POINTS = 11;

type Figure = (values: readonly number[]) => number;

const sum: Figure = (values) => values.reduce((total, value) => total + value, 0);
const mean: Figure = (values) => sum(values) / values.length;
const least: Figure = (sorted) => sorted[0] ?? NaN;
const greatest: Figure = (sorted) => sorted.at(-1) ?? NaN;
const median: Figure = (sorted) => mean(sorted.slice((sorted.length - 1) >> 1, (sorted.length >> 1) + 1));
const deviation: Figure = (values) => {
  const centre = mean(values);
  return Math.sqrt(sum(values.map((value) => (value - centre) ** 2)) / (values.length - 1));
};

/**
 * How likely a real line is to hold just these values. A value is as likely as it is common beside it or earlier
 * in the line, so that neither agreeing experts nor a lenient one look computed.
 */
function chanceOf(
  rows: readonly { value: number; sorted: readonly number[] }[],
  points: readonly number[],
): number {
  const areWhole = points.every(Number.isInteger);
  const earlier = new Map<number, number>();
  return rows.reduce((chance, { value, sorted }, place) => {
    if (areWhole && !Number.isInteger(value)) return chance / 100;
    if (points.length > 1 && (value < least(points) || value > greatest(points)))
      return chance / (points.length > 2 ? 50 : 10);
    const beside = Math.max(0.1, sorted.filter((other) => other === value).length / sorted.length);
    const times = earlier.get(value) ?? 0;
    earlier.set(value, times + 1);
    return chance * Math.max(beside, (times + 2 * beside) / (place + 2));
  }, 1);
}

/** The figures of the others that every cell equals, to the decimals it shows. Groups numbered in order count as one. */
function figuresOf(cells: readonly Beside[]): Shape[] {
  if (cells.some(({ cell }) => parseNumber(cell) === null)) return [];
  const rows = cells.map(({ cell, others }) => ({
    value: parseNumber(cell) ?? NaN,
    slack: 0.501 * 10 ** -(/[.,](\d+)$/.exec(cell)?.[1]?.length ?? 0),
    sorted: others.flatMap((other) => parseNumber(other) ?? []).sort((a, b) => a - b),
  }));
  const matches = (figure: Figure, how?: 'rounded' | 'unsigned'): boolean =>
    rows.every(({ value, slack, sorted }) => {
      const allowed = how === 'rounded' || slack < 0.5 ? slack : 1e-9;
      return Math.abs(figure(sorted) - (how === 'unsigned' ? Math.abs(value) : value)) <= allowed;
    });
  const points = [...new Set(rows.flatMap(({ sorted }) => sorted))].sort((a, b) => a - b);
  const shares = (points.length > MOST_POINTS ? [] : points).flatMap((cut): Figure[] => {
    const count: Figure = (values) => values.filter((value) => value >= cut).length;
    const share: Figure = (values) => count(values) / values.length;
    return [count, share, (values) => Math.floor(share(values))];
  });
  const largestParty: Figure = (values) => commonest(values).times;
  const steps = rows.map(({ value }, place) => value - (rows[place - 1]?.value ?? 0));
  const fits = {
    least: matches(least),
    greatest: matches(greatest),
    mean: matches(mean),
    median: matches(median),
    sum: matches(sum),
    spread: matches(deviation) || matches((sorted) => greatest(sorted) - least(sorted), 'unsigned'),
    count: cells.every(({ cell, others }) => cell === String(others.length)),
    share: shares.some((share) => matches(share)),
    votes: matches(largestParty),
    centre: matches(mean, 'rounded'),
    blocks: steps[0] === 1 && steps.includes(1, 1) && steps.every((step) => step === 0 || step === 1),
  };
  const kinds = (Object.keys(fits) as (keyof typeof fits)[]).filter((kind) => fits[kind]);
  const chance = kinds.length > 0 ? chanceOf(rows, points) : 1;
  const isVaried = rows.length > 2 && new Set(rows.map(({ value }) => value)).size > 1;
  return kinds.map((kind) => ({
    kind,
    isTelling:
      chance < (kind === 'median' || kind === 'centre' ? CHANCE_THAT_TELLS_OF_THE_MIDDLE : CHANCE_THAT_TELLS),
    isSuspect: isVaried && ['sum', 'share', 'votes'].includes(kind) && chance < CHANCE_OF_A_SUSPECT_TALLY,
    isCommon: chance > COMMON_CHANCE,
  }));
}

/** Whether the cells follow the others' majority, or only say whether they agree. */
function verdictOf(cells: readonly Beside[]): Shape | undefined {
  const rows = cells.map(({ cell, others }) => {
    const votes = tally(others.map((other) => other.toLowerCase()));
    const most = [...votes.values()].reduce((soFar, times) => Math.max(soFar, times), 0);
    const strays = 2 * most > others.length ? 1 - most / others.length : 0;
    return { cell, strays, agree: votes.size === 1, follows: votes.get(cell.toLowerCase()) === most };
  });
  const [agreed, disputed] = [rows.filter(({ agree }) => agree), rows.filter(({ agree }) => !agree)];
  // Of two coders who differ, each is as likely to be the one who strayed. Among more, the majority shows who did.
  const departuresDue = Math.max(
    (agreed.length * disputed.length) / rows.length / 2,
    sum(rows.map(({ strays }) => strays)),
  );
  if (rows.every(({ follows }) => follows))
    return { kind: 'mode', isTelling: departuresDue >= DEPARTURES_THAT_TELL };
  const mark = agreed[0]?.cell;
  const isFlag =
    rows.length > 2 &&
    rows.every(({ cell }) => !(Number(cell) > 2)) &&
    new Set(disputed.map(({ cell }) => cell)).size === 1 &&
    agreed.length > 0 &&
    rows.every(({ cell, agree }) => agree === (cell === mark));
  return isFlag ? { kind: 'agreement', isTelling: agreed.length > 3 && disputed.length > 1 } : undefined;
}

/** Every way in which a row or column is a function of the others, the most telling first. */
export function shapesOf(line: readonly Beside[]): Shape[] {
  const cells = line.filter(({ cell, others }) => cell !== '' && others.length > 1);
  const shapes = cells.length > 0 ? [...figuresOf(cells), verdictOf(cells) ?? []].flat() : [];
  return shapes.sort((a, b) => Number(b.isTelling) - Number(a.isTelling));
}

/** One low number throughout, as a version or a wave is. A lenient expert's one number is a high one. */
export function staysLow(cells: readonly string[], others: readonly string[]): boolean {
  const sorted = others.flatMap((other) => parseNumber(other) ?? []).sort((a, b) => a - b);
  const [first = '', ...rest] = new Set(cells);
  return (
    cells.length >= LOW_RUN_THAT_TELLS && rest.length === 0 && (parseNumber(first) ?? NaN) < median(sorted)
  );
}

/** Constant, or in runs whose values never come back, as a column of groups is. */
export function runsInBlocks(cells: readonly string[]): boolean {
  const runs = cells.filter((cell, index) => cell !== cells[index - 1]);
  return runs.length === new Set(runs).size && runs.length < cells.length;
}

/** What "E1" and "E12" have in common, or "Coder A" and "Coder B". */
export function patternOf(name: string): string {
  if (/^\d+$/.test(name)) return '#';
  return name
    .replace(/\d+|(?<=^|[\s_-]|\p{Script=Han})[A-Z]$|[一二三四五六七八九十甲乙丙丁戊己庚辛]$/gu, '#')
    .replace(/[\s_-]/g, '')
    .toLowerCase();
}

export interface NamePattern {
  /** It is numbered as another is. */
  fits(name: string): boolean;
  /** Most names fit a pattern, and this one does not, nor is it a code such as "B1" or "Q3a". */
  breaks(name: string): boolean;
}

export function namePattern(names: readonly string[]): NamePattern {
  const patterns = names.map(patternOf);
  const times = tally(patterns);
  const isShared = (pattern: string): boolean => pattern.includes('#') && (times.get(pattern) ?? 0) > 1;
  const fits = (name: string): boolean => isShared(patternOf(name));
  const isPatterned = 2 * patterns.filter(isShared).length >= names.length;
  const isCode = (name: string): boolean => /^([a-z]{1,3}[-_]?\d+[a-z]?|\d+[a-z])$/i.test(name);
  return { fits, breaks: (name) => isPatterned && !fits(name) && !isCode(name) };
}

/**
 * Values that may stand for no answer: a lone mark such as "." or "-", or a number such as -99 that lies
 * farther from the rest than they do from each other. Among numbers a mark can mean nothing else.
 */
export function placeholdersIn(
  cells: readonly string[],
  choices: Choices,
): { value: string; isCertain: boolean }[] {
  const isCode = (value: string): boolean => /^(-1|-?(9+|8{2,}|7{2,}|9+[78]))(\.0)?$|^x$/i.test(value);
  if (!cells.some((cell) => cell.length < 15 && (isNoScore(cell) || isCode(cell)))) return [];
  const values = cells.filter((cell) => !isMissing(cell, choices));
  const rest = values.filter((value) => !isNoScore(value) && !isCode(value));
  const numbers = rest.flatMap((value) => parseRating(value) ?? []).sort((a, b) => a - b);
  const areNumbers = numbers.length === rest.length;
  const [low, high] = [least(numbers), greatest(numbers)];
  const isScale = areNumbers && numbers.length > 2 && numbers.every(Number.isInteger);
  const standsApart = (value: string): boolean => {
    const number = Number(value);
    // "x", -1 and 9 are ordinary values, except beside a short scale that they are no part of.
    if (value.length < 2 || number === -1)
      return isScale && low >= Number(number === -1) && high <= 4 + Number(number !== 9) * 6;
    return (
      numbers.length === 0 ||
      ((number < 0 || number > 3 * high) && Math.max(low - number, number - high) > high - low)
    );
  };
  // Beside one other label a dash is the opposite of a tick, and beside "+" it is a minus.
  if (
    values.filter((value) => !isNoScore(value)).length < 2 ||
    rest.length === 0 ||
    rest.some((value) => !/[\p{L}\p{N}]/u.test(value))
  )
    return [];
  return values
    .filter((value) =>
      isNoScore(value) ? areNumbers || !/\p{L}/u.test(value) : isCode(value) && standsApart(value),
    )
    .map((value) => ({ value, isCertain: areNumbers && isNoScore(value) }));
}
