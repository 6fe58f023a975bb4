import { common } from '@shared/messages/common';
import { levelPlural } from '@shared/messages/terms';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import type { NodeId } from '@shared/study/records/ids';
import { asInvited, roundsOf } from '@shared/study/rounds';
import { LEVELS, levelsIn } from '@shared/study/tree';
import { askedSets, startPairwiseRound } from '@shared/study/weights/commands';
import { pairsOf, workloadOf, type PairDesign } from '@shared/study/weights/pair-design';
import { siblingsIn, type Siblings } from '@shared/study/weights/sibling-sets';
import { useState, type ReactNode } from 'react';
import { initialSetup } from '../../rounds/initial-setup';
import { RoundSetupFields } from '../../rounds/round-setup-fields';
import { run } from '../../state/commands';
import { navigate } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { CheckboxGroup, optionsOf, Select } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { useLanguage, useT } from '../../ui/language';
import { setPath } from './set-select';
import { setKey } from './use-weights';

/** In a smaller set every design asks every pair. */
const LARGE_SET = 6;

const parentsOf = (sets: readonly Siblings[]): (NodeId | null)[] => sets.map(({ parentId }) => parentId);

export function NewRoundDialog({
  parentIds: wanted,
  onClose,
}: {
  parentIds?: (NodeId | null)[];
  onClose(): void;
}): ReactNode {
  const t = useT();
  const language = useLanguage();
  const study = useStudy();
  const sets = siblingsIn(study.nodes);
  const [setup, setSetup] = useState(() => {
    const rounds = roundsOf(study, 'pairwise');
    const fresh = initialSetup(study, t(words.roundName(rounds.length + 1)), language);
    // A later round goes to the experts of the last one.
    const panel = fresh.panel.filter((id) => rounds.at(-1)?.panel.includes(id));
    return panel.length > 0 ? { ...fresh, panel } : fresh;
  });
  const [parentIds, setParentIds] = useState(wanted ?? parentsOf(sets));
  const [design, setDesign] = useState<PairDesign>('all');
  const levels = levelsIn(sets);
  const plan = { parentIds, design };

  function start(): void {
    const id = run(words.did.start, (edit) => startPairwiseRound(edit, asInvited(setup), plan));
    navigate({ stage: 'weights', tab: 'rounds', focus: id });
  }

  return (
    <Dialog
      wide
      title={words.newRound}
      onClose={onClose}
      submit={{ label: words.startRound, run: start }}
      extra={<strong role="status">{t(words.workload(workloadOf(askedSets(study, plan))))}</strong>}
    >
      <RoundSetupFields setup={setup} onChange={setSetup}>
        <div className="set-choices">
          <CheckboxGroup
            label={words.setsToAsk}
            hint={words.freezes}
            options={sets.map(({ parentId, memberIds }) => ({
              value: setKey(parentId),
              label: words.setOption(setPath(study.nodes, parentId), pairsOf(memberIds, design).length),
            }))}
            value={parentIds.map(setKey)}
            onChange={(keys) =>
              setParentIds(parentsOf(sets).filter((parentId) => keys.includes(setKey(parentId))))
            }
          />
        </div>
        <div className="row">
          <Button compact label={common.all} onPress={() => setParentIds(parentsOf(sets))} />
          {levels.map((level) => (
            <Button
              key={level}
              compact
              label={words.only(levelPlural[level])}
              onPress={() => setParentIds(parentsOf(sets.filter((set) => set.level === level)))}
            />
          ))}
          {levels.length === LEVELS.length && (
            <Button
              compact
              label={words.aboveFacets}
              onPress={() => setParentIds(parentsOf(sets.filter(({ level }) => level !== 'facet')))}
            />
          )}
        </div>
        {sets.some(({ memberIds }) => memberIds.length >= LARGE_SET) && (
          <Select
            label={words.design}
            hint={words.designHint}
            options={optionsOf(words.designs)}
            value={design}
            onChange={setDesign}
          />
        )}
      </RoundSetupFields>
    </Dialog>
  );
}
