import { worstPairsToReask, type Reask } from '@shared/analysis/weights/reask';
import type { TreeWeights } from '@shared/analysis/weights/tree-weights';
import { countsThoughFlagged } from '@shared/analysis/weights/weight-notes';
import { setName, usesRatings, type WeightedSet } from '@shared/analysis/weights/weighted-sets';
import { buildForm } from '@shared/exchange/forms/build-form';
import { pairwiseQuestions } from '@shared/exchange/forms/pairwise-form';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { mustFind } from '@shared/study/lookup';
import type { NodeId } from '@shared/study/records/ids';
import type { SetChoice } from '@shared/study/records/pairwise-round';
import type { RoundKind } from '@shared/study/records/rounds';
import { roundsOf } from '@shared/study/rounds';
import { chooseForSet } from '@shared/study/weights/commands';
import { roundAwaiting } from '@shared/study/weights/record-answers';
import type { ReactNode } from 'react';
import { useFormExport } from '../../rounds/use-form-export';
import { act } from '../../state/commands';
import { navigate } from '../../state/route';
import { getStudy, useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { useLanguage } from '../../ui/language';
import { Notice } from '../../ui/notice';
import { StageLink } from '../../workbench/stage-link';
import type { Opens } from './dialogs';
import { toSet } from './use-weights';

function choose(sets: readonly WeightedSet[], choice: SetChoice['choice'] | null): void {
  act(words.did.choose, (edit) => sets.forEach(({ parentId }) => chooseForSet(edit, parentId, choice)));
}

function seeRound(parentId: NodeId | null): void {
  navigate({ stage: 'weights', tab: 'rounds', focus: roundAwaiting(getStudy(), parentId)?.id });
}

/** Returns a function that saves short forms, each asking one expert only their worst pairs. */
export function useReaskExport(): (reasks: readonly Reask[]) => void {
  const language = useLanguage();
  const exportForms = useFormExport();
  return (reasks) => {
    const study = getStudy();
    const forms = reasks.map(({ personId, roundId, sets }) => {
      const round = mustFind(roundsOf(study, 'pairwise'), roundId);
      // Its own name keeps the form and its response from replacing the files of the full ones.
      const renamed = { ...round, name: words.reaskName(round.name)[language] };
      return buildForm<RoundKind>(study, renamed, personId, language, pairwiseQuestions(round, sets));
    });
    void exportForms(forms);
  };
}

/** Why parts of the tree have no weights, with the ways on from there. */
export function TreeNotices({ weights, open }: Opens & { weights: TreeWeights }): ReactNode {
  const study = useStudy();
  const without = weights.sets.filter((set) => !set.weights);
  const lacking = without.filter(({ source, fault }) => source === 'comparisons' && !fault);
  const untyped = without.filter(({ source }) => source === 'typed');
  const unrated = without.filter((set) => usesRatings(set) && !set.fault);
  const fault = without.find((set) => set.fault)?.fault;
  const awaited = lacking.filter(({ parentId }) => roundAwaiting(study, parentId));
  const stale = lacking.filter((set) => set.status === 'stale' && !awaited.includes(set));
  const unweighted = lacking.filter((set) => set.status === 'unweighted' && !awaited.includes(set));
  const ask = (sets: WeightedSet[]): void =>
    open({ dialog: 'round', parentIds: sets.map(({ parentId }) => parentId) });
  return (
    <>
      {fault && (
        <Notice tone="warn" text={fault}>
          <Button compact label={words.method} onPress={() => open({ dialog: 'method' })} />
        </Notice>
      )}
      {untyped.length > 0 && (
        <Notice text={words.unweightedSets(untyped.map(setName))}>
          <Button
            compact
            label={words.typeWeights}
            onPress={() => open({ dialog: 'weights', parentIds: untyped.map(({ parentId }) => parentId) })}
          />
        </Notice>
      )}
      {unrated.length > 0 && (
        <Notice text={words.unratedSets(unrated.map(setName))}>
          <StageLink to={{ stage: 'ratings' }} />
        </Notice>
      )}
      {awaited[0] && (
        <Notice text={words.awaited(awaited.map(setName))}>
          <Button compact label={words.seeRound} onPress={() => seeRound(awaited[0]?.parentId ?? null)} />
        </Notice>
      )}
      {stale[0] && (
        <Notice tone="warn" text={words.staleSets(stale.map(setName))}>
          <Button compact label={words.review} onPress={() => navigate(toSet(stale[0]?.parentId ?? null))} />
          <Button compact label={words.askAgain} onPress={() => ask(stale)} />
        </Notice>
      )}
      {unweighted.length > 0 && (
        <Notice text={words.unweightedSets(unweighted.map(setName))}>
          <Button compact label={words.useEqualForAll} onPress={() => choose(unweighted, 'equal')} />
          <Button compact label={words.ask} onPress={() => ask(unweighted)} />
        </Notice>
      )}
    </>
  );
}

export function FlaggedNotice({ weights }: { weights: TreeWeights }): ReactNode {
  const exportReasks = useReaskExport();
  const flagged = weights.sets.flatMap(({ parentId, experts }) =>
    experts.filter(countsThoughFlagged).map(({ name }) => ({ name, parentId })),
  );
  return (
    flagged[0] && (
      <Notice tone="warn" text={words.flaggedExperts([...new Set(flagged.map(({ name }) => name))])}>
        <Button compact label={words.review} onPress={() => navigate(toSet(flagged[0]?.parentId ?? null))} />
        <Button compact label={words.reaskAll} onPress={() => exportReasks(worstPairsToReask(weights))} />
      </Notice>
    )
  );
}

/** Why one set has no judged weights, or rests on a choice, with the ways on from there. */
export function SetNotice({ set, open }: Opens & { set: WeightedSet }): ReactNode {
  const { parentId, status, kept, canKeep } = set;
  const isAwaited = roundAwaiting(useStudy(), parentId);
  if (set.fault) return <Notice tone="warn" text={set.fault} />;
  if (status === 'equal' || kept) {
    return (
      <Notice text={kept ? words.keptSet : words.equalSet}>
        <Button compact label={words.takeBack} onPress={() => choose([set], null)} />
      </Notice>
    );
  }
  if (status === 'weighted') return null;
  const isStale = status === 'stale';
  return (
    <>
      <Notice tone={isStale ? 'warn' : 'info'} text={isStale ? words.staleSet : words.unweightedSet} />
      <div className="row">
        {isAwaited ? (
          <Button label={words.seeRound} onPress={() => seeRound(parentId)} />
        ) : (
          <Button
            label={isStale ? words.askAgain : words.ask}
            onPress={() => open({ dialog: 'round', parentIds: [parentId] })}
          />
        )}
        <Button label={words.type} onPress={() => open({ dialog: 'type', parentId })} />
        {canKeep && <Button label={words.keep} onPress={() => choose([set], 'keep')} />}
        <Button label={words.useEqual} onPress={() => choose([set], 'equal')} />
      </div>
    </>
  );
}
