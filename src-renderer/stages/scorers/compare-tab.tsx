import type { ScorerComparison } from '@shared/analysis/scorers/compare-scorers';
import { isOnSubset, sidesTable } from '@shared/analysis/scorers/tables';
import { SCORERS as M } from '@shared/measures/scorers';
import { scorersScreen as text } from '@shared/messages/scorers/scorers';
import { useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../state/computed';
import { Notes, Notice } from '../../ui/notice';
import { MeasureStat } from '../../ui/stat';
import { ComputedView } from '../../workbench/computed-view';
import { ResultSection } from '../../workbench/result-section';
import type { AuditView } from './audit-view';
import { pairOf, PairPicker, type Pair } from './pair-picker';

function Comparison({ comparison }: { comparison: ScorerComparison }): ReactNode {
  const { n, first, second, reading, notes } = comparison;
  return (
    <>
      <Notice text={reading} />
      <div className="stats">
        {[M.pearsonDifference, M.errorDifference].map((measure) => (
          <MeasureStat
            key={measure.key}
            measure={measure}
            {...comparison[measure.key]}
            details={[`n = ${n}`, `${first.id} − ${second.id}`]}
          />
        ))}
      </div>
      <ResultSection
        table={sidesTable([comparison])}
        lead={isOnSubset(comparison) ? text.subsetLead : undefined}
      />
      <Notes notes={notes} />
    </>
  );
}

export function CompareTab({ view: { audit, stored, facet } }: { view: AuditView }): ReactNode {
  const [choice, setChoice] = useState<Pair>();
  const [first, second] = pairOf(
    facet.scorers,
    choice ?? [facet.scorers[0] ?? '', facet.scorers.at(-1) ?? ''],
  );

  const compared = useComputed(
    (control) => inWorker('scorers', control).comparePair(audit, stored, [first, second]),
    [audit, stored, first, second],
  );
  return (
    <>
      <div className="row fields bottom">
        <PairPicker
          labels={[text.first, text.second]}
          scorers={facet.scorers}
          value={[first, second]}
          onChange={setChoice}
        />
      </div>
      <ComputedView of={compared} keepPrevious>
        {(comparison) => <Comparison comparison={comparison} />}
      </ComputedView>
    </>
  );
}
