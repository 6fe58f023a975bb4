import type { FacetResults } from '@shared/analysis/scorers/audit-results';
import {
  agreementTable,
  correlationTable,
  outcomeTable,
  standardsTable,
  yardstickTable,
} from '@shared/analysis/scorers/tables';
import { auditWords as words } from '@shared/messages/scorers/audit-tables';
import { scorersScreen as text } from '@shared/messages/scorers/scorers';
import { scorerForest } from '@shared/report/charts/scorer-forest';
import type { ReactNode } from 'react';
import { useT } from '../../ui/language';
import { Badge } from '../../ui/notice';
import { Section } from '../../ui/section';
import { Chart } from '../../workbench/chart';
import { ResultSection } from '../../workbench/result-section';
import { ResultTableView } from '../../workbench/result-table';
import type { AuditView } from './audit-view';

interface Props {
  view: AuditView;
  results: FacetResults;
  onScorer(id: string): void;
}

export function SummaryTab({ view: { facet }, results, onScorer }: Props): ReactNode {
  const t = useT();
  const { scorers } = results;
  const [yardstick] = results.expertAgreement;
  return (
    <>
      <Chart
        maxWidth={760}
        layout={(canvas) => scorerForest(facet.name, results, canvas)}
        onSelect={onScorer}
      />
      <ul className="plain-list scorer-readings prose">
        {scorers.map(({ id, reading, biased }) => (
          <li key={id}>
            <strong>{id}</strong> {biased && <Badge tone="warn" label={text.biased} />}
            <p>{t(reading)}</p>
          </li>
        ))}
      </ul>
      {[correlationTable(scorers), agreementTable(scorers), standardsTable(scorers)].map((table) => (
        <ResultSection
          key={table.id}
          table={table}
          isSortable={scorers.length > 3}
          onSelect={({ id }) => onScorer(id)}
        />
      ))}
      {yardstick && (
        <Section title={words.yardstick} lead={text.yardstickLead}>
          <ResultTableView table={yardstickTable(results)} />
          <p className="muted">{t(words.expertsIcc(yardstick))}</p>
        </Section>
      )}
      <ResultSection table={outcomeTable(scorers)} />
    </>
  );
}
