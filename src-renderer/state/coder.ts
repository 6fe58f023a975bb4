import { peopleIn } from '@shared/study/people';
import type { PersonId } from '@shared/study/records/ids';
import type { Person } from '@shared/study/records/people';
import { usePreferences } from './preferences';
import { getStudy, useStudy } from './session';

/** The coder at this computer: the one last chosen, or the study's only one. */
export function useCurrentCoder(): Person | null {
  const study = useStudy();
  const chosenId = usePreferences(({ coders }) => coders[study.about.id]);
  const coders = peopleIn(study, 'coder');
  return coders.find(({ id }) => id === chosenId) ?? (coders.length === 1 ? coders[0] : null) ?? null;
}

export function chooseCoder(id: PersonId | null): void {
  usePreferences.setState(({ coders }) => ({ coders: { ...coders, [getStudy().about.id]: id } }));
}
