// Which columns name the people and the subjects of a table of judgments.
import { groupBy } from '../../../study/lookup';
import { combinationsIn } from '../grid';
import { columnsWith } from '../reading';
import { namePattern } from '../shapes';
import {
  criterionIn,
  isAside,
  isCriterion,
  isExport,
  isIdHeading,
  isNumberedPerson,
  means,
} from '../vocabulary';
import {
  countsRows,
  holdsMeasurements,
  holdsProse,
  holdsScores,
  isFlanked,
  isWords,
  mostlyAnswers,
  tellRowsApart,
  undecided,
  varies,
  type Column,
  type Draft,
} from './kind';

/** Whether a column's cells could be names, though "1. Timing", or 1, 2, 3, look like answers. */
function holdsNames(column: Column, { reading, columns }: Draft): boolean {
  const { heading, filled, index } = column;
  const later = columns.slice(index + 1).map((other) => other.heading);
  if (
    !heading ||
    means(heading, 'serial') ||
    (later.length > 1 &&
      later.every(namePattern(later).fits) &&
      !namePattern([heading, ...later]).fits(heading))
  )
    return true;
  if (namePattern(reading.header).fits(heading) || holdsMeasurements(column)) return false;
  return (
    !mostlyAnswers(column) ||
    (tellRowsApart(reading, [index]) && (filled.length > 2 || isWords(column) || countsRows(column)))
  );
}

/** The column that names the people, by the user's choice or by its heading. */
export function personColumn(draft: Draft): Column | undefined {
  const { reading, kind, columns } = draft;
  const namesPeople = ({ heading }: Column): boolean =>
    means(heading, 'rater') || (!!kind.isAnswer && means(heading, 'respondent'));
  const [chosen, another] = columns.filter(({ index }) => reading.uses[index] === kind.person);
  if (chosen) {
    // The same role goes to a column of names, and to a column of one person's answers.
    const { layout, [reading.direction.setting]: direction } = reading.choices;
    const isStated = layout === 'long' || direction === 'rows' || reading.uses.includes(kind.value);
    const holdsPeople =
      isStated ||
      namesPeople(chosen) ||
      isIdHeading(chosen.heading) ||
      chosen.index === 0 ||
      !mostlyAnswers(chosen);
    return !another && holdsPeople ? chosen : undefined;
  }
  const rated = columns.filter(
    (other) =>
      mostlyAnswers(other) && !countsRows(other) && !isAside(other.heading) && !means(other.heading, 'item'),
  );
  const named = undecided(draft).filter((column) => {
    // A panel may rate "Name", and a platform's own id differs from one survey to the next.
    const isItem =
      !!kind.isAnswer &&
      rated.length > 0 &&
      mostlyAnswers(column) &&
      (isFlanked(column, rated) || (!varies(column) && column.index > 2));
    const isPlatformId = /^respondent id$/i.test(column.heading) && isExport(draft.reading);
    return namesPeople(column) && column.filled.length > 0 && !isItem && !isPlatformId;
  });
  return named.find(({ heading }) => means(heading, 'rater')) ?? named[0];
}

/** Whether the first column is the row index that pandas and R save in front of a table's own ids. */
export const hasSavedIndex = ([first, second]: readonly Column[]): boolean =>
  !!first &&
  means(first.heading, 'savedIndex') &&
  isIdHeading(second?.heading ?? '') &&
  first.filled.every((cell) => /^\d+$/.test(cell));

/** The columns whose headings say that they name the subjects. */
export function headedSubjects(draft: Draft): Column[] {
  const free = undecided(draft);
  if (!draft.kind.isAnswer) {
    return free
      .slice(hasSavedIndex(free) ? 1 : 0)
      .filter((column) => isIdHeading(column.heading) && !holdsProse(column));
  }
  // "Domain" may also be an item that experts rated, or a question about them.
  const named = free.filter(
    (column) => column.index < 2 || isWords(column) || (column.index < 4 && !isExport(draft.reading)),
  );
  const items = named.filter(({ heading }) => means(heading, 'item'));
  const rank = ({ heading }: Column): number =>
    Number(means(heading, 'serial')) * 4 +
    Number(/id|code|编号|代码/i.test(heading)) * 2 +
    Number(!/^(item|条目)/i.test(heading));
  return items.length > 0
    ? items.sort((a, b) => rank(a) - rank(b)).slice(0, 1)
    : named
        .filter((column) => means(column.heading, 'parent') && (column.index < 2 || isWords(column)))
        .slice(-1);
}

