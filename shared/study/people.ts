import { refuse } from '../messages/refusal';
import { studyMessages } from '../messages/study';
import { nameKey } from '../text/names';
import { requireName } from './create';
import type { Edit } from './edit';
import { byId } from './lookup';
import type { PersonId } from './records/ids';
import type { Person, Role } from './records/people';
import { digestOf } from './rounds';
import type { Study } from './study';

/** Those with this role who have not withdrawn. */
export function peopleIn(study: Pick<Study, 'people'>, role: Role): Person[] {
  return study.people.filter((person) => person.roles.includes(role) && !person.withdrawnAt);
}

export function nameDigest(id: PersonId, name: string): string {
  return digestOf([id, nameKey(name)]);
}

/** Someone who withdrew is still found by the names they had, so that callers can refuse their data. */
export function findPerson(study: Pick<Study, 'people'>, pseudonym: string): Person | undefined {
  const key = nameKey(pseudonym);
  return (
    study.people.find((person) => !person.withdrawnAt && nameKey(person.pseudonym) === key) ??
    study.people.find((person) => person.nameDigests?.includes(nameDigest(person.id, key)))
  );
}

/** By pseudonym, else by the real name or address that the roster keeps, as experts give them to a survey. */
export function personKnownAs(
  study: Pick<Study, 'people' | 'contacts'>,
  name: string,
  email = '',
): Person | undefined {
  const given = [name, email].filter(Boolean).map(nameKey);
  const [contact, rival] = study.contacts.filter(
    (entry) => given.includes(nameKey(entry.name)) || given.includes(nameKey(entry.email)),
  );
  return findPerson(study, name) ?? (contact && !rival ? byId(study.people).get(contact.id) : undefined);
}

export function pseudonymOf(study: Pick<Study, 'people'>, id: PersonId): string {
  return byId(study.people).get(id)?.pseudonym ?? '';
}

/** The person with this pseudonym, added or given the role where needed. Someone who withdrew is refused. */
export function ensurePerson(edit: Edit, pseudonym: string, role: Role): PersonId {
  const name = requireName(pseudonym);
  const known = findPerson(edit.study, name);
  if (!known) {
    return edit.add('people', {
      pseudonym: name,
      roles: [role],
      field: '',
      degree: '',
      years: null,
      attributes: {},
      withdrawnAt: null,
    });
  }
  if (known.withdrawnAt) refuse(studyMessages.hasWithdrawn(name));
  if (!known.roles.includes(role)) edit.update('people', known.id, { roles: [...known.roles, role] });
  return known.id;
}
