// Which of a grid's columns are no coder, expert or item.
import { readingMessages, shapeNames, type Why } from '../../../messages/files/reading';
import { at } from '../../../messages/refusal';
import { isModelName } from '../../../study/scorers/settings';
import { parseNumber } from '../cells';
import { isPlainLabel } from '../choices';
import { doubtColumn, isKeptColumn } from '../reading';
import { namePattern, runsInBlocks, shapesOf, staysLow, type Shape } from '../shapes';
import type { Reading } from '../table';
import { mayBeAName, verdictOn } from '../verdict';
import { hasBackgroundNoun, hints, isAside, means, splitStem } from '../vocabulary';
import {
  countsRows,
  holdsMeasurements,
  holdsProse,
  holdsScores,
  isFlanked,
  isWords,
  mostlyAnswers,
  onlyAnswers,
  valueKey,
  varies,
  type Column,
} from './kind';

/** The columns that are still undecided, and what they would be. */
export interface Candidates {
  reading: Reading;
  columns: readonly Column[];
  arePeople: boolean;
  /** Whether an answer can be told from anything else by itself. */
  hasScale: boolean;
  /** Experts and scorers, whose names and scales need have nothing in common. */
  areScorers?: boolean;
}

/** An answer that lists more coders or experts than this is too long to read. */
const MOST_LISTED = 6;

/** "3 facets overlap" reads as a 3, but unlike a scale's label it is found in no other column. */
export function isFreeText(column: Column, columns: readonly Column[]): boolean {
  const { heading, filled } = column;
  if (means(heading, 'comment')) return !onlyAnswers(column) || isWords(column);
  if (!hints(heading, 'comment')) return false;
  const shared = new Set(
    columns.flatMap((other) => (other !== column && mostlyAnswers(other) ? other.filled : [])),
  );
  return filled.filter((cell) => parseNumber(cell) === null && !shared.has(cell)).length * 2 > filled.length;
}

/** A panel may well rate "Progress" or "Serial number": such a column holds answers, and stands among others that do. */
function asideAmongItems(
  column: Column,
  plain: readonly Column[],
  { reading }: Candidates,
): Why | 'doubt' | undefined {
  const { heading, filled, index } = column;
  const why = means(heading, 'background', 'trait') ? 'background' : 'bookkeeping';
  if (!mostlyAnswers(column)) return why;
  if (filled.some((cell) => parseNumber(cell) === null && plain.some((other) => other.filled.includes(cell))))
    return undefined;
  if (isFlanked(column, plain)) return means(heading, 'background') ? 'doubt' : undefined;
  // Groups are numbered from 0 or 1, so "Age" rated 3 and 4 may well be an item.
  const isRatedHigh = onlyAnswers(column) && varies(column) && filled.every((cell) => Number(cell) > 1);
  if (means(heading, 'background') && isRatedHigh && !/[?？您你]|\byour?\b|years|年限|熟悉/i.test(heading))
    return 'doubt';
  const isBeside =
    why === 'bookkeeping' &&
    [index - 1, index + 1].some((other) => means(reading.header[other] ?? '', 'bookkeeping'));
  const isFlag = !varies(column) || filled.every((cell) => ['0', '1', '2'].includes(cell));
  const isBeforePlatform = reading.header
    .slice(index + 1, plain[0]?.index)
    .some((later) => means(later, 'platform'));
  const isOutsideGrid = plain.some((other) => splitStem(other.heading)?.asks);
  if (!means(heading, 'bookkeeping', 'trait') || isBeside || isFlag || isBeforePlatform || isOutsideGrid)
    return why;
  return why === 'background' ? 'doubt' : undefined;
}

/** Groups are numbered from 0 or 1, and do not reach the top of the scale. */
function holdsGroups({ filled }: Column, items: readonly Column[]): boolean {
  const top = Math.max(...filled.map(Number));
  return (
    filled.includes('1') && top < 4 && items.some((item) => item.filled.some((cell) => Number(cell) > top))
  );
}

/** "No" may be someone's initials, "Ward" someone's name, and a coder may be headed "Expert", or "Score" beside "Model". */
function asideAmongPeople(column: Column): Why | 'doubt' | undefined {
  const { heading, index } = column;
  if (mayBeAName(heading) && index > 1 && onlyAnswers(column) && varies(column)) return undefined;
  const mayBeSource = means(heading, 'trait') || (means(heading, 'background') && isWords(column));
  if (mayBeSource && mostlyAnswers(column)) return 'doubt';
  const mayBePerson = means(heading, 'rater', 'respondent', 'code');
  if (mayBePerson && (mostlyAnswers(column) || (!means(heading, 'respondent') && holdsScores(column))))
    return undefined;
  return means(heading, 'background', 'trait') ? 'background' : 'bookkeeping';
}

