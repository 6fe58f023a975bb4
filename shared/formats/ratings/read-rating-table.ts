import type { Message } from '../../messages/message';
import { criterionName } from '../../messages/ratings/rating-terms';
import { at, refuse } from '../../messages/refusal';
import { ratingTableMessages } from '../../messages/files/survey';
import { tableMessages } from '../../messages/files/tables';
import { groupBy } from '../../study/lookup';
import type { RatingCell, RatingGrid } from '../../study/ratings/grid';
import { pointScale, pointsOf, scaleText } from '../../study/ratings/scale';
import type { Criterion, Scale } from '../../study/records/rating-round';
import { nameKey } from '../../text/names';
import { parseNumber } from '../table/cells';
import { isCheckedTotal } from '../table/footers';
import { joinHeaderRows, refuseRepeatedPerson } from '../table/survey';
import { headingKind } from '../table/survey-headings';
import type { Table, TableOptions } from '../table/table';
import { expertsInColumns } from './experts-in-columns';
import { expertsInRows } from './experts-in-rows';
import { layoutOf, type Arranged, type ExpertsIn, type ItemName, type Layout, type Remark } from './layout';
import { longRows } from './long-rows';
import { cellReader, guessScale, type CellReader } from './rating-cells';

export interface RatingTableOptions extends TableOptions {
  /** Guessed, with a note, where it is left out. */
  scale?: Scale;
  expertsIn?: ExpertsIn;
}

export interface RatingTable {
  file: string;
  layout: Layout;
  scale: Scale;
  /** Those who rated something. */
  experts: Omit<Arranged['experts'][number], 'row'>[];
  /** Those who are listed but rated nothing. */
  silent: string[];
  /** Those of `silent` who count as experts all the same. An export's empty row may be anyone who opened the link. */
  blank: string[];
  /** One for each item and criterion, with a cell for each of `experts`. */
  items: (ItemName & { cells: RatingCell[] })[];
  remarks: Remark[];
  notes: Message[];
}

const ARRANGERS = { columns: expertsInColumns, rows: expertsInRows, long: longRows };
const WENJUANXING_SKIPS = ['-2', '-3'];

const cellsOf = (table: Table): string[] => table.rows.flatMap(({ cells }) => cells);

/** The scale with the user's words for its points. */
export function withLabels(scale: Scale, labels: readonly string[] = []): Scale {
  if (labels.length === 0) return scale;
  const points = pointsOf(scale).length;
  return labels.length === points
    ? { ...scale, labels: [...labels] }
    : refuse(ratingTableMessages.labelCount(labels.length, points));
}

/** Rows such as "Mean" or "S-CVI/Ave": those at the foot, and those elsewhere that hold something other than ratings. */
function withoutSummaryRows(table: Table, { read }: CellReader): Table {
  const kinds = table.header.map(headingKind);
  const nameOf = (cells: readonly string[]): string => cells.find(Boolean) ?? '';
  const isNamedSummary = ({ cells }: Table['rows'][number]): boolean =>
    // Initials such as "SD" or "N" may be an expert's.
    headingKind(nameOf(cells)) === 'summary' &&
    (nameOf(cells).length > 2 || /\P{ASCII}/u.test(nameOf(cells)) || hasOther(cells));
  const hasOther = (cells: readonly string[]): boolean =>
    cells.some((cell, column) => !kinds[column] && parseNumber(cell) !== null && read(cell) === undefined);
  const foot = table.rows.findLastIndex((row) => !isNamedSummary(row));
  // The table reader has already found that a last row called "Total" is no total.
  const isItem = ({ cells }: Table['rows'][number]): boolean =>
    foot === table.rows.length - 2 && isCheckedTotal(nameOf(cells));
  const summaries = new Set(
    table.rows.filter(
      (row, index) => isNamedSummary(row) && ((index > foot && !isItem(row)) || hasOther(row.cells)),
    ),
  );
  if (summaries.size === 0) return table;
  const note = at(table, ratingTableMessages.summaryRows([...summaries].map(({ cells }) => nameOf(cells))));
  return { ...table, rows: table.rows.filter((row) => !summaries.has(row)), notes: [...table.notes, note] };
}

function arrange(
  source: Table,
  scale: Scale,
  options: RatingTableOptions,
): Arranged & { layout: Layout; reader: CellReader } {
  const usesSkipCodes =
    scale.low >= 0 &&
    source.header.includes('提交答卷时间') &&
    cellsOf(source).some((cell) => WENJUANXING_SKIPS.includes(cell));
  const reading = usesSkipCodes ? { missing: [...(options.missing ?? []), ...WENJUANXING_SKIPS] } : options;
  const reader = cellReader(cellsOf(source), scale, reading);
  const { isAnswer } = reader;
  const table = withoutSummaryRows(joinHeaderRows(source, isAnswer), reader);

  // Experts may be headed 1, 2, 3, but a header with the same rating twice is a row of ratings.
  const headings = table.header.slice(1).filter(Boolean);
  if (
    headings.length > new Set(headings).size &&
    headings.every((heading) => reader.read(heading) !== undefined)
  )
    refuse(ratingTableMessages.noHeader, table);
  const { layout, guess } = layoutOf(table, options.expertsIn);
  const arranged = ARRANGERS[layout](table, isAnswer, reading);
  const guesses = [guess ?? [], usesSkipCodes ? ratingTableMessages.skipCodes : []].flat();
  return {
    ...arranged,
    layout,
    reader,
    notes: [...table.notes, ...guesses.map((note) => at(table, note)), ...arranged.notes],
  };
}

