// Several criteria or variables, one above another.
import { answers, questions, roleNames } from '../../../messages/files/reading';
import { groupBy } from '../../../study/lookup';
import { nameKey } from '../../../text/names';
import { columnLabel, doubt, heed, leaveOutRows, leavingOut, rowName, type Answer } from '../choices';
import { combinationsIn, tally } from '../grid';
import { columnsWith, isLeftOut } from '../reading';
import { runsInBlocks } from '../shapes';
import type { TableRow } from '../table';
import { criterionIn, isAside, isCriterion, isExport, isIdHeading, means } from '../vocabulary';
import {
  holdsProse,
  isPlainGrid,
  isWords,
  mostlyAnswers,
  tellRowsApart,
  undecided,
  varies,
  type Column,
  type Draft,
} from './kind';
import { headedSubjects } from './naming';

/** A column that names the variable of each row, by its heading or its cells. One that only names the subjects, or groups the items, does not. */
export function nameVariables(draft: Draft): void {
  const { reading, kind, criterion: asked = '' } = draft;
  if (reading.uses.includes(kind.variable)) return;
  const isNamed = (column: Column): boolean => {
    const values = [...new Set(column.filled)];
    const known = values.filter((value) => isCriterion(value) || nameKey(value) === nameKey(asked));
    const repeats = values.length < column.filled.length || column.cells.includes('');
    const isHeaded = means(column.heading, 'criterion');
    const isKnown =
      !!kind.isAnswer &&
      repeats &&
      2 * known.length >= values.length &&
      !isExport(reading) &&
      !means(column.heading, 'item', 'comment') &&
      (runsInBlocks(column.filled) || known.length > 1);
    if (mostlyAnswers(column) || !isWords(column) || !(isHeaded || isKnown)) return false;
    const isLabel = (other: Column): boolean =>
      !mostlyAnswers(other) && !means(other.heading, 'comment', 'description', 'summary', 'statistic');
    const labels =
      [headedSubjects(draft), undecided(draft).filter(isLabel)]
        .map((columns) => columns.filter((other) => other !== column))
        .find(({ length }) => length > 0) ?? [];
    // An item may be written once for all of its criteria.
    const comesBack = ({ index, cells }: Column): boolean =>
      cells.some((cell, row) => !cell && column.cells[row]) ||
      combinationsIn(reading, [index, column.index]) > combinationsIn(reading, [index]);
    if (!kind.isAnswer || labels.length === 0) return repeats;
    return values.length === 1 || (isHeaded && known.length === values.length) || labels.some(comesBack);
  };
  const column = undecided(draft).find(isNamed);
  if (column) reading.uses[column.index] = kind.variable;
}

/** A column with more values than this is no list of rounds or criteria. */
const MOST_BLOCKS = 8;
const NEARLY_ALL = 0.8;

function askAboutBlocks({ reading, kind }: Draft, { index, heading }: Column, otherwise: Answer): void {
  const label = columnLabel(reading, index);
  const parted: Answer = [{ column: { [kind.variable]: [label] } }, answers.blocks(roleNames[kind.variable])];
  doubt(reading, questions.blockColumn(heading || label), [parted, otherwise], { column: index });
}

/** Whether no code is given in two of the groups that a column makes, as with variables and unlike transcripts. */
function partsTheCodes({ heading, cells }: Column, values: readonly Column[]): boolean {
  const groups = [...groupBy(cells.keys(), (row) => cells[row]).values()];
  const codes = groups.flatMap((rows) => [
    ...new Set(rows.flatMap((row) => values.flatMap((column) => column.cells[row] || []))),
  ]);
  return (
    !isIdHeading(heading) &&
    groups.length <= MOST_BLOCKS &&
    groups.every(({ length }) => length > 2) &&
    values.every(isWords) &&
    new Set(codes).size === codes.length
  );
}

