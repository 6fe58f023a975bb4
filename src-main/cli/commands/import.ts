import { stemOf } from '@shared/formats/file';
import { writeStudyFile } from '@shared/formats/study-file';
import { importMessages } from '@shared/messages/files/importing';
import { refuse } from '@shared/messages/refusal';
import { liveCodes } from '@shared/study/codes';
import { liveContext } from '@shared/study/context';
import { renameStudy } from '@shared/study/create';
import { runCommand } from '@shared/study/edit';
import { peopleIn } from '@shared/study/people';
import type { Study } from '@shared/study/study';
import type { Command } from 'commander';
import { existsSync } from 'node:fs';
import { resolve } from 'node:path';
import { writeAtomically } from '../../files/atomic-write';
import { withJson } from '../flags';
import { printResult, type OutputFlags } from '../output';
import { readSources, withSourceFlags, type SourceOptions } from '../sources';
import { textTable } from '../text-table';

interface Flags extends OutputFlags, SourceOptions {
  out: string;
  name?: string;
  force?: boolean;
}

function countsOf(study: Study): Record<string, number> {
  return {
    transcripts: study.transcripts.length,
    codes: liveCodes(study.codes).length,
    coders: peopleIn(study, 'coder').length,
    segments: study.sheets.reduce((sum, { codings }) => sum + codings.length, 0),
    nodes: study.nodes.length,
    experts: peopleIn(study, 'expert').length,
    rounds: study.rounds.length,
    responses: study.responses.length,
  };
}

async function run(sources: string[], flags: Flags): Promise<void> {
  const { out, name, force } = flags;
  if (sources.some((source) => resolve(source) === resolve(out)))
    refuse(importMessages.outIsSource, { file: out });
  if (!force && existsSync(out)) refuse(importMessages.exists, { file: out });
  const context = liveContext();
  const read = await readSources(sources, stemOf(out) || out, flags, context);
  const { study } = runCommand(
    read.study,
    (edit) => renameStudy(edit, name ?? read.study.about.name),
    context,
  );
  const log = [{ at: context.now(), actorId: null, command: 'import', ids: [study.about.id] }];
  await writeAtomically(out, writeStudyFile({ study, log }));

  const counts = countsOf(study);
  printResult({ out, name: study.about.name, ...counts, notes: read.notes }, flags, () => [
    `Wrote "${study.about.name}" to ${out}`,
    textTable(
      ['Holds', 'Count'],
      Object.entries(counts).filter(([, count]) => count > 0),
    ),
  ]);
}

export function register(program: Command): void {
  const command = program
    .command('import')
    .description('make a study from a study folder, transcripts or REFI-QDA files')
    .argument('<source...>', 'a study folder, transcripts, folders of transcripts, .qdpx or .qdc files')
    .requiredOption('--out <study>', 'the .facetwork file to write')
    .option('--name <name>', "the study's name")
    .option('--force', 'replace the file if it exists');
  withJson(withSourceFlags(command)).action(run);
}
