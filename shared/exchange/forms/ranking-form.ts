import type { FormKind } from './form-kind';

// PLACEHOLDER
export type RankingQuestions = Record<string, never>;

export const rankingForm: FormKind<'ranking', RankingQuestions> = { questions: () => ({}), check: () => {} };