/** Where the labels of the rows come back, finds what parts the table into blocks. */
export function findBlocks(draft: Draft, role: string, values: readonly Column[]): void {
  const { reading, kind, columns } = draft;
  if (reading.uses.includes(kind.variable)) return;
  const naming = columnsWith(reading, role);
  const isStated = reading.choices.layout === 'blocks' && heed(reading, 'layout');
  const variable = roleNames[kind.variable];
  const asOne: Answer = [{ layout: 'wide' }, answers.each('rows', reading.roles[role]?.name ?? variable)];
  const isPlain = isPlainGrid(reading);
  if (!isStated && naming.length > 0 && tellRowsApart(reading, naming)) {
    const labels = naming.length > 1 ? columns.filter(({ index }) => naming.includes(index)) : [];
    // Units that come back under each of several themes were coded once for each.
    const isTheme = (column: Column): boolean =>
      means(column.heading, 'code', 'facet') &&
      isWords(column) &&
      !tellRowsApart(
        reading,
        naming.filter((index) => index !== column.index),
      );
    const parting = labels.find(
      (column, place) => (place === 0 && partsTheCodes(column, values)) || isTheme(column),
    );
    if (!isPlain && parting) askAboutBlocks(draft, parting, asOne);
    return;
  }
  const isHeading = ({ cells }: TableRow): boolean =>
    values.every(({ index, heading }) => !cells[index] || cells[index] === heading);
  const headings = reading.rows.filter(isHeading);
  const body = reading.rows.filter((row) => !isHeading(row));
  const labels = [
    ...groupBy(body, ({ cells }) => naming.map((index) => nameKey(cells[index] ?? '')).join()).values(),
  ];
  const isRepeated = naming.length > 0 && labels.length > 1 && labels.every(({ length }) => length > 1);
  if (isRepeated && headings.length > 0 && headings.length <= (labels[0]?.length ?? 0)) {
    const title = reading.rowsLeftOut.findLast(({ why }) => why === 'title');
    const first = [reading.header[naming[0] ?? 0] ?? '', title ? rowName(title) : ''];
    reading.sections = [
      [0, first.find(criterionIn) ?? first.findLast(Boolean) ?? ''],
      ...headings.map((row): [number, string] => [row.number, rowName(row)]),
    ];
    reading.layout = 'blocks';
    return leaveOutRows(reading, (row) => (headings.includes(row) ? 'section' : undefined));
  }
  const hasEqualBlocks = ({ cells }: Column): boolean => {
    const [size = 0, other] = new Set(tally(cells).values());
    return other === undefined && size > 2 && size < cells.length && runsInBlocks(cells);
  };
  const parting = columns.find((column) => {
    const use = reading.uses[column.index];
    if (
      use === 'ignored' ||
      !(isLeftOut(use) || use === 'parent') ||
      new Set(column.filled).size > body.length / 2
    )
      return false;
    if (naming.length > 0) return isRepeated && tellRowsApart(reading, [...naming, column.index]);
    return use === 'offScale' && !isExport(reading) && hasEqualBlocks(column);
  });
  // Rows that have no labels of their own take those of their blocks for names.
  const [label] =
    kind.isAnswer && role === kind.subject ? columns.filter(({ index }) => index === naming[0]) : [];
  if (isStated) reading.layout = 'blocks';
  else if (isPlain) return;
  else if (parting) askAboutBlocks(draft, parting, asOne);
  else if (label && hasEqualBlocks(label)) askAboutBlocks(draft, label, asOne);
  else if (isRepeated && tellRowsApart({ ...reading, rows: body.slice(0, labels.length) }, naming))
    doubt(reading, questions.blocks, [[{ layout: 'blocks' }, answers.blocks(variable)], asOne]);
}

/** Nobody gives nearly every code to nearly every unit. Where that seems so, the "codes" are variables, with the answers beside them. */
export function doubtCodesAsVariables(draft: Draft): void {
  const { reading, kind, columns } = draft;
  const [codes, another] = columns.filter(({ index }) => reading.uses[index] === kind.value);
  const hasAnswers = columns.some(
    (column) =>
      reading.uses[column.index] === 'unused' &&
      varies(column) &&
      !holdsProse(column) &&
      !isAside(column.heading),
  );
  if (
    !codes ||
    another ||
    !hasAnswers ||
    reading.uses.includes(kind.variable) ||
    reading.choices.column?.[kind.value]
  )
    return;
  const keys = columnsWith(reading, kind.person, kind.subject);
  const names = combinationsIn(reading, [codes.index]);
  const given = combinationsIn(reading, [...keys, codes.index]);
  if (names < 2 || given < NEARLY_ALL * names * combinationsIn(reading, keys)) return;
  const asCodes = { column: { [kind.value]: [columnLabel(reading, codes.index)] } };
  askAboutBlocks(draft, codes, [asCodes, answers.counts(roleNames[kind.value])]);
}

/** In a table with a row for each answer, a column such as "round" may be why a person answers a subject twice. */
export function doubtRounds(draft: Draft): void {
  const { reading, kind, columns } = draft;
  const keys = columnsWith(reading, kind.person, kind.subject, 'parent');
  if (
    reading.uses.includes(kind.variable) ||
    !columns.some(({ index }) => reading.uses[index] === 'unused') ||
    tellRowsApart(reading, keys)
  )
    return;
  const parting = columns.find(({ index, filled }) => {
    const isFew = new Set(filled).size <= Math.min(MOST_BLOCKS, filled.length / 2);
    return reading.uses[index] === 'unused' && isFew && tellRowsApart(reading, [...keys, index]);
  });
  if (parting) askAboutBlocks(draft, parting, leavingOut(columnLabel(reading, parting.index)));
}
