import { storedFigures, type ResultTable } from '../../measures/table';
import { auditReport } from '../../messages/scorers/audit-tables';
import type { Resampling } from '../../stats/resampling';
import type { FigureGroup } from '../../study/records/releases';
import { expertScores } from '../../study/scorers/scoring-rounds';
import { machinesOf } from '../../study/scorers/settings';
import type { Study } from '../../study/study';
import { group } from '../publish/figure-group';
import { auditResults } from './audit-results';
import { playedGaps } from './played';
import { expertAgreement } from './round-agreement';
import { withPointIntervals } from './scorer-result';
import {
  checksTable,
  closenessTable,
  expertAgreementTable,
  playedTable,
  verdictGrid,
} from './scoring-tables';
import { agreementTable, correlationTable, standardsTable, type OfFacet } from './tables';
import { verdictOf, type VerdictCell } from './verdict';

/** `keyOf` gives an entry's ids, and `nameOf` what it is called beside its facet. */
function frozen<Entry extends OfFacet>(
  table: ResultTable<Entry> | null,
  keyOf: (entry: Entry) => (string | number)[],
  nameOf: (entry: Entry) => string = () => '',
): FigureGroup[] {
  if (!table) return [];
  return table.entries.map((entry) => {
    const subject = auditReport.titled(table.title, [entry.facet, nameOf(entry)].filter(Boolean).join(' · '));
    return group(['scorers', table.id, ...keyOf(entry)], subject, storedFigures(table, entry));
  });
}

const scorerOf = ({ id }: { id: string }): string => id;

/** The verdict, the experts' agreement and the played dialogues, and each machine of an imported audit. */
export function scorerFigures(study: Study, resampling: Resampling): FigureGroup[] {
  const verdicts = verdictOf(study, resampling);
  const ofCells = [
    correlationTable(verdicts.flatMap(({ cells }) => cells.map(withPointIntervals))),
    closenessTable(verdicts),
    checksTable(verdicts),
  ];
  const models = [...new Set(study.cases.map(({ playedBy }) => playedBy))];
  return [
    ...frozen(
      expertAgreementTable(expertAgreement(study.rubrics, expertScores(study), resampling)),
      (row) => [row.rubricId],
    ),
    ...frozen(verdictGrid(verdicts), (row) => [row.rubricId]),
    ...ofCells.flatMap((table) =>
      frozen(table as ResultTable<VerdictCell> | null, (row) => [row.rubricId, row.scorerId], scorerOf),
    ),
    ...frozen(
      playedTable(playedGaps(study)),
      (row) => [row.rubricId, models.indexOf(row.model)],
      ({ model }) => model,
    ),
    ...study.audits.flatMap((audit) => {
      const machines = auditResults(audit, resampling, { top: 0, pairs: [] }).scorers.filter(({ id }) =>
        machinesOf(audit).includes(id),
      );
      const keyOf = ({ facet, id }: OfFacet & { id: string }): (string | number)[] => [
        audit.id,
        audit.facets.findIndex(({ name }) => name === facet),
        machinesOf(audit).indexOf(id),
      ];
      return [correlationTable, agreementTable, standardsTable].flatMap((tableOf) =>
        frozen(tableOf(machines.map(withPointIntervals)), keyOf, scorerOf),
      );
    }),
  ];
}
