import type { AuthorityAnswers, AuthorityTables } from '../records/rating-round';

export const GROUNDS = ['practice', 'theory', 'literature', 'intuition'] as const;
export const AUTHORITY_QUESTIONS = [...GROUNDS, 'familiarity'] as const;
export type AuthorityQuestion = (typeof AUTHORITY_QUESTIONS)[number];

export const DEFAULT_AUTHORITY_TABLES: AuthorityTables = {
  practice: [0.5, 0.4, 0.3],
  theory: [0.3, 0.2, 0.1],
  literature: [0.1, 0.1, 0.1],
  intuition: [0.1, 0.1, 0.1],
  familiarity: [1, 0.8, 0.6, 0.4, 0.2],
};

export const NO_AUTHORITY_ANSWERS: AuthorityAnswers = {
  practice: null,
  theory: null,
  literature: null,
  intuition: null,
  familiarity: null,
};
