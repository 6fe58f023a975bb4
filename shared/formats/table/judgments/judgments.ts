// A reading of codes or ratings, in any layout, as subjects × people. Nothing here guesses.
import { readingMessages } from '../../../messages/files/reading';
import { LIMITS, pastLimit } from '../../../messages/limits';
import { refuse, type Place } from '../../../messages/refusal';
import { groupBy } from '../../../study/lookup';
import { nameKey } from '../../../text/names';
import { stemOf } from '../../file';
import { idKey, isMissing, parseNumber } from '../cells';
import { columnsWith } from '../reading';
import type { Table, TableRow } from '../table';
import { hasRowForEachAnswer, nameOfColumn, RATINGS, type JudgmentReading, type Kind } from './kind';
import { crossCategories } from './counts';
import { answerColumns, proposeJudgments } from './propose';

export interface Subject {
  /** '' where the table gives none. */
  name: string;
  /** The fullest form in the file: with its question, or with its parents as a path. */
  path: string;
  variable: string | null;
  /** The first row that speaks of it. */
  row: number;
  /** As written, by person. Sparse where nothing was. */
  cells: (string | undefined)[];
}

export interface Person {
  /** Where the file names nobody, a name is made from the file's, and matches no other file's. */
  name: string;
  row?: TableRow;
}

export interface Judgments {
  people: Person[];
  subjects: Subject[];
  placeOf(subject: Subject, person: number): Place;
}

/** What a cell becomes when one person has two for one subject. */
export type Merge = (
  earlier: string,
  later: string,
  subject: Subject,
  person: string,
  place: Place,
) => string;

/** Counts do not say who gave what, so each subject's answers go to nameless people in order. */
function fromCounts(reading: JudgmentReading, kind: Kind): Judgments {
  const { file, header, rows, layout } = reading;
  const [naming, columns] = [columnsWith(reading, kind.subject), columnsWith(reading, 'count')];
  const variable = reading.uses.indexOf(kind.variable);
  const labels = rows.map(({ cells }) => naming.map((column) => cells[column]).join(' / '));
  const headings = columns.map((column) => nameOfColumn(reading, column));
  const coders = layout === 'crosstab' ? columnsWith(reading, kind.person) : [];
  const { down, across } =
    layout === 'crosstab' ? crossCategories(labels, headings) : { down: labels, across: headings };
  let total = 0;
  const subjects = rows.flatMap(({ number: row, cells }, index): Subject[] => {
    const given = columns.flatMap((column, position) => {
      const cell = cells[column] ?? '';
      const count = isMissing(cell) || cell === '-' ? 0 : (parseNumber(cell) ?? NaN);
      if (!Number.isInteger(count) || count < 0)
        refuse(readingMessages.notACount(cell), { file, row, column: header[column] });
      if ((total += count) > LIMITS.tableCells / 2) refuse(pastLimit.tableCells, { file });
      return new Array<string>(count).fill(across[position] ?? '');
    });
    const name = down[index] ?? '';
    const subject = { name, path: name, variable: cells[variable] || null, row };
    if (layout === 'counts') return [{ ...subject, cells: given }];
    return given.map((second, unit) => ({
      ...subject,
      name: `${index + 1}.${unit + 1}`,
      cells: coders.length > 0 ? coders.map((column) => cells[column]) : [name, second],
    }));
  });
  const size = subjects.reduce((most, { cells }) => Math.max(most, cells.length), 0);
  if (size * subjects.length > LIMITS.tableCells) refuse(pastLimit.tableCells, { file });
  const corner = header[naming[0] ?? -1]?.split(/\s*[\\/×＼／]\s*/) ?? [];
  const sides = corner.length === 2 ? corner : ['rows', 'columns'];
  const crossed = coders.length > 0 ? coders.map((column) => header[column] ?? '') : sides;
  const names = layout === 'counts' ? Array.from({ length: size }, (_, person) => `#${person + 1}`) : crossed;
  return { people: names.map((name) => ({ name })), subjects, placeOf: ({ row }) => ({ file, row }) };
}

