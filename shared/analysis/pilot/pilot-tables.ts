import { range } from 'd3';
import { GENERAL } from '../../measures/general';
import type { Measure } from '../../measures/measure';
import { PILOT as M } from '../../measures/pilot';
import {
  figureCell,
  figureColumn,
  figureColumns,
  intervalColumn,
  present,
  readingColumn,
  resultTable,
  type Column,
  type ResultTable,
  type Text,
} from '../../measures/table';
import { listOf, type Message } from '../../messages/message';
import { pilotTerms as terms } from '../../messages/pilot/pilot';
import { extractionName, rotationName } from '../../settings/pilot';
import { FIT_INDICES } from './advice';
import type { Pilot, PilotFacet, PilotItem, PilotPair } from './results';

/** A facet heads its items. */
export interface TreeRow {
  facet: PilotFacet;
  item?: PilotItem;
}

function treeRows({ facets, items }: Pilot, isShown: (item: PilotItem) => boolean): TreeRow[] {
  return facets.flatMap((facet) => {
    const own = items.filter((item) => item.facet === facet.name && isShown(item));
    return own.length > 0 ? [{ facet }, ...own.map((item) => ({ facet, item }))] : [];
  });
}

export const itemLabel = ({ id, reversed, leftOut }: PilotItem): string =>
  `${id}${reversed ? ' (R)' : ''}${leftOut ? ' †' : ''}`;

const treeColumn: Column<TreeRow> = {
  key: 'name',
  heading: terms.facetAndItem,
  cell: ({ facet, item }) => (item ? itemLabel(item) : facet.name),
};
const treeStyle = ({ item }: TreeRow): { bold?: boolean; indent?: number } =>
  item ? { indent: 1 } : { bold: true };

function itemNotes(rows: readonly TreeRow[]): Text[] {
  return present([
    rows.some(({ item }) => item?.reversed) && terms.reversedNote,
    rows.some(({ item }) => item?.leftOut) && terms.leftOutNote,
  ]);
}

export function itemTable(pilot: Pilot): ResultTable<TreeRow> {
  const entries = treeRows(pilot, () => true);
  const { n, mean, sd } = GENERAL;
  const hasModel = pilot.items.some(({ cfaLoading }) => cfaLoading !== null);
  const measures = present([
    n,
    mean,
    sd,
    M.floor,
    M.ceiling,
    M.itemTotal,
    M.alphaIfDeleted,
    hasModel && M.cfaLoading,
  ]);
  return resultTable({
    id: 'pilot-items',
    title: terms.items,
    entries,
    columns: [
      treeColumn,
      ...measures.map((measure) => figureColumn(measure, ({ item }: TreeRow) => item?.[measure.key])),
    ],
    style: treeStyle,
    notes: itemNotes(entries),
  });
}

export function facetTable({ facets }: Pilot): ResultTable<PilotFacet> {
  return resultTable({
    id: 'pilot-facets',
    title: terms.reliability,
    entries: facets,
    columns: [
      { heading: terms.first, cell: ({ name }) => name },
      ...figureColumns(M.items, GENERAL.n, M.alpha),
      intervalColumn(M.alpha, ({ alphaCi }) => alphaCi),
      ...(facets.some(({ omega }) => omega !== null) ? figureColumns(M.omega, M.ave) : []),
    ],
  });
}

export function pairTable({ pairs, completeRows }: Pilot): ResultTable<PilotPair> {
  return resultTable({
    id: 'pilot-pairs',
    title: terms.pairs,
    entries: pairs,
    columns: [
      { heading: terms.first, cell: ({ first }) => first },
      { heading: terms.second, cell: ({ second }) => second },
      ...(pairs.some(({ correlation }) => correlation !== null) ? figureColumns(M.correlation) : []),
      ...figureColumns(M.htmt),
      readingColumn(M.htmt, ({ htmt }) => htmt),
    ],
    notes: [terms.sampleSize(completeRows)],
  });
}

