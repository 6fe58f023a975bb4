// A first reading of each score file, which the user can correct before the files are joined.
import { answers, questions, roleNames, type Why } from '../../messages/files/reading';
import { isExpertName, isModelName } from '../../study/scorers/settings';
import { nameKey, unusedName } from '../../text/names';
import { stemOf } from '../file';
import { isNoScore, parseRating } from '../table/cells';
import {
  columnLabel,
  columnsLabelled,
  doubt,
  headingKey,
  heed,
  leaveOutIgnored,
  type Answer,
} from '../table/choices';
import { columnsOf, countsRows, isWords, tellRowsApart, type Column } from '../table/judgments/kind';
import { hasSavedIndex } from '../table/judgments/naming';
import { doubtPlaceholders } from '../table/judgments/propose';
import { sortByShape } from '../table/judgments/stray-columns';
import { columnsWith, isKeptColumn, startReading } from '../table/reading';
import type { Reading, Table, TableOptions } from '../table/table';
import { isIdHeading, means } from '../table/vocabulary';

const ROLES = {
  case: { name: roleNames.case },
  score: { name: roleNames.score, isMany: true },
  rater: { name: roleNames.rater },
  facet: { name: roleNames.facet },
  run: { name: roleNames.run },
  text: { name: roleNames.text },
  group: { name: roleNames.group },
  outcome: { name: roleNames.outcome },
};
export type ScoreRole = keyof typeof ROLES;

export const HEADING_KINDS = ['raters', 'facets', 'rater-facet', 'facet-rater'] as const;
export type HeadingKind = (typeof HEADING_KINDS)[number];

export interface ScoreNames {
  /** What the score columns' headings name. */
  headings: HeadingKind;
  /** The file's rater or facet: whichever neither the headings nor a column gives. */
  name: string;
}

export type ScoreSource = Reading<ScoreRole> & ScoreNames;

/** What the user has said about the files, by column heading. */
export interface PlanHints
  extends TableOptions, Partial<Record<'case' | 'text' | 'group' | 'outcome', string>> {
  /** The experts whom the scorers are checked against. */
  references?: readonly string[];
  headings?: HeadingKind;
  /** Those of an audit that the files are added to. */
  facets?: readonly string[];
}

/** A longer cell is the case's text. */
const LONGEST_ID = 60;

/** A score may be written "4 - Good" or "85%". */
export function parseScore(cell: string): number | null {
  return parseRating(cell.replace(/\s*[%％]$/, ''));
}

/** "expert_Tact" as its two names, cut at the first or the last separator of the strongest kind it has. */
export function splitHeading(
  heading: string,
  kind: 'rater-facet' | 'facet-rater',
): { rater: string; facet: string } | undefined {
  const separator = [' - ', ':', '：', '/', '__', '_', '.', ' ', '-'].find((mark) => heading.includes(mark));
  if (!separator) return undefined;
  const cut = kind === 'rater-facet' ? heading.indexOf(separator) : heading.lastIndexOf(separator);
  const [before, after] = [heading.slice(0, cut).trim(), heading.slice(cut + separator.length).trim()];
  if (!before || !after) return undefined;
  return kind === 'rater-facet' ? { rater: before, facet: after } : { rater: after, facet: before };
}

/** Headings name both when they cross an expert and other raters with the same facets. */
function crossedKind(headings: readonly string[]): HeadingKind | undefined {
  return (['rater-facet', 'facet-rater'] as const).find((kind) => {
    const parts = headings.flatMap((heading) => splitHeading(heading, kind) ?? []);
    const [raters, facets] = [
      new Set(parts.map(({ rater }) => rater)),
      new Set(parts.map(({ facet }) => facet)),
    ];
    const isGrid = parts.length === headings.length && raters.size * facets.size === parts.length;
    const areNames = [...facets].every((facet) => /\p{L}{2}/u.test(facet) && !/^run/i.test(facet));
    return isGrid && raters.size > 1 && facets.size > 1 && areNames && [...raters].some(isExpertName);
  });
}

const runsOn = ({ cells }: Column): boolean =>
  cells.every((cell, row) => Number(cell) === Number(cells[0]) + row);

/** Whether a column of another file holds the same cells in other rows. Small numbers may do so as scores or ranks. */
function isReordered({ cells }: Column, { header, rows }: Table): boolean {
  if (cells.length < 3 || cells.every((cell) => Number(cell) <= Math.max(10, cells.length))) return false;
  return header.some((_, column) => {
    const theirs = rows.map((row) => row.cells[column]);
    const held = new Set(theirs);
    return (
      held.size === theirs.length &&
      cells.every((cell) => held.has(cell)) &&
      cells.some((cell, row) => cell !== theirs[row])
    );
  });
}

