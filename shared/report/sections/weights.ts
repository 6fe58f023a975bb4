import type { GroupFigures } from '../../analysis/weights/set-weights';
import { basisTable, consistencyTerms, pooledTable, setTable } from '../../analysis/weights/tables';
import type { TreeWeights } from '../../analysis/weights/tree-weights';
import { setName, type WeightedSet } from '../../analysis/weights/weighted-sets';
import { present, withNotes, withoutColumns, type ResultTable } from '../../measures/table';
import { countsThoughFlagged, withTheirSets } from '../../analysis/weights/weight-notes';
import { WEIGHTS } from '../../measures/weights';
import { listOf, verbatim, type Message } from '../../messages/message';
import { treeReport, weightReport as words } from '../../messages/publish/report-weights';
import { levelPlural } from '../../messages/terms';
import { sourceMessages, standingName } from '../../messages/weights/sources';
import { randomIndexName, weightingMessages } from '../../messages/weights/weighting';
import { sum } from '../../stats/descriptives';
import { groupBy } from '../../study/lookup';
import type { WeightSource } from '../../study/records/pairwise-round';
import { numberOf } from '../../study/tree';
import { paragraph, pointingTo, type Block, type ReportSection } from '../document/model';
import { printedTotal } from './rounding';
import { weightsSummary } from './summary';

type Judged = WeightedSet & { group: GroupFigures };

type MatrixTable = ResultTable<string> & { title: Message };

const judgedIn = ({ sets }: TreeWeights): Judged[] => sets.filter((set): set is Judged => set.group !== null);

const isCompared = ({ source }: WeightedSet): boolean => source === 'comparisons';

/** "Every set", or the levels and the single sets that take their weights from this source. */
function scopeOf({ sets }: TreeWeights, source: WeightSource): Message | null {
  const own = sets.filter((set) => set.source === source && set.weights);
  if (own.length === 0) return null;
  if (own.length === sets.length) return words.everySet;
  return listOf(
    [...groupBy(own, ({ level }) => level)].flatMap(([level, inLevel]) =>
      inLevel.length === sets.filter((set) => set.level === level).length
        ? [words.wholeLevel(levelPlural[level])]
        : inLevel.map(({ parent }) => words.membersOf(parent ?? '')),
    ),
  );
}

function methodsOf(weights: TreeWeights, sets: readonly Judged[]): Block[] {
  const { settings, intervalMethod, resampling } = weights;
  const { method, aggregate, randomIndex, maxCr, excludeAbove, differenceStep, expertWeights } = settings;
  const counts = sets.filter(isCompared).map(({ group }) => group.expertsUsed);
  const everyone = weights.sets.flatMap(({ experts }) => experts);
  const answered = new Set(everyone.map(({ personId }) => personId)).size;
  const [fewest, most] = [Math.min(...counts), Math.max(...counts)];
  const isIncomplete = everyone.some(({ blanks }) => blanks > 0);
  const [means, differences, typed, equal] = (['means', 'mean-differences', 'typed', 'equal'] as const).map(
    (source) => scopeOf(weights, source),
  );
  const criterion = weights.criterion?.name ?? verbatim('');
  return [
    paragraph(
      counts.length > 0 && { text: words.compared(answered), cite: ['saaty1980'] },
      fewest < answered && words.perMatrix(fewest, most),
      means && words.fromMeans(means, criterion),
      differences && words.fromDifferences(differences, criterion, differenceStep),
      (means ?? differences) && words.lastRound,
      typed && words.fromTyped(typed),
      equal && words.fromEquality(equal),
      sets.length > 0 && words.method[method],
      method === 'eigen' && isIncomplete && { text: words.incomplete, cite: ['harker1987'] },
      most > 1 && words.aggregate[aggregate],
      expertWeights !== null && weights.expertsUsed > 1 && words.standing(standingName(expertWeights)),
      sets.length > 0 && {
        text: words.consistency(randomIndexName[randomIndex], maxCr),
        cite: counts.length > 0 ? [] : ['saaty1980'],
      },
      isIncomplete && { text: words.flattered, cite: ['agoston2022'] },
      counts.length > 0 && excludeAbove !== null && words.excludedAbove(excludeAbove),
      most > 1 && { text: words.consensusMethod, cite: WEIGHTS.consensus.cite },
      words.multiplication,
      intervalMethod && words.intervals[intervalMethod],
      resampling && weights.nodes.some(({ rankRange }) => rankRange) && words.rankRanges(resampling),
    ),
  ];
}

/** The table counts the flagged experts already. */
function notesBeyondTable({ sets, settings, notes }: TreeWeights): Message[] {
  const flagged = weightingMessages.flagged(withTheirSets(sets, countsThoughFlagged), settings.maxCr);
  return notes.filter(({ en }) => en !== flagged.en && en !== sourceMessages.derivedRatio.en);
}

