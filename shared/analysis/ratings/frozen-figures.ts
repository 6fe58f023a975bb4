import { storedFigures, type Column } from '../../measures/table';
import { verbatim } from '../../messages/message';
import { figureSubjects as subjects } from '../../messages/publish/publish';
import { levelPlural } from '../../messages/terms';
import { thresholdsUnder } from '../../study/ratings/rules';
import { criterionNameIn } from '../../study/ratings/scale';
import type { RatingRound } from '../../study/records/rating-round';
import type { FigureGroup } from '../../study/records/releases';
import type { Study } from '../../study/study';
import { pathName } from '../../study/tree';
import { SMALLEST_SAFE_CELL } from '../panel/background';
import { group, type Values } from '../publish/figure-group';
import { ratedRounds, type RatedRound } from '../publish/node-ratings';
import { CVR_COLUMNS, pointColumns } from './item-tables';
import { stakeholderGroups, stakeholderTable } from './stakeholders';
import {
  CONCORDANCE_COLUMNS,
  COUNT_COLUMNS,
  INDEX_COLUMNS,
  PANEL_COLUMNS,
  roundAndCriterion,
} from './summary-tables';

const SUMMARY_COLUMNS = [...COUNT_COLUMNS, ...Object.values(INDEX_COLUMNS).flat(), ...CONCORDANCE_COLUMNS];

const stored = <Entry>(columns: readonly Column<Entry>[], entry: Entry): Values =>
  storedFigures({ kind: 'table', id: '', title: '', columns, entries: [entry] }, entry);

/** A smaller group's figures would be one or two people's answers. */
function groupFigures(study: Study, round: RatingRound): FigureGroup[] {
  const groups = stakeholderGroups(study, round);
  const table = stakeholderTable(round, groups);
  return table.entries
    .filter(({ result }) => result.n >= SMALLEST_SAFE_CELL)
    .map((row) =>
      group(
        ['round', round.id, row.criterion, row.result.node.id, 'group', groups.indexOf(row.group)],
        subjects.within(
          subjects.within(roundAndCriterion(round, row.criterion), row.result.id),
          row.group.name,
        ),
        storedFigures(table, row),
      ),
    );
}

function roundFigures({ round, results }: RatedRound): FigureGroup[] {
  return [
    group(['round', round.id], verbatim(round.name), stored(PANEL_COLUMNS, results)),
    ...results.criteria.flatMap(({ criterion, nodes, summary, levels }) => {
      const where = subjects.within(round.name, criterionNameIn(round, criterion));
      const byNode = nodes.map((result) =>
        group(
          ['round', round.id, criterion, result.node.id],
          subjects.within(where, pathName(round.snapshot, result.node.id)),
          {
            ...(result.lawshe && stored(CVR_COLUMNS, result.lawshe)),
            ...stored(pointColumns(thresholdsUnder(round.thresholds, criterion)), result),
            passes: result.verdict === null ? undefined : Number(result.passes),
            dropped: result.byOwnRules && result.verdict ? Number(result.verdict === 'drop') : undefined,
          },
        ),
      );
      return [
        ...byNode,
        group(['round', round.id, criterion], where, stored(SUMMARY_COLUMNS, summary)),
        ...levels.map((each) =>
          group(
            ['round', round.id, criterion, each.level],
            subjects.within(where, levelPlural[each.level]),
            stored(SUMMARY_COLUMNS, each),
          ),
        ),
      ];
    }),
  ];
}

export function ratingFigures(study: Study): FigureGroup[] {
  return ratedRounds(study).flatMap((rated) => [...roundFigures(rated), ...groupFigures(study, rated.round)]);
}