export const valueColumns = (draft: Draft): Column[] =>
  undecided(draft).filter(({ heading }) => means(heading, draft.kind.value));

/** Under any heading, a column that repeats and tells apart the rows of one subject names the people. */
function unheadedPeople(draft: Draft, subjects: readonly number[]): Column | undefined {
  const people = undecided(draft).find((column) => {
    const isOther =
      subjects.includes(column.index) || means(column.heading, draft.kind.value, 'parent', 'unit', 'serial');
    return (
      !isOther &&
      !mostlyAnswers(column) &&
      !holdsProse(column) &&
      new Set(column.filled).size < column.filled.length
    );
  });
  return people && !tellRowsApart(draft.reading, subjects) ? people : undefined;
}

/** The column of people in a table with a row for each answer; null where one person gave them all. Undefined for a grid. */
export function longPeople(draft: Draft): Column | null | undefined {
  const { reading, kind } = draft;
  const { layout } = reading.choices;
  const person = personColumn(draft);
  const [first, ...rest] = undecided(draft);
  const chosen = columnsWith(reading, kind.subject);
  const headed =
    chosen.length > 0
      ? chosen
      : headedSubjects(draft).flatMap((column) => (column === person ? [] : column.index));
  const subjects = headed.length > 0 || !first ? headed : [first.index];
  const hasValues =
    valueColumns(draft).length > 0 || (!!kind.isAnswer && rest.some(({ heading }) => isCriterion(heading)));
  if (layout === 'long' || reading.uses.includes(kind.value))
    return person ?? unheadedPeople(draft, subjects) ?? null;
  if ((layout && layout !== 'variables') || reading.header.filter(isNumberedPerson).length > 1)
    return undefined;

  // A survey may ask for the expert's "Domain" and add a "Score", and still have a row for each expert.
  const hasItems = headed.some((index) => means(reading.header[index] ?? '', 'item'));
  const isSurvey =
    isExport(reading) ||
    (!!person && tellRowsApart(reading, [person.index]) && combinationsIn(reading, headed) > 1);
  const isQuestionnaire = !!kind.isAnswer && hasValues && (hasItems || (headed.length > 0 && !isSurvey));
  if (!person) {
    const unheaded = hasValues || rest.length === 2 ? unheadedPeople(draft, subjects) : undefined;
    // A coder may give a unit several codes, a row for each.
    const keys = kind.isAnswer ? [unheaded?.index ?? 0] : rest.map(({ index }) => index);
    if (unheaded && (hasValues || tellRowsApart(reading, [...subjects, ...keys]))) return unheaded;
    // After several people's ratings, a "Score" is worked out from them.
    const rated = rest.filter((column) => mostlyAnswers(column) && !means(column.heading, kind.value));
    // "Importance (Ana)" and "Importance (Bo)" are one criterion, of two people.
    const byCriterion = groupBy(rated, ({ heading }) => isCriterion(heading) && criterionIn(heading));
    const isGrid = [...byCriterion].some(([criterion, { length }]) => length > (criterion ? 1 : 2));
    return isQuestionnaire && !isGrid ? null : undefined;
  }
  const repeats = !tellRowsApart(reading, [person.index]);
  const isTriple =
    rest.length === 2 && first !== person && tellRowsApart(reading, [...subjects, person.index]);
  if (kind.isAnswer)
    return isQuestionnaire || (repeats && (hasItems || hasValues || isTriple)) ? person : undefined;
  // In "id, expert, label" with a row for each id, the expert and the label are two coders.
  const isCoder =
    person.index > 0 && (mostlyAnswers(person) || holdsScores(person)) && tellRowsApart(reading, subjects);
  return !isCoder && (hasValues || (repeats && (headed.length > 0 || person.index > 0))) ? person : undefined;
}

