import { pick } from '@shared/analysis/pick';
import { probeOf } from '@shared/analysis/scorers/probe-shift';
import { PROMPT_FILE, promptIn } from '@shared/formats/folder/diagnosis-part';
import type { FolderFile } from '@shared/formats/folder/folder';
import { machineFiles, SCORING_STEMS } from '@shared/formats/folder/scorer-study-part';
import { machineScoreHeader, RUBRIC_HEADER } from '@shared/formats/scorers/scoring-tables';
import type { TableOptions } from '@shared/formats/table/table';
import { loneRequest } from '@shared/host/models';
import { present } from '@shared/measures/table';
import { plural } from '@shared/messages/message';
import { refuse } from '@shared/messages/refusal';
import { scoringMessages as messages } from '@shared/messages/scorers/scoring';
import { JUDGE_DEFAULTS, JUDGE_SETTINGS } from '@shared/settings/scorers';
import type { Given } from '@shared/settings/setting';
import { requireName } from '@shared/study/create';
import { extraBodyText } from '@shared/study/diagnosis/models';
import type { MachineScore, MachineScorer } from '@shared/study/records/scorer-study';
import { digestOf } from '@shared/study/rounds';
import {
  addMachineScorer,
  checkJudgePrompt,
  probePhraseOf,
  readJudgment,
  standardJudgePrompt,
  stillToJudge,
  type Judge,
  type JudgeRequest,
} from '@shared/study/scorers/judging';
import type { Study } from '@shared/study/study';
import type { Command } from 'commander';
import { join } from 'node:path';
import { z } from 'zod';
import { inTurnFor, writeFolders } from '../../files/atomic-write';
import { withJson, withSettingFlags, withTableFlags } from '../flags';
import { listFolder, readInput } from '../input';
import {
  openReplyLog,
  refuseIfHopeless,
  requireOwnTable,
  startRun,
  withModelFlags,
  type ModelFlags,
} from '../model-runs';
import { printResult, progressLine, type OutputFlags } from '../output';
import { probeLine } from '../scorer-output';
import { readScoringFolder, SCORING_LOCK } from '../scoring-folder';

interface Flags extends OutputFlags, TableOptions, ModelFlags, Given<typeof JUDGE_SETTINGS> {
  name?: string;
  prompt?: string;
  speaker?: string;
}

const LOG_FILE = 'judge-replies.jsonl';
const JUDGE_PROMPT_FILE = `judge-${PROMPT_FILE}`;

/** A line of the log that holds a whole reply. `asked` says which request it was, and `conditions` how it was put. */
const replySchema = z.object({
  at: z.string(),
  asked: z.string(),
  conditions: z.string(),
  reply: z.string(),
  reportedModel: z.string().nullable(),
  temperature: z.number().nullable(),
});

function requireOwnTables(files: readonly FolderFile[]): void {
  for (const stem of [SCORING_STEMS.machines, SCORING_STEMS.probes]) {
    const header = machineScoreHeader(stem === SCORING_STEMS.probes);
    requireOwnTable(files, stem, (headings) => headings.join() === header.join());
  }
}

/** Puts the scorer into the folder as it is now, since another run may have added cases or scores after `asked` was read. */
async function writeScores(
  folder: string,
  flags: Flags,
  scorer: Omit<MachineScorer, 'id'>,
  asked: Study,
): Promise<void> {
  const files = listFolder(folder);
  requireOwnTables(files);
  const { edit } = await readScoringFolder(files, flags);
  const idsNow = new Map(
    (['cases', 'rubrics'] as const).flatMap((part) => {
      const byName = new Map(edit.study[part].map(({ name, id }) => [name, id]));
      return asked[part].map(({ id, name }) => [id, byName.get(name)] as const);
    }),
  );
  const scores = scorer.scores.flatMap((score) => {
    const [caseId, rubricId] = [idsNow.get(score.caseId), idsNow.get(score.rubricId)];
    return caseId && rubricId ? { ...score, caseId, rubricId } : [];
  });
  for (const { id, name } of edit.study.machineScorers)
    if (name === scorer.name) edit.remove('machineScorers', id);
  addMachineScorer(edit, { ...scorer, scores });
  await writeFolders([{ folder, files: machineFiles(edit.study) }]);
}

