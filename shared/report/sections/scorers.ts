import { auditResults, resultsForFacet, type AuditResults } from '../../analysis/audits/audit-results';
import { facetScores, scorePoints } from '../../analysis/audits/facet-scores';
import type { ScorerResult } from '../../analysis/audits/scorer-result';
import { auditChartWords, auditReport as text, auditWords } from '../../messages/audit-tables';
import { fixed } from '../../messages/numbers';
import type { Resampling } from '../../stats/resampling';
import { withoutExpertNames } from '../../study/audits/settings';
import type { Audit, AuditFacet } from '../../study/records/audits';
import type { Study } from '../../study/study';
import { agreementColumns, auditTable, correlationColumns, furtherTables } from '../audit-columns';
import { paragraph, present, subheading, type Block, type ReportSection } from '../document/model';
import { blandAltman } from '../figures/score-plots';
import { scorerForest } from '../figures/scorer-forest';

/** A plot for each biased scorer on each facet would swamp the report; the app saves any of them. */
const MOST_BIAS_PLOTS = 2;

function biasPlot(audit: Audit, scorer: ScorerResult, id: string): Block {
  const facet = facetScores(audit, audit.facets.find(({ name }) => name === scorer.facet) as AuditFacet);
  const points = scorePoints(facet, facet.reference, facet.of(scorer.id));
  // Case ids stay out of the report, even as the marks' keys.
  const unnamed = points.map((point, index) => ({ ...point, case: String(index) }));
  const caption = auditChartWords.blandAltman(scorer.id, scorer.facet);
  return { kind: 'figure', id, caption, layout: (canvas) => blandAltman(scorer, unnamed, canvas) };
}

function facetBlocks(all: AuditResults, facet: string, prefix: string): Block[] {
  const results = resultsForFacet(all, facet);
  const {
    scorers,
    expertAgreement: [yardstick],
  } = results;
  if (scorers.length === 0) return [];
  const tables = [
    auditTable('correlation', text.correlation, correlationColumns, scorers),
    auditTable('agreement', text.agreement, agreementColumns, scorers),
    ...furtherTables(results),
  ];
  const notes = scorers.flatMap(({ id, notes: own }) => own.map((note) => text.finding(id, note)));
  return [
    paragraph(
      { text: text.overview(facet), see: `${prefix}-correlation` },
      yardstick && auditWords.expertsIcc(fixed(yardstick.icc21), yardstick.n),
    ),
    { kind: 'list', entries: scorers.map(({ id, reading }) => text.finding(id, reading)) },
    {
      kind: 'figure',
      id: `${prefix}-forest`,
      caption: auditChartWords.forest(facet),
      layout: (canvas) => scorerForest(facet, results, canvas),
    },
    ...tables.map((table, index) => ({
      ...table,
      id: `${prefix}-${table.id}`,
      title: text.titled(table.title, facet),
      notes: index === 0 ? notes : [],
    })),
  ];
}

function auditBlocks(audit: Audit, results: AuditResults, prefix: string): Block[] {
  const mostBiased = results.scorers
    .filter(({ biased }) => biased)
    .sort((a, b) => Math.abs(b.bias ?? 0) - Math.abs(a.bias ?? 0));
  return [
    ...results.facets.flatMap((facet, index) => facetBlocks(results, facet, `${prefix}-${index + 1}`)),
    ...mostBiased
      .slice(0, MOST_BIAS_PLOTS)
      .map((scorer, index) => biasPlot(audit, scorer, `${prefix}-bias-${index + 1}`)),
  ];
}

/** It names no expert and no case, and quotes no text. */
export function scorersSection(study: Study, resampling: Resampling): ReportSection | null {
  if (study.audits.length === 0) return null;
  const audits = study.audits
    .map(withoutExpertNames)
    .map((audit) => ({ audit, results: auditResults(audit, resampling, { top: 0 }) }));
  const designs = audits.map(({ audit: { name, raters, experts, consensus, cases } }) =>
    paragraph(
      text.design(
        name,
        raters.filter((rater) => !experts.includes(rater)),
        experts.length,
        cases.length,
      ),
      experts.length > 1 && text.consensus[consensus],
    ),
  );
  const hasComparisons = audits.some(({ results }) => results.comparisons.length > 0);
  return {
    title: text.title,
    methods: [
      ...designs,
      paragraph(
        text.figures,
        { text: text.icc, cite: ['shrout1979'] },
        hasComparisons && text.bootstrap(resampling.resamples, resampling.seed),
      ),
    ],
    results: audits.flatMap(({ audit, results }, index) =>
      present([
        audits.length > 1 && subheading(audit.name),
        ...auditBlocks(audit, results, `scorers-${index + 1}`),
      ]),
    ),
  };
}
