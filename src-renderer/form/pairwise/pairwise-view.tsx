import type { SetQuestions } from '@shared/exchange/forms/pairwise-form';
import { judgmentWithStrength } from '@shared/messages/weights/judgments';
import { pairwiseFormWords as words } from '@shared/messages/weights/pairwise-form';
import { mustFind } from '@shared/study/lookup';
import type { NodeJudgment } from '@shared/study/records/pairwise-round';
import { judgmentOf, pairKey, valueFrom, withAnswer } from '@shared/study/weights/judgments';
import { useRef, type ReactElement } from 'react';
import { useT } from '../../ui/language';
import { Answers } from '../answers';
import type { FormView, PageProps, ReviewProps } from '../form-view';
import { ConsistencyNote, FeedbackCard } from './feedback-card';
import { PairCard } from './pair-card';
import './pairwise.css';
import { answeredIn, feedbackOn } from './set-feedback';

function Page({ questions, answers: { judgments }, page, onChange }: PageProps<'pairwise'>): ReactElement {
  const t = useT();
  const set = questions.sets[page] as SetQuestions;
  const feedback = feedbackOn(set, judgments, questions);
  // The arrow keys pass over several points on the way to an answer; none of those is a first answer.
  const beingAnswered = useRef<string | null>(null);

  function answer(judgment: NodeJudgment, isSuggestion: boolean): void {
    const key = pairKey(judgment);
    const isRevision = feedback !== null && (isSuggestion || beingAnswered.current !== key);
    beingAnswered.current = isRevision ? null : key;
    onChange({ judgments: withAnswer(judgments, judgment, isRevision) });
  }

  return (
    <div className="stack">
      {set.parent?.definition && <p className="muted">{set.parent.definition}</p>}
      <p>{t(words.question(set.parent?.name))}</p>
      {set.pairs.map((pair) => (
        <PairCard
          key={pairKey(pair)}
          left={mustFind(set.members, pair.left)}
          right={mustFind(set.members, pair.right)}
          judgment={judgmentOf(judgments, pair)}
          onAnswer={(value) => answer({ ...pair, value }, false)}
        />
      ))}
      <div aria-live="polite">
        {feedback && (
          <FeedbackCard
            members={set.members}
            feedback={feedback}
            maxCr={questions.maxCr}
            onAccept={(judgment) => answer(judgment, true)}
          />
        )}
      </div>
    </div>
  );
}

function Review({ questions, answers: { judgments }, page }: ReviewProps<'pairwise'>): ReactElement {
  const set = questions.sets[page] as SetQuestions;
  const feedback = feedbackOn(set, judgments, questions);
  const rows = set.pairs.map((pair) => {
    const [left, right] = [mustFind(set.members, pair.left).name, mustFind(set.members, pair.right).name];
    const judgment = judgmentOf(judgments, pair);
    const answer = judgment && judgmentWithStrength(left, right, valueFrom(pair.left, judgment));
    return [words.pair(left, right), answer ?? words.unanswered] as const;
  });
  return (
    <>
      <Answers rows={rows} />
      {feedback && <ConsistencyNote feedback={feedback} maxCr={questions.maxCr} />}
    </>
  );
}

export const pairwiseView: FormView<'pairwise'> = {
  blank: { judgments: [] },
  pages: ({ sets }, { judgments }) =>
    sets.map((set) => ({
      title: set.parent?.name ?? words.topSet,
      done: answeredIn(set, judgments),
      total: set.pairs.length,
    })),
  guide: ({ isReask }) => (isReask ? [words.reaskGuide, words.guide] : [words.guide]),
  Page,
  Review,
};
