// The one place where a table of codes or ratings is guessed at.
import { answers, questions, readingMessages, roleNames, type Layout } from '../../../messages/files/reading';
import { at, refuse } from '../../../messages/refusal';
import { nameKey } from '../../../text/names';
import { isMissing } from '../cells';
import {
  columnLabel,
  columnsLabelled,
  doubt,
  heed,
  isKept,
  leaveOutIgnored,
  leaveOutRows,
  type Answer,
} from '../choices';
import { columnsWith, startReading } from '../reading';
import { placeholdersIn } from '../shapes';
import type { Reading, Table, TableOptions, TableRow } from '../table';
import { hints, isAside, isCriterion, means } from '../vocabulary';
import { doubtCodesAsVariables, doubtRounds, findBlocks, nameVariables } from './blocks';
import { countedLayout, isTotal, proposeFrequencies } from './counts';
import { directionOf } from './direction';
import { sortItemRows } from './item-rows';
import {
  columnsOf,
  hasRowForEachAnswer,
  holdsProse,
  isListed,
  isWords,
  mostlyAnswers,
  nameOfColumn,
  undecided,
  type Column,
  type Draft,
  type JudgmentReading,
  type Kind,
} from './kind';
import { longPeople, namePeople, nameSubjects, valueColumns } from './naming';
import { splitHeadings } from './paired-headings';
import { isFreeText, sortByName, sortByShape } from './stray-columns';

export interface JudgmentOptions extends TableOptions {
  /** The variable that the user asks for, by which headings and blocks can be known. */
  criterion?: string;
  /** The headings of a long table that are criteria, whatever else their words may suggest. */
  criteria?: readonly string[];
}

const LAYOUTS: readonly Layout[] = ['wide', 'long', 'variables', 'blocks', 'counts'];
/** With more columns of answers than this, a long table is hardly about all of them. */
const MOST_VARIABLES_UNASKED = 4;

