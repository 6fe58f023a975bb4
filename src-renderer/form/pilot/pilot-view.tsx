import type { PilotQuestions } from '@shared/exchange/forms/pilot-form';
import { NO_VALUE } from '@shared/messages/numbers';
import { pilotFormWords as words } from '@shared/messages/pilot/pilot-form';
import type { PilotAnswers } from '@shared/study/records/pilot';
import type { ReactElement } from 'react';
import { useT } from '../../ui/language';
import { Answers } from '../answers';
import { ChoiceRow } from '../choice-row';
import { progressOf, type FormView, type PageProps, type ReviewProps } from '../form-view';
import '../ranking/ranking.css';

const PAGE_LENGTH = 8;

type Statement = PilotQuestions['items'][number];

const itemsOn = ({ items }: PilotQuestions, page: number): Statement[] =>
  items.slice(page * PAGE_LENGTH, (page + 1) * PAGE_LENGTH);

const answerTo = ({ itemId }: Statement, { ratings }: PilotAnswers): number | undefined =>
  ratings.find((rating) => rating.itemId === itemId)?.value;

function Page({ questions, answers, page, onChange }: PageProps<'pilot'>): ReactElement {
  const t = useT();
  const choices = questions.points.map(({ value, label }) => ({
    value,
    label: String(value),
    hint: t(label),
  }));
  return (
    <>
      {itemsOn(questions, page).map((item) => (
        <section key={item.itemId} className="form-card stack">
          {item.scenario && item.question && <p className="item-scenario">{item.scenario}</p>}
          <ChoiceRow
            legend={<strong>{item.question || item.scenario}</strong>}
            choices={choices}
            value={answerTo(item, answers)}
            onChange={(value) =>
              onChange({
                ratings: [
                  ...answers.ratings.filter(({ itemId }) => itemId !== item.itemId),
                  { itemId: item.itemId, value },
                ],
              })
            }
          />
        </section>
      ))}
    </>
  );
}

function Review({ questions, answers, page }: ReviewProps<'pilot'>): ReactElement {
  const t = useT();
  const rows = itemsOn(questions, page).map((item) => {
    const point = questions.points.find(({ value }) => value === answerTo(item, answers));
    return [item.question || item.scenario, point ? `${point.value} ${t(point.label)}` : NO_VALUE] as const;
  });
  return <Answers rows={rows} />;
}

export const pilotView: FormView<'pilot'> = {
  blank: { ratings: [] },
  pages: (questions, answers) =>
    Array.from({ length: Math.ceil(questions.items.length / PAGE_LENGTH) }, (_, page) => ({
      title: words.page(page + 1),
      ...progressOf(itemsOn(questions, page).map((item) => answerTo(item, answers))),
    })),
  guide: () => [words.guide],
  Page,
  Review,
};
