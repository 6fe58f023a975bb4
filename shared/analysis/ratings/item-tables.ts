import { GENERAL as G } from '../../measures/general';
import { printed } from '../../measures/measure';
import { RATINGS as R } from '../../measures/ratings';
import {
  boundsCell,
  figureColumn,
  figureColumns,
  intervalColumn,
  present,
  resultTable,
  type Column,
  type ResultTable,
} from '../../measures/table';
import { common } from '../../messages/common';
import { msg, type Message } from '../../messages/message';
import { NO_VALUE } from '../../messages/numbers';
import { figureSubjects } from '../../messages/publish/publish';
import { resultMessages as words } from '../../messages/ratings/rating-results';
import { progressMessages, verdictName } from '../../messages/ratings/rules';
import {
  conditionsOf,
  decides,
  figureKey,
  thresholdsUnder,
  type Condition,
  type Rules,
} from '../../study/ratings/rules';
import type { Criterion, RatingRound } from '../../study/records/rating-round';
import { criterionNameIn } from '../../study/ratings/scale';
import type { ItemCvr } from './cvr';
import type { ItemValidity } from './item-validity';
import type { Standing } from './progress';
import type { CriterionResults, NodeResult, Outcome } from './round-results';
import { figureIn, measureOf, type Judgment } from './verdicts';

/** The same columns over entries that hold the figures somewhere inside. Where one holds none, its cells are empty. */
export function columnsOver<Entry, Figures>(
  columns: readonly Column<Figures>[],
  figuresIn: (entry: Entry) => Figures | null | undefined,
): Column<Entry>[] {
  return columns.map((column) => ({
    ...column,
    cell(entry, index) {
      const figures = figuresIn(entry);
      return figures ? column.cell(figures, index) : null;
    },
  }));
}

export const POINT_COLUMNS: Column<ItemValidity>[] = [
  ...figureColumns(
    G.n,
    G.mean,
    G.sd,
    R.cv,
    G.median,
    R.iqr,
    R.fullScoreRate,
    R.iCvi,
    R.modifiedKappa,
    R.aikenV,
  ),
  intervalColumn(R.aikenV, ({ aikenAdjustedCi }) => aikenAdjustedCi),
];

/** For checking against a paper or another program. */
export const SCORE_INTERVAL: Column<ItemValidity> = {
  heading: words.scoreInterval,
  parts: [G.low, G.high].map(({ name }) => figureSubjects.within(words.scoreInterval, name)),
  cell: ({ aikenCi }) => boundsCell(R.aikenV, aikenCi),
};

export const CVR_COLUMNS: Column<ItemCvr>[] = figureColumns(G.n, R.essential, R.criticalCount, R.cvr);

/** As journals print them, in one column. */
export const MEAN_AND_SD: Column<Pick<ItemValidity, 'mean' | 'sd'>> = {
  key: 'meanAndSd',
  heading: msg('Mean ± SD', '均值 ± 标准差'),
  parts: [G.mean.name, G.sd.name],
  cell: ({ mean, sd }) => ({
    printed: mean === null ? NO_VALUE : `${printed(G.mean, mean)} ± ${printed(G.sd, sd)}`,
    values: [mean, sd],
  }),
};

/** A column for each figure that these conditions test. */
function testedColumns(conditions: readonly Condition[]): Column<ItemValidity>[] {
  const distinct = new Map(conditions.map((condition) => [figureKey(condition), condition]));
  return [...distinct.values()].map((condition) =>
    figureColumn(measureOf(condition), (item) => figureIn(item, condition)),
  );
}

/** An item's mean, its CV and whatever else decided on it, for a table that is mainly about something else. */
export function briefColumns<Entry>(
  entries: readonly Entry[],
  resultOf: (entry: Entry) => NodeResult | undefined,
): Column<Entry>[] {
  const onPoints = (entry: Entry): NodeResult | undefined =>
    resultOf(entry)?.lawshe ? undefined : resultOf(entry);
  const onLawshe = (entry: Entry): ItemCvr | null | undefined => resultOf(entry)?.lawshe;
  const tested = entries
    .flatMap((entry) => onPoints(entry)?.tested ?? [])
    .filter(({ figure }) => !['mean', 'sd', 'cv'].includes(figure));
  const figures: Column<NodeResult>[] = [MEAN_AND_SD, ...figureColumns(R.cv), ...testedColumns(tested)];
  return [
    ...(entries.some(onPoints) ? columnsOver(figures, onPoints) : []),
    ...(entries.some(onLawshe) ? columnsOver(figureColumns(R.cvr), onLawshe) : []),
  ];
}

/** The same between the item's n and its verdict. */
export function judgedColumns<Entry extends { result: NodeResult }>(
  entries: readonly Entry[],
): Column<Entry>[] {
  return [
    figureColumn(G.n, ({ result }) => (result.lawshe ?? result).n),
    ...briefColumns(entries, ({ result }) => result),
    ...columnsOver([VERDICT], ({ result }: Entry) => result),
  ];
}

