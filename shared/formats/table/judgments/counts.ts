import { answers, questions, roleNames } from '../../../messages/files/reading';
import { nameKey } from '../../../text/names';
import { parseNumber } from '../cells';
import { columnLabel, doubt, heed, type Answer } from '../choices';
import { commonest } from '../grid';
import { columnsWith, isKeptColumn, isLeftOut } from '../reading';
import { isAside, isIdHeading, isNumberedPerson, means } from '../vocabulary';
import {
  isListed,
  isPlainGrid,
  isWords,
  mostlyAnswers,
  tellRowsApart,
  undecided,
  varies,
  type Column,
  type Draft,
} from './kind';

const isSumOf = ({ cells }: Column, parts: readonly Column[]): boolean =>
  parts.length > 1 &&
  cells.length > 1 &&
  cells.every((cell, row) => Number(cell) === parts.reduce((sum, part) => sum + Number(part.cells[row]), 0));

/** By its heading, or as the last column, which holds the sum of the others in every row. */
export const isTotal = (column: Column, columns: readonly Column[]): boolean =>
  means(column.heading, 'summary', 'statistic') ||
  (column === columns.at(-1) && isSumOf(column, columns.slice(0, -1)));

const holdsCounts = ({ cells }: Column): boolean =>
  cells.every((cell) => {
    const count = parseNumber(cell || '0') ?? NaN;
    return Number.isInteger(count) && count >= 0;
  });

/** The labels without the words that all begin with, or all end with. */
function withoutShared(labels: readonly string[], end: 'start' | 'end'): string[] {
  const words = labels.map((label) => label.match(/[\p{sc=Latin}\d]+|./gsu) ?? []);
  const wordAt = (own: string[], place: number): string | undefined =>
    own.at(end === 'start' ? place : -1 - place);
  const [first = []] = words;
  const shared = Math.max(
    0,
    first.findIndex((_, place) => words.some((own) => wordAt(own, place) !== wordAt(first, place))),
  );
  return words.map((own) =>
    (end === 'start' ? own.slice(shared) : own.slice(0, own.length - shared)).join(''),
  );
}

/** The categories down and across a cross table, without their coders' names: "Ana: Yes", "Yes (Bo)" and "甲是" are all answers. */
export function crossCategories(
  labels: readonly string[],
  headings: readonly string[],
): { down: readonly string[]; across: readonly string[]; shared: number } {
  const afterName = (names: readonly string[]): string[] =>
    withoutShared(names, 'start').map((name) => name.replace(/^([^(（]+)[)）]$/, '$1'));
  const trims = [
    (names: readonly string[]) => names,
    afterName,
    (names: readonly string[]) => withoutShared(names, 'end'),
  ];
  return trims
    .map((trim) => {
      const [down, across] = [trim(labels), trim(headings)];
      const keys = new Set(down.map(nameKey));
      return { down, across, shared: across.filter((name) => name && keys.has(nameKey(name))).length };
    })
    .reduce((best, other) => (other.shared > best.shared ? other : best));
}

/** The column that has the headings of the counts as its labels. A category that one coder never used may lack a row or a column. */
export function mirrorOf(
  { columns: all }: Draft,
  numbers: readonly Column[],
): { column: Column; isCertain: boolean } | undefined {
  const counts = numbers.filter((column) => !isTotal(column, numbers));
  const headings = counts.map(({ heading }) => heading);
  if (counts.length < 2 || !counts.every(holdsCounts)) return undefined;
  return all.slice(0, counts[0]?.index).flatMap((column) => {
    const { cells } = column;
    if (cells.length > 2 * counts.length || !cells.every(Boolean) || isIdHeading(column.heading)) return [];
    const { across, shared } = crossCategories(cells, headings);
    const areWords = across.some((category) => parseNumber(category) === null);
    // Units and coders may both be numbered or lettered.
    const areLetters = across.every((category) => /^[A-Z]$/.test(category));
    const isSquare = cells.length === counts.length;
    const isMirror =
      shared > 1 &&
      shared === Math.min(cells.length, counts.length) &&
      (isSquare || (areWords && !areLetters));
    return isMirror ? { column, isCertain: isSquare && areWords } : [];
  })[0];
}

