import { parseRatio } from '@shared/formats/weights/ratio';
import { ratioText } from '@shared/messages/weights/judgments';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import type { FrozenNode } from '@shared/study/records/framework';
import type { NodeId } from '@shared/study/records/ids';
import type { Pair } from '@shared/study/weights/judgments';
import type { ReactNode } from 'react';
import { useT } from '../../ui/language';

interface Props {
  members: readonly FrozenNode[];
  /** What is typed for a pair above the diagonal. */
  textOf(pair: Pair<NodeId>): string;
  onType(pair: Pair<NodeId>, text: string): void;
  onFocus(pair: Pair<NodeId>): void;
}

/** A reciprocal matrix whose upper half is typed and whose lower half follows. */
export function MatrixGrid({ members, textOf, onType, onFocus }: Props): ReactNode {
  const t = useT();

  function cell(left: FrozenNode, right: FrozenNode): ReactNode {
    if (left === right) return 1;
    if (members.indexOf(left) > members.indexOf(right)) {
      const mirror = parseRatio(textOf({ left: right.id, right: left.id })) ?? 0;
      return mirror > 0 && ratioText(1 / mirror, 3);
    }
    const pair = { left: left.id, right: right.id };
    const text = textOf(pair);
    return (
      <input
        className="input"
        aria-label={t(words.cell(left.name, right.name))}
        aria-invalid={text.trim() !== '' && !((parseRatio(text) ?? 0) > 0)}
        autoComplete="off"
        value={text}
        onChange={(event) => onType(pair, event.target.value)}
        onFocus={() => onFocus(pair)}
      />
    );
  }

  return (
    <div className="table-scroll">
      <table className="table matrix-grid">
        <thead>
          <tr>
            <td />
            {members.map(({ id, name }) => (
              <th key={id} scope="col">
                {name}
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {members.map((left) => (
            <tr key={left.id}>
              <th scope="row">{left.name}</th>
              {members.map((right) => (
                <td key={right.id}>{cell(left, right)}</td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </div>
  );
}
