import type { AnalysedSet, GroupFigures } from '@shared/analysis/weights/set-weights';
import { consistencyTerms, expertTable, memberTable, pooledTable } from '@shared/analysis/weights/tables';
import { countsThoughFlagged } from '@shared/analysis/weights/weight-notes';
import { withoutColumns } from '@shared/measures/table';
import { WEIGHTS as M } from '@shared/measures/weights';
import { weightTableWords } from '@shared/messages/weights/weighting';
import { weightsStageWords as words } from '@shared/messages/weights/weights-stage';
import { expertWeights } from '@shared/report/charts/expert-weights';
import { geometricConsistencyThreshold } from '@shared/stats/ahp/geometric-consistency';
import type { Interval } from '@shared/stats/resampling';
import type { WeightSettings } from '@shared/study/records/pairwise-round';
import type { ReactNode } from 'react';
import { Badge } from '../../ui/notice';
import { Section } from '../../ui/section';
import { MeasureStat } from '../../ui/stat';
import { Chart } from '../../workbench/chart';
import { ResultTableView } from '../../workbench/result-table';
import { RatioStat } from './ratio-stat';

interface Props<Expert> {
  set: AnalysedSet<Expert>;
  settings: WeightSettings;
  /** By member. */
  intervals: readonly (Interval | null)[];
  expertActions?(expert: Expert): ReactNode;
}

function GroupStats({
  set,
  group,
  maxCr,
}: {
  set: AnalysedSet;
  group: GroupFigures;
  maxCr: number;
}): ReactNode {
  const flagged = set.experts.filter(countsThoughFlagged).length;
  const terms = consistencyTerms(group)
    .slice(0, -1)
    .map((term) => term.replace(' = ', '\u00a0'));
  return (
    <div className="stats">
      {set.members.length > 2 && (
        <>
          <RatioStat
            measure={M.consistencyRatio}
            value={group.consistencyRatio}
            threshold={maxCr}
            details={[
              terms.join(' · '),
              group.expertsUsed > 1 && words.ownFlagged(flagged, group.expertsUsed),
            ]}
          />
          <RatioStat
            measure={M.geometricConsistencyIndex}
            value={group.geometricConsistencyIndex}
            threshold={geometricConsistencyThreshold(set.members.length)}
            details={[group.blanks > 0 && weightTableWords.blanks(group.blanks)]}
          />
        </>
      )}
      <MeasureStat
        measure={M.consensus}
        value={group.consensus}
        details={[words.experts(group.expertsUsed)]}
      />
    </div>
  );
}

/** One set's weights, consistency, experts and pooled matrix, whether it belongs to the tree or stands alone. */
export function SetResults<Expert extends AnalysedSet['experts'][number]>({
  set,
  settings,
  intervals,
  expertActions,
}: Props<Expert>): ReactNode {
  const { members, group } = set;
  return (
    <>
      {group && <GroupStats set={set} group={group} maxCr={settings.maxCr} />}
      <ResultTableView table={memberTable(set, intervals, settings)} />
      <Chart layout={(canvas) => expertWeights(set, settings.maxCr, canvas)} />
      <Section minor title={weightTableWords.experts}>
        <ResultTableView
          table={withoutColumns(expertTable(set, settings), [M.localWeight.key])}
          isSortable
          pageSize={50}
          decorate={{
            expert: (_, name) => <span className="weights-name">{name}</span>,
            flag: (_, text) => text && <Badge tone="warn" label={text} />,
            remarks: (_, text) => <span className="small">{text}</span>,
          }}
          actions={expertActions}
        />
      </Section>
      {group && (
        <Section minor title={weightTableWords.pooledMatrix} lead={words.matrixLead}>
          <ResultTableView table={pooledTable(members, group)} />
        </Section>
      )}
    </>
  );
}
