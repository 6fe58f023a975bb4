import { judgmentWithStrength, judgmentInWords, ratioText } from '@shared/messages/weights/judgments';
import { pairwiseFormWords as words } from '@shared/messages/weights/pairwise-form';
import type { FrozenNode } from '@shared/study/records/framework';
import type { NodeJudgment } from '@shared/study/records/pairwise-round';
import { sameRatio, SCALE_POINTS, valueFrom } from '@shared/study/weights/judgments';
import { useId, type ReactElement } from 'react';
import { useT, type Text } from '../../ui/language';

interface Props {
  left: FrozenNode;
  right: FrozenNode;
  judgment: NodeJudgment | undefined;
  onAnswer(value: number): void;
}

/** One pair: both definitions, the two-sided scale, and the answer read back in words. */
export function PairCard({ left, right, judgment, onAnswer }: Props): ReactElement {
  const t = useT();
  const name = useId();
  const value = judgment && valueFrom(left.id, judgment);
  const first = judgment?.first && valueFrom(left.id, { ...judgment, value: judgment.first });

  const side = (caption: Text, points: readonly number[]): ReactElement => (
    <div className="pair-side" style={{ flexGrow: points.length }}>
      <div className="pair-points">
        {points.map((point) => (
          <label key={point} className="pair-point">
            <input
              type="radio"
              name={name}
              aria-label={t(judgmentWithStrength(left.name, right.name, point))}
              checked={value !== undefined && sameRatio(value, point)}
              onChange={() => onAnswer(point)}
            />
            <span aria-hidden>{ratioText(Math.max(point, 1 / point))}</span>
          </label>
        ))}
      </div>
      <div className="pair-caption" aria-hidden>
        {t(caption)}
      </div>
    </div>
  );

  return (
    <div className="form-card pair" role="radiogroup" aria-label={t(words.pair(left.name, right.name))}>
      <div className="pair-items">
        {[left, right].map((node) => (
          <div key={node.id}>
            <h3>{node.name}</h3>
            <p className="muted">{node.definition}</p>
          </div>
        ))}
      </div>
      <div className="pair-scale">
        {side(words.mattersMore(left.name), SCALE_POINTS.slice(0, 8))}
        {side(words.equal, [1])}
        {side(words.mattersMore(right.name), SCALE_POINTS.slice(9))}
      </div>
      <p className={value ? 'pair-reading' : 'pair-reading muted'}>
        {t(value ? judgmentInWords(left.name, right.name, value) : words.unanswered)}
      </p>
      {first && (
        <p className="pair-first muted small">
          {t(words.firstAnswer(judgmentWithStrength(left.name, right.name, first)))}
        </p>
      )}
    </div>
  );
}
