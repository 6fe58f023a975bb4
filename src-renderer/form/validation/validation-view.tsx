import type { ValidationQuestion, ValidationQuestions } from '@shared/exchange/forms/validation-form';
import {
  criterionName,
  criterionQuestion,
  ratingScaleWords,
  statementQuestion,
  validationFormWords as words,
} from '@shared/messages/items/item-forms';
import { NO_VALUE } from '@shared/messages/numbers';
import { groupBy, memoised } from '@shared/study/lookup';
import type { ItemRating, ValidationAnswers } from '@shared/study/records/item-rounds';
import type { ReactElement } from 'react';
import { useT } from '../../ui/language';
import { Answers } from '../answers';
import { ChoiceRow } from '../choice-row';
import { CommentBox } from '../comment-box';
import { progressOf, type FormView, type PageProps, type ReviewProps } from '../form-view';
import '../ranking/ranking.css';

const CRITERIA = Object.keys(criterionName) as (keyof typeof criterionName)[];

/** A page for each facet. */
const pagesOf = memoised(({ items }: ValidationQuestions) => [
  ...groupBy(items, ({ facet, facetDefinition }) => `${facet}\n${facetDefinition}`).values(),
]);

function ratingOf({ itemId }: ValidationQuestion, { ratings }: ValidationAnswers): ItemRating {
  return (
    ratings.find((rating) => rating.itemId === itemId) ?? {
      itemId,
      validity: null,
      reliability: null,
      neutrality: null,
      comment: '',
    }
  );
}

function Page({ questions, answers, page, onChange }: PageProps<'validation'>): ReactElement {
  const t = useT();
  const items = pagesOf(questions)[page] ?? [];
  const choices = words.points.map((hint, index) => ({
    value: index + 1,
    label: String(index + 1),
    hint: t(hint),
  }));
  return (
    <>
      <p className="muted">{items[0]?.facetDefinition ?? t(words.nothingToRate)}</p>
      {items.map((item) => {
        const rating = ratingOf(item, answers);
        const change = (fields: Partial<ItemRating>): void =>
          onChange({
            ratings: [
              ...answers.ratings.filter(({ itemId }) => itemId !== item.itemId),
              { ...rating, ...fields },
            ],
          });
        return (
          <section key={item.itemId} className="form-card stack">
            <h3>{item.name}</h3>
            {item.scenario && <p className="item-scenario">{item.scenario}</p>}
            <strong>{item.question}</strong>
            <div>
              <p className="muted small">
                {t(
                  item.options.length > 0
                    ? words.order
                    : item.reversed
                      ? ratingScaleWords.reversed
                      : ratingScaleWords.plain,
                )}
              </p>
              <ol>
                {item.options.map((text) => (
                  <li key={text}>{text}</li>
                ))}
              </ol>
            </div>
            {CRITERIA.map((criterion) => (
              <ChoiceRow
                key={criterion}
                subject={item.name}
                legend={
                  <>
                    <strong>{t(criterionName[criterion])}</strong>{' '}
                    {t((item.options.length > 0 ? criterionQuestion : statementQuestion)[criterion])}
                  </>
                }
                choices={choices}
                value={rating[criterion] ?? undefined}
                onChange={(value) => change({ [criterion]: value })}
              />
            ))}
            <CommentBox
              label={t(words.comment)}
              subject={item.name}
              value={rating.comment}
              onChange={(comment) => change({ comment })}
            />
          </section>
        );
      })}
    </>
  );
}

function Review({ questions, answers, page }: ReviewProps<'validation'>): ReactElement {
  const t = useT();
  const rows = (pagesOf(questions)[page] ?? []).map((item) => {
    const rating = ratingOf(item, answers);
    const scores = CRITERIA.map(
      (criterion) => `${t(criterionName[criterion])} ${rating[criterion] ?? NO_VALUE}`,
    );
    return [item.name, [...scores, rating.comment].filter(Boolean).join(' · ')] as const;
  });
  return <Answers rows={rows} />;
}

export const validationView: FormView<'validation'> = {
  blank: { ratings: [] },
  pages: (questions, answers) =>
    (questions.items.length > 0 ? pagesOf(questions) : [[]]).map((items) => ({
      title: items[0]?.facet || words.noFacet,
      ...progressOf(items.flatMap((item) => CRITERIA.map((criterion) => ratingOf(item, answers)[criterion]))),
    })),
  guide: () => [words.guide],
  Page,
  Review,
};
