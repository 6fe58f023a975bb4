import { Fragment, type ReactElement } from 'react';
import { useT, type Text } from '../ui/language';

/** Questions beside their answers, for the review. */
export function Answers({
  rows,
}: {
  rows: readonly (readonly [question: Text, answer: Text])[];
}): ReactElement {
  const t = useT();
  return (
    <dl className="form-answers">
      {rows.map(([question, answer], index) => (
        <Fragment key={index}>
          <dt>{t(question)}</dt>
          <dd>{t(answer)}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
