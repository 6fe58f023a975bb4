import { z } from 'zod';
import { SCORING_SETTINGS } from '../../settings/scoring';
import {
  addCases,
  changeScoring,
  labelOf,
  leavesOf,
  scoringOf,
  withScoringSettings,
} from '../../study/scoring/cases';
import { caseRows, readCases } from '../scoring/case-table';
import { csvFiles, settingsIn, type FolderPart } from './folder';
import { shapeOf } from './settings';
import { tableCalled } from './table-in';

/** Under a key of their own, since ratings have a scale too. */
const settingsSchema = z.object({ scoring: z.strictObject(shapeOf(SCORING_SETTINGS)).optional() });

/** `case-values`, and how they are scored under `scoring` in `study.json`. */
export const scoringPart: FolderPart = {
  settings: settingsSchema,
  async read(edit, folder) {
    const { scoring: given } = settingsIn(folder, settingsSchema);
    const { nodes } = edit.study;
    if (given) changeScoring(edit, withScoringSettings(scoringOf(edit.study), nodes, given));
    const table = await tableCalled(folder, 'case-values');
    if (!table) return;
    const read = readCases(table, nodes, scoringOf(edit.study).scale, folder.tableOptions);
    addCases(edit, read);
    folder.notes.push(...read.notes);
  },

  write({ nodes, caseValues: [scoring] }) {
    if (!scoring) return { files: [] };
    const { scale, weights, combine, grades, namesCases, rows } = scoring;
    const reversed = leavesOf(nodes).filter(({ id }) => scoring.lowerIsBetter.includes(id));
    const settings = {
      scale: scale ? `${scale.low} to ${scale.high}` : undefined,
      lowerIsBetter: reversed.map((leaf) => labelOf(nodes, leaf)),
      grades: grades.map(({ name, minimum }) => `${name}:${minimum ?? ''}`),
      ...{ weights, combine, namesCases },
    };
    const hasCases = rows.length > 0 && nodes.length > 0;
    return {
      files: hasCases ? csvFiles({ 'case-values': caseRows(nodes, scoring) }) : [],
      settings: { scoring: settings },
    };
  },
};
