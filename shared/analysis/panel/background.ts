import type { Text } from '../../measures/table';
import { inLanguage, msg, type Message } from '../../messages/message';
import { columnMessages } from '../../messages/panel/columns';
import { panelReport as words } from '../../messages/publish/report-panel';
import { median } from '../../stats/descriptives';
import { groupBy } from '../../study/lookup';
import { columnName, numberIn, valueIn } from '../../study/panel/columns';
import { participationOf } from '../../study/panel/participation';
import type { Person } from '../../study/records/people';
import { respondentsTo, roundsOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import { nameKey } from '../../text/names';

/** A reader who knows the field can often name the one or two people in a smaller cell. */
export const SMALLEST_SAFE_CELL = 3;

export interface PeopleAlike {
  name: Text;
  isStated: boolean;
  people: Person[];
}

/** The largest group first, and last those of whom the roster does not say. */
export function peopleBy(people: readonly Person[], column: string): PeopleAlike[] {
  return [...groupBy(people, (person) => nameKey(valueIn(person, column)))]
    .map(([key, alike]) => ({
      name: (alike[0] && valueIn(alike[0], column)) || words.notStated,
      isStated: key !== '',
      people: alike,
    }))
    .sort(
      (first, second) =>
        Number(second.isStated) - Number(first.isStated) || second.people.length - first.people.length,
    );
}

/** A column's values where they are quantities. Two different numbers are more likely codes, such as 1 and 2 for gender. */
export function numbersIn(people: readonly Person[], column: string): number[] | null {
  const stated = people.map((person) => valueIn(person, column)).filter(Boolean);
  const numbers = stated.flatMap((value) => numberIn(value) ?? []);
  return numbers.length === stated.length && (column === 'years' || new Set(numbers).size > 2)
    ? numbers
    : null;
}

/** More different numbers than this are a quantity, such as age, and not the codes of groups. */
const MOST_CODES = 5;

/** As `peopleBy`, but a quantity is divided at these people's median. */
export function groupsBy(people: readonly Person[], column: string): PeopleAlike[] {
  const alike = peopleBy(people, column);
  const numbers = numbersIn(people, column) ?? [];
  const cut = median(numbers);
  if (cut === null || new Set(numbers).size <= MOST_CODES) return alike;
  const half = (sign: '≤' | '>'): PeopleAlike => ({
    name: `${sign} ${Number(cut.toPrecision(12))}`,
    isStated: true,
    people: people.filter((person) => {
      const value = numberIn(valueIn(person, column));
      return value !== null && (sign === '≤' ? value <= cut : value > cut);
    }),
  });
  return [half('≤'), half('>'), ...alike.filter(({ isStated }) => !isStated)].filter(
    (group) => group.people.length > 0,
  );
}

export const describedBy = ({ about }: Pick<Study, 'about'>): readonly string[] =>
  about.describedBy ?? ['field', 'degree'];

export function expertsWhoTookPart(study: Study): Person[] {
  return participationOf(study).rows.flatMap(({ person, participations }) =>
    participations > 0 ? person : [],
  );
}

/** Each value of these columns that fewer than three of the people have, as "Gender: male (2)". */
export function smallCells(
  people: readonly Person[],
  columns: readonly string[],
  asGroups = false,
): Message[] {
  return columns.flatMap((column) => {
    const { en, zh } = columnName(column);
    const numbers = asGroups ? null : numbersIn(people, column);
    const cells = numbers
      ? [{ name: columnMessages.allValues, size: numbers.length }]
      : (asGroups ? groupsBy : peopleBy)(people, column)
          .filter(({ isStated }) => isStated || asGroups)
          .map(({ name, people: alike }) => ({ name, size: alike.length }));
    return cells
      .filter(({ size }) => size > 0 && size < SMALLEST_SAFE_CELL)
      .map(({ name, size }) =>
        msg(`${en}: ${inLanguage(name, 'en')} (${size})`, `${zh}：${inLanguage(name, 'zh')}（${size} 人）`),
      );
  });
}

/** The small cells of the report's tables of experts. Null where it has no such table. */
export function smallCellsToPublish(study: Study): Message[] | null {
  const split = roundsOf(study, 'rating').flatMap((round) =>
    round.groupBy ? [smallCells(respondentsTo(study, round), [round.groupBy], true)] : [],
  );
  const people = expertsWhoTookPart(study);
  const columns = describedBy(study).filter((column) => people.some((person) => valueIn(person, column)));
  const described = columns.length > 0 ? [smallCells(people, columns)] : [];
  const tables = [...described, ...split];
  return tables.length > 0 ? [...new Map(tables.flat().map((cell) => [cell.en, cell])).values()] : null;
}
