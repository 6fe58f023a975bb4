import { pick } from '@shared/analysis/pick';
import { fitStudy } from '@shared/analysis/scorers/fitting/fit-study';
import { overusedPhrases, playedGaps } from '@shared/analysis/scorers/played';
import { casesToDiscuss, expertAgreement } from '@shared/analysis/scorers/round-agreement';
import {
  checksTable,
  closenessTable,
  disputeTable,
  expertAgreementTable,
  phraseTable,
  playedTable,
  verdictGrid,
} from '@shared/analysis/scorers/scoring-tables';
import { underFacets } from '@shared/analysis/scorers/tables';
import { verdictOf, type FacetVerdict } from '@shared/analysis/scorers/verdict';
import type { TableOptions } from '@shared/formats/table/table';
import { refuse } from '@shared/messages/refusal';
import { scoringMessages } from '@shared/messages/scorers/scoring';
import { scoringReport } from '@shared/messages/scorers/verdict';
import { ownWords } from '@shared/messages/scorers/scoring-screen';
import { FIT_DEFAULTS, FIT_SETTINGS, JUDGE_SETTINGS } from '@shared/settings/scorers';
import type { Given } from '@shared/settings/setting';
import type { Resampling } from '@shared/stats/resampling';
import { freeScorerName } from '@shared/study/scorers/judging';
import { expertScores } from '@shared/study/scorers/scoring-rounds';
import { stockPhraseFor } from '@shared/study/scorers/probe';
import type { Study } from '@shared/study/study';
import type { Command } from 'commander';
import { scorerJson } from '../audit-json';
import { withJson, withResamplingFlags, withSettingFlags, withTableFlags } from '../flags';
import { isFolder, listFolder } from '../input';
import { printResult, progressLine, type OutputFlags } from '../output';
import { readScoringFolder } from '../scoring-folder';
import { readStudySource } from '../study-source';
import { titledTable } from '../text-table';

const FITTING = { holdOut: FIT_SETTINGS.holdOut, folds: FIT_SETTINGS.folds, probe: JUDGE_SETTINGS.probe };

interface Flags extends OutputFlags, TableOptions, Resampling, Given<typeof FITTING> {
  fit?: boolean;
  speaker?: string;
}

/** The study with a scorer fitted as the app fits one. Nothing is written. */
function withOwnScorer(study: Study, flags: Flags): Study {
  const { holdOut, folds, seed, probe = stockPhraseFor(study.cases) } = { ...FIT_DEFAULTS, ...flags };
  const fitted = fitStudy(study, {
    holdOut,
    folds,
    seed,
    phrase: probe,
    onProgress: progressLine('Fitting'),
  });
  const name = freeScorerName(study, ownWords.defaultName.en);
  return { ...study, machineScorers: [...study.machineScorers, { id: name, name, ...fitted }] };
}

function facetJson({ ceiling, cells, ...verdict }: FacetVerdict): object {
  return {
    ...pick(verdict, 'facet', 'n', 'reading', 'notes'),
    ceiling: pick(ceiling, 'n', 'pearson', 'meanAbsoluteError'),
    scorers: cells.map((cell) => ({
      ...scorerJson(cell),
      ...pick(cell, 'likeForLike'),
      probe: cell.probe && pick(cell.probe, 'phrase', 'n', 'value', 'ci'),
    })),
  };
}

async function verdict(source: string, flags: Flags): Promise<void> {
  const read = isFolder(source)
    ? await readScoringFolder(listFolder(source), flags)
    : await readStudySource(source, {});
  const stored = 'edit' in read ? read.edit.study : read.study;
  const study = flags.fit ? withOwnScorer(stored, flags) : stored;
  const resampling = pick(flags, 'resamples', 'seed');
  const given = expertScores(study);
  if (given.length === 0) refuse(scoringMessages.noExpertScores, { file: source });
  const verdicts = verdictOf(study, resampling);
  const agreement = expertAgreement(study.rubrics, given, resampling);
  const disputes = casesToDiscuss(study, given);
  const gaps = playedGaps(study);
  const phrases = overusedPhrases(study.cases);
  const checks = checksTable(verdicts);
  const result = {
    facets: verdicts.map(facetJson),
    expertAgreement: agreement.map((row) => ({
      ...pick(row, 'facet', 'cases', 'n'),
      alpha: pick(row.alpha, 'value', 'ci'),
    })),
    toDiscuss: disputes.map((row) => pick(row, 'case', 'facet', 'scores')),
    played: gaps.map((row) => ({
      ...pick(row, 'facet', 'model'),
      played: pick(row.played, 'n', 'mean'),
      people: pick(row.people, 'n', 'mean'),
      difference: pick(row.difference, 'value', 'ci'),
    })),
    overusedPhrases: phrases.map((row) => pick(row, 'phrase', 'played', 'people')),
    notes: read.notes,
  };
  printResult(result, flags, () => [
    verdicts.map(({ facet, reading }) => `${facet}: ${reading.en}`).join('\n'),
    ...[
      verdictGrid(verdicts),
      ...[closenessTable(verdicts), ...(checks ? [checks] : [])].map(underFacets),
      expertAgreementTable(agreement),
      disputeTable(disputes),
      playedTable(gaps),
      phraseTable(phrases),
    ]
      .filter(({ entries }) => entries.length > 0)
      .map(titledTable),
    scoringReport.verdictMethod(flags.resamples, flags.seed).en,
  ]);
}

export function register(program: Command): void {
  const command = program
    .command('verdict')
    .description('set every scorer of a study against its experts, on the same held-out cases')
    .argument('<source>', 'a study, or a folder with cases, rubric and expert-scores')
    .option('--speaker <name>', 'in a folder of conversations, whose words are scored')
    .option('--fit', 'also fit a scorer to the experts, and test it beside the others');
  withJson(withResamplingFlags(withTableFlags(withSettingFlags(command, FITTING)))).action(verdict);
}
