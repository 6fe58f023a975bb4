import { answers, questions, readingMessages, roleNames } from '../../../messages/files/reading';
import { at } from '../../../messages/refusal';
import { flagOf } from '../../../settings/setting';
import { nameKey } from '../../../text/names';
import { looksLikeDate } from '../cells';
import { doubt, heed, type Answer } from '../choices';
import { namePattern } from '../shapes';
import { hints, isExport, isIdHeading, isNumberedPerson, means, splitStem } from '../vocabulary';
import { mirrorOf } from './counts';
import { isListed, isWords, mostlyAnswers, undecided, type Draft } from './kind';
import { headedSubjects, personColumn } from './naming';

/** A few names, such as "Sterling" or "de Vries", do not look like one. */
const MOST_NAMES = 0.7;
/** Capitalised items look like names too, so one side must look clearly more like them than the other. */
const CLEARLY_MORE = 0.3;

/** The share of the labels that look like people's names. One with a title counts twice. */
const likeness = (labels: readonly string[]): number =>
  labels.flatMap((label) =>
    (['englishName', 'chineseName', 'titled'] as const).filter((hint) => hints(label, hint)),
  ).length / labels.length;

const most = <Entry>(entries: readonly Entry[], test: (entry: Entry) => unknown): boolean =>
  entries.filter(test).length * 2 > entries.length;

/** Whether each person is a row or a column. Where the header does not show it, a note or a doubt says so. */
export function directionOf(draft: Draft): 'rows' | 'columns' {
  const { reading, kind, columns } = draft;
  const { setting } = reading.direction;
  const stated = reading.choices[setting];
  if (stated && heed(reading, setting)) return stated;
  const [first] = undecided(draft);
  const [corner = '', ...headings] = undecided(draft).map(({ heading }) => heading);
  const person = personColumn(draft);
  const isWide = columns.length > reading.rows.length + 1;
  const hasSubjects = headedSubjects(draft).length > 0 || reading.uses.includes(kind.subject);
  if (person && reading.uses[person.index]) return 'rows';
  if (reading.uses.includes(kind.person) || reading.header.some((heading) => isListed(draft, heading)))
    return 'columns';
  if (first?.filled.some((cell) => isListed(draft, cell))) return 'rows';
  if (kind.isAnswer && isExport(reading)) return 'rows';
  if (
    most(headings, (heading) => hints(heading, 'numberedRater')) ||
    (hasSubjects && most(headings, isNumberedPerson))
  )
    return 'columns';
  if (most(first?.filled ?? [], (cell) => hints(cell, 'numberedRater'))) return 'rows';
  const areSubjects = most(headings, (heading) => hints(heading, 'numberedSubject'));
  const role = roleNames[kind.person];
  const ask = (): 'columns' => {
    const each = (way: 'rows' | 'columns'): Answer => [{ [setting]: way }, answers.each(way, role)];
    doubt(reading, questions.direction(role), [each('rows'), each('columns')]);
    return 'columns';
  };

  if (!kind.isAnswer) {
    if (
      mirrorOf(
        draft,
        undecided(draft).filter((column) => !isWords(column)),
      )
    )
      return 'columns';
    if ((person === first && person && (isWide || areSubjects)) || (areSubjects && isWide)) return 'rows';
    const areNumbered =
      most(headings, namePattern(headings).fits) &&
      !most(first?.filled ?? [], namePattern(first?.filled ?? []).fits);
    const isLopsided = areNumbered
      ? isWide
      : headings.length >= 2 * reading.rows.length && headings.length > 4;
    if (
      isLopsided &&
      reading.rows.length > 1 &&
      !isIdHeading(corner) &&
      !most(headings, isNumberedPerson) &&
      first &&
      isWords(first)
    )
      return ask();
    return 'columns';
  }
  const isPlainName = person && nameKey(person.heading) === 'name';
  const guess = (way: 'rows' | 'columns'): typeof way => {
    const [taken, other] = way === 'rows' ? [role, roleNames[kind.subject]] : [roleNames[kind.subject], role];
    const flag = `${flagOf({ key: setting })} ${way === 'rows' ? 'columns' : 'rows'}`;
    reading.notes.push(at({ file: reading.file }, readingMessages.direction(taken, other, flag)));
    return way;
  };
  if (person && !isPlainName) return 'rows';
  const [down, across] = [likeness(first?.filled ?? []), likeness(headings)];
  // "Name" may head the items as well.
  if (person && !hasSubjects && !most(headings, isNumberedPerson)) {
    if (person !== first || areSubjects || most(person.filled, isNumberedPerson)) return guess('rows');
    return Math.abs(down - across) < CLEARLY_MORE ? ask() : guess(down > across ? 'rows' : 'columns');
  }
  // Blocks of ratings with no labels at all have their items' names above them.
  if (
    reading.uses.includes(kind.variable) &&
    !hasSubjects &&
    first &&
    mostlyAnswers(first) &&
    !most(headings, isNumberedPerson)
  )
    return guess('rows');
  if (hasSubjects && !areSubjects) return 'columns';
  const arePeople = (names: readonly string[]): boolean =>
    most(names, isNumberedPerson) || (names.length > 2 && names.every((name) => hints(name, 'chineseName')));
  // E1 may also be the first item of a scale.
  if (arePeople(first?.filled ?? []) && !arePeople(headings) && !areSubjects) return ask();
  const records = columns.filter(({ heading }) => means(heading, 'bookkeeping', 'email'));
  const isSurvey =
    records.length > 1 ||
    records.some(({ heading, filled }) => means(heading, 'email') || looksLikeDate(filled[0] ?? '')) ||
    areSubjects ||
    most(
      headings,
      (heading) => splitStem(heading)?.asks && !isNumberedPerson(splitStem(heading)?.label ?? ''),
    );
  if (isSurvey) return 'rows';
  if (most(headings, isNumberedPerson)) return 'columns';
  const areTitles = headings.every((heading) => /^\p{Lu}\p{Ll}/u.test(heading));
  const mayBePeople = areTitles && down >= MOST_NAMES && down - across > 0.5;
  return means(corner, 'savedIndex') && mayBePeople ? ask() : guess('columns');
}
