import type { Language } from '../../messages/message';
import { panelMessages } from '../../messages/panel/panel';
import { attributeOf, contactOf } from '../../study/panel/roster';
import { peopleIn } from '../../study/people';
import type { Study } from '../../study/study';
import type { OutputCell } from '../table/table';

interface RosterLayout {
  language: Language;
  attributes: readonly string[];
  contacts: boolean;
}

/** The roster as a table that `readRoster` reads back. With nobody on it, it is the template. */
export function rosterRows(
  study: Pick<Study, 'people' | 'contacts'>,
  { language, attributes, contacts }: RosterLayout,
): OutputCell[][] {
  const background = ['pseudonym', 'field', 'degree', 'years'] as const;
  const details = contacts ? (['name', 'email', 'note'] as const) : [];
  const heading = (column: keyof typeof panelMessages.column): string =>
    panelMessages.column[column][language];
  return [
    [...background.map(heading), ...attributes, ...details.map(heading)],
    ...peopleIn(study, 'expert').map((person) => [
      ...background.map((column) => person[column]),
      ...attributes.map((attribute) => attributeOf(person, attribute)),
      ...details.map((column) => contactOf(study, person.id)[column]),
    ]),
  ];
}
