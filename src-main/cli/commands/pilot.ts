import { adviceOnFactors, adviceOnItems, adviceOnModel } from '@shared/analysis/pilot/advice';
import { allNotes, analysePilot } from '@shared/analysis/pilot/pilot';
import { pilotTables } from '@shared/analysis/pilot/pilot-tables';
import { isStudyFile } from '@shared/formats/file';
import { readItemList } from '@shared/formats/pilot/item-list';
import { instrumentOf } from '@shared/formats/pilot/pilot-sample';
import { readPilotTable } from '@shared/formats/pilot/pilot-table';
import { readTable } from '@shared/formats/table/read-table';
import type { TableOptions } from '@shared/formats/table/table';
import { inOwnWords, withOwnWords, type LevelNames } from '@shared/messages/levels';
import { plural, type Language } from '@shared/messages/message';
import { pilotRefusals } from '@shared/messages/pilot/pilot-notes';
import { refuse } from '@shared/messages/refusal';
import { PILOT_SETTINGS } from '@shared/settings/pilot';
import type { Given } from '@shared/settings/setting';
import type { FactorMethod } from '@shared/stats/factors/exploratory';
import type { Resampling } from '@shared/stats/resampling';
import { requireOnScale, type PilotData } from '@shared/study/pilot/pilot-data';
import { pilotSettingsOf } from '@shared/study/pilot/settings';
import { pilotDataOf } from '@shared/study/pilot/study-data';
import { nameKey } from '@shared/text/names';
import { type Command } from 'commander';
import {
  listFlag,
  withFolderFlags,
  withJson,
  withResamplingFlags,
  withSettingFlags,
  withTableFlags,
} from '../flags';
import { isFolder, listFolder, readInput } from '../input';
import { printResult, progressLine, type OutputFlags } from '../output';
import { pilotJson } from '../pilot-json';
import { titledInOwnWords } from '../text-table';

interface Flags extends OutputFlags, TableOptions, Resampling, Given<typeof PILOT_SETTINGS> {
  items?: string;
  out?: string;
  lang: Language;
  force?: boolean;
  setAside?: string[];
}

/** A study also brings its own method, and its names for the levels. */
type Source = PilotData & Partial<FactorMethod> & { levelNames?: LevelNames };

async function readTables(responses: string, itemsFile: string, flags: Flags): Promise<PilotData> {
  // The other table flags are about the responses.
  const list = readItemList(await readTable(readInput(itemsFile), { encoding: flags.encoding }));
  const { items } = list;
  const scale = flags.scale ?? null;
  const { rows, absent, notes } = readPilotTable(
    await readTable(readInput(responses), flags),
    instrumentOf(items, scale && { low: scale[0], high: scale[1], labels: [] }),
    flags,
  );
  if (absent.length > 0) refuse(pilotRefusals.noColumn(absent), { file: responses });
  return { items, rows, scale, notes: [...list.notes, ...notes] };
}

/** A study's own pilot, with the settings that flags may override. */
async function readStudy(source: string, flags: Flags): Promise<Source> {
  if (!isFolder(source) && !isStudyFile(source)) refuse(pilotRefusals.noItems, { file: source });
  const { study, notes } = isFolder(source)
    ? await (
        await import('@shared/formats/folder/bank-folder')
      ).readPilotFolder(listFolder(source), { name: source, tableOptions: flags })
    : {
        study: (await import('@shared/formats/study-file')).readStudyFile(readInput(source)).study,
        notes: [],
      };
  const data = pilotDataOf(study);
  if (data.items.length === 0) refuse(pilotRefusals.noItems, { file: source });
  if (data.rows.length === 0) refuse(pilotRefusals.noAnswers, { file: source });
  if (flags.scale) requireOnScale(data.rows, flags.scale);
  const { factors, extraction, rotation } = pilotSettingsOf(study);
  return {
    ...data,
    scale: flags.scale ?? data.scale,
    notes: [...notes, ...data.notes],
    factors: factors ?? undefined,
    extraction,
    rotation,
    levelNames: study.about.levelNames,
  };
}

async function run(source: string, flags: Flags): Promise<void> {
  const data: Source =
    flags.items === undefined ? await readStudy(source, flags) : await readTables(source, flags.items, flags);
  for (const name of flags.setAside ?? []) {
    const item =
      data.items.find(({ id }) => nameKey(id) === nameKey(name)) ?? refuse(pilotRefusals.unknownItem(name));
    item.setAside ??= '';
  }
  const { factors, extraction, rotation, resamples, seed, out, levelNames } = { ...data, ...flags };

  const resampling = { resamples, seed, onProgress: progressLine('Fitting') };
  const pilot = analysePilot(data, { factors, extraction, rotation, resampling });
  const written =
    out === undefined
      ? ''
      : await (await import('../write-pilot')).writePilot(data, pilot, { ...flags, out, levelNames });
  printResult({ ...pilotJson(pilot), notes: withOwnWords(allNotes(pilot), levelNames) }, flags, () => [
    `Pilot sample: ${plural(pilot.respondents, 'respondent')}, ${plural(pilot.items.length, 'item')}. The confirmatory model is fitted by maximum likelihood.`,
    ...pilotTables(pilot).map((table) => titledInOwnWords(table, levelNames)),
    [adviceOnItems, adviceOnFactors, adviceOnModel]
      .flatMap((advise) => advise(pilot).map(({ label }) => inOwnWords(label, 'en', levelNames)))
      .join('\n'),
    written,
  ]);
}

export function register(program: Command): void {
  const command = program
    .command('pilot')
    .description('item analysis, reliability and factor analysis of a pilot sample')
    .argument('<responses>', 'a table with a row per respondent and a column per item, or a study')
    .option('--items <file>', 'a table of item, facet and reversed; a study has its own')
    .option('--set-aside <a,b>', 'items to leave out, with the results compared', listFlag);
  withFolderFlags(command, 'the workbook, the charts, the answers with a codebook, and a lavaan script');
  withJson(withResamplingFlags(withTableFlags(withSettingFlags(command, PILOT_SETTINGS)))).action(run);
}
