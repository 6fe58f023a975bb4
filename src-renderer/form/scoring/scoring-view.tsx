import type { CaseQuestion } from '@shared/exchange/forms/scoring-form';
import { NO_VALUE } from '@shared/messages/numbers';
import { scoringFormWords as words } from '@shared/messages/scorers/scoring-form';
import { memoised } from '@shared/study/lookup';
import type { ScoringAnswers } from '@shared/study/records/scorer-study';
import { phrasesOf } from '@shared/text/phrases';
import { Fragment, useRef, useState, type ReactElement } from 'react';
import { useT } from '../../ui/language';
import { Answers } from '../answers';
import { ChoiceRow } from '../choice-row';
import { FormButton } from '../form-button';
import type { FormView, PageProps, ReviewProps } from '../form-view';
import './scoring.css';

type Given = ScoringAnswers['scores'][number];

const byQuestion = memoised(
  ({ scores }: ScoringAnswers) => new Map(scores.map((given) => [`${given.case} ${given.rubric}`, given])),
);

const givenTo = (
  answers: ScoringAnswers,
  entry: CaseQuestion | undefined,
  rubric: number,
): Given | undefined => byQuestion(answers).get(`${entry?.place} ${rubric}`);

const markedWords = ({ turns }: CaseQuestion, marks: readonly number[] = []): string =>
  turns
    .flatMap(({ text }) => phrasesOf(text))
    .flatMap((phrase, place) => (marks.includes(place) ? `“${phrase.trim()}”` : []))
    .join(' ');

interface ConversationProps {
  entry: CaseQuestion;
  /** While these are given, each phrase is a button that marks it. */
  marks?: readonly number[];
  onMarks(marks: number[]): void;
}

function Conversation({ entry, marks, onMarks }: ConversationProps): ReactElement {
  const turns = entry.turns.map(({ speaker, text }) => ({ speaker, phrases: phrasesOf(text) }));
  const firstOf = (turn: number): number => turns.slice(0, turn).flatMap(({ phrases }) => phrases).length;
  function phraseAt(phrase: string, place: number): ReactElement {
    if (!marks) return <Fragment key={place}>{phrase}</Fragment>;
    const isMarked = marks.includes(place);
    const toggle = (): void =>
      onMarks(isMarked ? marks.filter((mark) => mark !== place) : [...marks, place].sort((a, b) => a - b));
    return (
      <button key={place} type="button" className="scoring-phrase" aria-pressed={isMarked} onClick={toggle}>
        {phrase}
      </button>
    );
  }
  return (
    <div className="scoring-turns">
      {turns.map(({ speaker, phrases }, turn) => (
        <p key={turn} className={speaker && speaker === entry.speaker ? 'scored' : undefined}>
          {speaker && <strong>{speaker}</strong>}
          <span>{phrases.map((phrase, index) => phraseAt(phrase, firstOf(turn) + index))}</span>
        </p>
      ))}
    </div>
  );
}

function Page({ questions, answers, page, onChange }: PageProps<'scoring'>): ReactElement {
  const t = useT();
  const [marking, setMarking] = useState<number | null>(null);
  const card = useRef<HTMLElement>(null);
  const openers = useRef<(HTMLButtonElement | null)[]>([]);
  const entry = questions.cases[page];
  if (!entry) return <p className="muted">{t(words.nothing)}</p>;
  const change = (rubric: number, fields: Partial<Given>): void => {
    const earlier = givenTo(answers, entry, rubric);
    const given = { case: entry.place, rubric, score: null, marks: [], ...earlier, ...fields };
    onChange({ scores: [...answers.scores.filter((other) => other !== earlier), given] });
  };
  function mark(rubric: number | null): void {
    (rubric === null ? openers.current[marking ?? 0] : card.current)?.focus();
    setMarking(rubric);
  }
  return (
    <>
      <section ref={card} tabIndex={-1} className="form-card scoring-case stack">
        {marking === null ? (
          entry.speaker && <p className="muted">{t(words.scoreSpeaker(entry.speaker))}</p>
        ) : (
          <p className="form-note">{t(words.marking(questions.rubrics[marking]?.name ?? ''))}</p>
        )}
        <Conversation
          entry={entry}
          marks={marking === null ? undefined : givenTo(answers, entry, marking)?.marks}
          onMarks={(marks) => change(marking ?? 0, { marks })}
        />
        {marking !== null && (
          <div>
            <FormButton label={words.doneMarking} onClick={() => mark(null)} />
          </div>
        )}
      </section>
      {questions.rubrics.map(({ name, definition, points }, rubric) => {
        const given = givenTo(answers, entry, rubric);
        const choices = points.map(({ score, description, example }) => ({
          value: score,
          label: String(score),
          hint: [description, example && t(words.example(example))].filter(Boolean).join(' '),
        }));
        return (
          <section key={rubric} className="form-card stack">
            <ChoiceRow<number | null>
              legend={
                <>
                  <strong>{name}</strong> {definition}
                </>
              }
              choices={[...choices, { value: null, label: t(words.cannotJudge), aside: true }]}
              value={given?.score}
              onChange={(score) => change(rubric, { score })}
            />
            {given && given.marks.length > 0 && (
              <p className="muted small">{markedWords(entry, given.marks)}</p>
            )}
            {given?.score != null && (
              <div>
                <FormButton
                  label={words.mark(name)}
                  ref={(button) => void (openers.current[rubric] = button)}
                  onClick={() => mark(rubric)}
                />
              </div>
            )}
          </section>
        );
      })}
    </>
  );
}

function Review({ questions, answers, page }: ReviewProps<'scoring'>): ReactElement | null {
  const t = useT();
  const entry = questions.cases[page];
  if (!entry) return null;
  const rows = questions.rubrics.map(({ name }, rubric) => {
    const given = givenTo(answers, entry, rubric);
    const score = given ? (given.score ?? t(words.cannotJudge)) : NO_VALUE;
    return [name, `${score}  ${markedWords(entry, given?.marks)}`] as const;
  });
  return <Answers rows={rows} />;
}

export const scoringView: FormView<'scoring'> = {
  blank: { scores: [] },
  pages: ({ cases, rubrics }, answers) =>
    (cases.length > 0 ? cases : [undefined]).map((entry, index) => ({
      title: words.case(index + 1),
      done: rubrics.filter((_, rubric) => givenTo(answers, entry, rubric)).length,
      total: entry ? rubrics.length : 0,
    })),
  guide: () => [words.guide],
  Page,
  Review,
};
