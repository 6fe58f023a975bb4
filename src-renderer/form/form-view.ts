import type { QuestionsOf } from '@shared/exchange/forms/kinds';
import type { Message } from '@shared/messages/message';
import { sum } from '@shared/stats/descriptives';
import type { AnswersOf, RoundKind } from '@shared/study/records/rounds';
import type { ComponentType } from 'react';

export interface FormPage {
  title: Message | string;
  /** How many of the page's questions are answered, and how many it has. Optional questions count in neither. */
  done: number;
  total: number;
}

/** A page's progress from the answer to each of its questions. */
export function progressOf(answers: readonly unknown[]): Omit<FormPage, 'title'> {
  return { done: answers.filter((answer) => answer != null).length, total: answers.length };
}

export function progressOver(pages: readonly FormPage[]): Omit<FormPage, 'title'> {
  return { done: sum(pages.map(({ done }) => done)), total: sum(pages.map(({ total }) => total)) };
}

export interface ReviewProps<Kind extends RoundKind> {
  questions: QuestionsOf<Kind>;
  answers: AnswersOf<Kind>;
  /** An index into `pages`. */
  page: number;
}

export interface PageProps<Kind extends RoundKind> extends ReviewProps<Kind> {
  onChange(answers: AnswersOf<Kind>): void;
}

/**
 * What one kind of round shows in the form. The shell supplies the welcome and consent, each page's
 * h2, progress, Back and Next, the draft, the review's frame and the response.
 */
export interface FormView<Kind extends RoundKind> {
  /** The answers before any is given. */
  blank: AnswersOf<Kind>;
  /** The same pages whatever the answers; only `done` changes. */
  pages(questions: QuestionsOf<Kind>, answers: AnswersOf<Kind>): FormPage[];
  /** How to answer, on the welcome page beneath the lead's instructions. */
  guide(questions: QuestionsOf<Kind>): Message[];
  /** What stands out beneath the guide. */
  notes?(questions: QuestionsOf<Kind>): Message[];
  Page: ComponentType<PageProps<Kind>>;
  /** One page's answers, read back briefly. */
  Review: ComponentType<ReviewProps<Kind>>;
}
