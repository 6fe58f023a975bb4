import { common } from '@shared/messages/common';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { sum } from '@shared/stats/descriptives';
import type { NodeId } from '@shared/study/records/ids';
import { childrenOf } from '@shared/study/tree';
import { weightSettingsOf } from '@shared/study/weights/settings';
import { typedWeightOf, typeWeights } from '@shared/study/weights/sources';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Dialog } from '../../ui/dialog';
import { useT } from '../../ui/language';
import { Section } from '../../ui/section';
import { NumberField } from '../../ui/text-field';
import { setPath } from './set-select';
import { setKey } from './use-weights';

interface Props {
  parentIds: readonly (NodeId | null)[];
  onClose(): void;
}

export function TypedWeightsDialog({ parentIds, onClose }: Props): ReactNode {
  const t = useT();
  const study = useStudy();
  const [typed, setTyped] = useState(() => {
    const members = parentIds.flatMap((parentId) => childrenOf(study.nodes, parentId));
    return new Map(members.map((node) => [node.id, typedWeightOf(weightSettingsOf(study), node)]));
  });
  const type = (id: NodeId, weight: number | null): void => setTyped((all) => new Map(all).set(id, weight));
  const save = (): void => run(words.did.typeWeights, (edit) => typeWeights(edit, typed));
  return (
    <Dialog wide title={words.typeWeights} onClose={onClose} submit={{ label: common.save, run: save }}>
      <p className="muted">{t(words.typeWeightsLead)}</p>
      {parentIds.map((parentId) => {
        const members = childrenOf(study.nodes, parentId);
        const total = Number(sum(members.map(({ id }) => typed.get(id) ?? 0)).toPrecision(9));
        return (
          <Section
            key={setKey(parentId)}
            minor
            title={setPath(study.nodes, parentId)}
            lead={words.sum(total)}
          >
            <div className="row fields">
              {members.map(({ id, name }) => (
                <NumberField
                  key={id}
                  label={name}
                  min={0}
                  decimals={6}
                  value={typed.get(id) ?? null}
                  onChange={(weight) => type(id, weight)}
                  onClear={() => type(id, null)}
                />
              ))}
            </div>
          </Section>
        );
      })}
    </Dialog>
  );
}
