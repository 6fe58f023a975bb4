import {
  carriedTable,
  columnsOver,
  criterionColumn,
  figureColumnsOn,
  itemTable,
  outcomeTable,
  SCORE_INTERVAL,
} from '@shared/analysis/ratings/item-tables';
import { progressOf } from '@shared/analysis/ratings/progress';
import { stakeholderGroups, stakeholderTable } from '@shared/analysis/ratings/stakeholders';
import { passRule } from '@shared/analysis/ratings/verdicts';
import type { CriterionResults, RoundResults } from '@shared/analysis/ratings/round-results';
import { groupTable, PANEL_COLUMNS } from '@shared/analysis/ratings/summary-tables';
import { commentRows, ratingRows } from '@shared/formats/ratings/write-round-files';
import type { OutputCell, Worksheet } from '@shared/formats/table/table';
import { resultTable, type ResultTable } from '@shared/measures/table';
import { worksheetOf } from '@shared/measures/worksheet';
import { common } from '@shared/messages/common';
import { inOwnWords, type LevelNames } from '@shared/messages/levels';
import type { Language, Message } from '@shared/messages/message';
import { resultMessages as words } from '@shared/messages/ratings/rating-results';
import { progressMessages } from '@shared/messages/ratings/rules';
import type { RatingRound } from '@shared/study/records/rating-round';
import type { Study } from '@shared/study/study';
import { pathName } from '@shared/study/tree';

/** Each criterion's table beneath the last, with the criterion in a first column. */
function stacked(
  round: RatingRound,
  { criteria }: RoundResults,
  tableOf: (results: CriterionResults) => ResultTable,
  language: Language,
  levelNames?: LevelNames,
): OutputCell[][] {
  return criteria.flatMap((each, place) => {
    const table = tableOf(each);
    const columns = [...columnsOver([criterionColumn], () => ({ round, ...each })), ...table.columns];
    return worksheetOf({ ...table, columns }, language, levelNames).rows.slice(place === 0 ? 0 : 1);
  });
}

/** Every item under every criterion, unrounded. */
export function itemRows(round: RatingRound, results: RoundResults, language: Language): OutputCell[][] {
  const all = round.criteria.flatMap((criterion) => figureColumnsOn(round, criterion));
  const figures = [...new Map(all.map((column) => [column.key, column])).values()];
  if (round.scale.kind === 'points') figures.push(SCORE_INTERVAL);
  function placed(each: CriterionResults): ResultTable {
    // Stacked tables need the same columns, whatever shares each criterion's rules test.
    const table = itemTable(each.nodes, figures);
    return resultTable({
      ...table,
      columns: [
        { heading: words.group, cell: ({ node }) => pathName(round.snapshot, node.parentId) },
        ...table.columns,
      ],
    });
  }
  return stacked(round, results, placed, language);
}

export function resultSheets(
  study: Study,
  round: RatingRound,
  results: RoundResults,
  language: Language,
): Worksheet[] {
  const t = (text: Message): string => inOwnWords(text, language, study.about.levelNames);
  const panel = resultTable({ id: 'panel', title: '', entries: [results], columns: PANEL_COLUMNS });
  const summaries = stacked(
    round,
    results,
    ({ summary, groups }) => groupTable(round, [summary, ...groups]),
    language,
    study.about.levelNames,
  );
  const notes = [
    ...round.criteria.map((criterion) => passRule(round, criterion)),
    ...results.notes,
    ...results.criteria.flatMap((each) => each.notes),
  ];
  const further: [Message, ResultTable][] = [
    [progressMessages.together, outcomeTable(round, round.criteria.length > 1 ? results.outcomes : [])],
    [progressMessages.carried, carriedTable(round, progressOf(study, { round, results }).carried)],
    [progressMessages.groups, stakeholderTable(round, stakeholderGroups(study, round))],
  ];
  return [
    { name: t(words.byItem), rows: itemRows(round, results, language) },
    { name: t(words.wholeRound), rows: [...summaries, [], ...worksheetOf(panel, language).rows] },
    ...further.flatMap(([name, table]) =>
      table.entries.length > 0 ? { name: t(name), rows: worksheetOf(table, language).rows } : [],
    ),
    { name: t(words.ratings), rows: ratingRows(study, round) },
    { name: t(words.comments), rows: commentRows(study, round) },
    { name: t(common.notes), rows: [[t(common.notes)], ...[...new Set(notes.map(t))].map((note) => [note])] },
  ];
}