/** A cross table as a list, "Ana, Bo, n": each combination of codes once, with how often it occurred. Returns whether it is one. */
export function proposeFrequencies(draft: Draft): boolean {
  const { reading, columns } = draft;
  const { layout = 'crosstab', coders: listed } = reading.choices;
  const [chosen, another] = columns.filter(({ index }) => reading.uses[index] === 'count');
  const free = undecided(draft);
  const named = free.find(({ heading }) => means(heading, 'frequency'));
  const count =
    chosen ?? named ?? free.slice(-1).find(({ heading }) => !isIdHeading(heading) && !isAside(heading));
  if (layout !== 'crosstab' || isPlainGrid(reading) || another || !count) return false;
  // A slip under a heading of counts is refused by name.
  if (chosen || named ? isWords(count) : !holdsCounts(count)) return false;
  if (!chosen && (isListed(draft, count.heading) || isKeptColumn(reading, count.index))) return false;
  const labels = columns.filter(
    (column) =>
      (column.index < count.index ? column.filled.length > 0 : column !== count && mostlyAnswers(column)) &&
      !isLeftOut(reading.uses[column.index]) &&
      !means(column.heading, 'savedIndex', 'serial'),
  );
  const coders = labels.filter((column) =>
    listed ? isListed(draft, column.heading) : mostlyAnswers(column) && !isIdHeading(column.heading),
  );
  const indexes = coders.map(({ index }) => index);
  if (coders.length < 2 || !tellRowsApart(reading, indexes)) return false;
  const isBare = coders.length === labels.length;
  const isForeign =
    count.answers < count.filled.length && count.filled.some((cell) => Number(cell) > coders.length);
  // Without its heading, only codes that often come back tell it from a third coder's scores.
  const isLikely = named
    ? isBare || (isForeign && varies(count))
    : isBare &&
      !mostlyAnswers(count) &&
      coders.every(({ filled }) => 3 * new Set(filled).size <= 2 * filled.length);
  if (!chosen && (!isLikely || isSumOf(count, labels) || isSumOf(count, labels.slice(1)))) return false;

  reading.layout = 'crosstab';
  for (const { index } of free) reading.uses[index] = 'unused';
  for (const index of indexes) reading.uses[index] = 'coder';
  reading.uses[count.index] = 'count';
  if (listed) heed(reading, 'coders');
  if (!chosen && !(named && isBare && isForeign)) {
    const label = columnLabel(reading, count.index);
    const counting: Answer = [{ column: { count: [label] } }, answers.counts(roleNames.count)];
    const asGrid: Answer = [{ layout: 'wide' }, answers.each('rows', roleNames.unit)];
    doubt(reading, questions.frequencies(count.heading || label), [counting, asGrid], {
      column: count.index,
    });
  }
  return true;
}

/** Whether a grid holds counts and not judgments. Where its headings do not bear that out, a doubt is added. */
export function countedLayout(
  draft: Draft,
  candidates: readonly Column[],
): 'counts' | 'crosstab' | undefined {
  const { reading, kind } = draft;
  const { layout } = reading.choices;
  const columns = candidates.filter((column) => !isTotal(column, candidates));
  // Unless the headings are ratings themselves, a column for each point stands for the points in order.
  const { points = [] } = kind;
  const isByPlace =
    points.length === columns.length && !columns.every(({ heading }) => kind.isAnswer?.(heading));
  if (layout === 'counts' && isByPlace) {
    const digits = columns.map(({ heading }) => /\d+/.exec(heading)?.[0] ?? '');
    const names = points.every((point) => digits.includes(point)) ? digits : points;
    columns.forEach(({ index }, place) => (reading.headings[index] = { name: names[place] ?? '' }));
  }
  if (layout) return layout === 'counts' || (layout === 'crosstab' && !kind.isAnswer) ? layout : undefined;
  const headings = columns.map(({ heading }) => heading);
  const rows = (columns[0]?.cells ?? []).map((_, row) =>
    columns.map(({ cells }) => parseNumber(cells[row] || '0') ?? NaN),
  );
  const areCounts = columns.length > 1 && rows.length > 0 && columns.every(holdsCounts);
  if (
    !areCounts ||
    headings.some(isNumberedPerson) ||
    reading.choices.asData?.includes('*') ||
    reading.choices[`${kind.person}s`]
  )
    return undefined;
  const ask = (guess: 'counts' | 'crosstab'): typeof guess => {
    const downwards: Answer[] = isByPlace ? [[{ layout: guess, reversed: true }, answers.highestFirst]] : [];
    const asGrid: Answer = [{ layout: 'wide' }, answers.each('columns', roleNames[kind.person])];
    doubt(reading, questions[guess], [[{ layout: guess }, answers.layout(guess)], ...downwards, asGrid]);
    return guess;
  };

  const mirror = !kind.isAnswer && mirrorOf(draft, candidates);
  if (mirror) {
    for (const column of columnsWith(reading, kind.subject)) reading.uses[column] = 'descriptive';
    reading.uses[mirror.column.index] = kind.subject;
    return mirror.isCertain ? 'crosstab' : ask('crosstab');
  }
  if (headings.every((heading) => kind.isPoint?.(heading))) return 'counts';
  const distinct = [...new Map(rows.map((counts) => [String(counts), counts])).values()];
  const { value: total, times } = commonest(
    distinct.map((counts) => counts.reduce((sum, count) => sum + count, 0)),
  );
  // A rater may have skipped a few subjects.
  const hasOneSum =
    total > 1 && times > 1 && (times === distinct.length || (times > 4 && times > 0.75 * distinct.length));
  // A few rows of a few people may well have one sum, so each further sign stands for a row or two.
  if (!kind.isAnswer)
    return hasOneSum && rows.length + Number(rows.flat().includes(0)) > 3 ? ask('counts') : undefined;
  const isOffScale = columns.some((column) => column.answers < column.filled.length);
  const namesPoints = isByPlace
    ? headings.every((heading, place) => heading.includes(points[place] ?? '\0')) ||
      headings.some((heading) => kind.isPoint?.(heading))
    : headings.every((heading) => kind.isAnswer?.(heading));
  const isTelling = hasOneSum
    ? (namesPoints && (!isByPlace || rows.length > 2)) || (isByPlace && (isOffScale || rows.length > 4))
    : namesPoints && isOffScale && columns.length === points.length;
  return isTelling ? ask('counts') : undefined;
}
