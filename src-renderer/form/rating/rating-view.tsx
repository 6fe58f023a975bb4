import type { Message } from '@shared/messages/message';
import { ratingFormMessages as words } from '@shared/messages/ratings/rating-form';
import {
  backgroundOn,
  NO_RATING_ANSWERS,
  ratingOf,
  suggestionFor,
  withSuggestion,
} from '@shared/study/ratings/answers';
import { AUTHORITY_QUESTIONS } from '@shared/study/ratings/authority';
import type { NodeId } from '@shared/study/records/ids';
import type { ReactNode } from 'react';
import { useT } from '../../ui/language';
import { CommentBox } from '../comment-box';
import { progressOf, type FormView, type PageProps } from '../form-view';
import { AuthorityPage } from './authority-page';
import { BackgroundPage, backgroundPageOf } from './background-page';
import { RatingCard } from './rating-card';
import { RatingReview } from './rating-review';
import './rating.css';

function Page({ questions, answers, page, onChange }: PageProps<'rating'>): ReactNode {
  const t = useT();
  const groups = questions.pages[page]?.groups;
  if (page === backgroundPageOf(questions))
    return <BackgroundPage {...{ questions, answers, page, onChange }} />;
  if (!groups)
    return (
      <AuthorityPage
        answers={answers.authority}
        onChange={(authority) => onChange({ ...answers, authority })}
      />
    );

  const suggestionBox = (parentId: NodeId | null, label: Message): ReactNode => (
    <CommentBox
      label={t(label)}
      value={suggestionFor(answers, parentId)}
      onChange={(text) => onChange(withSuggestion(answers, parentId, text))}
    />
  );
  return (
    <>
      {groups.map(({ parent, items, asksForMore }) => (
        <div key={items[0]?.id} className="stack rating-group">
          {parent && (
            <p className="rating-place">
              <strong>{parent.path.replaceAll(' > ', ' › ')}</strong>
              <span className="muted">{parent.definition}</span>
              {parent.settled.length > 0 && <span className="muted">{t(words.settled(parent.settled))}</span>}
            </p>
          )}
          {items.map((item) => (
            <RatingCard key={item.id} {...{ item, questions, answers, onChange }} />
          ))}
          {parent &&
            asksForMore &&
            suggestionBox(parent.id, words.missingFrom(parent.path.replaceAll(' > ', ' › ')))}
        </div>
      ))}
      {page === questions.pages.length - 1 && suggestionBox(null, words.missingAnywhere)}
    </>
  );
}

export const ratingView: FormView<'rating'> = {
  blank: NO_RATING_ANSWERS,
  pages({ pages, criteria, asksAuthority, background }, answers) {
    const rated = pages.map(({ title, groups }, index) => ({
      title: title || words.part(index + 1),
      ...progressOf(
        groups
          .flatMap(({ items }) => items)
          .flatMap(({ id }) => criteria.map(({ criterion }) => ratingOf(answers, id, criterion))),
      ),
    }));
    const authority = {
      title: words.aboutYou,
      ...progressOf(AUTHORITY_QUESTIONS.map((question) => answers.authority[question])),
    };
    const about = {
      title: words.background,
      ...progressOf(background.map(({ column }) => backgroundOn(answers, column) || null)),
    };
    return [...rated, ...(asksAuthority ? [authority] : []), ...(background.length > 0 ? [about] : [])];
  },
  guide: ({ pages, lastRound }) => [
    words.guide(pages.flatMap(({ groups }) => groups.flatMap(({ items }) => items)).length),
    ...(lastRound ? [words.feedbackGuide] : []),
  ],
  notes: ({ lastRound }) => lastRound?.notes ?? [],
  Page,
  Review: RatingReview,
};
