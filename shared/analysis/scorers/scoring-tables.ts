import { COEFFICIENTS } from '../../measures/agreement';
import { GENERAL } from '../../measures/general';
import { BIAS_LIMITS, SCORERS as M } from '../../measures/scorers';
import {
  figureColumn,
  figureColumns,
  resultTable,
  type Column,
  type ResultTable,
} from '../../measures/table';
import { fixed } from '../../messages/numbers';
import { auditNotes } from '../../messages/scorers/audit-results';
import { auditWords, facetTitle, withBounds } from '../../messages/scorers/audit-tables';
import { verdictWords as words } from '../../messages/scorers/verdict';
import { levelName } from '../../messages/terms';
import { mergeNotes } from './cautions';
import type { OverusedPhrase, PlayedGap } from './played';
import type { Dispute, RubricAgreement } from './round-agreement';
import type { GroupError } from './scorer-result';
import { estimateColumns, prmseColumns, scorer, type OfFacet } from './tables';
import type { FacetVerdict, VerdictCell } from './verdict';

const facet: Column<OfFacet> = {
  key: 'facet',
  heading: levelName.facet,
  cell: (row) => facetTitle(row.facet),
};

const cellsOf = (verdicts: readonly FacetVerdict[]): VerdictCell[] => verdicts.flatMap(({ cells }) => cells);

/** A row for each facet and a column for each scorer, between the number of cases and the ceiling. */
export function verdictGrid(verdicts: readonly FacetVerdict[]): ResultTable<FacetVerdict> {
  const scorers = [...new Set(cellsOf(verdicts).map(({ id }) => id))].map((name): Column<FacetVerdict> => ({
    key: `scorer ${name}`,
    heading: name,
    parts: [name, ...words.boundsOf(name)],
    cell({ cells }) {
      const { value, ci } = cells.find(({ id }) => id === name)?.pearson ?? {};
      if (value === undefined) return null;
      return {
        printed: withBounds(fixed(value), ci),
        values: [value, ...(ci ?? [null, null])],
        measure: M.pearson,
      };
    },
  }));
  const hasCeiling = verdicts.some(({ ceiling }) => ceiling.n > 0);
  return resultTable({
    id: 'verdict',
    title: words.grid,
    entries: verdicts,
    columns: [
      facet,
      ...figureColumns(GENERAL.n),
      ...scorers,
      hasCeiling && figureColumn(M.ceiling, (row) => row.ceiling.pearson),
      hasCeiling &&
        verdicts.some(({ n, ceiling }) => ceiling.n < n) &&
        figureColumn(M.doublyScored, (row) => row.ceiling.n),
    ],
    notes: [hasCeiling ? words.ceilingNote : words.noCeiling, ...mergeNotes(verdicts)],
  });
}

export function closenessTable(verdicts: readonly FacetVerdict[]): ResultTable<VerdictCell> {
  const entries = cellsOf(verdicts);

  return resultTable({
    id: 'closeness',
    title: words.closeness,
    entries,
    columns: [
      scorer,
      ...figureColumns(GENERAL.n),
      entries.some((row) => row.likeForLike !== null) &&
        figureColumn(M.likeForLike, (row) => row.likeForLike),
      ...figureColumns(M.rSquared, M.meanAbsoluteError),
      ...prmseColumns(entries),
      ...figureColumns(M.standardisedBias),
    ],
  });
}

const mostBiased = ({ groups }: VerdictCell): GroupError | undefined =>
  groups.toSorted((a, b) => Math.abs(b.standardisedBias ?? 0) - Math.abs(a.standardisedBias ?? 0))[0];

/** Null where the cases have no subgroups or outcome and no scorer was probed. */
export function checksTable(verdicts: readonly FacetVerdict[]): ResultTable<VerdictCell> | null {
  const entries = cellsOf(verdicts);
  const phrases = [...new Set(entries.flatMap(({ probe }) => probe?.phrase ?? []))];
  const subgroups: Column<VerdictCell>[] = [
    figureColumn(M.subgroupBias, (row) => mostBiased(row)?.standardisedBias),
    {
      heading: auditWords.group,
      cell(row) {
        const group = mostBiased(row);
        return group
          ? words.inGroup(group.group, group.n, Math.abs(group.standardisedBias ?? 0) > BIAS_LIMITS.subgroup)
          : null;
      },
    },
  ];
  const outcome: Column<VerdictCell>[] = [
    figureColumn(M.withOutcome, (row) => row.outcome?.pearson.value),
    figureColumn(M.expertsWithOutcome, (row) => row.outcome?.referencePearson.value),
  ];
  const columns = [
    ...(entries.some(mostBiased) ? subgroups : []),
    ...(entries.some((row) => row.outcome) ? outcome : []),
    ...(phrases.length > 0 ? estimateColumns(M.probeShift, (row: VerdictCell) => row.probe) : []),
  ];
  const notes = phrases.map((phrase) =>
    words.probeNote(phrase, [
      ...new Set(entries.filter(({ probe }) => probe?.phrase === phrase).map(({ id }) => id)),
    ]),
  );
  if (entries.some(({ probe }) => probe && probe.n > 1 && !probe.ci)) notes.push(auditNotes.sameShift);
  return columns.length > 0
    ? resultTable({ id: 'checks', title: words.checks, entries, columns: [scorer, ...columns], notes })
    : null;
}

export const expertAgreementTable = (entries: readonly RubricAgreement[]): ResultTable<RubricAgreement> =>
  resultTable({
    id: 'experts',
    title: auditWords.yardstick,
    entries,
    columns: [
      facet,
      figureColumn(M.scoredCases, (row) => row.cases),
      figureColumn(M.doublyScored, (row) => row.n),
      ...estimateColumns(COEFFICIENTS.krippendorffAlpha, (row: RubricAgreement) => row.alpha),
    ],
  });

export const disputeTable = (entries: readonly Dispute[]): ResultTable<Dispute> =>
  resultTable({
    id: 'disputes',
    title: words.discuss,
    entries,
    columns: [
      { heading: auditWords.case, cell: (row) => row.case },
      facet,
      { heading: words.scores, cell: ({ scores }) => scores.join(', ') },
    ],
  });

export const playedTable = (entries: readonly PlayedGap[]): ResultTable<PlayedGap> =>
  resultTable({
    id: 'played',
    title: words.played,
    entries,
    columns: [
      facet,
      { heading: words.model, cell: ({ model }) => model },
      figureColumn(M.playedMean, (row) => row.played.mean),
      figureColumn({ ...GENERAL.n, key: 'playedN' }, (row) => row.played.n),
      figureColumn(M.peopleMean, (row) => row.people.mean),
      figureColumn({ ...GENERAL.n, key: 'peopleN' }, (row) => row.people.n),
      ...estimateColumns(M.difference, (row: PlayedGap) => row.difference),
    ],
  });

export const phraseTable = (entries: readonly OverusedPhrase[]): ResultTable<OverusedPhrase> =>
  resultTable({
    id: 'phrases',
    title: words.overused,
    entries,
    columns: [
      { heading: words.phrase, cell: ({ phrase }) => phrase },
      figureColumn(M.playedShare, (row) => row.played),
      figureColumn(M.peopleShare, (row) => row.people),
    ],
    notes: [words.overusedNote],
  });
