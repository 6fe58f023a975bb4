import { isStored } from '@shared/analysis/scorers/study-scores';
import { resultsForFacet, type AuditResults } from '@shared/analysis/scorers/audit-results';
import { checkedCases, facetScores } from '@shared/analysis/scorers/facet-scores';
import { auditWords, facetTitle } from '@shared/messages/scorers/audit-tables';
import { sentences } from '@shared/messages/message';
import { scorersScreen as text, scorerTabs } from '@shared/messages/scorers/scorers';
import { levelName } from '@shared/messages/terms';
import { byId } from '@shared/study/lookup';
import type { Audit, AuditFacet } from '@shared/study/records/scorers';
import { pathName } from '@shared/study/tree';
import { useMemo, useState, type ReactNode } from 'react';
import { inWorker, useComputed } from '../../state/computed';
import { navigate, useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Button } from '../../ui/button';
import { Select } from '../../ui/choice';
import { useT } from '../../ui/language';
import { Notes, Notice } from '../../ui/notice';
import { EmptyState } from '../../ui/section';
import { ComputedView } from '../../workbench/computed-view';
import { StageLayout, useTab } from '../../workbench/stage-layout';
import { StageLink } from '../../workbench/stage-link';
import { AuditMenu } from './audit-menu';
import { chosenOf, namesAsOptions, type AuditView } from './audit-view';
import { CaseDetails } from './case-details';
import { CasesTab } from './cases-tab';
import { CompareTab } from './compare-tab';
import { DriftTab } from './drift-tab';
import { ImportDialog } from './import-dialog';
import { PartSwitch } from './part-switch';
import { ScorerTab } from './scorer-tab';
import { SummaryTab } from './summary-tab';

const LISTED_DISAGREEMENTS = 50;

interface Props {
  audit: Audit;
  /** Chooses among the study's audits. */
  picker: ReactNode;
  importButton: ReactNode;
}

export function AuditScreen({ audit, picker, importButton }: Props): ReactNode {
  const t = useT();
  const tab = useTab(scorerTabs);
  const nodes = useStudy((study) => study.nodes);
  const [focus] = useFocus();
  const [facetName, setFacetName] = useState(
    audit.facets.find(({ nodeId }) => focus && nodeId === focus)?.name,
  );
  const [scorerChoice, setScorer] = useState<string>();
  const [selection, setSelection] = useState<{ id: string; alike: string[] } | null>(null);
  const [isAdding, setAdding] = useState(false);

  const stored = audit.facets.find(({ name }) => name === facetName) ?? (audit.facets[0] as AuditFacet);
  const facet = useMemo(() => facetScores(audit, stored), [audit, stored]);
  const scorerId = chosenOf(facet.scorers, scorerChoice);
  const node = stored.nodeId && byId(nodes).get(stored.nodeId);
  const caseIndex = audit.cases.findIndex(({ id }) => id === selection?.id);
  const counted = auditWords.caseCount(audit.cases.length, checkedCases(audit, [stored]));
  const computed = useComputed(
    (control) => inWorker('scorers', control).resultsOf(audit, { top: LISTED_DISAGREEMENTS, pairs: [] }),
    [audit],
  );
  const view: AuditView = {
    audit,
    stored,
    facet,
    caseId: selection?.id ?? null,
    showCase: (id, alike = []) => setSelection({ id, alike }),
  };

  function openScorer(id: string): void {
    setScorer(id);
    navigate({ stage: 'scorers', tab: 'scorer' });
  }

  function resultsTab(all: AuditResults): ReactNode {
    const results = resultsForFacet(all, facet.name);
    const scorer = results.scorers.find(({ id }) => id === scorerId);
    if (!scorer) return <Notice text={text.noScorers} />;
    return (
      <>
        {tab === 'summary' ? (
          <SummaryTab view={view} results={results} onScorer={openScorer} />
        ) : (
          <ScorerTab view={view} scorer={scorer} />
        )}
        <Notes notes={tab === 'summary' ? all.notes : scorer.notes} />
      </>
    );
  }

  function content(): ReactNode {
    if (tab === 'cases') return <CasesTab view={view} />;
    if (tab === 'summary' || tab === 'scorer') return <ComputedView of={computed}>{resultsTab}</ComputedView>;
    if (facet.scorers.length > 1)
      return tab === 'drift' ? <DriftTab view={view} /> : <CompareTab view={view} />;
    return (
      <EmptyState title={text.needsTwoTitle} text={text.needsTwoText}>
        {isStored(audit) && <Button label={text.addScores} onPress={() => setAdding(true)} />}
      </EmptyState>
    );
  }

  return (
    <StageLayout
      tabs={scorerTabs}
      actions={
        <>
          <PartSwitch value="audits" />
          <AuditMenu audit={audit} onAddScores={() => setAdding(true)} />
          {importButton}
        </>
      }
      details={
        selection &&
        caseIndex >= 0 && (
          <CaseDetails
            view={view}
            index={caseIndex}
            alike={selection.alike}
            onSelect={(id) => setSelection(id === null ? null : { ...selection, id })}
          />
        )
      }
    >
      <div className="row fields bottom">
        {picker}
        {audit.facets.length > 1 && (
          <Select
            label={levelName.facet}
            options={audit.facets.map(({ name }) => ({ value: name, label: facetTitle(name) }))}
            value={facet.name}
            onChange={setFacetName}
          />
        )}
        {tab === 'scorer' && (
          <Select
            label={auditWords.scorer}
            options={namesAsOptions(facet.scorers)}
            value={scorerId}
            onChange={setScorer}
          />
        )}
        <div className="muted small">
          {node && <StageLink to={{ stage: 'framework', focus: node.id }} label={pathName(nodes, node.id)} />}
          <p>{t(sentences([counted, auditWords.reference(facet.experts, audit.consensus)]))}</p>
        </div>
      </div>
      {content()}
      {isAdding && <ImportDialog audit={audit} onClose={() => setAdding(false)} />}
    </StageLayout>
  );
}