/** A stray value must be refused by name, so a column that is off the scale stays if anything says that it was rated. */
function offScale(
  column: Column,
  plain: readonly Column[],
  { arePeople, reading }: Candidates,
): Why | undefined {
  const { heading, filled, answers } = column;
  const isLoneSlip = filled.length === 1 && !isWords(column);
  if (!arePeople) {
    const stem = splitStem(heading);
    const isInGrid = stem?.asks && plain.some((other) => splitStem(other.heading)?.stem === stem.stem);
    const isExport = reading.header.some((other) => means(other, 'platform', 'serial', 'email'));
    return isInGrid || (isLoneSlip && !isExport) ? undefined : 'offScale';
  }
  if (isLoneSlip || (isFlanked(column, plain) && !hints(heading, 'comment'))) return undefined;
  // Descriptions differ from row to row; ratings in words repeat.
  if (isWords(column))
    return answers > 0 && filled.length >= 2 * new Set(filled).size ? undefined : 'descriptive';
  return answers > 0 && filled.every((cell) => Number.isInteger(parseNumber(cell))) ? undefined : 'offScale';
}

/** Leaves out the columns that their headings or their content give away, and gives the others `role`. */
export function sortByName(candidates: Candidates, role: string): Column[] {
  const { reading, columns, arePeople, hasScale } = candidates;
  const { fits } = namePattern(columns.map(({ heading }) => heading));
  const plain = columns.filter(
    (column) => mostlyAnswers(column) && !countsRows(column) && !isAside(column.heading),
  );
  const unsure: string[] = [];

  function reasonAgainst(column: Column): Why | 'doubt' | undefined {
    const { heading, filled, index } = column;
    if (reading.hiddenColumns.includes(index)) return 'hidden';
    if (hints(heading, 'pageRecord') || (index === 0 && !heading)) return 'bookkeeping';
    if (isFreeText(column, columns)) return 'prose';
    if (arePeople && fits(heading)) return undefined;
    if (means(heading, 'statistic')) return 'summary';
    if (arePeople && means(heading, 'description') && (hasScale || !mostlyAnswers(column)))
      return 'descriptive';
    if (!hasScale && (holdsProse(column) || (means(heading, 'text') && !mostlyAnswers(column))))
      return 'prose';
    // Students may score as well as be scored, and a segment may be known by its time.
    const leads = arePeople && column === columns[0] && columns.length > 2;
    if (leads && means(heading, 'unit') && holdsMeasurements(column)) return 'doubt';
    if (isAside(heading)) {
      const why = arePeople ? asideAmongPeople(column) : asideAmongItems(column, plain, candidates);
      if (!why && !arePeople) unsure.push(heading);
      if (why || !arePeople) return why;
    }
    if (!arePeople && means(heading, 'expertise') && mostlyAnswers(column)) return 'doubt';
    if (!arePeople && hasBackgroundNoun(heading) && holdsGroups(column, plain)) return 'doubt';
    if (filled.length === 0)
      return arePeople && !means(heading, 'summary', 'decision') ? undefined : 'unanswered';
    if (!hasScale || mostlyAnswers(column)) return undefined;
    return means(heading, 'summary') ? 'summary' : offScale(column, plain, candidates);
  }

  const kept = columns.filter((column) => {
    const why = isKeptColumn(reading, column.index) ? undefined : reasonAgainst(column);
    const isOut = why && why !== 'doubt';
    reading.uses[column.index] = !isOut
      ? role
      : why === 'prose' && !arePeople && reading.roles.comment
        ? 'comment'
        : why;
    if (why === 'doubt') doubtColumn(reading, column.index, shapeNames.background);
    return !isOut;
  });
  // Beside a grid of items, a question of its own may be about the expert and only happen to fit the scale.
  const outside = kept.filter(({ heading }) => !splitStem(heading)?.asks).map(({ heading }) => heading);
  if (!arePeople && 2 * outside.length < kept.length) unsure.push(...outside);
  if (unsure.length > 0)
    reading.notes.push(at({ file: reading.file }, readingMessages.keptAsItems([...new Set(unsure)])));
  return kept;
}