async function judge(folder: string, flags: Flags): Promise<void> {
  const { runs, temperature, probe, extraBody } = { ...JUDGE_DEFAULTS, ...flags };
  const [model, name] = [requireName(flags.model), requireName(flags.name ?? flags.model)];
  const run = await startRun(flags);
  const files = listFolder(folder);
  const { edit, notes } = await readScoringFolder(files, flags);
  const { cases, rubrics, machineScorers } = edit.study;
  if (cases.length === 0) refuse(messages.needsFile(SCORING_STEMS.cases, 'case, text'), { file: folder });
  if (rubrics.length === 0)
    refuse(messages.needsFile(SCORING_STEMS.rubric, RUBRIC_HEADER.join(', ')), { file: folder });
  const scoresPath = join(folder, `${SCORING_STEMS.machines}.csv`);
  requireOwnTables(files);
  const promptFile =
    flags.prompt === undefined
      ? files.find(({ path }) => path === JUDGE_PROMPT_FILE)?.read()
      : readInput(flags.prompt);
  const prompt = promptFile ? promptIn(promptFile) : standardJudgePrompt(rubrics);
  checkJudgePrompt(prompt, promptFile && { file: promptFile.name });

  const log = openReplyLog(join(folder, LOG_FILE));
  const replies = new Map(
    log.earlier
      .flatMap((line) => (line.judge === name ? (replySchema.safeParse(line).data ?? []) : []))
      .map((line) => [line.asked, line]),
  );
  const earlier = machineScorers.find((scorer) => scorer.name === name);
  // Scores that this log does not account for came from elsewhere, and would be lost.
  if (earlier && replies.size === 0 && earlier.scores.length > 0)
    refuse(messages.scorerTaken(name), { file: scoresPath });
  const setup: Judge = {
    ...{ model, prompt, temperature, rubrics: [...rubrics], versions: [], date: edit.now },
    runs: Math.max(runs, earlier?.judge?.runs ?? 1),
    extraBody: extraBodyText(extraBody),
  };
  const caseNames = new Map(cases.map((entry) => [entry.id, entry.name]));
  const labelOf = ({ key, rubric }: JudgeRequest): object => ({
    case: caseNames.get(key.caseId),
    facet: rubric.name,
    run: key.run,
    probe: key.probe?.phrase,
  });
  const askedOf = (request: JudgeRequest): string => digestOf(labelOf(request));
  const conditionsOf = (request: JudgeRequest): string =>
    digestOf([model, temperature, setup.extraBody, request.prompt()]);
  const phrase = probe ?? (earlier && probePhraseOf(earlier));
  const requests = stillToJudge(cases, setup, [], phrase);
  const hasChanged = (request: JudgeRequest): boolean => {
    const line = replies.get(askedOf(request));
    return line !== undefined && line.conditions !== conditionsOf(request);
  };
  if (requests.some(hasChanged)) refuse(messages.otherConditions(name), { file: join(folder, LOG_FILE) });

  const failed = new Set(
    log.earlier.flatMap((line) => (line.judge === name && line.error ? [line.asked] : [])),
  );
  const waiting = requests.filter((request) => !replies.has(askedOf(request)));
  await run.each(
    waiting.toSorted((a, b) => Number(failed.has(askedOf(a))) - Number(failed.has(askedOf(b)))),
    async (request) => {
      const about = {
        judge: name,
        model,
        ...labelOf(request),
        asked: askedOf(request),
        conditions: conditionsOf(request),
        extraBody,
        prompt: request.prompt(),
      };
      const result = await run.ask(loneRequest(about.prompt, { model, temperature, extraBody }));
      if ('error' in result) return log.add({ ...about, error: result.error, partial: result.text });
      const line = {
        ...about,
        ...pick(result, 'reportedModel', 'temperature', 'finishReason'),
        reply: result.text,
      };
      await log.add(line);
      replies.set(line.asked, { ...line, at: edit.now });
    },
    progressLine(`Asking ${model}`),
  );

  const scores = requests.flatMap((request): MachineScore[] => {
    const line = replies.get(askedOf(request));
    return line ? [{ ...request.key, ...readJudgment(line.reply, request.rubric) }] : [];
  });
  const [first] = replies.values();
  const versions = [...new Set([...replies.values()].flatMap(({ reportedModel }) => reportedModel ?? []))];
  const scorer = {
    name,
    scores,
    judge: { ...setup, versions, ...(first && { date: first.at, temperature: first.temperature }) },
  };
  if (scores.length > 0)
    await inTurnFor(join(folder, SCORING_LOCK), () => writeScores(folder, flags, scorer, edit.study));
  refuseIfHopeless(run, flags, waiting.length < requests.length);

  const unreadable = scores.filter(({ score }) => score === null).length;
  const missing = requests.length - scores.length;
  const probes = rubrics.flatMap((rubric) => {
    const shift = probeOf(scorer, rubric.id);
    return shift ? { facet: rubric.name, ...pick(shift, 'phrase', 'n', 'value', 'ci') } : [];
  });
  const result = {
    judge: name,
    model,
    reportedModels: versions,
    temperature,
    cases: cases.length,
    facets: rubrics.map((rubric) => rubric.name),
    runs: setup.runs,
    alreadyAnswered: requests.length - waiting.length,
    answered: run.replies.length,
    unreadable,
    missing,
    probes,
    notes: present([
      ...notes,
      ...run.notes(),
      unreadable > 0 && messages.unreadable(unreadable),
      missing > 0 && messages.resume(missing),
    ]),
  };
  printResult(result, flags, () => [
    `${name} was asked for ${plural(requests.length, 'score')}: ${plural(cases.length, 'case')} on ${plural(rubrics.length, 'facet')} in ${plural(setup.runs, 'run')}${phrase ? ', and the probe' : ''}, each alone and at temperature ${temperature}.`,
    `${result.alreadyAnswered} had been answered, ${result.answered} were answered now, and ${missing} are missing.`,
    probes.map((shift) => `${shift.facet}: ${probeLine(shift)}`).join('\n'),
    `The scores are in ${scoresPath}, and every reply is in ${LOG_FILE}.`,
  ]);
}

export function register(program: Command): void {
  const command = program
    .command('judge')
    .description('have a language model score cases by a rubric')
    .argument('<folder>', 'a folder with the tables cases and rubric')
    .option('--name <name>', 'the name to record the scores under (default: the model)')
    .option(
      '--prompt <file>',
      `the prompt template (default: the folder's ${JUDGE_PROMPT_FILE}, else the standard one)`,
    )
    .option('--speaker <name>', 'in conversations, whose words are scored');
  withJson(withTableFlags(withModelFlags(withSettingFlags(command, JUDGE_SETTINGS)))).action(judge);
}
