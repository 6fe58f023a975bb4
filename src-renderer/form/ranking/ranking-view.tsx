import type { RankingQuestion } from '@shared/exchange/forms/ranking-form';
import { rankingFormWords as words } from '@shared/messages/items/item-forms';
import type { RankingAnswers } from '@shared/study/records/item-rounds';
import { Fragment, type ReactElement } from 'react';
import { useT } from '../../ui/language';
import { FormButton } from '../form-button';
import { progressOf, type FormView, type PageProps, type ReviewProps } from '../form-view';
import { OrderList } from './order-list';
import './ranking.css';

type Options = RankingQuestion['options'];

/** Undefined until the person has moved an option or kept the order: the shuffled order is nobody's answer. */
function answerTo(item: RankingQuestion, { rankings }: RankingAnswers): Options | undefined {
  const order = rankings.find(({ itemId }) => itemId === item.itemId)?.order;
  return (
    order &&
    item.options.toSorted((first, second) => order.indexOf(first.place) - order.indexOf(second.place))
  );
}

function Page({ questions, answers, page, onChange }: PageProps<'ranking'>): ReactElement {
  const t = useT();
  const scenario = questions.scenarios[page];
  function answer({ itemId }: RankingQuestion, options: Options | null): void {
    const others = answers.rankings.filter((ranking) => ranking.itemId !== itemId);
    onChange({
      rankings: options ? [...others, { itemId, order: options.map(({ place }) => place) }] : others,
    });
  }
  return (
    <>
      {scenario?.text && <p className="item-scenario">{scenario.text}</p>}
      {scenario?.items.map((item) => {
        const given = answerTo(item, answers);
        const question = item.question || t(words.anyQuestion);
        return (
          <section key={item.itemId} className="form-card stack">
            <h3>{question}</h3>
            <OrderList
              label={question}
              options={given ?? item.options}
              onChange={(options) => answer(item, options)}
            />
            <div className="row spread">
              <span className="muted">{given ? `✓ ${t(words.answered)}` : t(words.unanswered)}</span>
              <FormButton
                label={given ? words.clear : words.keep}
                onClick={() => answer(item, given ? null : item.options)}
              />
            </div>
          </section>
        );
      })}
    </>
  );
}

function Review({ questions, answers, page }: ReviewProps<'ranking'>): ReactElement {
  const t = useT();
  return (
    <div className="stack tight">
      {questions.scenarios[page]?.items.map((item) => {
        const given = answerTo(item, answers);
        return (
          <Fragment key={item.itemId}>
            <p className="muted">{item.question || t(words.anyQuestion)}</p>
            {given ? (
              <ol>
                {given.map(({ place, text }) => (
                  <li key={place}>{text}</li>
                ))}
              </ol>
            ) : (
              <p>{t(words.unanswered)}</p>
            )}
          </Fragment>
        );
      })}
    </div>
  );
}

export const rankingView: FormView<'ranking'> = {
  blank: { rankings: [] },
  pages: ({ scenarios }, answers) =>
    scenarios.map(({ items }, index) => ({
      title: words.page(index + 1),
      ...progressOf(items.map((item) => answerTo(item, answers))),
    })),
  guide: () => [words.guide],
  Page,
  Review,
};
