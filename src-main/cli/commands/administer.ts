import type { FolderFile } from '@shared/formats/folder/folder';
import { PROMPT_FILE, promptIn } from '@shared/formats/folder/diagnosis-part';
import { readBankFolder } from '@shared/formats/folder/bank-folder';
import type { TableOptions } from '@shared/formats/table/table';
import { administerMessages } from '@shared/messages/diagnosis/administer';
import { refuse } from '@shared/messages/refusal';
import { PROMPT_SETTINGS } from '@shared/settings/diagnosis';
import { DEFAULT_RESAMPLING } from '@shared/stats/resampling';
import { requireName } from '@shared/study/create';
import {
  checkTemplate,
  DEFAULT_TRIALS,
  standardTemplate,
  stillToAsk,
  type ItemRequest,
} from '@shared/study/diagnosis/prompt';
import { requireAskable } from '@shared/study/items/versions';
import type { Item } from '@shared/study/records/items';
import { nameKey } from '@shared/text/names';
import type { Command } from 'commander';
import { openAnswerLog, REPLIES_FILE, type AnswerLog } from '../administer/answer-log';
import { conditionsOf, put, type Sitting } from '../administer/sitting';
import { numberFlag, optionOf, withJson, withTableFlags } from '../flags';
import { listFolder, readInput } from '../input';
import { refuseIfHopeless, startRun, withModelFlags, type ModelFlags } from '../model-runs';
import { printResult, progressLine, type OutputFlags } from '../output';
import { textTable } from '../text-table';

interface Flags extends OutputFlags, TableOptions, ModelFlags {
  trials: number;
  seed: number;
  prompt?: string;
  respondent?: string;
  group?: string;
}

function templateOf(files: readonly FolderFile[], items: readonly Item[], flags: Flags): string {
  const file =
    flags.prompt === undefined
      ? files.find(({ path }) => path.toLowerCase() === PROMPT_FILE)?.read()
      : readInput(flags.prompt);
  if (!file) return standardTemplate(items);
  const template = promptIn(file);
  checkTemplate(template, items, { file: file.name });
  return template;
}

/** Refuses to carry on a respondent's answers under other conditions. */
function checkResumable(sitting: Sitting, log: AnswerLog): void {
  const last = log.earlierReplies.findLast(
    ({ respondent, reply }) => respondent === sitting.respondent && reply !== undefined,
  );
  if (last && last.conditions !== conditionsOf(sitting))
    refuse(administerMessages.otherConditions(sitting.respondent), { file: log.path });
}

/** Those that failed before go last, so that a few that always fail cannot end every run before it starts. */
function failedLast(requests: readonly ItemRequest[], respondent: string, log: AnswerLog): ItemRequest[] {
  const failed = new Set(
    log.earlierReplies.flatMap((line) => (line.respondent === respondent && line.error ? [line.item] : [])),
  );
  return requests.toSorted((a, b) => Number(failed.has(a.item.name)) - Number(failed.has(b.item.name)));
}

async function administer(folder: string, flags: Flags): Promise<void> {
  const { seed, trials, extraBody } = flags;
  const model = requireName(flags.model);
  const run = await startRun(flags);
  const files = listFolder(folder);
  const { study, notes } = await readBankFolder(files, { name: folder, tableOptions: flags });
  requireAskable(study.items, { file: folder });
  const log = await openAnswerLog(folder, files, study, flags);
  const name = requireName(flags.respondent ?? model);
  const occasions = log.earlier.filter(({ respondent }) => nameKey(respondent) === nameKey(name));
  const earlier =
    occasions.find(({ group }) => nameKey(group) === nameKey(flags.group ?? '')) ?? occasions[0];
  const group = earlier?.group ?? requireName(flags.group ?? 'models');
  if (flags.group !== undefined && nameKey(flags.group) !== nameKey(group))
    refuse(administerMessages.otherGroup(name, group), { file: log.path });
  const sitting = {
    respondent: earlier?.respondent ?? name,
    group,
    model,
    seed,
    extraBody,
    template: templateOf(files, study.items, flags),
  };
  if (earlier) checkResumable(sitting, log);

  const requests = stillToAsk(study.items, trials, earlier?.answers ?? []);
  const { respondent } = sitting;
  let unreadable = 0;
  await run.each(
    failedLast(requests, respondent, log),
    async (request) => {
      if ((await put(sitting, request, run, log)) === 'unreadable') unreadable++;
    },
    progressLine(`Asking ${model}`),
  );
  refuseIfHopeless(run, flags, earlier !== undefined);

  const { reportedModels } = run;
  const answered = run.replies.length;
  const missing = requests.length - answered;
  const counts = {
    items: study.items.length,
    trials,
    alreadyAnswered: study.items.length * trials - requests.length,
    answered,
    missing,
  };
  const result = {
    respondent,
    group,
    model,
    reportedModels,
    seed,
    ...counts,
    notes: [
      ...notes,
      ...log.notes,
      ...run.notes(),
      ...(unreadable > 0 ? [administerMessages.unreadable(unreadable, REPLIES_FILE)] : []),
      ...(missing > 0 ? [administerMessages.resume(missing)] : []),
    ],
  };
  printResult(result, flags, () => [
    administerMessages.method(seed).en,
    textTable(
      [
        'Respondent',
        'Group',
        'Reported model',
        'Items',
        'Trials',
        'Already answered',
        'Answered now',
        'Missing',
      ],
      [[respondent, group, reportedModels.join(', '), ...Object.values(counts)]],
    ),
    administerMessages.savedIn(log.path, REPLIES_FILE).en,
  ]);
}

export function register(program: Command): void {
  const command = program
    .command('administer')
    .description('put ranking items to a language model and append its answers to responses.csv')
    .argument('<folder>', 'a folder with an items table')
    .addOption(optionOf(PROMPT_SETTINGS.trials).default(DEFAULT_TRIALS))
    .option(
      '--seed <n>',
      'seed of the option order',
      numberFlag(0, 2 ** 32 - 1, 'whole'),
      DEFAULT_RESAMPLING.seed,
    )
    .option(
      '--prompt <file>',
      `the prompt template (default: the folder's ${PROMPT_FILE}, else the standard one)`,
    )
    .option('--respondent <name>', 'the name to record the answers under (default: the model)')
    .option('--group <name>', 'the group to record them under (default: models)');
  withJson(withTableFlags(withModelFlags(command))).action(administer);
}
