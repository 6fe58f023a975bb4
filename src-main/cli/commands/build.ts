import { coefficientRows, type TableAgreement } from '@shared/analysis/agreement/table-agreement';
import { studyResults, type Overrides, type StudyResults } from '@shared/analysis/study-results';
import { weightsAsJson } from '@shared/analysis/weights/weights-json';
import { readStudyFolder } from '@shared/formats/folder/study-folder';
import type { TableOptions } from '@shared/formats/table/table';
import { plural, type Message } from '@shared/messages/message';
import { fixed, interval } from '@shared/messages/numbers';
import { refuse } from '@shared/messages/refusal';
import { weightingMessages } from '@shared/messages/weighting';
import type { Resampling } from '@shared/stats/resampling';
import { fixedContext } from '@shared/study/context';
import type { Study } from '@shared/study/study';
import type { Command } from 'commander';
import { basename, resolve } from 'node:path';
import { describeValidity } from '../describe-validity';
import { describeWeights } from '../describe-weights';
import { withJson, withResamplingFlags, withTableFlags } from '../flags';
import { isFolder, listFolder, readInput } from '../input';
import { printResult, progressLine, type OutputFlags } from '../output';
import { textTable } from '../text-table';
import { withValidityFlags } from '../validity-flags';
import { withWeightFlags } from '../weight-flags';

type Flags = OutputFlags & TableOptions & Resampling & Overrides;

async function readSource(path: string, flags: Flags): Promise<{ study: Study; notes: Message[] }> {
  if (isFolder(path)) {
    const request = { name: basename(resolve(path)), overrides: { ...flags }, tableOptions: flags };
    return readStudyFolder(listFolder(path), request, fixedContext());
  }
  const { readStudyFile } = await import('@shared/formats/study-file');
  return { study: readStudyFile(readInput(path)).study, notes: [] };
}

function describeAgreement(agreement: TableAgreement): string[] {
  return [
    `Agreement of ${plural(agreement.coders, 'coder')} on ${plural(agreement.units, 'unit')}`,
    textTable(
      ['Coefficient', 'Value', '95% interval'],
      coefficientRows(agreement).map(({ name, value, ci }) => [
        name.en,
        fixed(value, 3),
        ci ? interval(ci, (bound) => fixed(bound, 3)) : '',
      ]),
    ),
  ];
}

function describe({ about }: Study, { weights, agreement, validity }: StudyResults): string[] {
  return [
    about.name,
    ...describeWeights(weights),
    ...(agreement ? describeAgreement(agreement) : []),
    ...(validity ? describeValidity(validity) : []),
  ];
}

async function run(path: string, flags: Flags): Promise<void> {
  const { study, notes } = await readSource(path, flags);
  if (study.nodes.length === 0) refuse(weightingMessages.noFramework, { file: path });
  const resampling = { resamples: flags.resamples, seed: flags.seed, onProgress: progressLine('Resampling') };
  const results = studyResults(study, resampling, flags);
  const { weights, agreement, validity } = results;
  const printed = { ...weightsAsJson(weights), agreement, validity, notes: [...notes, ...results.notes] };
  printResult(printed, flags, () => describe(study, results));
}

export function register(program: Command): void {
  const command = program
    .command('build')
    .description('the weighted framework of a study, with its agreement and validity')
    .argument('<source>', 'a .facetwork study, or a folder with framework and comparisons tables');
  withJson(withResamplingFlags(withTableFlags(withValidityFlags(withWeightFlags(command))))).action(run);
}