/** Ids in a column that only counts the rows would join files by their order, so any other ids come first. */
function nameCases(
  reading: Reading<ScoreRole>,
  free: readonly Column[],
  isScores: (column: Column) => boolean,
  others: readonly Table[],
): void {
  const [first] = free;
  const isLong = ({ filled }: Column): boolean => filled.some((cell) => cell.length > LONGEST_ID);
  const headed = free.filter(
    (column) =>
      isIdHeading(column.heading) && !isLong(column) && (column === first || !means(column.heading, 'text')),
  );
  const isSerial = (column: Column): boolean =>
    countsRows(column) &&
    (means(column.heading, 'serial', 'savedIndex', 'item') || !isIdHeading(column.heading));
  const [named] = [...headed.filter((column) => !isSerial(column)), ...headed];
  // The cases come first, unless that column is scores or text and another is headed as ids.
  const isIdLike =
    named && (!isScores(named) || first?.index !== 0 || isSerial(first) || /id$/i.test(named.heading));
  const chosen = isIdLike ? named : reading.uses[0] === 'score' ? undefined : first;
  if (!chosen) return;
  reading.uses[chosen.index] = 'case';
  if (!reading.choices.isJoined) return;
  const unique = free.filter(
    ({ cells, index }) => index !== chosen.index && cells.every(Boolean) && tellRowsApart(reading, [index]),
  );
  const isInner = ({ index }: Column): boolean => index < reading.header.length - 1;
  const rival =
    (runsOn(chosen) &&
      unique.find(
        (column) =>
          (isInner(column) || !isScores(column)) && others.some((other) => isReordered(column, other)),
      )) ||
    (isSerial(chosen) &&
      unique.find((column) => {
        const areCodes = column.cells.every((cell) => /^\d{3,}$/.test(cell)) && isInner(column);
        return (
          areCodes ||
          (isWords(column) && !isScores(column) && !isLong(column) && !means(column.heading, 'comment'))
        );
      }));
  const by = ({ index, heading }: Column): Answer => [
    { column: { case: [columnLabel(reading, index)] } },
    answers.column(heading),
  ];
  if (!rival) return;
  // The user has named real ids in another file, under another heading.
  const isReal = (label: string): boolean =>
    others.some((other) =>
      columnsLabelled(other, label).some((column) => !runsOn(columnsOf(other)[column] as Column)),
    );
  if (reading.choices.column?.case?.some(isReal))
    [reading.uses[chosen.index], reading.uses[rival.index]] = ['bookkeeping', 'case'];
  else
    doubt(reading, questions.serialJoin(chosen.heading), [rival, chosen].map(by), { column: chosen.index });
}

