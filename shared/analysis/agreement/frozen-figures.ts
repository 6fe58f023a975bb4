import { storedFigures, type Text } from '../../measures/table';
import { verbatim } from '../../messages/message';
import type { Resampling } from '../../stats/resampling';
import type { AgreementRun } from '../../study/records/agreement';
import { figureSubjects as subjects } from '../../messages/publish/publish';
import { byId } from '../../study/lookup';
import type { FigureGroup } from '../../study/records/releases';
import type { Study } from '../../study/study';
import { group, type Values } from '../publish/figure-group';
import { runResults, type RunResults } from './run-results';
import { coderTable, codeTable, coefficientTable } from './tables';

function runFigures(run: AgreementRun, results: RunResults): FigureGroup[] {
  const { units, coders } = results.agreement;
  const about = (key: string | number, subject: Text, values: Values): FigureGroup =>
    group(['run', run.id, key], subjects.within(run.name, subject), values);
  const whole = group(['run', run.id], verbatim(run.name), { units, coders });
  if (results.kind === 'table') {
    const table = coefficientTable(results.agreement);
    const rows = table.entries.map((row) =>
      about(row.measure.key, row.measure.name, storedFigures(table, row)),
    );
    return [whole, ...rows];
  }
  const { agreement } = results;
  const [groups, codes] = [coderTable(agreement), codeTable(agreement, agreement)];
  const pooled = groups.entries.map((row, index) => {
    // By place and not by name, which would outlast a withdrawal.
    const places = subjects.coders(row.coderNames.map((name) => agreement.coderNames.indexOf(name) + 1));
    return about(index, places, storedFigures(groups, row, index));
  });
  // By the stored name, which does not carry its author's.
  const stored = byId('codes' in run ? run.codes : []);
  const byCode = agreement.codes.map((code, index) =>
    about(code.id, stored.get(code.id)?.name ?? code.name, storedFigures(codes, code, index)),
  );
  return [whole, ...pooled, ...byCode];
}

export function agreementFigures(study: Study, resampling: Resampling): FigureGroup[] {
  return study.agreementRuns.flatMap((run) => runFigures(run, runResults(study, run, resampling)));
}