/** Gives the subject's role to the columns that name the rows. */
export function nameSubjects(draft: Draft, isLong: boolean): void {
  const { reading, kind } = draft;
  if (!reading.uses.includes(kind.subject))
    for (const { index } of kind.isAnswer ? itemColumn(draft) : unitColumns(draft, isLong))
      reading.uses[index] = kind.subject;
  if (reading.roles.parent)
    for (const { index, heading } of undecided(draft))
      if (means(heading, 'parent')) reading.uses[index] = 'parent';
}

function itemColumn(draft: Draft): Column[] {
  const [headed] = headedSubjects(draft);
  const [first, second] = undecided(draft);
  if (headed && !means(headed.heading, 'parent', 'serial')) return [headed];
  const isNumbering = (column: Column): boolean =>
    !isWords(column) && (means(column.heading, 'serial') || !column.heading);
  const next = headed ? undecided(draft).find(({ index }) => index > headed.index) : second;
  const before = headed ?? first;
  // Words after serial numbers, or after headings that repeat, are the items.
  const isFiner =
    before &&
    (isNumbering(before) || !tellRowsApart(draft.reading, [before.index]) || before.cells.includes(''));
  const isNames =
    next &&
    isWords(next) &&
    next.answers === 0 &&
    !means(next.heading, 'comment', 'description') &&
    new Set(next.filled).size >= new Set(before?.filled).size;
  if (isFiner && isNames && new Set(next.filled).size > 1) return [next];
  return before && (headed || holdsNames(before, draft)) ? [before] : [];
}

function unitColumns(draft: Draft, isLong: boolean): Column[] {
  const { reading } = draft;
  const headed = headedSubjects(draft);
  const free = undecided(draft);
  if (isLong) {
    // A serial number differs in every row, so no two coders could share it.
    const shared = headed.filter(({ index }) => !tellRowsApart(reading, [index]));
    return shared.length > 0
      ? shared
      : [headed[0] ?? free.find(({ heading }) => heading) ?? free[0] ?? []].flat();
  }
  const [first] = free;
  // Continuous scores tell the rows apart too.
  const isScored =
    first && headed.some(isWords) && !isWords(first) && first.filled.some((cell) => /[.,]/.test(cell));
  const start = first && !hasSavedIndex(free) && !isScored && holdsNames(first, draft) ? first : headed[0];
  const ids = start ? [start] : [];
  const identify = (columns: readonly Column[]): boolean =>
    tellRowsApart(
      reading,
      columns.map(({ index }) => index),
    );
  // A transcript and a turn within it name a unit together; a coder may be called "Student".
  for (const next of start ? free.slice(free.indexOf(start) + 1, -2) : []) {
    const isEnough = identify(ids);
    const isHeaded =
      headed.includes(next) &&
      !(isEnough && (mostlyAnswers(next) || holdsMeasurements(next) || means(next.heading, 'serial')));
    const helps = !isEnough && identify([...ids, next]) && !namePattern(reading.header).fits(next.heading);
    if (!isHeaded && !(helps && (!isWords(next) || !mostlyAnswers(next)))) break;
    ids.push(next);
  }
  return ids;
}

/** In a grid with a row for each person: the column of their names, and that of their addresses. */
export function namePeople(draft: Draft): void {
  const { reading, kind } = draft;
  const [first] = undecided(draft);
  const isNames =
    first &&
    !isExport(draft.reading) &&
    holdsNames(first, draft) &&
    !(kind.isAnswer && means(first.heading, 'background', 'bookkeeping', 'trait', 'email'));
  const isDistinct = isNames && isWords(first) && tellRowsApart(reading, [first.index]);
  const person = personColumn(draft) ?? (isDistinct ? first : undefined);
  if (person) reading.uses[person.index] = kind.person;
  else if (isNames && mostlyAnswers(first) && (countsRows(first) || !first.heading))
    reading.uses[first.index] = 'bookkeeping';
  const email = undecided(draft).find(({ heading }) => means(heading, 'email'));
  if (email && reading.roles.email) reading.uses[email.index] = 'email';
}
