import { GENERAL } from '../../measures/general';
import type { Measure } from '../../measures/measure';
import { BIAS_LIMITS, SCORERS as M } from '../../measures/scorers';
import {
  figureColumn,
  figureColumns,
  intervalColumn,
  resultTable,
  type Column,
  type ResultTable,
  type Text,
} from '../../measures/table';
import { auditNotes } from '../../messages/scorers/audit-results';
import { auditReport, auditWords as words, facetTitle } from '../../messages/scorers/audit-tables';
import type { Interval } from '../../stats/resampling';
import { groupBy } from '../../study/lookup';
import type { FacetResults } from './audit-results';
import type { ComparedScorer, ScorerComparison } from './compare-scorers';
import { isEvenShift, type Drift } from './drift';
import type { Disagreement, ScorerResult } from './scorer-result';
import type { Closeness } from './yardstick';

export type OfFacet = { facet: string };

/** A figure and its interval, side by side. */
export function estimateColumns<Entry>(
  measure: Measure,
  estimateOf: (entry: Entry) => { value: number | null; ci: Interval | null } | null | undefined,
): Column<Entry>[] {
  return [
    figureColumn(measure, (entry) => estimateOf(entry)?.value ?? null),
    {
      ...intervalColumn(measure, (entry: Entry) => estimateOf(entry)?.ci ?? null),
      storedAs: [`${measure.key}Low`, `${measure.key}High`],
    },
  ];
}

export const scorer: Column<{ id: string }> = { key: 'scorer', heading: words.scorer, cell: ({ id }) => id };
const count = figureColumns(GENERAL.n);
const closeness = figureColumns(GENERAL.n, M.pearson, M.meanAbsoluteError);
const bias = estimateColumns(M.bias, (row: Pick<ScorerResult, 'bias' | 'biasCi'>) => ({
  value: row.bias,
  ci: row.biasCi,
}));

export const correlationTable = (entries: readonly ScorerResult[]): ResultTable<ScorerResult> =>
  resultTable({
    id: 'correlation',
    title: words.correlation,
    entries,
    columns: [
      scorer,
      ...count,
      ...estimateColumns(M.pearson, (row: ScorerResult) => row.pearson),
      figureColumn(GENERAL.p, (row) => row.pearson.p),
      ...figureColumns(M.rSquared, M.spearman),
    ],
  });

export const agreementTable = (entries: readonly ScorerResult[]): ResultTable<ScorerResult> =>
  resultTable({
    id: 'agreement',
    title: words.agreement,
    entries,
    columns: [
      scorer,
      ...count,
      ...estimateColumns(M.icc21, (row: ScorerResult) => ({ value: row.icc21, ci: row.icc21Ci })),
      ...figureColumns(M.meanAbsoluteError),
      ...bias,
      figureColumn(M.quadraticKappa, (row) => row.quadraticKappa.value),
    ],
  });

/** The standardised bias, and a word where it passes the limit. */
function flaggedBias(limit: number): Column<{ standardisedBias: number | null }>[] {
  return [
    ...figureColumns(M.standardisedBias),
    {
      key: 'flag',
      heading: words.beyond(limit),
      cell: (row) => (Math.abs(row.standardisedBias ?? 0) > limit ? words.flagged : null),
    },
  ];
}

/** None where no case has two experts. */
export function prmseColumns(entries: readonly ScorerResult[]): Column<ScorerResult>[] {
  if (entries.every((row) => row.prmse === null)) return [];
  return estimateColumns(M.prmse, (row) => ({ value: row.prmse, ci: row.prmseCi }));
}

/** The figures by which testing bodies accept an automated scorer. */
export const standardsTable = (entries: readonly ScorerResult[]): ResultTable<ScorerResult> =>
  resultTable({
    id: 'standards',
    title: words.standards,
    entries,
    columns: [
      scorer,
      ...count,
      ...(entries.some((row) => row.exactAgreement !== null)
        ? figureColumns(M.exactAgreement, M.adjacentAgreement)
        : []),
      ...flaggedBias(BIAS_LIMITS.overall),
      ...prmseColumns(entries),
    ],
  });

/** Each pair of experts, their mean, and each scorer set against single experts in the same way. */
export function yardstickTable({ expertAgreement, scorers }: FacetResults): ResultTable<OfFacet> {
  const entries = expertAgreement.flatMap(({ facet, pairs, pearson, meanAbsoluteError }) =>
    [
      ...pairs.map((pair) => ({ ...pair, name: `${pair.first} · ${pair.second}` })),
      ...(pairs.length > 1 ? [{ pearson, meanAbsoluteError, name: words.meanOfPairs }] : []),
      ...scorers.flatMap(({ id, facet: scored, withSingleExperts: own }) =>
        own && scored === facet ? [{ ...own, name: words.withSingleExperts(id) }] : [],
      ),
    ].map((row): Closeness & OfFacet & { name: Text; n?: number } => ({ ...row, facet })),
  );
  return resultTable({
    id: 'yardstick',
    title: words.yardstick,
    entries,
    columns: [{ heading: words.pair, cell: ({ name }) => name }, ...closeness],
  });
}

