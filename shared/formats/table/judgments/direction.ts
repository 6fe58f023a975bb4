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
  if (person && !hasSubjects && !most(headings, isNumberedPerson)) return guess('rows');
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
  // Capitalised items look like names too, so only headings that look less like them speak against the usual direction.
  const likeness = (names: readonly string[]): number =>
    names.filter((name) => hints(name, 'englishName')).length / names.length;
  const [down, across] = [likeness(first?.filled ?? []), likeness(headings)];
  const areTitles = headings.every((heading) => /^\p{Lu}\p{Ll}/u.test(heading));
  const mayBePeople = areTitles && down >= MOST_NAMES && down > across;
  return means(corner, 'savedIndex') && mayBePeople ? ask() : guess('columns');
}