function matrixResults(weights: TreeWeights, sets: readonly Judged[]): Block[] {
  const testable = sets.filter(({ members }) => members.length > 2);
  const ratios = testable.flatMap(({ group }) => group.consistencyRatio ?? []);
  const own = testable
    .flatMap(({ experts }) => experts)
    .filter(({ consistencyRatio }) => consistencyRatio !== null);
  const everyone = weights.sets.flatMap(({ experts }) => experts);
  const overall = weights.levels.flatMap(({ level, consistencyRatio, tested }) =>
    consistencyRatio === null || tested === 0 ? [] : [[levelPlural[level], consistencyRatio] as const],
  );
  const revised = sum(everyone.map((expert) => expert.revised));
  const range =
    ratios.length > 0
      ? words.ratios(ratios.length, Math.min(...ratios), Math.max(...ratios), testable.every(isCompared))
      : words.untestable;
  const isAnyCompared = sets.some(isCompared);
  const idle = isAnyCompared ? [] : ['expertsFlagged', 'consensus'];
  return [
    paragraph(
      { text: range, see: 'matrices' },
      ratios.length > 1 && overall.length > 0 && words.overall(overall),
      sets.some((set) => !isCompared(set)) && sourceMessages.derivedRatio,
      weights.expertsUsed > 1 &&
        own.length > 0 &&
        words.ownMatrices(own.filter(({ flagged }) => flagged).length, own.length, weights.settings.maxCr),
      revised > 0 && words.revised(revised),
      isAnyCompared &&
        everyone.every(({ excluded }) => !excluded) &&
        weights.sets.every(({ unconnected }) => unconnected.length === 0) &&
        words.nobodyExcluded,
      pointingTo('section-matrices', words.inAppendix),
    ),
    {
      ...withoutColumns(setTable(sets), ['status', 'randomIndex', 'geometricConsistencyIndex', ...idle]),
      ...(!isAnyCompared && { title: words.derivedConsistency }),
      notes: [
        ...(isAnyCompared ? [words.summaryNote] : []),
        ...(testable.length < sets.length ? [words.pairNote] : []),
        ...notesBeyondTable(weights),
      ],
    },
  ];
}

export function weightsSection(weights: TreeWeights): ReportSection | null {
  const sets = judgedIn(weights);
  const valued = weights.sets.filter((set) => set.weights && set.basis.length > 0);
  if (sets.length + valued.length === 0) return null;
  const basis = { ...basisTable(weights, valued), notes: sets.length > 0 ? [] : weights.notes };
  return {
    title: words.title,
    summary: weightsSummary(weights),
    methods: methodsOf(weights, sets),
    results: [
      ...(valued.length > 0 ? [paragraph(pointingTo(basis.id, words.seeBasis)), basis] : []),
      ...(sets.length > 0 ? matrixResults(weights, sets) : []),
    ],
  };
}

function matrixTable({ nodes }: TreeWeights, set: Judged): MatrixTable {
  const { group, members, memberIds } = set;
  const numbers = memberIds.map((id) => numberOf(nodes, id));
  const total = printedTotal(group.weights);
  return {
    ...pooledTable(members, group, numbers),
    id: `matrix-${set.parentId}`,
    title: (isCompared(set) ? words.matrixTitle : words.derivedTitle)(setName(set)),
    notes: present([
      words.matrixNote(group.expertsUsed, consistencyTerms(group), group.consensus),
      total !== null && treeReport.roundedSum(total),
    ]),
  };
}

/** Each step from a set's data to its weights. A row is a member. */
export function stepTables(weights: TreeWeights, set: WeightedSet): ResultTable[] {
  return present<ResultTable>([
    set.basis.length > 0 && basisTable(weights, [set]),
    set.group &&
      withNotes(
        matrixTable(weights, { ...set, group: set.group }),
        isCompared(set) ? [] : [sourceMessages.derivedRatio],
      ),
  ]);
}

const MOST_COLUMNS = 11;

/** A matrix too wide for the page as several tables, each repeating the names. The last has the footnote. */
function inPageWidths(table: MatrixTable): MatrixTable[] {
  const count = Math.ceil((table.columns.length - 1) / MOST_COLUMNS);
  const width = Math.ceil((table.columns.length - 1) / count);
  return Array.from({ length: count }, (_, part) => {
    const isShown = (_: unknown, column: number): boolean =>
      column === 0 || Math.floor((column - 1) / width) === part;
    return {
      ...table,
      id: part === 0 ? table.id : `${table.id}-${part}`,
      title: part === 0 ? table.title : words.continued(table.title),
      columns: table.columns.filter(isShown),
      notes: part === count - 1 ? table.notes : [],
    };
  });
}

export function matrixAppendix(weights: TreeWeights): Block[] {
  const sets = judgedIn(weights);
  if (sets.length === 0) return [];
  return [
    paragraph(words.appendixLead, sets.some(isCompared) && words.pooledEntry),
    ...sets.flatMap((set) => inPageWidths(matrixTable(weights, set))),
  ];
}