type RowNames = Pick<Subject, 'path' | 'variable'> & { subject: string; person: string };

/** What each row says of its subject, person and variable. Names that are written once for several rows are carried down. */
function rowNames(
  reading: JudgmentReading,
  kind: Kind,
  naming: { subject: number[]; person: number },
): (row: TableRow) => RowNames {
  const parents = columnsWith(reading, 'parent');
  const [stating = -1] = columnsWith(reading, kind.variable);
  const isCarried = reading.layout === 'long' && !!kind.isAnswer;
  const occurrences = new Map<string, number>();
  let [above, person, variable] = [[] as string[], '', null as string | null];
  return ({ number, cells }) => {
    const own = naming.subject.reduce(
      (before, column) => (cells[column] ? (before && `${before} / `) + idKey(cells[column]) : before),
      '',
    );
    const start = parents.findIndex((column) => cells[column]);
    if (start >= 0)
      above = [...above.slice(0, start), ...parents.slice(start).map((column) => cells[column] ?? '')];
    const path = parents.length > 0 && (own || start >= 0) ? [...above, own].filter(Boolean) : undefined;
    if (naming.person >= 0) person = idKey(cells[naming.person] ?? '') || (isCarried ? person : '');
    variable =
      (stating >= 0 && cells[stating]) ||
      (reading.sections.findLast(([row]) => row < number)?.[1] ?? variable);
    if (reading.layout === 'blocks' && reading.sections.length === 0) {
      const label = nameKey(own || person);
      variable = String(occurrences.set(label, (occurrences.get(label) ?? 0) + 1).get(label));
    }
    return { subject: path?.at(-1) ?? own, path: path?.join(' > ') ?? own, person, variable };
  };
}

const isNameless = (name: string): boolean => /^(|anonymous|n\/a|\(.+\))$/i.test(name) || name === 'NA';

/** The entry with this key, which is made when it is first asked for. */
function entryOf<Key, Entry>(entries: Map<Key, Entry>, key: Key, make: () => Entry): Entry {
  let entry = entries.get(key);
  if (entry === undefined) entries.set(key, (entry = make()));
  return entry;
}

