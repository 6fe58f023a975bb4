import { z } from 'zod';
import { DIAGNOSIS_SETTINGS } from '../../settings/diagnosis';
import { allAnswers, importAnswers } from '../../study/diagnosis/answers';
import { importGateProfiles } from '../../study/diagnosis/gates';
import { addModelRuns, modelRunsOf } from '../../study/diagnosis/models';
import { changeDiagnosisSettings, diagnosisSettingsOf } from '../../study/diagnosis/settings';
import type { Edit } from '../../study/edit';
import { itemTree } from '../../study/items/facets';
import { answerRows, readAnswers } from '../diagnosis/answer-table';
import { gateRows, readGates } from '../diagnosis/gate-table';
import { MODEL_RUNS, modelRunRows, readModelRuns } from '../diagnosis/model-run-table';
import { decodeText } from '../encoding';
import { textFile, type NamedFile } from '../file';
import { csvFiles, fileIn, settingsIn, type Folder, type FolderPart } from './folder';
import { shapeOf } from './settings';
import { sideTableIn, tableIn } from './table-in';

export const PROMPT_FILE = 'prompt.txt';

const settingsSchema = z.object(shapeOf(DIAGNOSIS_SETTINGS));

export function promptIn(file: NamedFile): string {
  return decodeText(file).text.replace(/\r\n?/g, '\n').trim();
}

/** The answers to the bank, and the group that the others are compared with. */
export async function readResponses(edit: Edit, folder: Folder): Promise<void> {
  const responses = await tableIn(folder, 'responses');
  if (responses) {
    const { sheets, notes } = readAnswers(responses, edit.study, folder.tableOptions);
    importAnswers(edit, sheets);
    folder.notes.push(...notes);
  }
  const settings = settingsIn(folder, settingsSchema);
  if (Object.keys(settings).length > 0) changeDiagnosisSettings(edit, settings);
}

export async function readGateProfiles(edit: Edit, folder: Folder): Promise<void> {
  const gates = await tableIn(folder, 'gates');
  if (gates && gates.rows.length > 0)
    importGateProfiles(edit, readGates(gates, itemTree(edit.study), 'keep'));
}

async function readRuns(edit: Edit, folder: Folder): Promise<void> {
  const table = await sideTableIn(folder, MODEL_RUNS);
  if (!table) return;
  const { runs, notes } = readModelRuns(table, edit.study.answerSheets);
  addModelRuns(edit, runs);
  folder.notes.push(...notes);
}

export const diagnosisPart: FolderPart = {
  settings: settingsSchema,
  async read(edit, folder) {
    if (edit.study.items.length === 0) return;
    await readResponses(edit, folder);
    await readGateProfiles(edit, folder);
    await readRuns(edit, folder);
    const prompt = fileIn(folder.files, PROMPT_FILE);
    if (prompt) changeDiagnosisSettings(edit, { prompt: promptIn(prompt) });
  },

  write(study) {
    const { prompt, referenceGroup, modelGroups } = diagnosisSettingsOf(study);
    return {
      files: [
        ...csvFiles({
          gates: gateRows(study.gateProfiles, itemTree(study)),
          responses: answerRows(study.items, allAnswers(study)),
          [MODEL_RUNS]: modelRunRows(modelRunsOf(study)),
        }),
        ...(prompt === null ? [] : [textFile(PROMPT_FILE, `${prompt}\n`)]),
      ],
      settings: { ...(referenceGroup !== null && { referenceGroup }), ...(modelGroups && { modelGroups }) },
    };
  },
};
