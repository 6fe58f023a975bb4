import { worstPairsToReask } from '@shared/analysis/weights/reask';
import { basisTable, consistencyTerms, pooledTable, setTable } from '@shared/analysis/weights/tables';
import { basisNote } from '@shared/analysis/weights/weight-notes';
import type { TreeWeights } from '@shared/analysis/weights/tree-weights';
import type { SetExpert, WeightedSet } from '@shared/analysis/weights/weighted-sets';
import { withoutColumns } from '@shared/measures/table';
import { sourceMessages, sourceName } from '@shared/messages/weights/sources';
import { methodInWords, weightingMessages } from '@shared/messages/weights/weighting';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { mustFind } from '@shared/study/lookup';
import type { WeightSource } from '@shared/study/records/pairwise-round';
import { chooseSource } from '@shared/study/weights/sources';
import { ArrowLeft } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { navigate, useFocus } from '../../state/route';
import { Button } from '../../ui/button';
import { optionsOf, Select } from '../../ui/choice';
import { useT } from '../../ui/language';
import { RowMenu } from '../../ui/menu';
import { Badge, Notes, Notice } from '../../ui/notice';
import { Section } from '../../ui/section';
import { ResultTableView } from '../../workbench/result-table';
import type { Opens } from './dialogs';
import { ExcludeDialog } from './exclude-dialog';
import { SetNotice, useReaskExport } from './set-notices';
import { SetResults } from './set-results';
import { setPath } from './set-select';
import { setKey, toSet } from './use-weights';

type Props = Opens & { weights: TreeWeights };

/** A set whose weights come from mean ratings, typed values or equality. */
function SetBasis({ weights, set, open }: Props & { set: WeightedSet }): ReactNode {
  const { source, parentId, members, group } = set;
  const note = source === 'equal' ? words.equalSet : basisNote(set, weights.criterion);
  return (
    <>
      {note && <Notice tone={set.weights ? 'info' : 'warn'} text={note} />}
      {set.basis.length > 0 && <ResultTableView table={basisTable(weights, [set])} />}
      {source === 'typed' && (
        <div className="row">
          <Button
            label={words.typeWeights}
            onPress={() => open({ dialog: 'weights', parentIds: [parentId] })}
          />
        </div>
      )}
      {group && (
        <Section minor title={words.derivedMatrix} lead={words.matrixLead}>
          <ResultTableView table={pooledTable(members, group)} label={words.derivedMatrix} />
          <Notes notes={[consistencyTerms(group).join(' · '), sourceMessages.derivedRatio]} />
        </Section>
      )}
    </>
  );
}

function OneSet({ weights, set, open }: Props & { set: WeightedSet }): ReactNode {
  const t = useT();
  const exportReasks = useReaskExport();
  const reasks = useMemo(() => worstPairsToReask(weights), [weights]);
  const [excluding, setExcluding] = useState<SetExpert | null>(null);
  const { parentId, memberIds, experts, unconnected, source } = set;

  const choose = (chosen: WeightSource): void =>
    void act(words.did.choose, (edit) =>
      chooseSource(edit, parentId, chosen === weights.settings.weightsFrom[set.level] ? null : chosen),
    );

  function expertActions(expert: SetExpert): ReactNode {
    const { exclusion } = expert;
    const own = reasks.filter(({ personId }) => personId === expert.personId);
    return (
      <RowMenu
        name={expert.name}
        entries={[
          own.length > 0 && { label: words.reask, onAction: () => exportReasks(own) },
          { label: words.type, onAction: () => open({ dialog: 'type', expert: expert.name, parentId }) },
          exclusion
            ? {
                label: words.include,
                onAction: () => act(words.did.include, (edit) => edit.remove('exclusions', exclusion.id)),
              }
            : { label: words.exclude, onAction: () => setExcluding(expert) },
        ]}
      />
    );
  }

  return (
    <Section
      title={setPath(weights.nodes, parentId)}
      lead={set.group ? methodInWords(weights.settings, source === 'comparisons') : undefined}
      actions={
        <Button
          variant="quiet"
          icon={ArrowLeft}
          label={words.allSets}
          onPress={() => navigate({ stage: 'weights', tab: 'sets' })}
        />
      }
    >
      <div className="row">
        <Select label={words.setSource} options={optionsOf(sourceName)} value={source} onChange={choose} />
      </div>
      {source === 'comparisons' ? (
        <SetNotice set={set} open={open} />
      ) : (
        <SetBasis {...{ weights, set, open }} />
      )}
      {unconnected.length > 0 && <Notice tone="warn" text={weightingMessages.unconnected(unconnected)} />}
      {experts.length > 0 && (
        <SetResults
          set={set}
          settings={weights.settings}
          intervals={memberIds.map((id) => mustFind(weights.nodes, id).localInterval)}
          expertActions={expertActions}
        />
      )}
      {experts.some(({ flagged }) => flagged) && <p className="muted small">{t(words.reaskHint)}</p>}
      {excluding && (
        <ExcludeDialog expert={excluding} parentId={parentId} onClose={() => setExcluding(null)} />
      )}
    </Section>
  );
}

export function SetsTab({ weights, open }: Props): ReactNode {
  const [focus] = useFocus();
  const chosen = weights.sets.find(({ parentId }) => setKey(parentId) === focus);
  if (chosen) return <OneSet weights={weights} set={chosen} open={open} />;
  return (
    <>
      <ResultTableView
        table={withoutColumns(setTable(weights.sets), ['lambdaMax', 'consistencyIndex', 'randomIndex'])}
        isSortable
        onSelect={({ parentId }) => navigate(toSet(parentId))}
        decorate={{
          status: ({ status, weights: own }, text) =>
            own ? (
              <span className="small">{text}</span>
            ) : (
              <Badge tone={status === 'stale' ? 'warn' : 'neutral'} label={text} />
            ),
        }}
      />
      <Notes notes={weights.notes.filter(({ en }) => en === sourceMessages.derivedRatio.en)} />
    </>
  );
}
