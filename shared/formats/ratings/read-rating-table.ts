import { ratingTableMessages } from '../../messages/files/survey';
import type { Message } from '../../messages/message';
import { at, refuse } from '../../messages/refusal';
import { groupBy } from '../../study/lookup';
import type { RatingCell, RatingGrid } from '../../study/ratings/grid';
import { pointsOf, scaleText } from '../../study/ratings/scale';
import type { AuthorityAnswers, Scale } from '../../study/records/rating-round';
import { nameKey } from '../../text/names';
import { countedAsMissing, isMissing, messageAmong } from '../table/cells';
import { tally } from '../table/grid';
import { judgmentsOf, refuseRepeatedPerson, type Person, type Subject } from '../table/judgments/judgments';
import { RATINGS, hasRowForEachAnswer } from '../table/judgments/kind';
import { columnsWith, settle } from '../table/reading';
import type { Table } from '../table/table';
import { criterionIn, isExport, means } from '../table/vocabulary';
import { proposeRatings, ratingCells, type RatingReading, type RatingTableOptions } from './propose-ratings';
import { cellReader, labelsIn } from './rating-cells';
import { authorityIn } from './survey-authority';

export type { RatingTableOptions };

export interface ItemName {
  label: string;
  /** The fullest form in the file: with its question, or with its parents as a path. */
  heading: string;
  /** One of Facetwork's own by its key, any other as the file names it. Null where the table does not say. */
  criterion: string | null;
}

export interface Remark {
  /** An index into the experts. */
  expert: number;
  /** The label of the item or the heading of the column that it was written beside. */
  about: string;
  text: string;
}

export interface RatingTable {
  file: string;
  /** Where the experts are. Counts name none, so theirs stand for nobody. */
  layout: 'rows' | 'columns' | 'long' | 'counts';
  /** With the file's own words for its points, where it has them. */
  scale: Scale;
  /** Those who rated something. */
  experts: { name: string; email: string; authority?: AuthorityAnswers }[];
  /** Those who are listed but rated nothing. */
  silent: string[];
  /** Those of `silent` who count as experts all the same. An export's empty row may be anyone who opened the link. */
  blank: string[];
  /** One for each item and criterion, with a cell for each of `experts`. */
  items: (ItemName & { cells: RatingCell[] })[];
  remarks: Remark[];
  notes: Message[];
}

/** The scale with the user's words for its points. */
export function withLabels(scale: Scale, labels: readonly string[] = []): Scale {
  if (labels.length === 0) return scale;
  const points = pointsOf(scale).length;
  return labels.length === points
    ? { ...scale, labels: [...labels] }
    : refuse(ratingTableMessages.labelCount(labels.length, points));
}

/** `unstated` is the criterion that the answers' own words speak of. The `known` keep their names. */
function itemNames(
  subjects: readonly Subject[],
  unstated: string | null,
  known: readonly string[] = [],
): ItemName[] {
  const byLabel = groupBy(subjects, ({ name }) => nameKey(name));
  return subjects.map(({ name, path, variable }, position) => {
    const same = byLabel.get(nameKey(name)) ?? [];
    const rivals = same.filter((other) => other.variable !== variable);
    const named =
      variable === null || means(variable, 'rating') ? unstated : (criterionIn(variable) ?? variable);
    // "Clinical relevance" and "Cultural relevance" are two criteria.
    const isOwn =
      known.includes(variable ?? '') ||
      rivals.some((other) => named === null || criterionIn(other.variable ?? '') === named);
    const criterion = isOwn ? variable : named;
    const isClear = same.every(
      (other) => other.variable !== variable || nameKey(other.path) === nameKey(path),
    );
    return { label: (isClear ? name : path) || `#${position + 1}`, heading: path, criterion };
  });
}

const NOTHING_TO_SAY = /^(none|no|nil|nothing|no comments?|-+|\/|无|没有|暂无)[.。]?$/i;

