import type { ValidationQuestion } from '@shared/exchange/forms/validation-form';
import type { ItemId } from '@shared/study/records/items';
import { createElement } from 'react';
import { renderToStaticMarkup } from 'react-dom/server';
import { expect, test } from 'vitest';
import { scoringView } from '../../../src-renderer/form/scoring/scoring-view';
import { validationView } from '../../../src-renderer/form/validation/validation-view';

test('an evaluator who answered one of an item’s three questions has something to send', () => {
  const itemId = 'item' as ItemId;
  const item: ValidationQuestion = {
    itemId,
    name: 'Item',
    facet: 'Tact',
    facetDefinition: '',
    scenario: '',
    question: '',
    options: [],
  };
  const ratings = [{ itemId, validity: 4, reliability: null, neutrality: null, comment: '' }];
  expect(validationView.pages({ items: [item] }, { ratings })).toEqual([
    { title: 'Tact', done: 1, total: 3 },
  ]);
});

test('the review of scores tells "cannot judge" from no answer', () => {
  const questions = {
    rubrics: ['Tact', 'Timing'].map((name) => ({ name, definition: '', points: [] })),
    cases: [{ place: 0, speaker: '', turns: [] }],
  };
  const answers = { scores: [{ case: 0, rubric: 0, score: null, marks: [] }] };
  const review = renderToStaticMarkup(createElement(scoringView.Review, { questions, answers, page: 0 }));
  expect(review).toMatch(/Tact<.*Cannot judge.*Timing<.*—/);
});