const comparisonTable = (entries: readonly ScorerComparison[]): ResultTable<OfFacet> =>
  resultTable({
    id: 'comparisons',
    title: words.comparisons,
    entries,
    columns: [
      { heading: words.pair, cell: ({ first, second }) => `${first.id} − ${second.id}` },
      ...count,
      ...[M.pearsonDifference, M.errorDifference].flatMap((measure) =>
        estimateColumns(measure, (row: ScorerComparison) => row[measure.key]),
      ),
    ],
  });

export const isOnSubset = ({ n, first, second }: ScorerComparison): boolean =>
  n < Math.max(first.all.n, second.all.n);

/** Each scorer on the shared cases, and on all of its own where those are more. */
export function sidesTable(comparisons: readonly ScorerComparison[]): ResultTable<OfFacet> {
  type Row = Closeness & OfFacet & { id: string; cases: Text; n: number };
  const entries = comparisons.flatMap(({ facet, n, first, second }) => {
    const rowsOf = (side: ComparedScorer, other: ComparedScorer): Row[] => [
      { ...side, facet, n, cases: words.sharedWith(other.id) },
      ...(side.all.n > n ? [{ ...side.all, facet, id: side.id, cases: words.allOwn }] : []),
    ];
    return [...rowsOf(first, second), ...rowsOf(second, first)];
  });
  return resultTable({
    id: 'sides',
    title: words.sides,
    entries,
    columns: [scorer, { heading: words.cases, cell: ({ cases }) => cases }, ...closeness],
  });
}

export const driftTable = (entries: readonly Drift[]): ResultTable<OfFacet> =>
  resultTable({
    id: 'drift',
    title: words.drift,
    entries,
    columns: [
      { heading: words.runs, cell: ({ first, second }) => `${first} → ${second}` },
      ...figureColumns(GENERAL.n, M.changed),
      ...estimateColumns(M.meanShift, (row: Drift) => ({ value: row.meanShift, ci: row.shiftCi })),
      ...figureColumns(M.meanAbsoluteShift, M.largestShift),
      ...(entries.some(({ crossings }) => crossings)
        ? [
            figureColumn(M.cut, (row: Drift) => row.crossings?.cut),
            figureColumn(M.crossedUp, (row: Drift) => row.crossings?.up.length),
            figureColumn(M.crossedDown, (row: Drift) => row.crossings?.down.length),
          ]
        : []),
    ],
    notes: entries.some(isEvenShift) ? [auditNotes.sameShift] : [],
  });

export const groupTable = (scorers: readonly ScorerResult[]): ResultTable<OfFacet> =>
  resultTable({
    id: 'groups',
    title: words.groups,
    entries: scorers.flatMap(({ id, facet, groups }) => groups.map((group) => ({ ...group, id, facet }))),
    columns: [
      scorer,
      { heading: words.group, cell: ({ group }) => group },
      ...closeness,
      ...bias,
      ...flaggedBias(BIAS_LIMITS.subgroup),
    ],
  });

export const outcomeTable = (scorers: readonly ScorerResult[]): ResultTable<ScorerResult> =>
  resultTable({
    id: 'outcomes',
    title: words.outcomes,
    entries: scorers.filter(({ outcome }) => outcome),
    columns: [
      scorer,
      figureColumn(GENERAL.n, (row) => row.outcome?.n),
      ...estimateColumns(M.outcomePearson, (row: ScorerResult) => row.outcome?.pearson),
      ...estimateColumns(M.referencePearson, (row: ScorerResult) => row.outcome?.referencePearson),
    ],
  });

const EXCERPT_CHARACTERS = 70;

export const disagreementTable = (title: Text, entries: readonly Disagreement[]): ResultTable<Disagreement> =>
  resultTable({
    id: 'disagreements',
    title,
    entries,
    columns: [
      { heading: words.case, cell: (row) => row.case },
      ...figureColumns(M.reference, M.score, M.difference),
      entries.some(({ text }) => text) && {
        key: 'text',
        heading: words.text,
        cell: ({ text }) =>
          text.length > EXCERPT_CHARACTERS ? `${text.slice(0, EXCERPT_CHARACTERS)}…` : text,
      },
    ],
  });

/** An audit's tables, without those that its data do not call for. */
export function auditTables(results: FacetResults): ResultTable<OfFacet>[] {
  const { scorers, comparisons, drift } = results;
  return [
    correlationTable(scorers),
    agreementTable(scorers),
    standardsTable(scorers),
    yardstickTable(results),
    comparisonTable(comparisons),
    sidesTable(comparisons.filter(isOnSubset)),
    // An audit has this table's note among its own.
    { ...driftTable(drift), notes: [] },
    groupTable(scorers),
    outcomeTable(scorers),
  ].filter(({ entries }) => entries.length > 0);
}

/** One table for all facets, in which a facet's name heads its rows. */
export function underFacets(table: ResultTable<OfFacet>): ResultTable {
  const facets = groupBy(table.entries, ({ facet }) => facet);
  const [only = '', another] = facets.keys();
  if (another === undefined) return { ...table, title: auditReport.titled(table.title, only) };
  const headed: ResultTable<OfFacet | string> = {
    ...table,
    entries: [...facets].flatMap(([facet, entries]) => [facet, ...entries]),
    style: (entry) => (typeof entry === 'string' ? { bold: true } : { indent: 1 }),
    columns: table.columns.map((column, place) => ({
      ...column,
      cell: (entry, index) =>
        typeof entry !== 'string' ? column.cell(entry, index) : place === 0 ? facetTitle(entry) : null,
    })),
  };
  return headed;
}