/** The remarks of those who rated something. */
function remarksIn(reading: RatingReading, people: readonly Person[], raters: readonly Person[]): Remark[] {
  const isLong = hasRowForEachAnswer(reading);
  const [who, item] = [reading.uses.indexOf('expert'), reading.uses.indexOf('item')];
  const columns = columnsWith(reading, 'comment');
  let expert = -1;
  return reading.rows.flatMap(({ number, cells }) => {
    const own = people.find(
      ({ name, row }) =>
        (row?.number === number && (!isLong || who < 0)) || nameKey(name) === nameKey(cells[who] ?? ''),
    );
    expert = own ? raters.indexOf(own) : isLong ? expert : -1;
    return columns
      .map((column) => ({
        expert,
        about: (isLong ? cells[item] : reading.header[column]) ?? '',
        text: cells[column] ?? '',
      }))
      .filter(({ text }) => expert >= 0 && !isMissing(text) && !NOTHING_TO_SAY.test(text));
  });
}

function commonestCell({ rows }: Table): string | undefined {
  const cells = rows.flatMap((row) => row.cells.slice(1).filter(Boolean));
  return [...tally(cells)].sort((a, b) => b[1] - a[1])[0]?.[0];
}

/** Reads ratings in any layout. A value that is neither on the scale nor missing is refused by name. */
export function readRatingTable(table: Table, options: RatingTableOptions): RatingTable {
  const { file } = table;
  const reading = settle((choices) => proposeRatings(table, { ...options, ...choices }), options);
  const { scale, choices } = reading;
  const written = ratingCells(reading);
  const reader = cellReader(written, scale, choices);
  const layout = hasRowForEachAnswer(reading)
    ? 'long'
    : reading.layout === 'counts'
      ? 'counts'
      : reading.direction.value;
  // Experts may be headed 1, 2, 3, but a header with the same rating twice is a row of ratings.
  const headings = table.header.slice(1).filter(Boolean);
  if (
    headings.length > new Set(headings).size &&
    headings.every((heading) => reader.read(heading) !== undefined)
  )
    refuse(ratingTableMessages.noHeader, { file });

  const judgments = judgmentsOf(reading, RATINGS, (earlier, later, { name }, expert, place) =>
    (reader.read(earlier) ?? nameKey(earlier)) === (reader.read(later) ?? nameKey(later))
      ? earlier
      : refuse(ratingTableMessages.ratedTwice(expert, name, earlier, later), place),
  );
  const { people, subjects } = judgments;
  const labels = labelsIn(written, reader, scale);
  const items = itemNames(subjects, criterionIn(labels.join(' ')), options.criteria);
  const missing: string[] = [];
  const message = messageAmong(written.filter((cell) => typeof reader.read(cell) === 'number'));
  const values = subjects.map((subject, index) =>
    people.map(({ name }, expert): RatingCell => {
      const [text = '', label = ''] = [subject.cells[expert], items[index]?.label];
      const value = text === message ? undefined : reader.read(text);
      if (value === undefined)
        refuse(
          scale.kind === 'lawshe'
            ? ratingTableMessages.notLawshe(text, name, label)
            : ratingTableMessages.offScale(text, name, label, scale.low, scale.high),
          judgments.placeOf(subject, expert),
        );
      if (typeof value !== 'number' && layout !== 'counts') missing.push(text);
      return value;
    }),
  );
  if (!values.some((row) => row.some((value) => typeof value === 'number')))
    refuse(ratingTableMessages.noRatings(commonestCell(table)), { file });

  const hasRated = people.map((_, expert) => values.some((row) => row[expert] !== null));
  const raters = people.filter((_, expert) => hasRated[expert]);
  refuseRepeatedPerson(file, raters);
  const silent = people.filter((_, expert) => !hasRated[expert]).map(({ name }) => name);
  const blank = layout === 'rows' && isExport(table) ? [] : silent;
  const isByNumber = written.every((cell) => typeof reader.read(cell) !== 'number' || !/\p{L}/u.test(cell));
  const repeated = [
    ...groupBy(items, ({ label, criterion }) => `${criterion} ${nameKey(label)}`).values(),
  ].flatMap(([, second]) => second?.label ?? []);
  const authority = authorityIn(reading);
  const email = reading.uses.indexOf('email');
  const findings = [
    !options.scale && ratingTableMessages.scaleGuessed(scaleText(scale)),
    choices.reversed
      ? ratingTableMessages.reversed(scale.low, scale.high)
      : isExport(table) && isByNumber && ratingTableMessages.highEnd(scale.low, scale.high),
    layout === 'long' &&
      !reading.uses.includes('expert') &&
      ratingTableMessages.oneExpert(people[0]?.name ?? ''),
    reader.guessedWords.length > 0 && ratingTableMessages.wordsRead(reader.guessedWords),
    silent.length > 0 && ratingTableMessages.silent(silent),
    repeated.length > 0 && ratingTableMessages.repeatedItems(repeated),
    ...countedAsMissing([...tally(missing)]),
    ...authority.notes,
  ];
  const criteria = criteriaOf({ items });
  reading.counted = {
    ...(layout !== 'counts' && { expert: [...raters.map(({ name }) => name), ...blank] }),
    item: [...new Set(items.map(({ label }) => label))],
    ...(criteria.length > 0 && { criterion: criteria }),
  };
  return {
    ...{ file, layout, silent, blank },
    scale: scale.labels.some(Boolean) || !labels.some(Boolean) ? scale : { ...scale, labels },
    experts: raters.map(({ name, row }) => ({
      name,
      email: row?.cells[email] ?? '',
      authority: row && authority.answersIn(row),
    })),
    items: items.map((item, index) => ({
      ...item,
      cells: (values[index] ?? []).filter((_, expert) => hasRated[expert]),
    })),
    remarks: remarksIn(reading, people, raters),
    notes: [...reading.notes, ...findings.flatMap((note) => (note ? [at({ file }, note)] : []))],
  };
}

