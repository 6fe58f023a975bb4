import { weightedTreeOf, type WeightedTree } from '@shared/analysis/scoring/leaf-weights';
import { scoreCases, type ScoredCase, type ScoringResult } from '@shared/analysis/scoring/scores';
import * as tables from '@shared/analysis/scoring/tables';
import { definedWeight as defined } from '@shared/analysis/weights/tree-weights';
import { extensionOf } from '@shared/formats/file';
import { readCases } from '@shared/formats/scoring/case-table';
import { readTable } from '@shared/formats/table/read-table';
import type { TableOptions } from '@shared/formats/table/table';
import { present, type ResultTable } from '@shared/measures/table';
import { plural, type Message } from '@shared/messages/message';
import { refuse } from '@shared/messages/refusal';
import { scoringInWords, scoringMessages } from '@shared/messages/scoring/scoring';
import { weightingMessages } from '@shared/messages/weights/weighting';
import { SCORING_SETTINGS } from '@shared/settings/scoring';
import type { Given } from '@shared/settings/setting';
import type { Resampling } from '@shared/stats/resampling';
import { fixedContext } from '@shared/study/context';
import { createStudy } from '@shared/study/create';
import { Edit } from '@shared/study/edit';
import { scoringOf, withScoringSettings } from '@shared/study/scoring/cases';
import type { Study } from '@shared/study/study';
import { freezeTree, pathName } from '@shared/study/tree';
import { nameKey } from '@shared/text/names';
import { type Command } from 'commander';
import { basename, resolve } from 'node:path';
import {
  withFolderFlags,
  withJson,
  withResamplingFlags,
  withSettingFlags,
  withTableFlags,
  type FolderFlags,
} from '../flags';
import { isFolder, listFolder, readInput } from '../input';
import { printResult, progressLine, type OutputFlags } from '../output';
import { readStudySource } from '../study-source';
import { terminalTable } from '../text-table';

type Flags = OutputFlags &
  TableOptions &
  Resampling &
  Given<typeof SCORING_SETTINGS> &
  FolderFlags & { case?: string };

/** The table flags are for the cases, so they reach a folder only when it is the folder's cases that are scored. */
async function readSource(
  path: string,
  options: TableOptions,
): Promise<{ study: Study; tree: WeightedTree; notes: Message[] }> {
  const files = isFolder(path) ? listFolder(path) : [];
  const holds = (name: string): boolean => files.some((file) => file.path === name);
  // What `build --out` wrote has the weights in its framework.json alone.
  const isExport = holds('framework.json') && !files.some((file) => file.path.startsWith('comparisons.'));
  if (isExport || (files.length === 0 && extensionOf(path) === 'json')) {
    const { readPublishedFramework } = await import('@shared/formats/diagnosis/published-framework');
    const context = fixedContext();
    const edit = new Edit(createStudy(basename(path), context), context);
    const weights = readPublishedFramework(
      edit,
      readInput(isExport ? resolve(path, 'framework.json') : path),
    );
    const nodes = freezeTree(edit.study.nodes).map((node) => ({
      ...node,
      globalWeight: weights.get(node.id) ?? null,
    }));
    return { study: edit.study, tree: { nodes, hierarchy: null }, notes: [] };
  }
  const { study, notes } = await readStudySource(path, options);
  return { study, tree: weightedTreeOf(study), notes };
}

function asJson(result: ScoringResult, chosen: ScoredCase | undefined): object {
  const { settings, leaves, nodes, resampling } = result;
  return {
    settings: {
      scale: settings.scale && [settings.scale.low, settings.scale.high],
      weights: settings.weights,
      combine: settings.combine,
      grades: settings.grades.map(({ name, minimum }) => ({ name, minimum })),
      resampling,
    },
    weights: leaves.map(({ node, weight, lowerIsBetter, isCounted }) => ({
      name: node.name,
      path: pathName(nodes, node.id),
      weight,
      lowerIsBetter,
      counted: isCounted,
    })),
    ...(chosen && {
      losses: tables.lossesOf(result, chosen).map(({ label, loss }) => ({ name: label, loss })),
    }),
  };
}

function* casesAsJson({ cases, nodes, weightings }: ScoringResult): Iterable<object> {
  for (const { id, at, score, interval, rank, rankRange, grade, weightCovered, flagged, membership } of cases)
    yield {
      id,
      score,
      interval,
      rank,
      rankRange,
      grade,
      weightCovered,
      flagged,
      membership,
      ranks: Object.fromEntries(weightings.map(({ weighting, ranks }) => [weighting, ranks?.[at] || null])),
      nodes: nodes.map(({ name, level, scores }) => ({ name, level, score: defined(scores[at]) })),
    };
}

/** A terminal shows the head of a long ranking; `--json` and `--out` have it all. */
const MOST_PRINTED = 200;

function describe(result: ScoringResult, chosen: ScoredCase | undefined): string[] {
  const shown = chosen ? [chosen] : tables.inRankOrder(result).slice(0, MOST_PRINTED);
  const printed = present<ResultTable>(
    chosen
      ? [
          tables.profileTable(result, chosen),
          tables.lossTable(result, chosen),
          chosen.membership && tables.membershipTable(result, chosen),
        ]
      : [tables.leafTable(result), tables.otherRankTable(result, shown)],
  );
  const count = plural(result.cases.length, 'case');
  return [
    `Scores of ${count}${!chosen && shown.length < result.cases.length ? `, of which the first ${shown.length} are shown` : ''}\n${scoringInWords(result.settings).en}`,
    ...[tables.rankingTable(result, shown), ...printed].map(terminalTable),
  ];
}

async function run(source: string, path: string | undefined, flags: Flags): Promise<void> {
  const { study, tree, notes } = await readSource(source, path === undefined ? flags : {});
  if (study.nodes.length === 0) refuse(weightingMessages.noFramework, { file: source });
  const stored = withScoringSettings(scoringOf(study), tree.nodes, flags);
  const read = path && readCases(await readTable(readInput(path), flags), tree.nodes, stored.scale, flags);
  const scoring = read ? { ...stored, leafIds: read.leafIds, rows: read.rows } : stored;
  if (scoring.rows.length === 0) refuse(scoringMessages.noCasesGiven, { file: source });
  const { resamples, seed } = flags;
  const result = scoreCases(tree, scoring, { resamples, seed, onProgress: progressLine('Resampling') });
  const chosen = flags.case
    ? (result.cases.find(({ id }) => nameKey(id) === nameKey(flags.case ?? '')) ??
      refuse(scoringMessages.unknownCase(flags.case)))
    : undefined;
  const written =
    flags.out === undefined
      ? ''
      : await (
          await import('../write-scores')
        ).writeScores(result, { ...flags, out: flags.out, levelNames: study.about.levelNames });
  const all = [...notes, ...(read ? read.notes : []), ...result.notes];
  printResult(
    { ...asJson(result, chosen), notes: all },
    flags,
    () => [...describe(result, chosen), written],
    { key: 'cases', entries: casesAsJson(result) },
  );
}

export function register(program: Command): void {
  const { namesCases: _, ...settings } = SCORING_SETTINGS;
  const command = program
    .command('score')
    .description('score and rank cases with a weighted framework')
    .argument('<source>', 'a .facetwork study, a study folder or a framework.json')
    .argument('[cases]', "a table with the case first and a column for each leaf (default: the study's own)")
    .option('--case <name>', "show this case's profile and where it loses most");
  withFolderFlags(command, 'the ranking, its charts and a workbook with live formulas');
  withJson(withResamplingFlags(withTableFlags(withSettingFlags(command, settings)))).action(run);
}
