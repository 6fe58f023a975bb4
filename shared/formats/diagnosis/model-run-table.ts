import { itemFileMessages } from '../../messages/items/item-files';
import type { Message } from '../../messages/message';
import { at } from '../../messages/refusal';
import type { NamedRun } from '../../study/diagnosis/models';
import type { AnswerSet } from '../../study/records/diagnosis';
import { nameKey, tidyName } from '../../text/names';
import { fieldsOf, HEADINGS, withoutZeroDecimals, type FieldList } from '../items/fields';
import type { OutputCell, Table } from '../table/table';

export const MODEL_RUNS = 'model-runs';

const DETAILS = ['modelName', 'version', 'temperature', 'date', 'prompt', 'extraBody'] as const;

export const MODEL_RUN_FIELDS: FieldList = { required: ['respondent'], optional: DETAILS };

/** The rows about respondents who have answers. A note names the others. */
export function readModelRuns(
  table: Table,
  sheets: readonly AnswerSet[],
): { runs: NamedRun[]; notes: Message[] } {
  const fields = fieldsOf(table, MODEL_RUN_FIELDS);
  const known = new Set(sheets.map(({ respondent }) => nameKey(respondent)));
  const all = fields.rows.map((row): NamedRun => ({
    respondent: withoutZeroDecimals(tidyName(row.filled('respondent'))),
    model: row.cell('modelName'),
    version: row.cell('version'),
    temperature: withoutZeroDecimals(row.cell('temperature')),
    date: row.cell('date'),
    prompt: row.cell('prompt').replace(/\r\n?/g, '\n'),
    extraBody: row.cell('extraBody'),
  }));
  const runs = all.filter(({ respondent }) => known.has(nameKey(respondent)));
  const others = [...new Set(all.filter((run) => !runs.includes(run)).map(({ respondent }) => respondent))];
  const notes =
    others.length > 0 ? [at({ file: table.file }, itemFileMessages.runsWithoutAnswers(others))] : [];
  return { runs, notes: [...fields.notes, ...notes] };
}

export function modelRunRows(runs: readonly NamedRun[]): OutputCell[][] {
  return [
    ['respondent', ...DETAILS.map((name) => HEADINGS[name][0])],
    ...runs.map((run) => [
      run.respondent,
      ...DETAILS.map((name) => run[name === 'modelName' ? 'model' : name]),
    ]),
  ];
}