/** The criteria that a table names, in file order. */
export function criteriaOf({ items }: { items: readonly ItemName[] }): string[] {
  return [...new Set(items.flatMap(({ criterion }) => criterion ?? []))];
}

/** One criterion's ratings: the one asked for, else the table's first. */
export function gridOfTable(table: RatingTable, asked?: string): { grid: RatingGrid; notes: Message[] } {
  const criteria = criteriaOf(table);
  const named = criteria.find((criterion) => nameKey(criterion) === nameKey(asked ?? ''));
  // A heading may shorten the name, as "E1_rel" does.
  const akin = criteria.filter(
    (criterion) =>
      criterion === criterionIn(asked ?? '') ||
      (nameKey(asked ?? '').startsWith(nameKey(criterion)) && /^\p{L}{3,4}$/u.test(criterion)),
  );
  const chosen = asked ? (named ?? (akin.length === 1 ? akin[0] : undefined)) : criteria[0];
  if (asked && criteria.length > 0 && !chosen)
    refuse(ratingTableMessages.criterionAbsent(asked, criteria), table);
  const items = table.items.filter(({ criterion }) => (criterion ?? criteria[0]) === chosen);
  const blanks = table.blank.map(() => null);
  return {
    grid: {
      experts: table.experts.length + blanks.length,
      ...(table.layout === 'counts' && { areCounts: true }),
      items: items.map(({ label, cells }) => ({ id: label, cells: [...cells, ...blanks] })),
    },
    notes: [
      ...(chosen && criteria.length > 1 ? [ratingTableMessages.criterionChosen(chosen, criteria)] : []),
      ...(asked && !chosen ? [ratingTableMessages.criterionUnnamed(asked)] : []),
    ],
  };
}
