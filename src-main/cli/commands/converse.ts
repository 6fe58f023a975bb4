import { playsFile, SCORING_STEMS } from '@shared/formats/folder/scorer-study-part';
import { caseRows, CASE_HEADER } from '@shared/formats/scorers/case-table';
import type { TableOptions } from '@shared/formats/table/table';
import { writeCsv } from '@shared/formats/table/write-table';
import { present } from '@shared/measures/table';
import { plural } from '@shared/messages/message';
import { refuse } from '@shared/messages/refusal';
import { scoringMessages as messages } from '@shared/messages/scorers/scoring';
import { PLAY_DEFAULTS, PLAY_SETTINGS } from '@shared/settings/scorers';
import type { Given } from '@shared/settings/setting';
import { requireName } from '@shared/study/create';
import { caseSchema } from '@shared/study/records/scorer-study';
import { addCases } from '@shared/study/scorers/cases';
import { PLAY_TEMPERATURE, playDialogue, playedName } from '@shared/study/scorers/conversing';
import type { Command } from 'commander';
import { join } from 'node:path';
import { inTurnFor, writeFolders } from '../../files/atomic-write';
import { withJson, withSettingFlags, withTableFlags } from '../flags';
import { listFolder } from '../input';
import {
  openReplyLog,
  refuseIfHopeless,
  requireOwnTable,
  startRun,
  withModelFlags,
  type ModelFlags,
} from '../model-runs';
import { printResult, progressLine, type OutputFlags } from '../output';
import { readScoringFolder, SCORING_LOCK } from '../scoring-folder';

interface Flags extends OutputFlags, TableOptions, ModelFlags, Given<typeof PLAY_SETTINGS> {}

const LOG_FILE = 'converse-replies.jsonl';
const PLAYED_FILE = `${SCORING_STEMS.played}.csv`;

/** The folder, with the dialogues that have ended and are in the log, but not yet in the table. */
async function readPlayed(folder: string, flags: Flags): ReturnType<typeof readScoringFolder> {
  const files = listFolder(folder);
  requireOwnTable(files, SCORING_STEMS.played, (headings) =>
    headings.every((heading) => CASE_HEADER.includes(heading) || heading.startsWith('measured: ')),
  );
  const read = await readScoringFolder(files, flags);
  const logged = openReplyLog(join(folder, LOG_FILE)).earlier.flatMap(
    ({ dialogue }) => caseSchema.omit({ id: true }).safeParse(dialogue).data ?? [],
  );
  const byName = new Map(logged.map((dialogue) => [dialogue.name, dialogue]));
  for (const { name } of read.edit.study.cases) byName.delete(name);
  addCases(read.edit, [...byName.values()]);
  return read;
}

/** It reads the folder afresh, since a run of another model may have added to it. */
async function writePlayed(folder: string, flags: Flags): Promise<void> {
  const { cases } = (await readPlayed(folder, flags)).edit.study;
  const others = await readScoringFolder(
    listFolder(folder).filter(({ path }) => /^cases\./i.test(path)),
    flags,
  );
  const elsewhere = new Set(others.edit.study.cases.map(({ name }) => name));
  const dialogues = cases
    .filter(({ name }) => !elsewhere.has(name))
    .toSorted((a, b) => (a.name < b.name ? -1 : 1));
  const files = [{ name: PLAYED_FILE, bytes: writeCsv(caseRows(dialogues)) }, ...playsFile(cases)];
  if (dialogues.length > 0) await writeFolders([{ folder, files }]);
}

async function converse(folder: string, flags: Flags): Promise<void> {
  const model = requireName(flags.model);
  const players = {
    model,
    partnerModel: flags.partnerModel || model,
    turns: flags.turns ?? PLAY_DEFAULTS.turns,
    extraBody: flags.extraBody,
  };
  const run = await startRun(flags);
  const { edit, notes } = await readPlayed(folder, flags);
  const { scenarios } = edit.study;
  if (scenarios.length === 0)
    refuse(messages.needsFile(SCORING_STEMS.scenarios, 'scenario, agent brief, partner brief, solution'), {
      file: folder,
    });

  const log = openReplyLog(join(folder, LOG_FILE));
  const waiting = scenarios.filter((scenario) =>
    edit.study.cases.every(({ name }) => name !== playedName(scenario, players)),
  );
  let played = 0;
  await run.each(
    waiting,
    async (scenario) => {
      const ask: typeof run.ask = async (request) => {
        const result = await run.ask(request);
        await log.add({ scenario: scenario.name, ...request, ...result });
        return result;
      };
      const dialogue = await playDialogue(scenario, players, ask, edit.now);
      if (!dialogue) return;
      await log.add({ scenario: scenario.name, dialogue });
      played++;
    },
    progressLine(`Asking ${model}`),
  );
  await inTurnFor(join(folder, SCORING_LOCK), () => writePlayed(folder, flags));
  refuseIfHopeless(run, flags, waiting.length < scenarios.length);

  const missing = waiting.length - played;
  const result = {
    model,
    partnerModel: players.partnerModel,
    reportedModels: run.reportedModels,
    temperature: PLAY_TEMPERATURE,
    turns: players.turns,
    ...{ scenarios: scenarios.length, alreadyPlayed: scenarios.length - waiting.length, played, missing },
    notes: present([...notes, ...run.notes(), missing > 0 && messages.resume(missing)]),
  };
  printResult(result, flags, () => [
    `${model} played the agent and ${players.partnerModel} the customer, for up to ${plural(players.turns, 'turn')} at temperature ${PLAY_TEMPERATURE}.`,
    `Of ${plural(scenarios.length, 'scenario')}, ${result.alreadyPlayed} had been played, ${played} were played now, and ${missing} are missing.`,
    `The dialogues are in ${join(folder, PLAYED_FILE)}, and every reply is in ${LOG_FILE}.`,
  ]);
}

export function register(program: Command): void {
  const command = program
    .command('converse')
    .description('have language models play both sides of scenarios, as cases to score')
    .argument('<folder>', 'a folder with the table scenarios');
  withJson(withTableFlags(withModelFlags(withSettingFlags(command, PLAY_SETTINGS)))).action(converse);
}