export function judgmentsOf(reading: JudgmentReading, kind: Kind, merge: Merge): Judgments {
  const { file, header, rows, layout, headings, choices } = reading;
  if (layout === 'counts' || layout === 'crosstab') return fromCounts(reading, kind);
  const columns = answerColumns(reading, kind);
  const isLong = hasRowForEachAnswer(reading);
  const across = isLong ? 'variables' : reading.direction.value === 'columns' ? 'people' : 'subjects';
  const [person = -1] = across === 'people' ? [] : columnsWith(reading, kind.person);
  const naming = { person, subject: across === 'subjects' ? [] : columnsWith(reading, kind.subject) };
  const hasBlocks = layout === 'blocks' || reading.uses.includes(kind.variable);
  const nameAt = (column: number): string => nameOfColumn(reading, column);
  const pathAt = (column: number): string =>
    headings[column]?.under ? `${headings[column].under} > ${nameAt(column)}` : (header[column] ?? '');
  const isUnnamed = columns.length > 1 && new Set(columns.map(nameAt)).size === 1;
  const variableAt = (column: number): string | undefined =>
    isLong && (columns.length > 1 || kind.isAnswer) ? header[column] : headings[column]?.variable;
  const [people, subjects]: [Person[], Subject[]] = [[], []];
  const personByKey = new Map<string | number, number>();
  const subjectByKey = new Map<string, Map<string | number, Subject>>();
  const columnPeople = (across === 'people' ? columns : []).map((column, position) => {
    const name = nameAt(column) && !isUnnamed ? nameAt(column) : `${nameAt(column)} #${position + 1}`.trim();
    return entryOf(
      personByKey,
      layout === 'variables' ? nameKey(name) : column,
      () => people.push({ name }) - 1,
    );
  });

  const keys = new Map<string, string>();
  /** `place` counts the rows of a block. */
  function personOf(row: TableRow, written: string, place: number): number {
    const name = isLong
      ? written || stemOf(file)
      : isNameless(written)
        ? `${stemOf(file)} #${place}`
        : written;
    const key = isLong || hasBlocks ? entryOf(keys, name, () => nameKey(name)) : row.number;
    return entryOf(personByKey, key, () => people.push({ name, row }) - 1);
  }

  function subjectOf(row: number, names: RowNames, column: number, variable: string | null): Subject {
    const isColumn = across === 'subjects';
    const own = entryOf(
      subjectByKey,
      variable?.toLowerCase() ?? '',
      () => new Map<string | number, Subject>(),
    );
    return entryOf(own, isColumn ? column : isLong ? names.path.toLowerCase() : row, () => {
      const name = isColumn ? nameAt(column) : names.subject;
      const cells = new Array<string | undefined>(people.length);
      const subject = { name, path: isColumn ? pathAt(column) : names.path, variable, row, cells };
      subjects.push(subject);
      return subject;
    });
  }

  /** Calls `visit` for each cell. Walking again finds a cell's place, which saves keeping a million of them. */
  function walk(visit: (subject: Subject, person: number, row: TableRow, column: number) => void): void {
    const namesOf = rowNames(reading, kind, naming);
    const places = new Map<string | null, number>();
    rows.forEach((row) => {
      const names = namesOf(row);
      const place = (places.get(names.variable) ?? 0) + 1;
      places.set(names.variable, place);
      const isBlank = across !== 'subjects' && !names.subject;
      if ((isBlank || (isLong && person >= 0 && !names.person)) && (isLong || naming.subject.length > 0)) {
        if (columns.every((column) => isMissing(row.cells[column] ?? '', choices))) return;
        const column = header[isBlank ? (naming.subject[0] ?? -1) : person];
        if (isLong) refuse(readingMessages.blankName, { file, row: row.number, column });
      }
      const who = across === 'people' ? -1 : personOf(row, names.person, place);
      let subject: Subject | undefined;
      columns.forEach((column, position) => {
        const variable = (isLong ? names.variable : null) ?? variableAt(column) ?? names.variable;
        if (!subject || across === 'subjects' || subject.variable !== variable)
          subject = subjectOf(row.number, names, column, variable);
        visit(subject, columnPeople[position] ?? who, row, column);
      });
    });
  }

  walk((subject, who, { number, cells }, column) => {
    const earlier = subject.cells[who];
    const cell = cells[column] ?? '';
    if (earlier === undefined || isMissing(earlier, choices)) subject.cells[who] = cell;
    else if (!isMissing(cell, choices))
      subject.cells[who] = merge(earlier, cell, subject, people[who]?.name ?? '', { file, row: number });
  });
  if (subjects.length * people.length > LIMITS.tableCells) refuse(pastLimit.tableCells, { file });
  return {
    people,
    subjects,
    placeOf(wanted, whose) {
      let place: Place = { file };
      walk((subject, who, { number, cells }, column) => {
        if (subject === wanted && who === whose && (!place.row || cells[column] === subject.cells[who]))
          place = { file, row: number, column: header[column] };
      });
      return place;
    },
  };
}

export function refuseRepeatedPerson(file: string, people: readonly Person[]): void {
  const twice = [...groupBy(people, ({ name }) => nameKey(name)).values()].find(
    ({ length }) => length > 1,
  )?.[1];
  if (twice) refuse(readingMessages.personTwice(twice.name), { file, row: twice.row?.number });
}

/** Who each row is, in a survey of any other kind. */
export function respondentsOf(table: Table, isAnswer: (cell: string) => boolean): Required<Person>[] {
  const kind: Kind = { ...RATINGS, roles: {}, isAnswer };
  const reading = proposeJudgments({ ...table, stacked: undefined, choices: {} }, kind, {
    expertsIn: 'rows',
    layout: 'wide',
  });
  const [column = -1] = columnsWith(reading, 'expert');
  return table.rows.map((row, index) => {
    const name = row.cells[column] ?? '';
    return { name: isNameless(name) ? `${stemOf(table.file)} #${index + 1}` : name, row };
  });
}