/** The role of each column of one file. `others` are the files that it is joined with. */
export function proposeScores(
  source: Table,
  hints: PlanHints = {},
  others: readonly Table[] = [],
): Reading<ScoreRole> {
  const { layout } = { ...source.choices, ...hints };
  const references = hints.references?.map(nameKey) ?? [];
  const isBySheet = layout
    ? layout === 'sheets'
    : source.sheets?.some((sheet) => references.includes(nameKey(sheet)));
  const reading = startReading((isBySheet && source.stacked) || source, ROLES, hints);
  const { uses } = reading;
  if (source.stacked) reading.layouts = ['wide', 'sheets'];
  if (source.stacked && isBySheet && heed(reading, 'layout')) [reading.layout, uses[0]] = ['sheets', 'rater'];
  const columns = columnsOf(
    reading,
    (cell) => cell.length < 40 && (parseScore(cell) !== null || /^[\d.]+ ?\/ ?\d+$/.test(cell)),
  );
  // A few stray words do not stop a column from being scores: they are refused by name later.
  const isScores = ({ answers: scores, filled }: Column): boolean =>
    3 * scores >= filled.filter((cell) => !isNoScore(cell)).length;
  const free = (): Column[] => columns.filter(({ index }) => !uses[index]);
  const assign = (role: ScoreRole, column: number | undefined): void => {
    if (column !== undefined && !uses[column] && (role === 'score' || !uses.includes(role)))
      uses[column] = role;
  };
  for (const role of ['case', 'text', 'group', 'outcome'] as const)
    assign(role, columnsLabelled(reading, hints[role] ?? '')[0]);
  for (const name of [...references, ...(hints.experts ?? [])])
    assign('score', columnsLabelled(reading, name)[0]);
  if (hasSavedIndex(columns)) uses[0] ??= 'bookkeeping';

  // Numbers under "model" or "criterion" are scores, unless cases take several rows that they tell apart.
  const casesRepeat = !tellRowsApart(reading, [
    uses.includes('case')
      ? uses.indexOf('case')
      : (free().find(({ heading }) => means(heading, 'unit'))?.index ?? free()[0]?.index ?? 0),
  ]);
  const isValued = reading.header.some((heading) => means(heading, 'rating'));
  const holdsReference = ({ filled }: Column): boolean =>
    filled.some((cell) => references.includes(nameKey(cell)));
  if (casesRepeat) assign('rater', free().find(holdsReference)?.index);
  for (const role of ['rater', 'facet', 'run', 'group', 'outcome'] as const) {
    const mayBeNumbers =
      role === 'group' || role === 'outcome' || (casesRepeat && (isValued || role !== 'rater'));
    const headed = free().filter(({ heading }) => means(heading, role, role === 'rater' ? 'model' : role));
    assign(role, headed.find((column) => mayBeNumbers || !isScores(column))?.index);
  }
  if (!uses.includes('case')) nameCases(reading, free(), isScores, others);
  const words = free().filter((column) => !isScores(column));
  // Under any heading, a few names that tell apart one rater's rows for a case are the facets.
  const keys = columnsWith(reading, 'case', 'rater', 'run');
  const isFacet = ({ index, filled }: Column): boolean =>
    2 * new Set(filled).size <= filled.length && tellRowsApart(reading, [...keys, index]);
  if (uses.includes('rater') && !tellRowsApart(reading, keys)) assign('facet', words.find(isFacet)?.index);
  assign('text', words.find(({ heading }) => means(heading, 'text', 'comment'))?.index);
  assign('text', words.find(({ filled }) => filled.some((cell) => cell.length > LONGEST_ID))?.index);

  const chosen = columnsWith(reading, 'score');
  if (hints.experts) heed(reading, 'experts');
  const reasonAgainst = (column: Column): Why | undefined => {
    const { heading, index } = column;
    if (hints.experts && chosen.length > references.length) return 'ignored';
    if (isScores(column) && isKeptColumn(reading, index)) return undefined;
    if (reading.hiddenColumns.includes(index)) return 'hidden';
    if (!isScores(column)) return 'descriptive';
    const isId =
      isIdHeading(heading) ||
      /^unnamed/i.test(heading) ||
      (column.cells.length > 2 && runsOn(column) && index < uses.indexOf('case'));
    if (isId || means(heading, 'comment', 'platform') || (means(heading, 'text') && isWords(column)))
      return 'bookkeeping';
    return means(heading, 'background') ? 'background' : undefined;
  };
  for (const column of free()) uses[column.index] = reasonAgainst(column) ?? 'score';
  const scored = columns.filter(({ index }) => uses[index] === 'score');
  sortByShape({ reading, columns: scored, arePeople: true, hasScale: true, areScorers: true }, chosen);
  leaveOutIgnored(reading, columnsWith(reading, 'case', 'rater', 'facet', 'run', 'group'));
  doubtPlaceholders(reading, columnsWith(reading, 'score'));
  return {
    ...reading,
    layout: reading.layout === 'wide' && uses.includes('rater') && !source.stacked ? 'long' : reading.layout,
  };
}

/** The files' names without the words they all end in: "gpt_ratings" and "expert1_ratings" are gpt and expert1. */
function shortNames(tables: readonly Table[]): string[] {
  let stems = tables.map(({ file }) => stemOf(file));
  const endingOf = (stem: string): string | undefined => /(?<=.)[\s_-]+[^\s_-]+$/.exec(stem)?.[0];
  for (
    let ending;
    stems.length > 1 &&
    (ending = endingOf(stems[0] ?? '')) &&
    stems.every((stem) => endingOf(stem) === ending);
  )
    stems = stems.map((stem) => stem.slice(0, stem.length - (endingOf(stem) ?? '').length));
  return stems.reduce<string[]>((names, stem) => [...names, unusedName(stem, names)], []);
}

/** What each file's headings name, which shows only beside the other files. */
export function nameScores(readings: readonly Reading<ScoreRole>[], hints: PlanHints = {}): ScoreSource[] {
  const names = shortNames(readings);
  const files = readings.map((table) => ({
    table,
    uses: table.uses,
    scored: columnsWith(table, 'score').map((column) => table.header[column] ?? ''),
  }));
  const expertKeys = new Set(hints.references?.map(headingKey));
  const isNamedExpert = (heading: string): boolean => expertKeys.has(headingKey(heading));
  const isRater = (heading: string): boolean =>
    isNamedExpert(heading) || isExpertName(heading) || isModelName(heading);

  return files.map(({ table, uses, scored }, index) => {
    const elsewhere = new Set(
      files.flatMap((other, position) => (position === index ? [] : other.scored.map(headingKey))),
    );
    for (const facet of hints.facets ?? []) elsewhere.add(headingKey(facet));
    const isShared = scored.some((heading) => elsewhere.has(headingKey(heading)));
    const isOneRater = uses.includes('rater') || (isShared && !scored.some(isRater));
    const crossed = scored.some(isNamedExpert) ? undefined : crossedKind(scored);
    const headings = hints.headings ?? crossed ?? (isOneRater ? 'facets' : 'raters');
    // Files that bring different raters score the same thing.
    const name = headings === 'raters' && !isShared ? (hints.facets?.[0] ?? 'score') : (names[index] ?? '');
    return { ...table, headings, name };
  });
}