export function adequacyTable(pilot: Pilot): ResultTable<Pilot> {
  return resultTable({
    id: 'pilot-adequacy',
    title: terms.adequacy,
    entries: [pilot],
    columns: [
      ...figureColumns(M.completeRows, M.kmo),
      figureColumn(M.bartlett, ({ bartlett }) => bartlett?.chiSquare ?? null),
      ...[GENERAL.df, GENERAL.p].map((measure) =>
        figureColumn(measure, ({ bartlett }: Pilot) => bartlett?.[measure.key] ?? null),
      ),
      figureColumn(M.factors, ({ parallel }) => parallel?.factors ?? null),
      figureColumn(M.varianceShare, ({ efa }) => efa?.varianceShare ?? null),
    ],
  });
}

export function eigenvalueTable({ eigenvalues, parallel }: Pilot): ResultTable<number> {
  return resultTable({
    id: 'pilot-eigenvalues',
    title: terms.eigenvalues,
    entries: range(eigenvalues?.length ?? 0),
    columns: [
      { heading: terms.factor, cell: (place) => String(place + 1) },
      figureColumn(M.eigenvalue, (place) => eigenvalues?.[place]),
      figureColumn(M.threshold, (place) => parallel?.thresholds[place] ?? null),
    ],
  });
}

const ownLoading = ({ facet, item }: TreeRow): number | undefined => item?.efaLoadings?.[facet.factor ?? -1];

function largestOther({ facet, item }: TreeRow): number | undefined {
  return item?.efaLoadings
    ?.filter((_, factor) => factor !== facet.factor)
    .sort((a, b) => Math.abs(b) - Math.abs(a))[0];
}

/** A loading or a correlation, under a key and a heading of its own. */
const asLoading = (key: string, name: Message): Measure => ({ ...M.loading, key, name });

/** A column for each factor or, past `mostFactors`, only an item's own loading and its largest other. */
export function loadingTable(pilot: Pilot, mostFactors: number = Infinity): ResultTable<TreeRow> {
  const { factors, extraction, rotation } = pilot.method;
  const entries = treeRows(pilot, ({ efaLoadings }) => efaLoadings !== null);
  const loadings: Column<TreeRow>[] =
    factors > mostFactors
      ? [
          figureColumn(asLoading('ownLoading', terms.ownLoading), ownLoading),
          figureColumn(asLoading('otherLoading', terms.otherLoading), largestOther),
        ]
      : range(factors).map((factor) =>
          figureColumn(
            asLoading(`loading${factor}`, terms.factorAt(factor)),
            ({ item }) => item?.efaLoadings?.[factor],
          ),
        );
  return resultTable({
    id: 'pilot-loadings',
    title: terms.loadings,
    entries,
    columns: [
      {
        ...treeColumn,
        cell: (row, place) =>
          row.item
            ? treeColumn.cell(row, place)
            : terms.of(terms.factorAt(row.facet.factor ?? 0), row.facet.name),
      },
      ...loadings,
      ...[M.communality, M.kmo].map((measure) =>
        figureColumn(measure, ({ item }: TreeRow) => item?.[measure.key]),
      ),
      entries.some(({ item }) => item?.landsOn) && {
        key: 'landsOn',
        heading: terms.landsOn,
        cell: ({ item }) =>
          item?.landsOn ? (item.landsOn.length > 0 ? listOf(item.landsOn) : terms.ownFactor) : null,
      },
    ],
    style: treeStyle,
    notes: [
      terms.extractedBy(
        extractionName[extraction],
        factors > 1 ? rotationName[rotation] : null,
        pilot.completeRows,
      ),
      ...itemNotes(entries),
    ],
  });
}

