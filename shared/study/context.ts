import { v7 as timeOrderedUuid } from 'uuid';
import type { PersonId } from './records/ids';

/** Everything impure that a command needs. */
export interface Context {
  now(): string;
  /** A UUID that sorts after all earlier ones. */
  newId(): string;
  actorId: PersonId | null;
}

export function liveContext(actorId: PersonId | null = null): Context {
  return { now: () => new Date().toISOString(), newId: () => timeOrderedUuid(), actorId };
}

/** Counted ids and a stopped clock, for results that must be the same bytes on every run. */
export function fixedContext(now: string = '2000-01-01T00:00:00.000Z'): Context {
  let count = 0;
  return {
    now: () => now,
    newId: () => `00000000-0000-7000-8000-${(++count).toString(16).padStart(12, '0')}`,
    actorId: null,
  };
}