/** Serial numbers and durations must not stretch the guess, so it is made from the rating columns alone. */
function guessedScale(table: Table, options: RatingTableOptions): Scale {
  const words = guessScale(
    cellsOf(table).filter((cell) => !/\d/.test(cell)),
    options,
  );
  const found = [pointScale(0, 10), words].map((scale) =>
    arrange(table, scale, options).items.flatMap(({ cells }) => cells.map((cell) => cell?.text ?? '')),
  );
  return guessScale(found.flat(), options);
}

function commonestCell(table: Table): string | undefined {
  const groups = [
    ...groupBy(
      table.rows.flatMap(({ cells }) => cells.slice(1).filter(Boolean)),
      (cell) => cell,
    ).values(),
  ];
  return groups.sort((a, b) => b.length - a.length)[0]?.[0];
}

/** Reads ratings in any layout. A value that is neither on the scale nor missing is refused by name. */
export function readRatingTable(table: Table, options: RatingTableOptions): RatingTable {
  const { file } = table;
  const scale = options.scale ?? guessedScale(table, options);
  const { experts, items, remarks, notes, layout, reader } = arrange(table, scale, options);

  const missing = new Map<string, number>();
  const values = items.map(({ label, cells }) =>
    experts.map(({ name }, expert): RatingCell => {
      const { text = '', row, column } = cells[expert] ?? {};
      const value = reader.read(text);
      if (value === undefined) {
        const cause =
          scale.kind === 'lawshe'
            ? ratingTableMessages.notLawshe(text, name, label)
            : ratingTableMessages.offScale(text, name, label, scale.low, scale.high);
        refuse(cause, { file, row, column });
      }
      if (typeof value !== 'number') missing.set(text, (missing.get(text) ?? 0) + 1);
      return value;
    }),
  );
  if (!values.some((row) => row.some((value) => typeof value === 'number')))
    refuse(ratingTableMessages.noRatings(commonestCell(table)), { file });

  const hasRated = experts.map((_, expert) => values.some((row) => row[expert] !== null));
  const raters = experts.filter((_, expert) => hasRated[expert]);
  refuseRepeatedPerson(file, raters);
  const silent = experts.filter((_, expert) => !hasRated[expert]).map(({ name }) => name);
  const repeated = [
    ...groupBy(items, ({ label, criterion }) => `${criterion} ${nameKey(label)}`).values(),
  ].flatMap(([, second]) => second?.label ?? []);
  const findings = [
    !options.scale && ratingTableMessages.scaleGuessed(scaleText(scale)),
    reader.guessedWords.length > 0 && ratingTableMessages.wordsRead(reader.guessedWords),
    silent.length > 0 && ratingTableMessages.silent(silent),
    repeated.length > 0 && ratingTableMessages.repeatedItems(repeated),
    missing.size > 0 &&
      tableMessages.missingCells(
        [...missing.values()].reduce((a, b) => a + b),
        [...missing],
      ),
  ];
  return {
    file,
    layout,
    scale,
    experts: raters.map(({ name, email, authority }) => ({ name, email, authority })),
    silent,
    blank:
      layout === 'rows' && table.header.some((heading) => headingKind(heading) === 'platform') ? [] : silent,
    items: items.map((item, index) => ({
      ...item,
      cells: (values[index] ?? []).filter((_, expert) => hasRated[expert]),
    })),
    remarks: remarks
      .filter(({ expert }) => hasRated[expert])
      .map((remark) => ({
        ...remark,
        expert: raters.indexOf(experts[remark.expert] as Arranged['experts'][number]),
      })),
    notes: [...notes, ...findings.flatMap((note) => (note ? [at({ file }, note)] : []))],
  };
}

/** The criteria that a table names, in file order. */
export function criteriaOf({ items }: RatingTable): Criterion[] {
  return [...new Set(items.flatMap(({ criterion }) => criterion ?? []))];
}

/** One criterion's ratings: the one asked for, else the table's first. */
export function gridOfTable(table: RatingTable, asked?: Criterion): { grid: RatingGrid; notes: Message[] } {
  const criteria = criteriaOf(table);
  if (asked && criteria.length > 0 && !criteria.includes(asked))
    refuse(ratingTableMessages.criterionAbsent(criterionName[asked]), table);
  const chosen = asked ?? criteria[0];
  const items = table.items.filter(({ criterion }) => (criterion ?? criteria[0] ?? chosen) === chosen);
  const blanks = table.blank.map(() => null);
  return {
    grid: {
      experts: table.experts.length + blanks.length,
      items: items.map(({ label, cells }) => ({ id: label, cells: [...cells, ...blanks] })),
    },
    notes: chosen && criteria.length > 1 ? [ratingTableMessages.criterionChosen(criterionName[chosen])] : [],
  };
}