interface Judged extends Partial<Judgment> {
  id: string;
  passes: boolean;
  reasons: Message[];
  boundaryFlags?: Message[];
}

export function verdictInWords({
  verdict,
  byOwnRules,
  passes,
}: Omit<Judged, 'id' | 'reasons'>): Message | null {
  if (verdict === null) return null;
  return verdict && byOwnRules ? verdictName[verdict] : passes ? words.passes : words.fails;
}

export const VERDICT: Column<Judged> = {
  key: 'verdict',
  heading: words.result,
  cell: verdictInWords,
};

/** A row for each item: its figures, its verdict and the reasons for it. */
export function itemTable<Item extends Judged>(
  items: readonly Item[],
  figures: readonly Column<NoInfer<Item>>[],
): ResultTable<Item> {
  return resultTable({
    id: 'items',
    title: words.byItem,
    entries: items,
    columns: [
      { key: 'item', heading: words.item, cell: ({ id }) => id },
      ...figures,
      VERDICT,
      {
        key: 'reasons',
        heading: common.reason,
        cell: ({ reasons, boundaryFlags = [] }) => words.findings([...reasons, ...boundaryFlags]),
      },
    ],
  });
}

/** Every figure, with the shares that the rules test. */
export function pointColumns(rules: Rules): Column<ItemValidity>[] {
  return [...POINT_COLUMNS, ...testedColumns(conditionsOf(rules).filter(({ figure }) => figure === 'share'))];
}

export function figureColumnsOn(
  { scale, thresholds }: RatingRound,
  criterion: Criterion,
): Column<NodeResult>[] {
  return scale.kind === 'lawshe'
    ? columnsOver(CVR_COLUMNS, ({ lawshe }: NodeResult) => lawshe)
    : pointColumns(thresholdsUnder(thresholds, criterion));
}

export const criterionColumn: Column<{ round: RatingRound; criterion: Criterion }> = {
  key: 'criterion',
  heading: words.criterion,
  cell: ({ round, criterion }) => criterionNameIn(round, criterion),
};

/** A row for each item: its verdict on each criterion that decides, and on all of them together. */
export function outcomeTable(round: RatingRound, outcomes: readonly Outcome[]): ResultTable<Outcome> {
  const inWords = ({ verdict, results: [first] }: Outcome): Message | null =>
    verdictInWords({ verdict, passes: verdict === 'keep', byOwnRules: first?.byOwnRules });
  return resultTable<Outcome>({
    id: `round-${round.number}-outcomes`,
    title: progressMessages.together,
    entries: outcomes,
    columns: [
      { key: 'item', heading: words.item, cell: ({ results: [first] }) => first?.id ?? null },
      ...round.criteria.map(
        (criterion, place): Column<Outcome> | false =>
          decides(round.thresholds, criterion) && {
            heading: criterionNameIn(round, criterion),
            cell: ({ results: { [place]: result } }) => (result ? verdictInWords(result) : null),
          },
      ),
      { key: 'verdict', heading: words.result, cell: inWords },
    ],
  });
}

type CarriedRow = Pick<Standing, 'round'> & { criterion: Criterion; result: NodeResult };

/** What a round that narrows did not ask again, each with the figures of the round that settled it. */
export function carriedTable(round: RatingRound, carried: readonly Standing[]): ResultTable<CarriedRow> {
  const rows = carried.flatMap(({ round: rated, results }) =>
    results.map((result, place) => ({ round: rated, criterion: rated.criteria[place] ?? '', result })),
  );
  return resultTable<CarriedRow>({
    id: `round-${round.number}-carried`,
    title: progressMessages.carriedTitle(round.name),
    entries: rows,
    columns: [
      { key: 'item', heading: words.item, cell: ({ result }) => result.id },
      { key: 'round', heading: words.round, cell: (row) => row.round.name },
      rows.length > carried.length && criterionColumn,
      ...judgedColumns(rows),
    ],
  });
}

/** Under a team's own rules, the figures that they do not test would only crowd a page or a screen. */
export function untestedFigures({ scale, thresholds }: RatingRound, criterion: Criterion): string[] {
  const own = thresholdsUnder(thresholds, criterion);
  if (scale.kind === 'lawshe' || !own.keep) return [];
  const tested = conditionsOf(own).map(figureKey);
  const keys = ['fullScoreRate', 'iCvi', 'modifiedKappa', 'aikenV'].filter((key) => !tested.includes(key));
  return keys.includes('aikenV') ? [...keys, 'aikenVCi'] : keys;
}

export function roundTable(round: RatingRound, results: CriterionResults): ResultTable<NodeResult> {
  const { criterion, nodes, boundaries, notes } = results;
  return {
    ...itemTable(nodes, figureColumnsOn(round, criterion)),
    id: `round-${round.number}-${criterion}`,
    title: words.tableTitle(round.name, criterionNameIn(round, criterion)),
    notes: present([boundaries && words.boundaries(boundaries), ...notes]),
  };
}
