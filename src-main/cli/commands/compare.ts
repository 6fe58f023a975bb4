import { pick } from '@shared/analysis/pick';
import {
  auditResults,
  DEFAULT_DISAGREEMENTS,
  resultsForFacet,
  type AuditResults,
} from '@shared/analysis/scorers/audit-results';
import { checkedCases } from '@shared/analysis/scorers/facet-scores';
import { auditTables, disagreementTable } from '@shared/analysis/scorers/tables';
import { readScores, unmatchedNotes } from '@shared/formats/scorers/join-scores';
import { HEADING_KINDS, type PlanHints } from '@shared/formats/scorers/score-plan';
import { readTable } from '@shared/formats/table/read-table';
import { auditReport, auditWords as words } from '@shared/messages/scorers/audit-tables';
import { refuse } from '@shared/messages/refusal';
import { scoreFileMessages } from '@shared/messages/scorers/score-files';
import { AUDIT_SETTINGS } from '@shared/settings/scorers';
import type { Given } from '@shared/settings/setting';
import type { Resampling } from '@shared/stats/resampling';
import { parseScoreScale, raterNamed, settingsFor } from '@shared/study/scorers/settings';
import { nameKey } from '@shared/text/names';
import { InvalidArgumentError, Option, type Command } from 'commander';
import { auditJson } from '../audit-json';
import {
  listFlag,
  numberFlag,
  withJson,
  withResamplingFlags,
  withSettingFlags,
  withTableFlags,
} from '../flags';
import { readInput } from '../input';
import { printResult, progressLine, type OutputFlags } from '../output';
import { titledTable } from '../text-table';

type Pair = [string, string];

interface Flags extends PlanHints, Given<typeof AUDIT_SETTINGS>, Resampling, OutputFlags {
  reference: string;
  pair?: Pair[];
  drift?: Pair[];
  top: number;
}

function pairFlag(text: string, earlier: Pair[] = []): Pair[] {
  const [first, second, ...rest] = listFlag(text);
  if (!first || !second || rest.length > 0) throw new InvalidArgumentError('Give two scorers, as A,B.');
  return [...earlier, [first, second]];
}

function describeFacet(results: AuditResults, name: string): string[] {
  const facet = resultsForFacet(results, name);
  const disagreements = facet.scorers.map(({ id, disagreements: { tooHigh, tooLow } }) =>
    disagreementTable(auditReport.titled(words.disagreements, id), [...tooHigh, ...tooLow]),
  );
  return [
    results.facets.length > 1 ? `${name}\n${'═'.repeat(40)}` : '',
    facet.scorers.map(({ id, reading }) => `${id}: ${reading.en}`).join('\n'),
    ...facet.expertAgreement.map((yardstick) => words.expertsIcc(yardstick).en),
    ...[...auditTables(facet), ...disagreements].filter(({ entries }) => entries.length > 0).map(titledTable),
  ];
}

async function run(paths: string[], flags: Flags): Promise<void> {
  const options = { ...flags, isJoined: paths.length > 1 };
  const tables = await Promise.all(paths.map((path) => readTable(readInput(path), options)));
  // A heading may itself hold a comma.
  const isHeading = tables.some(({ header }) =>
    header.some((heading) => nameKey(heading) === nameKey(flags.reference)),
  );
  const experts = isHeading ? [flags.reference] : listFlag(flags.reference);
  const joined = readScores(tables, { ...options, references: experts });
  const { scores, unmatched } = joined;
  const absent = experts.find((name) => scores.raters.every((rater) => nameKey(rater) !== nameKey(name)));
  if (absent) refuse(scoreFileMessages.noSuchRater(absent, scores.raters), { file: paths.join(', ') });

  const { consensus, drift: reruns, cut, top, resamples, seed } = flags;
  const settings = settingsFor(scores, {
    experts,
    consensus,
    reruns,
    cut,
    scale: parseScoreScale(flags.scale ?? ''),
  });
  const scorers = { ...scores, raters: scores.raters.filter((rater) => !settings.experts.includes(rater)) };
  const pairs = flags.pair?.map(([first, second]): Pair => [
    raterNamed(scorers, first),
    raterNamed(scorers, second),
  ]);
  const results = auditResults(
    { ...scores, ...settings },
    { resamples, seed, onProgress: progressLine('Resampling') },
    { top, pairs },
  );
  printResult(
    {
      ...auditJson(results),
      unmatched: unmatched.map((absent) => pick(absent, 'file', 'ids')),
      notes: [...joined.notes, ...unmatchedNotes(joined), ...results.notes],
    },
    flags,
    () => [
      `${words.caseCount(results.cases, checkedCases({ ...scores, ...settings })).en} ${words.reference(settings.experts, settings.consensus).en}`,
      ...results.facets.flatMap((name) => describeFacet(results, name)),
      words.method(resamples, seed).en,
    ],
  );
}

export function register(program: Command): void {
  const command = program
    .command('compare')
    .description('check automated scorers against experts')
    .argument('<files...>', 'a table of scores per case, or several to join on the case id')
    .requiredOption('--reference <a,b>', "the experts' columns, or the names of their files")
    .option('--pair <a,b>', 'compare only these two scorers with each other; may be repeated', pairFlag)
    .option('--drift <a,b>', 'two runs of one scorer, the earlier first; may be repeated', pairFlag)
    .option(
      '--top <n>',
      'disagreements to list in each direction',
      numberFlag(0, 1_000_000, 'whole'),
      DEFAULT_DISAGREEMENTS,
    )
    .option('--case <column>', 'the column of case ids')
    .option('--text <column>', "the column of the cases' text")
    .option('--group <column>', 'the column of subgroups')
    .option('--outcome <column>', 'the column of an outcome to correlate with')
    .addOption(
      new Option('--headings <kind>', "what the score columns' headings name").choices(HEADING_KINDS),
    );
  withJson(withResamplingFlags(withTableFlags(withSettingFlags(command, AUDIT_SETTINGS)))).action(run);
}
