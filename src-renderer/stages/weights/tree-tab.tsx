import { treeTable } from '@shared/analysis/weights/tables';
import type { TreeWeights } from '@shared/analysis/weights/tree-weights';
import { countsThoughFlagged } from '@shared/analysis/weights/weight-notes';
import { withoutColumns } from '@shared/measures/table';
import { WEIGHTS } from '@shared/measures/weights';
import { levelPlural } from '@shared/messages/terms';
import { sourceMessages, weightingInWords } from '@shared/messages/weights/sources';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { sunburst } from '@shared/report/charts/sunburst';
import { weightedTree } from '@shared/report/charts/weighted-tree';
import { useState, type ReactNode } from 'react';
import { navigate, useFocus } from '../../state/route';
import { optionsOf, RadioGroup } from '../../ui/choice';
import { useT } from '../../ui/language';
import { Notes } from '../../ui/notice';
import { Stat } from '../../ui/stat';
import { Chart } from '../../workbench/chart';
import { ResultTableView } from '../../workbench/result-table';
import { StageLink } from '../../workbench/stage-link';
import type { Opens } from './dialogs';
import { RatioStat } from './ratio-stat';
import { FlaggedNotice, TreeNotices } from './set-notices';

const openSets = (): void => navigate({ stage: 'weights', tab: 'sets' });

export function TreeTab({ weights, open }: Opens & { weights: TreeWeights }): ReactNode {
  const t = useT();
  const [view, setView] = useState<keyof typeof words.views>('bars');
  const [focus, setFocus] = useFocus();
  const { nodes, sets, levels, settings, notes } = weights;
  const weighted = sets.filter((set) => set.weights).length;
  const inconsistent = sets.filter(
    ({ group, experts }) => group?.flagged || experts.some(countsThoughFlagged),
  ).length;
  const select = (id: string): void => setFocus(id === focus ? null : id);
  const selection = { selectedKey: focus, onSelect: select };

  return (
    <>
      <TreeNotices weights={weights} open={open} />
      <div className="row spread">
        <RadioGroup
          label={words.view}
          hideLabel
          layout="segments"
          options={optionsOf(words.views)}
          value={view}
          onChange={setView}
        />
        {inconsistent > 0 && (
          <StageLink to={{ stage: 'weights', tab: 'sets' }} label={words.inconsistentSets(inconsistent)} />
        )}
        <StageLink to={{ stage: 'publish' }} label={words.exportLink} />
      </div>
      {view === 'bars' && <Chart layout={(canvas) => weightedTree(nodes, canvas)} {...selection} />}
      {view === 'sunburst' && (
        <div className="weights-sunburst">
          <Chart layout={(canvas) => sunburst(nodes, canvas)} maxWidth={760} {...selection} />
        </div>
      )}
      {view === 'table' && (
        <ResultTableView
          // A chosen node's pane leaves less room, and shows these.
          table={withoutColumns(treeTable(weights), focus ? ['siblings', 'rank', 'status'] : [])}
          isSortable
          rowKey={({ id }) => id}
          selectedKey={focus}
          onSelect={({ id }) => select(id)}
        />
      )}
      <FlaggedNotice weights={weights} />
      <div className="stats">
        <Stat
          label={words.setsWeighted}
          value={`${weighted} / ${sets.length}`}
          details={[weights.expertsUsed > 0 && words.experts(weights.expertsUsed)]}
          method={WEIGHTS.globalWeight}
          onOpen={openSets}
        />
        {levels
          .filter(({ tested }) => tested > 0)
          .map(({ level, consistencyRatio, tested }) => (
            <RatioStat
              key={level}
              label={words.overallCr(levelPlural[level])}
              value={consistencyRatio}
              details={[words.setsTested(tested, sets.filter((set) => set.level === level).length)]}
              threshold={settings.maxCr}
              measure={WEIGHTS.consistencyRatio}
              onOpen={openSets}
            />
          ))}
      </div>
      {sets.some(({ source, group }) => source === 'mean-differences' && group) && (
        <p className="muted small">{t(sourceMessages.derivedRatio)}</p>
      )}
      <p className="muted small">{t(weightingInWords(weights))}</p>
      {notes.length > 0 && (
        <details>
          <summary>{t(words.moreNotes(notes.length))}</summary>
          <Notes notes={notes} />
        </details>
      )}
    </>
  );
}
