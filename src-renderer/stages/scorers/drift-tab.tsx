import { isStored } from '@shared/analysis/scorers/study-scores';
import { driftOf, isEvenShift, type Move } from '@shared/analysis/scorers/drift';
import { scorePoints } from '@shared/analysis/scorers/facet-scores';
import { auditNotes } from '@shared/messages/scorers/audit-results';
import { auditChartWords, auditWords as words } from '@shared/messages/scorers/audit-tables';
import { fixed, NO_VALUE } from '@shared/messages/numbers';
import { scorersScreen as text, scorerUndo } from '@shared/messages/scorers/scorers';
import { SCORERS as M, scoreText } from '@shared/measures/scorers';
import { scoreScatter } from '@shared/report/charts/score-plots';
import { AUDIT_SETTINGS } from '@shared/settings/scorers';
import { changeAuditSettings } from '@shared/study/scorers/commands';
import type { AuditSettings } from '@shared/study/records/scorers';
import { useMemo, useState, type ReactNode } from 'react';
import { act } from '../../state/commands';
import { Checkbox } from '../../ui/choice';
import { DataTable } from '../../ui/data-table';
import { useT, type Text } from '../../ui/language';
import { Notes } from '../../ui/notice';
import { Section } from '../../ui/section';
import { SettingField } from '../../ui/setting-field';
import { MeasureStat, Stat } from '../../ui/stat';
import type { AuditView } from './audit-view';
import { CaseChart } from './case-chart';
import { pairOf, PairPicker, type Pair } from './pair-picker';

export function DriftTab({ view }: { view: AuditView }): ReactNode {
  const t = useT();
  const { audit, facet } = view;
  const [choice, setChoice] = useState<Pair | undefined>(audit.reruns[0]);
  const [first, second] = pairOf(facet.scorers, choice);
  const drift = useMemo(() => driftOf(facet, [first, second]), [facet, first, second]);
  const points = useMemo(() => scorePoints(facet, facet.of(first), facet.of(second)), [facet, first, second]);
  const { crossings } = drift;
  const otherReruns = audit.reruns.filter((runs) => runs[0] !== first || runs[1] !== second);
  const change = (settings: Partial<AuditSettings>): void =>
    act(scorerUndo.settings, (edit) => changeAuditSettings(edit, audit.id, settings));
  const title = auditChartWords.drift(facet.name);
  const labels: [Text, Text] = [text.earlier, text.later];

  // Among several scorers, nothing says which two are runs of one until the user does.
  if (!choice && facet.scorers.length > 2) {
    return (
      <>
        <p className="muted">{t(text.driftLead)}</p>
        <div className="row fields bottom">
          <PairPicker labels={labels} scorers={facet.scorers} value={[first, '']} onChange={setChoice} />
        </div>
      </>
    );
  }

  return (
    <>
      <p className="muted">{t(text.driftLead)}</p>
      <div className="row fields bottom">
        <PairPicker labels={labels} scorers={facet.scorers} value={[first, second]} onChange={setChoice} />
        {isStored(audit) && (
          <>
            <SettingField
              setting={AUDIT_SETTINGS.cut}
              isOptional
              values={{ cut: audit.cut }}
              onChange={change}
            />
            <Checkbox
              label={text.inReport}
              isSelected={otherReruns.length < audit.reruns.length}
              onChange={(isShown) =>
                change({ reruns: isShown ? [...otherReruns, [first, second]] : otherReruns })
              }
            />
          </>
        )}
      </div>
      <div className="stats">
        <MeasureStat
          measure={M.changed}
          value={drift.changed}
          details={[text.sharedCases(drift.n), `r = ${fixed(drift.pearson)}`]}
        />
        <MeasureStat measure={M.meanShift} value={drift.meanShift} ci={drift.shiftCi} />
        <MeasureStat
          measure={M.meanAbsoluteShift}
          value={drift.meanAbsoluteShift}
          details={[text.largestShift(scoreText(drift.largestShift))]}
        />
        {isStored(audit) && (
          <Stat
            label={text.crossed}
            value={String(crossings?.count ?? NO_VALUE)}
            details={[
              crossings ? text.crossedBothWays(crossings.up.length, crossings.down.length) : text.needsCut,
            ]}
          />
        )}
      </div>
      <Notes notes={isEvenShift(drift) ? [auditNotes.sameShift] : []} />
      <div className="score-plots">
        <CaseChart
          view={view}
          points={points}
          layout={(canvas) => scoreScatter({ title, points, axes: [first, second], cut: audit.cut }, canvas)}
        />
        {crossings && crossings.count > 0 && (
          <Section minor title={text.crossed}>
            <DataTable<Move>
              label={text.crossed}
              columns={[
                { header: words.case, cell: (move) => move.case },
                { header: text.earlier, numeric: true, cell: (move) => scoreText(move.first) },
                { header: text.later, numeric: true, cell: (move) => scoreText(move.second) },
              ]}
              rows={[...crossings.up, ...crossings.down]}
              rowKey={(move) => move.case}
              selectedKey={view.caseId}
              onSelect={(move) => view.showCase(move.case)}
              maxHeight="24rem"
            />
          </Section>
        )}
      </div>
    </>
  );
}