export function factorTable({ efa, method, facets }: Pilot): ResultTable<number> {
  const entries = range(efa?.variance.length ?? 0);
  return resultTable({
    id: 'pilot-factors',
    title: terms.factors,
    entries,
    columns: [
      { heading: terms.factor, cell: terms.factorAt },
      {
        heading: terms.first,
        cell: (place) => listOf(facets.filter(({ factor }) => factor === place).map(({ name }) => name)),
      },
      figureColumn(M.variance, (place) => efa?.variance[place]),
      ...(method.rotation === 'oblimin' ? entries.slice(0, -1) : []).map((other) =>
        figureColumn(asLoading(`correlation${other}`, terms.factorAt(other)), (place: number) =>
          place > other ? efa?.correlations[place]?.[other] : undefined,
        ),
      ),
    ],
  });
}

export function fitTable({ cfa, completeRows }: Pilot): ResultTable<Pilot['cfa']> {
  return resultTable({
    id: 'pilot-fit',
    title: terms.fit,
    entries: [cfa],
    columns: [
      ...figureColumns(GENERAL.chiSquare, GENERAL.df, GENERAL.p, M.cfi, M.tli, M.rmsea),
      { ...intervalColumn(M.rmsea, ({ rmseaCi }: Pilot['cfa']) => rmseaCi), heading: terms.interval90 },
      ...figureColumns(M.srmr),
    ],
    notes: [terms.sampleSize(completeRows)],
  });
}

interface Compared {
  label: Text;
  measure: Measure;
  of(pilot: Pilot): number | null;
}

/** The figures that setting items aside can change, before and after. One from an improper solution is left out. */
export function comparisonTable(after: Pilot, before: Pilot): ResultTable<Compared> {
  const ifProper = (pilot: Pilot, value: number | null): number | null =>
    pilot.cfa.status === 'ok' ? value : null;
  const changed = [...after.facets.entries()].filter(
    ([place, { items }]) => items !== before.facets[place]?.items,
  );
  const entries: Compared[] = [
    ...changed.flatMap(([place, { name }]) =>
      [M.items, M.alpha, M.omega, M.ave].map((measure): Compared => {
        const of = (pilot: Pilot): number | null => pilot.facets[place]?.[measure.key] ?? null;
        const isModelled = measure === M.omega || measure === M.ave;
        return {
          label: terms.of(measure.name, name),
          measure,
          of: (pilot) => (isModelled ? ifProper(pilot, of(pilot)) : of(pilot)),
        };
      }),
    ),
    ...[M.completeRows, M.kmo].map((measure): Compared => ({
      label: measure.name,
      measure,
      of: (pilot) => pilot[measure.key],
    })),
    ...[GENERAL.chiSquare, GENERAL.df, ...FIT_INDICES].map((measure): Compared => ({
      label: measure.name,
      measure,
      of: (pilot) => ifProper(pilot, pilot.cfa[measure.key]),
    })),
  ];
  const column = (heading: Text, key: string, pilot: Pilot): Column<Compared> => ({
    heading,
    storedAs: [key],
    cell: ({ measure, of }) => figureCell(measure, of(pilot)),
  });
  const obstacle = before.obstacles.correlations ?? before.obstacles.cfa;
  return resultTable({
    id: 'pilot-comparison',
    title: terms.comparison,
    entries,
    columns: [
      { heading: terms.figure, cell: ({ label }) => label },
      column(terms.withAll, 'before', before),
      column(terms.without, 'after', after),
    ],
    notes: present([obstacle && terms.statusNote(terms.withAll, obstacle)]),
  });
}

/** Every table that has figures. */
export function pilotTables(pilot: Pilot): ResultTable[] {
  const { eigenvalues, bartlett, efa, cfa, pairs, withAllItems } = pilot;
  return present<ResultTable>([
    itemTable(pilot),
    facetTable(pilot),
    bartlett && adequacyTable(pilot),
    eigenvalues && eigenvalueTable(pilot),
    efa && loadingTable(pilot),
    efa && factorTable(pilot),
    cfa.chiSquare !== null && fitTable(pilot),
    pairs.some(({ htmt, correlation }) => (htmt ?? correlation) !== null) && pairTable(pilot),
    withAllItems && comparisonTable(pilot, withAllItems),
  ]);
}
