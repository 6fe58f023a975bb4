import { checksTable, closenessTable, verdictGrid } from '@shared/analysis/scorers/scoring-tables';
import { STUDY_AUDIT_ID } from '@shared/analysis/scorers/study-scores';
import { underFacets } from '@shared/analysis/scorers/tables';
import type { FacetVerdict } from '@shared/analysis/scorers/verdict';
import { facetSheet } from '@shared/analysis/scorers/workbook';
import { present } from '@shared/measures/table';
import { worksheetOf } from '@shared/measures/worksheet';
import { scorersScreen } from '@shared/messages/scorers/scorers';
import { ownWords as words, scoringTabs } from '@shared/messages/scorers/scoring-screen';
import { Scale } from 'lucide-react';
import type { ReactNode } from 'react';
import { inWorker, useComputed } from '../../../state/computed';
import { saveWorkbook } from '../../../state/files';
import { useStudy } from '../../../state/session';
import { Button } from '../../../ui/button';
import { useLanguage, useT } from '../../../ui/language';
import { EmptyState } from '../../../ui/section';
import { ComputedView } from '../../../workbench/computed-view';
import { ResultSection } from '../../../workbench/result-section';
import { StageLink } from '../../../workbench/stage-link';
import { NextStep } from './next-step';
import { useScoring } from './use-scoring';

function Verdict({ verdicts }: { verdicts: FacetVerdict[] }): ReactNode {
  const t = useT();
  const language = useLanguage();
  const { levelNames } = useStudy((study) => study.about);
  if (verdicts.length === 0)
    return (
      <EmptyState icon={Scale} title={words.verdictEmptyTitle} text={words.verdictEmptyText}>
        <NextStep needs={['texts', 'experts', 'own']} />
      </EmptyState>
    );
  const [grid, further] = [verdictGrid(verdicts), present([closenessTable(verdicts), checksTable(verdicts)])];
  const save = (): Promise<void> =>
    saveWorkbook(t(scoringTabs.verdict), [
      worksheetOf(grid, language, levelNames),
      ...further.map((table) => facetSheet(table, language, levelNames)),
    ]);
  return (
    <>
      <ul className="plain-list scorer-readings prose">
        {verdicts.map(({ rubricId, facet, reading }) => (
          <li key={rubricId}>
            <strong>{facet}</strong>
            <p>{t(reading)}</p>
          </li>
        ))}
      </ul>
      {[grid, ...further.map(underFacets)].map((table) => (
        <ResultSection key={table.id} table={table} />
      ))}
      <div className="row">
        <StageLink
          to={{ stage: 'scorers', tab: 'summary', focus: STUDY_AUDIT_ID }}
          label={words.inDetail}
          button="plain"
        />
        <Button label={scorersScreen.exportResults} onPress={() => void save()} />
      </div>
    </>
  );
}

export function VerdictTab(): ReactNode {
  const study = useScoring();
  const computed = useComputed((control) => inWorker('scorers', control).verdictsOf(study), [study]);
  return <ComputedView of={computed}>{(verdicts) => <Verdict verdicts={verdicts} />}</ComputedView>;
}
