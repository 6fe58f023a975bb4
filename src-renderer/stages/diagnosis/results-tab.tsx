import { DIAGNOSIS as M } from '@shared/measures/diagnosis';
import { withoutColumns } from '@shared/measures/table';
import { negativeItems } from '@shared/analysis/diagnosis/diagnosis-notes';
import { diagnosisNotes, diagnosisTerms } from '@shared/messages/diagnosis/diagnosis';
import type { Diagnosis, GroupResult } from '@shared/analysis/diagnosis/results';
import { resultWords as words } from '@shared/messages/diagnosis/diagnosis-screen';
import { levelPlural } from '@shared/messages/terms';
import {
  changeTable,
  gapText,
  groupLabel,
  groupName,
  groupTable,
  respondentTable,
} from '@shared/analysis/diagnosis/diagnosis-tables';
import { accuracyMap } from '@shared/report/charts/accuracy-map';
import type { Level } from '@shared/study/records/framework';
import { LEVELS } from '@shared/study/tree';
import { useState, type ReactNode } from 'react';
import { navigate, useFocus } from '../../state/route';
import { optionsOf, RadioGroup, Select } from '../../ui/choice';
import { useT, type Text } from '../../ui/language';
import { Notes, Notice, type Tone } from '../../ui/notice';
import { Section } from '../../ui/section';
import { MeasureStat, MethodButton } from '../../ui/stat';
import { Chart } from '../../workbench/chart';
import { ResultSection } from '../../workbench/result-section';
import { ResultTableView } from '../../workbench/result-table';
import { StageLink } from '../../workbench/stage-link';

/** Past this many, a heat map is no longer something to take in. */
const MOST_COLUMNS = 100;

function readingOf({ gap }: GroupResult): { label: Text; tone: Tone } | null {
  if (!gap?.ci) return null;
  if (gap.ci[1] < 0) return { label: words.below, tone: 'warn' };
  return gap.ci[0] > 0 ? { label: words.above, tone: 'good' } : { label: words.level, tone: 'neutral' };
}

/** What a good total may hide: dimensions with enough items whose whole interval lies below the reference. */
function WeakSpots({ diagnosis: { groups, nodes } }: { diagnosis: Diagnosis }): ReactNode {
  return groups.map(({ id }, group) => {
    const weak = nodes.filter(({ level, parentId, exploratory, groups }) => {
      const isReported = level === 'dimension' || (level === 'facet' && !parentId);
      return isReported && !exploratory && (groups[group]?.gap?.ci?.[1] ?? 0) < 0;
    });
    if (!weak[0]) return null;
    const names = weak.map(({ name }) => name);
    return (
      <Notice key={id} tone="warn" text={words.behindOn(id, names)}>
        <StageLink to={{ stage: 'diagnosis', tab: 'gaps', focus: weak[0].id }} label={words.seeGaps} />
      </Notice>
    );
  });
}

function HeatMap({ diagnosis }: { diagnosis: Diagnosis }): ReactNode {
  const t = useT();
  const [focus, setFocus] = useFocus();
  const [depth, setDepth] = useState<Level>('dimension');
  const [shown, setShown] = useState('everyone');
  const { groups, respondents } = diagnosis;
  const nodes = diagnosis.nodes.filter(
    ({ items, level, parentId }) =>
      items > 0 && (!parentId || LEVELS.indexOf(level) <= LEVELS.indexOf(depth)),
  );
  const chosen = [...respondents.keys()].filter(
    (place) => shown === 'everyone' || shown === `in ${respondents[place]?.group}`,
  );
  return (
    <>
      <div className="row fields">
        {diagnosis.nodes.some(({ parentId }) => parentId) && (
          <RadioGroup
            label={words.depth}
            layout="segments"
            options={optionsOf(levelPlural).filter(
              ({ value }) => value !== 'facet' || diagnosis.nodes.some(({ level }) => level === value),
            )}
            value={depth}
            onChange={setDepth}
          />
        )}
        <Select
          label={words.columns}
          options={[
            { value: 'everyone', label: words.everyone },
            { value: 'groups', label: words.groupsOnly },
            ...groups.map(({ id }) => ({ value: `in ${id}`, label: groupName(id) })),
          ]}
          value={shown}
          onChange={setShown}
        />
      </div>
      <Chart
        layout={(canvas) =>
          accuracyMap(diagnosis, { nodes, respondents: chosen.slice(0, MOST_COLUMNS) }, canvas)
        }
        maxWidth={1400}
        selectedKey={focus}
        onSelect={(key) => setFocus(key === focus ? null : key)}
      />
      {chosen.length > MOST_COLUMNS && <p className="muted small">{t(words.firstOnly(MOST_COLUMNS))}</p>}
    </>
  );
}

function GroupStat({ diagnosis, group }: { diagnosis: Diagnosis; group: GroupResult }): ReactNode {
  return (
    <MeasureStat
      measure={M.accuracy}
      label={groupLabel(diagnosis, group.id)}
      value={group.accuracy}
      ci={group.ci}
      reading={readingOf(group)}
      onOpen={() => navigate({ stage: 'diagnosis', tab: 'gaps' })}
      details={[words.accuracyOf(group.respondents), group.gap && words.gapIs(gapText(group))]}
    />
  );
}

export function ResultsTab({ diagnosis }: { diagnosis: Diagnosis }): ReactNode {
  const negative = negativeItems(diagnosis).map(({ name }) => name);
  const warning = diagnosisNotes.negative(negative);
  return (
    <>
      <div className="stats">
        {diagnosis.groups.map((group) => (
          <GroupStat key={group.id} diagnosis={diagnosis} group={group} />
        ))}
      </div>
      <WeakSpots diagnosis={diagnosis} />
      {negative.length > 0 && (
        <Notice tone="warn" text={warning}>
          <StageLink to={{ stage: 'diagnosis', tab: 'items' }} label={words.seeItems} />
        </Notice>
      )}
      <HeatMap diagnosis={diagnosis} />
      {diagnosis.changes.map((own, place) => (
        <ResultSection key={place} table={changeTable(diagnosis, own)} maxHeight="24rem" />
      ))}
      <Section
        title={words.groups}
        lead={diagnosisTerms.bestAndWorstNote}
        actions={<MethodButton method={M.weightedScore} />}
      >
        <ResultTableView table={withoutColumns(groupTable(diagnosis), ['accuracyCi', 'gap', 'gapCi'])} />
      </Section>
      <Section title={M.respondents.name}>
        <ResultTableView
          table={withoutColumns(respondentTable(diagnosis), ['bestRight', 'worstRight'])}
          isSortable
          pageSize={50}
        />
      </Section>
      <Notes notes={diagnosis.notes.filter(({ en }) => en !== warning.en)} />
    </>
  );
}