/** The others share their values, and this column has values of its own. */
function isForeign(column: Column, peers: readonly Column[]): boolean {
  const shareIn = ({ filled }: Column, others: readonly Column[]): number => {
    const values = new Set([...new Set(others.flatMap((other) => other.filled))].map(valueKey));
    return filled.filter((cell) => values.has(valueKey(cell))).length / filled.length;
  };
  const [first, ...rest] = peers;
  const isScale = new Set(peers.flatMap(({ filled }) => filled)).size <= column.filled.length;
  return (
    !!first &&
    isScale &&
    shareIn(first, rest) > 0.5 &&
    shareIn(column, peers) < (isWords(column) ? 0.1 : 0.25)
  );
}

/** What a column is to its peers. Codes that nobody else uses tell on their own; a rating may just be rare. */
function shapesBeside(
  column: Column,
  peers: readonly Column[],
  { arePeople, hasScale, areScorers }: Candidates,
): Shape[] {
  const shapes = shapesOf(
    column.cells.map((cell, row) => ({ cell, others: peers.flatMap((peer) => peer.cells[row] || []) })),
  );
  if (areScorers) return shapes;
  const others = peers.flatMap(({ filled }) => filled);
  if (arePeople && hasScale && peers.every(varies) && staysLow(column.filled, others))
    return [{ kind: 'blocks', isTelling: true }, ...shapes];
  if (!isForeign(column, peers)) return shapes;
  const [{ kind = 'foreign', isTelling = false } = {}] = shapes;
  return [{ kind, isTelling: isTelling || !hasScale }, ...shapes];
}

/** Leaves out or doubts the columns that are worked out from the others, or that group the rows. `chosen` are beyond doubt. */
export function sortByShape(candidates: Candidates, chosen: readonly number[] = []): void {
  const { reading, columns, arePeople, hasScale, areScorers } = candidates;
  const names = columns.map(({ heading }) => heading);
  const pattern = namePattern(names);
  const breaks = (heading: string): boolean =>
    !areScorers && pattern.breaks(heading) && !isModelName(heading) && !means(heading, 'rater');
  const isNamed = (heading: string): boolean =>
    means(heading, 'summary') || (arePeople && means(heading, 'decision'));
  const isHinted = (heading: string): boolean => isNamed(heading) || hints(heading, 'derived');
  const plain = columns.filter(
    ({ heading }) => pattern.fits(heading) || !(isHinted(heading) || breaks(heading)),
  );
  // People add their own columns at either end.
  const suspects = columns
    .filter(
      (column) =>
        !plain.includes(column) ||
        column === columns.at(-1) ||
        (column === columns[0] && runsInBlocks(column.cells)) ||
        (!hasScale && !mostlyAnswers(column)),
    )
    .filter(
      ({ heading, filled, index }) =>
        !pattern.fits(heading) &&
        filled.length > 0 &&
        !chosen.includes(index) &&
        !isKeptColumn(reading, index),
    );
  const canList =
    arePeople &&
    !areScorers &&
    suspects.length === 1 &&
    names.length <= MOST_LISTED &&
    names.every(isPlainLabel);
  const listing = canList
    ? { [reading.direction?.setting === 'codersIn' ? 'coders' : 'experts']: names }
    : undefined;

  for (const column of suspects) {
    const { heading, index, cells } = column;
    const peers = plain.filter((other) => other !== column);
    // One coder may be compared with the consensus.
    if (peers.length < 2) continue;
    const shapes = shapesBeside(column, peers, candidates);
    // A scorer may be called anything, and one called "gold" may well side with the majority.
    const people = arePeople && !areScorers ? peers.map((peer) => peer.heading) : undefined;
    let verdict =
      people && isNamed(heading) && !mayBeAName(heading)
        ? 'out'
        : verdictOn({ name: heading, shapes, breaks: breaks(heading), people });
    if (!verdict && breaks(heading)) {
      const isOddOneOut = peers.length > 2 && 2 * (columns.length - plain.length) <= plain.length + 1;
      // After numbered coders, one with a name who uses the same codes is one more coder.
      const isPlacedOddly = hasScale || isHinted(heading) || index < (peers[0]?.index ?? 0);
      verdict = runsInBlocks(cells) ? 'blocks' : isOddOneOut && isPlacedOddly ? 'name' : undefined;
    }
    const isDecision =
      means(heading, 'decision') ||
      (!hasScale && shapes.some(({ kind }) => kind === 'mode' || kind === 'agreement'));
    if (verdict === 'out') reading.uses[index] = isDecision ? 'decision' : 'summary';
    else if (verdict) doubtColumn(reading, index, shapeNames[verdict], listing);
  }
}
