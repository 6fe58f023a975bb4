import { nameKey } from '../../text/names';
import type { Edit } from '../edit';
import { findPerson } from '../people';
import type { AnswerSet } from '../records/diagnosis';
import type { ModelRun } from '../records/models';
import { digestOf } from '../rounds';
import type { Study } from '../study';
import { diagnosisSettingsOf } from './settings';

type Sources = Pick<Study, 'answerSheets' | 'itemSettings'>;

const CALLED_MODELS = /^(llms?|(language )?models?|大?(语言)?模型)$/;

/** The groups of the imported answers, each once. */
export function importedGroups({ answerSheets }: Sources): string[] {
  return [...new Map(answerSheets.map(({ group }) => [nameKey(group), group])).values()];
}

/** The groups that the team marked as models or, until it does, those that are called so. */
export function modelGroupsOf(study: Sources): string[] {
  const marked = diagnosisSettingsOf(study).modelGroups?.map(nameKey);
  return importedGroups(study).filter(
    (group) => marked?.includes(nameKey(group)) ?? CALLED_MODELS.test(nameKey(group)),
  );
}

/** The respondents whose names may be published. Someone in the panel is never a model, whatever their group. */
export function modelsOf(study: Sources & Pick<Study, 'people'>): AnswerSet[] {
  const groups = modelGroupsOf(study).map(nameKey);
  return study.answerSheets.filter(
    ({ respondent, group }) => groups.includes(nameKey(group)) && !findPerson(study, respondent),
  );
}

export type NamedRun = ModelRun & { respondent: string };

export function modelRunsOf({ answerSheets }: Pick<Study, 'answerSheets'>): NamedRun[] {
  return answerSheets.flatMap(({ respondent, runs = [] }) => runs.map((run) => ({ ...run, respondent })));
}

/** Adds each run to its respondent's answers, unless it is on record already. */
export function addModelRuns(edit: Edit, runs: readonly NamedRun[]): void {
  for (const { respondent, ...run } of runs) {
    const sheet = edit.study.answerSheets.find((own) => nameKey(own.respondent) === nameKey(respondent));
    const known = sheet?.runs ?? [];
    if (sheet && !known.some((own) => digestOf(own) === digestOf(run)))
      edit.update('answerSheets', sheet.id, { runs: [...known, run] });
  }
}

/** Further fields of a request, as they are recorded. */
export const extraBodyText = (extraBody: object | undefined): string =>
  extraBody ? JSON.stringify(extraBody) : '';
