import { judgmentWithStrength, ratioBeside } from '@shared/messages/weights/judgments';
import { inFull, percent } from '@shared/messages/numbers';
import { pairwiseFormWords as words } from '@shared/messages/weights/pairwise-form';
import type { FrozenNode } from '@shared/study/records/framework';
import type { NodeJudgment } from '@shared/study/records/pairwise-round';
import { useId, useRef, type ReactElement } from 'react';
import { useT } from '../../ui/language';
import { FormButton } from '../form-button';
import type { SetFeedback } from './set-feedback';

interface Props {
  members: readonly FrozenNode[];
  feedback: SetFeedback;
  maxCr: number;
}

export function ConsistencyNote({ feedback, maxCr }: Omit<Props, 'members'>): ReactElement | null {
  const t = useT();
  const { consistencyRatio, isInconsistent } = feedback;
  if (consistencyRatio === null) return null;
  return (
    <p className={`form-note ${isInconsistent ? 'warn' : 'good'}`}>
      {t(
        words[isInconsistent ? 'inconsistent' : 'consistent'](
          ratioBeside(consistencyRatio, maxCr),
          inFull(maxCr),
        ),
      )}
    </p>
  );
}

/** The expert's own weights and, where their answers conflict, suggestions that only they can accept. */
export function FeedbackCard({
  members,
  feedback,
  maxCr,
  onAccept,
}: Props & { onAccept(judgment: NodeJudgment): void }): ReactElement {
  const t = useT();
  const id = useId();
  const heading = useRef<HTMLHeadingElement>(null);
  const { weights, conflicts, isInconsistent } = feedback;
  const advice =
    conflicts.length === 0 ? words.noSingleChange : members.length === 3 ? words.triangle : words.conflicts;
  return (
    <section className="form-card stack" aria-labelledby={id}>
      <h3 id={id} ref={heading} tabIndex={-1}>
        {t(words.yourWeights)}
      </h3>
      <dl className="pair-weights">
        {members.map((member, place) => (
          <div key={member.id}>
            <dt>{member.name}</dt>
            <dd>
              <span className="pair-bar" style={{ width: `${(weights[place] ?? 0) * 80}%` }} />
              {percent(weights[place], 0)}
            </dd>
          </div>
        ))}
      </dl>
      <ConsistencyNote feedback={feedback} maxCr={maxCr} />
      {isInconsistent && <p>{t(advice)}</p>}
      {conflicts.map(({ value, suggested, ...places }) => {
        const [left, right] = [members[places.left], members[places.right]] as [FrozenNode, FrozenNode];
        const key = `${id}-${places.left}-${places.right}`;
        const accept = (): void => {
          onAccept({ left: left.id, right: right.id, value: suggested });
          // The button is about to go, and would take the focus with it.
          heading.current?.focus();
        };
        return (
          <div key={key} className="pair-conflict">
            <dl>
              <dt>{t(words.youSaid)}</dt>
              <dd>{t(judgmentWithStrength(left.name, right.name, value))}</dd>
              <dt>{t(words.othersSuggest)}</dt>
              <dd id={key}>{t(judgmentWithStrength(left.name, right.name, suggested))}</dd>
            </dl>
            <FormButton label={words.accept} aria-describedby={key} onClick={accept} />
          </div>
        );
      })}
    </section>
  );
}
