import { cannotJudgeLabel, lawsheLabels } from '../../messages/ratings/rating-terms';
import { rosterColumns } from '../../study/panel/columns';
import { pseudonymOf } from '../../study/people';
import { AUTHORITY_QUESTIONS } from '../../study/ratings/authority';
import { CANNOT_JUDGE, gridOf, type RatingCell } from '../../study/ratings/grid';
import { NO_RATING_ANSWERS } from '../../study/ratings/answers';
import { scaleText } from '../../study/ratings/scale';
import type { NodeId } from '../../study/records/ids';
import type { RatingResponse, RatingRound, Scale } from '../../study/records/rating-round';
import { responseOf, responsesTo } from '../../study/rounds';
import type { Study } from '../../study/study';
import { pathName } from '../../study/tree';
import { unusedName } from '../../text/names';
import type { NamedFile } from '../file';
import type { OutputCell } from '../table/table';
import { writeCsv } from '../table/write-table';
import { authorityCells } from './authority-table';
import { designOf } from './round-design';
import type { RoundSettings } from './round-settings';
import { roundTreeRows } from './round-tree-table';

function writtenCell(cell: RatingCell, scale: Scale): OutputCell {
  if (cell === CANNOT_JUDGE) return cannotJudgeLabel.en;
  return cell !== null && scale.kind === 'lawshe' ? (lawsheLabels[cell - scale.low]?.en ?? null) : cell;
}

/** In long rows a label is all that tells two items apart. */
function withDistinctLabels(round: RatingRound): RatingRound {
  const labels: string[] = [];
  for (const { label } of round.items) labels.push(unusedName(label, labels));
  return { ...round, items: round.items.map(({ nodeId }, item) => ({ nodeId, label: labels[item] ?? '' })) };
}

/** A row for every invited expert and item, so that silence is on record too, and a column for each criterion. */
export function ratingRows(study: Study, source: RatingRound): OutputCell[][] {
  const round = withDistinctLabels(source);
  const rows = round.panel.flatMap((personId) => {
    const response = responseOf(study, round, personId) ?? { answers: NO_RATING_ANSWERS };
    const grids = round.criteria.map((criterion) => gridOf(round, [response], criterion));
    return round.items.map(({ label }, item) => [
      pseudonymOf(study, personId),
      label,
      ...grids.map(({ items }) => writtenCell(items[item]?.cells[0] ?? null, round.scale)),
    ]);
  });
  return [['expert', 'item', ...round.criteria], ...rows];
}

export function commentRows(study: Study, source: RatingRound): OutputCell[][] {
  const round = withDistinctLabels(source);
  const nameOf = (id: NodeId | null): string =>
    round.items.find(({ nodeId }) => nodeId === id)?.label ?? pathName(round.snapshot, id);
  const rows = responsesTo(study, round).flatMap(({ personId, answers }) => {
    const expert = pseudonymOf(study, personId);
    return [
      ...answers.comments.map(({ nodeId, text }) => [expert, nameOf(nodeId), text, null]),
      ...answers.suggestions.map(({ parentId, text }) => [expert, nameOf(parentId), null, text]),
    ];
  });
  return [['expert', 'item', 'comment', 'suggestion'], ...rows];
}

export function roundFiles(
  study: Study,
  round: RatingRound,
  departed: readonly NodeId[],
  withComments: boolean,
): NamedFile[] {
  const authority = responsesTo(study, round)
    .map(({ personId, answers }) => [
      pseudonymOf(study, personId),
      ...authorityCells(answers.authority, 'en'),
    ])
    .filter((row) => row.slice(1).some(Boolean));
  const tables: [string, OutputCell[][]][] = [
    ['', ratingRows(study, round)],
    ['-tree', roundTreeRows(withDistinctLabels(round), study.nodes, departed)],
    ['-authority', [['expert', ...AUTHORITY_QUESTIONS], ...authority]],
    ['-comments', withComments ? commentRows(study, round) : []],
  ];
  return tables
    .filter(([, rows]) => rows.length > 1)
    .map(([suffix, rows]) => ({ name: `ratings-${round.number}${suffix}.csv`, bytes: writeCsv(rows) }));
}

export function settingsToWrite(study: Study, round: RatingRound): RoundSettings {
  const those = (test: (response: RatingResponse) => boolean): string[] =>
    responsesTo(study, round)
      .filter(test)
      .map(({ personId }) => pseudonymOf(study, personId));
  const { name, instructions, consent, asksAuthority, authorityTables, thresholdChanges } = round;
  return {
    round: round.number,
    name,
    instructions,
    consent,
    scale: scaleText(round.scale),
    criteria: round.criteria,
    wording: round.scale.labels,
    ...round.thresholds,
    thresholdChanges,
    asksAuthority,
    authorityTables,
    groupBy: rosterColumns(study).find((column) => column === round.groupBy),
    narrows: round.narrows,
    ...designOf(study, round),
    closed: round.closedAt !== null,
    late: those(({ late }) => late),
    blank: those(({ answers }) => answers.ratings.length === 0),
  };
}
