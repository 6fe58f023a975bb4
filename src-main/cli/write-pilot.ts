import type { Pilot } from '@shared/analysis/pilot/results';
import { textFile, type NamedFile } from '@shared/formats/file';
import { writeXlsx } from '@shared/formats/table/write-table';
import { present } from '@shared/measures/table';
import type { LevelNames } from '@shared/messages/levels';
import { pilotReport } from '@shared/messages/pilot/pilot-report';
import { pathDiagram } from '@shared/report/charts/path-diagram';
import { screePlot } from '@shared/report/charts/scree-plot';
import { PRINT_WIDTH } from '@shared/report/drawing/drawing';
import { drawingToSvg } from '@shared/report/drawing/svg';
import { pilotDataFiles, pilotSheets } from '@shared/report/exports/pilot-files';
import type { PilotData } from '@shared/study/pilot/pilot-data';
import { writeOwnFolders } from '../files/own-output';
import type { FolderFlags } from './flags';

const INDEX = 'pilot-README.md';

/** Writes all of the pilot's files or none, and returns a line that says so. */
export async function writePilot(
  data: PilotData,
  pilot: Pilot,
  { out, lang, force, levelNames }: FolderFlags & { out: string; levelNames?: LevelNames },
): Promise<string> {
  const canvas = { width: PRINT_WIDTH, language: lang };
  const files = present<NamedFile>([
    textFile(INDEX, `${pilotReport.readme[lang]}\n`),
    { name: 'pilot.xlsx', bytes: await writeXlsx(pilotSheets(pilot, lang, levelNames)) },
    ...pilotDataFiles(data, pilot, lang, levelNames),
    pilot.eigenvalues && textFile('pilot-scree.svg', drawingToSvg(screePlot(pilot, canvas))),
    pilot.cfa.status === 'ok' && textFile('pilot-paths.svg', drawingToSvg(pathDiagram(pilot, canvas))),
  ]);
  return writeOwnFolders([{ folder: out, files, kind: { index: INDEX } }], force);
}
