import { auditResults, resultsForFacet, type AuditResults } from '../../analysis/scorers/audit-results';
import { facetScores, rangeOf, scorePoints, sharedCases } from '../../analysis/scorers/facet-scores';
import type { ScorerResult } from '../../analysis/scorers/scorer-result';
import { auditTables, underFacets } from '../../analysis/scorers/tables';
import { present } from '../../measures/table';
import { auditChartWords, auditReport as text } from '../../messages/scorers/audit-tables';
import { summaryWords } from '../../messages/publish/report-frame';
import type { Resampling } from '../../stats/resampling';
import type { Rewrite } from '../../study/privacy/texts';
import { withoutPeopleNames, withPeopleNamed } from '../../study/scorers/settings';
import { groupBy } from '../../study/lookup';
import type { Audit, AuditFacet } from '../../study/records/scorers';
import type { Study } from '../../study/study';
import { unusedName } from '../../text/names';
import {
  figure,
  paragraph,
  pointingTo,
  subheading,
  supplementary,
  type Block,
  type Illustration,
  type ReportSection,
} from '../document/model';
import { blandAltman } from '../charts/score-plots';
import { scorerForest } from '../charts/scorer-forest';
import { scorerStudySection } from './scorer-study';

/** A plot for each biased scorer on each facet would swamp the report; the app saves any of them. */
const MOST_BIAS_PLOTS = 2;

function biasPlot(audit: Audit, scorer: ScorerResult, id: string): Illustration {
  const facet = facetScores(audit, audit.facets.find(({ name }) => name === scorer.facet) as AuditFacet);
  const points = scorePoints(facet, facet.reference, facet.of(scorer.id));
  // Case ids stay out of the report, even as the marks' keys.
  const unnamed = points.map((point, index) => ({ ...point, case: String(index) }));
  const caption = auditChartWords.blandAltman(scorer.id, scorer.facet);
  return figure(id, caption, (canvas) => blandAltman(scorer, unnamed, canvas));
}

/** The tables that a paper's text would hold. */
const MAIN_TABLES = ['correlation', 'agreement'];

function auditBlocks(audit: Audit, results: AuditResults, prefix: string): Block[] {
  const forests = results.facets.flatMap((facet, index): Illustration[] => {
    const own = resultsForFacet(results, facet);
    const [id, caption] = [`${prefix}-forest-${index}`, auditChartWords.forest(facet)];
    return own.scorers.length > 0 ? [figure(id, caption, (canvas) => scorerForest(facet, own, canvas))] : [];
  });
  const biased = results.scorers.filter((scorer) => scorer.biased);
  const plots = biased
    .toSorted((a, b) => Math.abs(b.bias ?? 0) - Math.abs(a.bias ?? 0))
    .slice(0, MOST_BIAS_PLOTS)
    .map((scorer, index) => biasPlot(audit, scorer, `${prefix}-bias-${index}`));
  const tables = auditTables(results).map((table) => {
    const shown = { ...underFacets(table), id: `${prefix}-${table.id}`, notes: [] };
    return MAIN_TABLES.includes(table.id) ? shown : supplementary(shown);
  });
  const correlated = text.correlations(results.scorers);
  const yardsticks = results.expertAgreement.filter(({ icc21 }) => icc21 !== null);
  return [
    paragraph(
      correlated && { text: correlated, see: [`${prefix}-correlation`, ...forests.map(({ id }) => id)] },
      yardsticks.length > 0 && text.expertsIccs(yardsticks, results.facets.length > 1),
      correlated && { text: text.biased(biased, results.facets.length > 1), see: `${prefix}-agreement` },
      { ...pointingTo(plots, text.biasShown), cite: ['bland1986'] },
    ),
    paragraph(...results.notes),
    ...tables,
    ...forests,
    ...plots.map(supplementary),
  ];
}

/** Every count is that of the figures, since files often hold cases and raters that no figure rests on. */
function designOf(audit: Audit, { scorers }: AuditResults): Block {
  const facets = audit.facets.map((facet) => facetScores(audit, facet));
  const sharesCase = (expert: string, scorer: string): boolean =>
    facets.some((facet) => sharedCases(facet.of(expert), facet.of(scorer)).indexes.length > 0);
  const bases = [...groupBy(scorers, ({ id }) => id)].map(([id, results]) => ({
    id,
    experts: audit.experts.filter((expert) => sharesCase(expert, id)).length,
    cases: rangeOf(results.map(({ n }) => n)),
  }));
  const corrected = audit.facets.flatMap(({ originals = [] }) => originals).length;
  const designs = [...groupBy(bases, ({ experts, cases }) => `${experts} ${cases.join()}`).values()].map(
    (alike) => {
      const ids = alike.map(({ id }) => id);
      return alike[0] && text.design(ids, alike[0].experts, alike[0].cases);
    },
  );
  return paragraph(
    text.audit(audit.name),
    ...designs,
    audit.experts.length > 1 && text.consensus[audit.consensus],
    corrected > 0 && text.corrected(corrected),
  );
}

function auditsSection(study: Study, resampling: Resampling, translateAlias: Rewrite): ReportSection | null {
  if (study.audits.length === 0) return null;
  const audits = study.audits
    .map(withoutPeopleNames)
    .map((audit) =>
      withPeopleNamed(audit, (rater) => unusedName(translateAlias(rater), audit.machines ?? [])),
    )
    .map((audit) => ({ audit, results: auditResults(audit, resampling, { top: 0 }) }));
  const hasComparisons = audits.some(({ results }) => results.comparisons.length > 0);
  return {
    title: text.title,
    summary: { results: present(audits.map(({ results }) => text.correlations(results.scorers))) },
    methods: [
      ...audits.map(({ audit, results }) => designOf(audit, results)),
      paragraph(
        text.figures,
        { text: text.icc, cite: ['shrout1979', 'mcgraw1996'] },
        audits.some(({ results }) => results.scorers.some(({ prmse }) => prmse !== null)) && {
          text: text.prmse,
          cite: ['loukina2020'],
        },
        text.biasRule,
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

/** Imported audits, then the study's own cases. It names no person and no case, and quotes no case. */
export function scorersSection(
  study: Study,
  resampling: Resampling,
  translateAlias: Rewrite = (alias) => alias,
): ReportSection | null {
  const parts = present([
    auditsSection(study, resampling, translateAlias),
    scorerStudySection(study, resampling),
  ]);
  if (parts.length === 0) return null;
  const headed = (key: 'methods' | 'results'): Block[] =>
    parts.flatMap((part, index) => [...(index > 0 ? [subheading(part.title)] : []), ...part[key]]);
  return {
    title: text.title,
    methods: headed('methods'),
    results: headed('results'),
    summary: {
      methods: [summaryWords.audited],
      results: parts.flatMap(({ summary }) => summary?.results ?? []),
    },
  };
}
