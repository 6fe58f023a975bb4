import type { Language } from '../../messages/message';
import { panelMessages } from '../../messages/panel/panel';
import { refuse } from '../../messages/refusal';
import { studyMessages } from '../../messages/study';
import { nameKey, tidyName } from '../../text/names';
import { requireName } from '../create';
import type { Edit } from '../edit';
import { renameRespondent } from '../items/rename-respondent';
import { byId, groupBy } from '../lookup';
import { ensurePerson, findPerson, peopleIn } from '../people';
import type { PersonId } from '../records/ids';
import type { Contact, Person } from '../records/people';
import type { Study } from '../study';

export type InvitedRole = keyof typeof panelMessages.numbered;
type Background = Pick<Person, 'field' | 'degree' | 'years' | 'attributes'>;
type ContactDetails = Omit<Contact, 'id'>;
export type PersonDraft = Pick<Person, 'pseudonym'> & Background & ContactDetails;

/** One row of an imported roster, holding only the cells that were filled in. */
export interface RosterEntry {
  pseudonym: string;
  background: Partial<Background>;
  contact: Partial<ContactDetails>;
}

const MOST_ADDED_AT_ONCE = 500;

/** "Expert 7", "Expert 8"…: numbered on from the people there are, and never one that a person has or had. */
export function* freePseudonyms(
  study: Pick<Study, 'people'>,
  role: InvitedRole,
  language: Language,
): Generator<string, never> {
  for (let number = peopleIn(study, role).length + 1; ; number++) {
    const pseudonym = panelMessages.numbered[role](number)[language];
    if (!findPerson(study, pseudonym)) yield pseudonym;
  }
}

/** The distinct entries of a typed list. */
export function splitList(text: string): string[] {
  const entries = text
    .split(/[,;，；、\n\t]/)
    .map(tidyName)
    .filter(Boolean);
  return [...groupBy(entries, nameKey).values()].flatMap((same) => same.slice(0, 1));
}

/** Adds the people in a typed list, or as many numbered ones as a bare number says. */
export function addPeople(edit: Edit, typed: string, role: InvitedRole, language: Language): PersonId[] {
  const free = freePseudonyms(edit.study, role, language);
  const count = /^\d+$/.test(nameKey(typed)) ? Number(nameKey(typed)) : null;
  const listed = splitList(typed);
  if ((count ?? listed.length) === 0) refuse(studyMessages.blankName);
  if ((count ?? listed.length) > MOST_ADDED_AT_ONCE) refuse(panelMessages.tooMany(MOST_ADDED_AT_ONCE));
  const pseudonyms = count === null ? listed : Array.from({ length: count }, () => free.next().value);
  return pseudonyms.map((pseudonym) => ensurePerson(edit, pseudonym, role));
}

/** The further columns of the roster, in order of first use. */
export function attributeHeadings(study: Pick<Study, 'people' | 'eligibilityRules'>): string[] {
  const used = study.people.flatMap((person) => Object.keys(person.attributes));
  const tested = study.eligibilityRules
    .filter((rule) => rule.subject === 'attribute')
    .map((rule) => rule.attribute);
  return [...new Set([...used, ...tested])];
}

/** The heading as the roster already spells it. */
export function knownHeading(study: Pick<Study, 'people' | 'eligibilityRules'>, heading: string): string {
  return (
    attributeHeadings(study).find((known) => nameKey(known) === nameKey(heading)) ?? requireName(heading)
  );
}

export function attributeOf(person: Pick<Person, 'attributes'>, heading: string): string {
  return Object.hasOwn(person.attributes, heading) ? (person.attributes[heading] ?? '') : '';
}

/** Changes only what is given. An attribute given as '' is removed. */
export function setBackground(
  edit: Edit,
  id: PersonId,
  { attributes = {}, ...given }: Partial<Background>,
): void {
  const person = { ...edit.get('people', id), ...given };
  const merged = new Map(Object.entries(person.attributes));
  for (const [heading, value] of Object.entries(attributes))
    merged.set(knownHeading(edit.study, heading), value.trim());
  edit.update('people', id, {
    field: tidyName(person.field),
    degree: tidyName(person.degree),
    years: person.years,
    attributes: Object.fromEntries([...merged].filter(([, value]) => value !== '')),
  });
}

export function contactOf(study: Pick<Study, 'contacts'>, id: PersonId): Contact {
  return byId(study.contacts).get(id) ?? { id, name: '', email: '', note: '' };
}

function setContact(edit: Edit, id: PersonId, details: Partial<ContactDetails>): void {
  const contact = { ...contactOf(edit.study, id), ...details };
  if (contact.name || contact.email || contact.note) edit.put('contacts', contact);
  else edit.remove('contacts', id);
}

/** Changes the person with this id, or adds an expert. */
export function savePerson(edit: Edit, draft: PersonDraft, id?: PersonId): void {
  const { field, degree, years, attributes, name, email, note } = draft;
  const pseudonym = requireName(draft.pseudonym);
  const holder = findPerson(edit.study, pseudonym);
  if (holder && holder.id !== id) refuse(panelMessages.pseudonymTaken(pseudonym));
  const personId = id ?? ensurePerson(edit, pseudonym, 'expert');
  renameRespondent(edit, edit.get('people', personId).pseudonym, pseudonym);
  edit.update('people', personId, { pseudonym });
  setBackground(edit, personId, { field, degree, years, attributes });
  setContact(edit, personId, { name: tidyName(name), email: email.trim(), note: note.trim() });
}

/** Adds the experts who are new and fills in those who are known. */
export function importRoster(edit: Edit, entries: readonly RosterEntry[]): void {
  for (const { pseudonym, background, contact } of entries) {
    const id = ensurePerson(edit, pseudonym, 'expert');
    setBackground(edit, id, background);
    setContact(edit, id, contact);
  }
}

/** Whether any string anywhere in `value` passes the test. */
function someText(value: unknown, test: (text: string) => boolean): boolean {
  if (typeof value === 'string') return test(value);
  return (
    typeof value === 'object' && value !== null && Object.values(value).some((part) => someText(part, test))
  );
}

/** Whether anything in the study but an invitation points at the person. */
function hasTakenPart(study: Study, id: PersonId): boolean {
  const rounds = study.rounds.map((round) => ({ ...round, panel: null }));
  return someText({ ...study, people: null, contacts: null, rounds }, (text) => text === id);
}

/** For someone added by mistake. Anyone who has taken part withdraws instead. */
export function removePerson(edit: Edit, id: PersonId): void {
  if (hasTakenPart(edit.study, id)) refuse(panelMessages.hasTakenPart(edit.get('people', id).pseudonym));
  uninvite(edit, id);
  edit.remove('contacts', id);
  edit.remove('people', id);
}

export function uninvite(edit: Edit, id: PersonId): void {
  for (const { id: roundId, panel } of edit.study.rounds) {
    if (panel.includes(id)) edit.update('rounds', roundId, { panel: panel.filter((each) => each !== id) });
  }
}
