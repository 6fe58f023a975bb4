import { DESIGN_SETTINGS, STOPPING_SETTINGS } from '@shared/settings/ratings';
import { tableAgreementJson } from '@shared/analysis/agreement/agreement-json';
import { studyResults, withOverrides, type Overrides } from '@shared/analysis/study-results';
import { refuseFaults } from '@shared/analysis/weights/weighted-sets';
import { weightsAsJson } from '@shared/analysis/weights/weights-json';
import type { TableOptions } from '@shared/formats/table/table';
import { correctionsSince, EDITION } from '@shared/measures/corrections';
import { withOwnWords } from '@shared/messages/levels';
import { releaseMessages } from '@shared/messages/publish/publish';
import { refuse } from '@shared/messages/refusal';
import { weightingMessages } from '@shared/messages/weights/weighting';
import { SOURCE_SETTINGS, WEIGHT_SETTINGS } from '@shared/settings/weights';
import type { Resampling } from '@shared/stats/resampling';
import { hasFindings } from '@shared/study/publish/has-findings';
import type { Release } from '@shared/study/records/releases';
import type { Study } from '@shared/study/study';
import { Option, type Command } from 'commander';
import {
  listFlag,
  withFolderFlags,
  withJson,
  withResamplingFlags,
  withSettingFlags,
  withTableFlags,
} from '../flags';
import { printResult, progressLine, type OutputFlags } from '../output';
import { readStudySource } from '../study-source';
import { withValidityFlags } from '../validity-flags';
import type { ExportFlags } from '../write-exports';

type Flags = OutputFlags &
  TableOptions &
  Resampling &
  Overrides &
  ExportFlags & { release?: string; methodsEdition?: string; scale?: string };

/** A release is built with the settings it was made with, or not at all. */
async function frozenSource(
  study: Study,
  name: string,
  command: Command,
): Promise<{ study: Study; release: Release }> {
  const { releaseNamed, studyOfRelease } = await import('@shared/study/publish/releases');
  const harmless = ['release', 'out', 'lang', 'replication', 'include', 'force', 'json'];
  const given = Object.keys(command.opts()).filter((flag) => command.getOptionValueSource(flag) === 'cli');
  if (given.some((flag) => !harmless.includes(flag))) refuse(releaseMessages.frozenSettings);
  const release = releaseNamed(study, name);
  if (release.supersededAt) refuse(releaseMessages.superseded, { file: release.name });
  return { study: studyOfRelease(study.about, release), release };
}

async function run(path: string, flags: Flags, command: Command): Promise<void> {
  const source = await readStudySource(path, flags);
  const uncorrected = correctionsSince(Number(flags.methodsEdition ?? EDITION));
  const { study, release } =
    flags.release === undefined
      ? { study: { ...withOverrides(source.study, flags), uncorrected }, release: null }
      : await frozenSource(source.study, flags.release, command);
  const isExporting = [flags.out, flags.replication, flags.include].some((flag) => flag !== undefined);
  // A report can be written without a tree, but there are no weights to print.
  if (study.nodes.length === 0 && !(isExporting && hasFindings(study)))
    refuse(weightingMessages.noFramework, { file: path });
  const { resamples, seed } = release?.resampling ?? flags;
  const resampling = { resamples, seed, onProgress: progressLine('Resampling') };
  const results = await studyResults(study, resampling);
  // A release is built as it was frozen, unweighted sets and all.
  if (!release) refuseFaults(results.weights);
  const exported = { path, study, current: source.study, release, resampling };
  const written = isExporting
    ? await (await import('../write-exports')).writeExports(exported, flags)
    : { lines: '', notes: [] };
  const { weights, agreement, validity } = results;
  const printed = {
    ...weightsAsJson(weights),
    agreement: agreement && tableAgreementJson(agreement),
    validity: validity && (await import('@shared/analysis/ratings/ratings-json')).validityAsJson(validity),
    notes: [...source.notes, ...withOwnWords(results.notes, study.about.levelNames), ...written.notes],
  };
  const blocks = flags.json ? [] : (await import('../describe-study')).describeStudy(study, results);
  printResult(printed, flags, () => [...blocks, written.lines]);
}

export function register(program: Command): void {
  const command = program
    .command('build')
    .description('the weighted framework of a study, with its agreement and validity')
    .argument('<source>', 'a .facetwork study, or a folder with framework and comparisons tables')
    .option('--replication <dir>', 'write the de-identified inputs as a folder that builds the same figures')
    .option(
      '--include <a,b>',
      'put identities, comments or transcripts into the replication package',
      listFlag,
    )
    .addOption(
      new Option(
        '--methods-edition <n>',
        'compute as an earlier edition of the methods did, to replicate its release',
      ).choices(Array.from({ length: EDITION }, (_, index) => String(index + 1))),
    )
    .option('--release <name>', 'build this release of the study, not its present state');
  withFolderFlags(command, 'the report and the framework as JSON, CSV, xlsx and SVG');
  withJson(
    withResamplingFlags(
      withTableFlags(
        withValidityFlags(
          withSettingFlags(command, WEIGHT_SETTINGS, SOURCE_SETTINGS, STOPPING_SETTINGS, DESIGN_SETTINGS),
        ),
      ),
    ),
  ).action(run);
}
