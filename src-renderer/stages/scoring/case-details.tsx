import type { ScoredCase, ScoringResult } from '@shared/analysis/scoring/scores';
import { lossTable, membershipTable, profileTable } from '@shared/analysis/scoring/tables';
import { SCORING } from '@shared/measures/scoring';
import { withoutColumns } from '@shared/measures/table';
import { scoringWords as words } from '@shared/messages/scoring/scoring-stage';
import { rankText } from '@shared/messages/weights/weighting';
import { caseProfile } from '@shared/report/charts/case-scores';
import type { ReactNode } from 'react';
import { useT } from '../../ui/language';
import { MeasureStat } from '../../ui/stat';
import { Chart } from '../../workbench/chart';
import { DetailsHeading } from '../../workbench/details-heading';
import { ResultSection } from '../../workbench/result-section';
import { ResultTableView } from '../../workbench/result-table';

export function CaseDetails({ result, scored }: { result: ScoringResult; scored: ScoredCase }): ReactNode {
  const t = useT();
  const { id, score, interval, rank, grade, weightCovered } = scored;
  const covered = SCORING.weightCovered.format(weightCovered);

  return (
    <>
      <DetailsHeading name={id} />
      <MeasureStat
        measure={SCORING.score}
        value={score}
        ci={interval}
        details={[
          rank !== null && words.rankOf(rankText(scored), result.cases.filter((own) => own.rank).length),
          covered !== SCORING.weightCovered.format(1) && words.covers(covered),
        ]}
        reading={grade === null ? null : { label: grade, tone: 'neutral' }}
      />
      <Chart layout={(canvas) => caseProfile(result, scored, canvas)} />
      <ResultSection minor table={lossTable(result, scored)} />
      <ResultSection minor table={membershipTable(result, scored)} />
      <details>
        <summary>{t(words.everyNode)}</summary>
        <ResultTableView
          table={withoutColumns(profileTable(result, scored), [SCORING.meanShare.key, SCORING.value.key])}
        />
      </details>
    </>
  );
}
