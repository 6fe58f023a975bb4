import type { Edit } from '../edit';
import type { PersonId } from '../records/ids';

/** Removes the exclusions of someone who withdrew, since their reasons speak of that person. */
export function forgetInWeights(edit: Edit, personId: PersonId): void {
  for (const exclusion of edit.study.exclusions)
    if (exclusion.personId === personId) edit.remove('exclusions', exclusion.id);
}
