import type { ScoringResult } from '@shared/analysis/scoring/scores';
import { dimensionTable, rankingTable } from '@shared/analysis/scoring/tables';
import { textFile } from '@shared/formats/file';
import { writeCsv } from '@shared/formats/table/write-table';
import { writeXlsx } from '@shared/formats/table/write-table';
import type { ResultTable } from '@shared/measures/table';
import { worksheetOf } from '@shared/measures/worksheet';
import { inOwnWords, type LevelNames } from '@shared/messages/levels';
import { scoringInWords } from '@shared/messages/scoring/scoring';
import { caseHeatMap, caseRanking } from '@shared/report/charts/case-scores';
import { PRINT_WIDTH } from '@shared/report/drawing/drawing';
import { drawingToSvg } from '@shared/report/drawing/svg';
import { scoringWorkbook } from '@shared/report/exports/scoring-workbook';
import { writeOwnFolders } from '../files/own-output';
import type { FolderFlags } from './flags';

const INDEX = 'scoring.md';

/** Writes all of the scoring's files or none, and returns a line that says so. */
export async function writeScores(
  result: ScoringResult,
  { out, lang: language, force, levelNames }: FolderFlags & { out: string; levelNames?: LevelNames },
): Promise<string> {
  const canvas = { width: PRINT_WIDTH, language, levelNames };
  const csv = (table: ResultTable): Uint8Array => writeCsv(worksheetOf(table, language, levelNames).rows);
  const about = [scoringInWords(result.settings), ...result.notes];
  const files = [
    { name: 'ranking.csv', bytes: csv(rankingTable(result)) },
    { name: 'dimensions.csv', bytes: csv(dimensionTable(result)) },
    { name: 'scoring.xlsx', bytes: await writeXlsx(scoringWorkbook(result, language)) },
    textFile('ranking.svg', drawingToSvg(caseRanking(result, canvas))),
    textFile('heat-map.svg', drawingToSvg(caseHeatMap(result, canvas))),
    textFile(INDEX, about.map((line) => `${inOwnWords(line, language, levelNames)}\n\n`).join('')),
  ];
  return writeOwnFolders([{ folder: out, files, kind: { index: INDEX } }], force);
}