/** Leaves out everyone but those whom the user lists. */
function keepListed(draft: Draft, columns: readonly Column[]): boolean {
  const { reading, kind } = draft;
  const setting = `${kind.person}s` as const;
  const listed = reading.choices[setting];
  if (!listed) return false;
  const naming = reading.uses.indexOf(kind.person);
  const nameOf = (row: TableRow): string => row.cells[naming] ?? '';
  const inColumns = columns.length > 0;
  const namesOf = ({ index }: Column): string[] => [nameOfColumn(reading, index), `#${index + 1}`];
  const present = inColumns ? columns.flatMap(namesOf) : [...new Set(reading.rows.map(nameOf))];
  const presentKeys = new Set(present.map(nameKey));
  const absent = listed.find((name) => !presentKeys.has(nameKey(name)));
  if (absent !== undefined && !reading.choices.isInFolder) {
    const names = present.filter((name) => !/^#\d+$/.test(name));
    refuse(readingMessages.noSuchPerson(absent, names), { file: reading.file });
  }
  const isWanted = (name: string): boolean => isListed(draft, name);
  if (!present.some(isWanted)) return false;
  for (const column of columns)
    reading.uses[column.index] = namesOf(column).some(isWanted) ? kind.person : 'ignored';
  // People write a name once above the rows that it covers.
  let above = '';
  if (!inColumns)
    leaveOutRows(
      reading,
      (row) => (isWanted((above = nameOf(row) || above)) ? undefined : 'ignored'),
      nameOf,
    );
  return heed(reading, setting);
}

function proposeLong(draft: Draft, person: Column | null): void {
  const { reading, kind } = draft;
  reading.layout = 'long';
  if (person) reading.uses[person.index] = kind.person;
  // "Wording" may be a criterion, or the text of the item.
  const isText = (column: Column): boolean =>
    isFreeText(column, draft.columns) || (means(column.heading, 'description') && !mostlyAnswers(column));
  const criteria = kind.isAnswer
    ? undecided(draft).filter((column) => isCriterion(column.heading) && !isText(column))
    : [];
  const hasCriteria = criteria.length > 0 || reading.uses.includes(kind.value);
  // "Category" or "Theme" names the code only where no other heading does.
  const values = valueColumns(draft);
  const plainest = values.find(({ heading }) => !/categ|facet|theme|类别|主题/i.test(heading)) ?? values[0];
  const headed = criteria.length > 0 || !plainest ? criteria : [plainest];
  if (!reading.uses.includes(kind.value)) for (const { index } of headed) reading.uses[index] = kind.value;
  nameSubjects(draft, true);
  const comment = undecided(draft).find(({ heading }) => means(heading, 'comment'));
  if (comment && reading.roles.comment) reading.uses[comment.index] = 'comment';

  if (!reading.uses.includes(kind.value) || (hasCriteria && !reading.choices.column?.[kind.value])) {
    const start = Math.max(...columnsWith(reading, kind.person, kind.subject));
    const later = undecided(draft).filter(
      (column) =>
        column.index > start &&
        column.filled.length > 0 &&
        (kind.isAnswer ? mostlyAnswers(column) : !holdsProse(column)) &&
        !reading.hiddenColumns.includes(column.index) &&
        !isAside(column.heading) &&
        !means(column.heading, 'comment', 'text', 'summary', 'statistic'),
    );
    const isAsked =
      later.length > MOST_VARIABLES_UNASKED && !kind.isAnswer && reading.choices.layout !== 'variables';
    const only = ({ index, heading }: Column): Answer => [
      { column: { [kind.value]: [columnLabel(reading, index)] } },
      answers.column(heading),
    ];
    const all: Answer = [{ layout: 'variables' }, answers.all(later.length)];
    if (isAsked) doubt(reading, questions.which(roleNames[kind.value]), [all, ...later.slice(-3).map(only)]);
    else for (const { index } of later) reading.uses[index] = kind.value;
    if (reading.choices.layout === 'variables') heed(reading, 'layout');
  }
  for (const { index } of undecided(draft)) reading.uses[index] = 'unused';
  keepListed(draft, []);
  if (!kind.isAnswer) doubtCodesAsVariables(draft);
  doubtRounds(draft);
}

function proposeGrid(draft: Draft): void {
  const { reading, kind } = draft;
  const arePeople = (reading.direction.value = directionOf(draft)) === 'columns';
  const [rowRole, columnRole] = arePeople ? [kind.subject, kind.person] : [kind.person, kind.subject];
  if (arePeople) nameSubjects(draft, false);
  else namePeople(draft);
  kind.claim?.(reading);
  const chosen = draft.columns.filter(
    ({ index }) => reading.uses[index] === columnRole || reading.uses[index] === 'count',
  );
  const open = undecided(draft);
  const counts = [...chosen, ...open.filter((column) => !isWords(column))];
  const counted = arePeople ? countedLayout(draft, counts) : undefined;
  if (counted) {
    reading.layout = counted;
    for (const { index } of chosen) reading.uses[index] = 'count';
    for (const column of undecided(draft))
      reading.uses[column.index] = isTotal(column, counts)
        ? 'summary'
        : isWords(column)
          ? 'descriptive'
          : 'count';
    return;
  }
  const candidates = { reading, columns: open, arePeople, hasScale: !!kind.isAnswer };
  const hasListed = arePeople && open.some(({ heading }) => isListed(draft, heading));
  const kept = [...chosen, ...(hasListed ? open : sortByName(candidates, columnRole))].sort(
    (a, b) => a.index - b.index,
  );
  const groups = splitHeadings(draft, kept);
  const certain = chosen.map(({ index }) => index);
  if (!keepListed(draft, arePeople ? kept : []) || !arePeople)
    for (const columns of groups) sortByShape({ ...candidates, columns }, certain);
  if (reading.layout === 'variables')
    for (const { index } of kept)
      if (!reading.headings[index] && !certain.includes(index) && reading.uses[index] === columnRole)
        reading.uses[index] = 'unused';
  findBlocks(draft, rowRole, kept);
}

/** Takes a lone mark among numbers as no answer, and asks about any other value that may mean so. */
export function doubtPlaceholders(
  reading: Reading,
  columns: readonly number[],
  isAnswer?: (cell: string) => boolean,
): void {
  const values = new Set<string>();
  reading.rows.forEach(({ cells }) => columns.forEach((column) => values.add(cells[column] ?? '')));
  // "Not coded" is a category like any other if two coders ever agree on it.
  const isLone = (word: string): boolean =>
    reading.rows.every(({ cells }) => columns.filter((column) => cells[column] === word).length < 2);
  const words = [...values]
    .filter((value) => hints(value, 'noAnswer') && !isMissing(value, reading.choices) && isLone(value))
    .map((value) => ({ value, isCertain: false }));
  for (const { value, isCertain } of [...placeholdersIn([...values], reading.choices), ...words]) {
    if (isAnswer?.(value) || isKept(reading, value)) continue;
    if (isCertain)
      reading.choices = { ...reading.choices, missing: [...(reading.choices.missing ?? []), value] };
    else {
      const asValue: Answer[] =
        isAnswer && reading.roles.rating ? [] : [[{ asData: [value] }, answers.isValue]];
      doubt(reading, questions.mark(value), [[{ missing: [value] }, answers.noAnswer], ...asValue]);
    }
  }
}

/** The columns that hold the judgments. */
export function answerColumns(reading: JudgmentReading, kind: Kind): number[] {
  if (hasRowForEachAnswer(reading)) return columnsWith(reading, kind.value);
  return columnsWith(reading, reading.direction.value === 'columns' ? kind.person : kind.subject);
}

function proposeOne(
  table: Table,
  kind: Kind,
  { criterion, criteria = [], ...options }: JudgmentOptions,
): JudgmentReading {
  const reading: JudgmentReading = {
    ...startReading(table, kind.roles, options),
    layouts: kind.isAnswer ? LAYOUTS : [...LAYOUTS, 'crosstab'],
    direction: { setting: `${kind.person}sIn`, value: 'columns' },
    headings: {},
    sections: [],
  };
  // A criterion may be called "item", as the second column is.
  for (const column of criteria.map((name) => reading.header.lastIndexOf(name)))
    if (column > 1) reading.uses[column] ??= kind.value;
  const draft = { reading, kind, criterion, columns: columnsOf(reading, kind.isAnswer) };
  if (kind.isAnswer || !proposeFrequencies(draft)) {
    nameVariables(draft);
    const person = longPeople(draft);
    if (person === undefined) proposeGrid(draft);
    else proposeLong(draft, person);
  }
  if (reading.choices.layout === reading.layout) heed(reading, 'layout');

  const [down, across] =
    reading.direction.value === 'rows' ? [kind.person, kind.subject] : [kind.subject, kind.person];
  const isGrid = reading.layout !== 'long';
  leaveOutIgnored(reading, columnsWith(reading, kind.variable, 'parent', down, isGrid ? down : across));
  if (down === 'item')
    sortItemRows(reading, [...answerColumns(reading, kind), ...columnsWith(reading, 'count')]);
  // A row's role may have been given to a column that the user has since moved or left out.
  const many = isGrid ? [across, 'count'] : [kind.value];
  reading.roles = Object.fromEntries(
    Object.entries(kind.roles).map(([role, spec]) => [
      role,
      { ...spec, isMany: spec.isMany || many.includes(role) },
    ]),
  );
  return reading;
}

/** How a table of judgments is best read, given what the user has chosen so far. */
export function proposeJudgments(table: Table, kind: Kind, options: JudgmentOptions = {}): JudgmentReading {
  const alone = proposeOne(table, kind, options);
  const { stacked } = table;
  if (!stacked) return alone;
  const layouts: Layout[] = [...(alone.layouts ?? []), 'sheets'];
  const { layout } = alone.choices;
  const isOnePerson =
    alone.layout === 'long'
      ? !alone.uses.includes(kind.person)
      : alone.direction.value === 'columns' && answerColumns(alone, kind).length < 2;
  const areNamed = stacked.rows.every(({ cells: [name = ''] }) => hints(name, 'numberedRater'));
  if (layout ? layout !== 'sheets' : !isOnePerson && !areNamed) return { ...alone, layouts };
  const column = {
    ...alone.choices.column,
    [kind.person]: columnsLabelled(stacked, 'sheet').length > 1 ? ['#1'] : ['sheet'],
  };
  const reading = proposeOne(stacked, kind, { ...options, column, layout: 'long' });
  reading.notes.push(at({ file: table.file }, readingMessages.readAs(answers.layout('sheets'))));
  return { ...reading, layouts, layout: 'sheets' };
}
