import { coOccurrences } from '@shared/analysis/codebook/co-occurrence';
import { groupsBy } from '@shared/analysis/codebook/groups';
import { findQuotes, type QuoteQuery } from '@shared/analysis/codebook/quote-query';
import { saturation, saturationCaveats } from '@shared/analysis/codebook/saturation';
import {
  codebookTable,
  codeMatrix,
  pairTable,
  quoteTable,
  saturationTable,
  type MatrixChoice,
} from '@shared/analysis/codebook/tables';
import { isStudyFile } from '@shared/formats/file';
import { textOfNote, type ResultTable } from '@shared/measures/table';
import { worksheetOf } from '@shared/measures/worksheet';
import { askingMessages } from '@shared/messages/codebook/asking';
import { inLanguage } from '@shared/messages/message';
import { refuse } from '@shared/messages/refusal';
import { SATURATION_SETTINGS } from '@shared/settings/codebook';
import { codeNamer } from '@shared/study/codebook/code-names';
import { codeTree } from '@shared/study/codebook/code-tree';
import {
  chooseSaturation,
  saturationSettingsOf,
  type SaturationChoices,
} from '@shared/study/codebook/saturation-settings';
import { fixedContext } from '@shared/study/context';
import { runCommand } from '@shared/study/edit';
import { peopleIn } from '@shared/study/people';
import type { Study } from '@shared/study/study';
import type { Layer } from '@shared/study/transcripts/segments';
import { nameKey } from '@shared/text/names';
import { speakersOf } from '@shared/text/turns';
import { Argument, Option, type Command } from 'commander';
import { numberFlag, withJson, withSettingFlags } from '../flags';
import { printResult, type OutputFlags } from '../output';
import { readSources, withSourceFlags, type SourceOptions } from '../sources';
import { readStudySource } from '../study-source';
import { titledTable } from '../text-table';

const TABLES = ['codebook', 'quotes', 'matrix', 'pairs', 'saturation'] as const;

interface Flags
  extends
    OutputFlags,
    SourceOptions,
    Partial<SaturationChoices>,
    Partial<Record<'any' | 'all' | 'none' | 'having', string[]>>,
    Pick<QuoteQuery, 'words' | 'speaker' | 'starred'> {
  coder?: string;
  alone?: boolean;
  by?: string;
  count: MatrixChoice['count'];
  depth?: number;
}

function named<Entry>(
  flag: string,
  name: string,
  entries: readonly Entry[],
  nameOf: (entry: Entry) => string,
): Entry {
  const [found, twin] = entries.filter((entry) => nameKey(nameOf(entry)) === nameKey(name));
  if (twin) refuse(askingMessages.ambiguous(flag, name));
  return found ?? refuse(askingMessages.unknown(flag, name, entries.map(nameOf)));
}

const nameOf = ({ name }: { name: string }): string => name;

function queryOf(study: Study, layer: Layer, flags: Flags): QuoteQuery {
  const ids = (flag: 'any' | 'all' | 'none'): QuoteQuery['any'] =>
    flags[flag]?.map(
      (name) => named(`--${flag}`, name, codeTree(study.codes, layer).codes, codeNamer(study, layer)).id,
    );
  const attributes = flags.having?.map((condition) => {
    const [, name = '', sign, value = ''] =
      /^(.+?)([<>]?=)(.+)$/.exec(condition) ?? refuse(askingMessages.badCondition(condition));
    const attribute = named('--having', name, study.attributes, nameOf);
    const { id, type } = attribute;
    if (type !== 'number' && sign === '=')
      return {
        id,
        group: named('--having', value, groupsBy(attribute, study.transcripts), (group) =>
          inLanguage(group.name, 'en'),
        ).key,
      };
    const limit = Number(value);
    if (type !== 'number' || Number.isNaN(limit)) refuse(askingMessages.badCondition(condition));
    return { id, min: sign === '<=' ? undefined : limit, max: sign === '>=' ? undefined : limit };
  });
  const speakers = speakersOf(study.transcripts.flatMap(({ turns }) => turns));
  const speaker = flags.speaker && named('--speaker', flags.speaker, speakers, String);
  const { words, starred } = flags;
  return { any: ids('any'), all: ids('all'), none: ids('none'), attributes, speaker, words, starred };
}

async function run(path: string, kind: (typeof TABLES)[number], flags: Flags): Promise<void> {
  const { study, notes } = await (isStudyFile(path)
    ? readStudySource(path, flags)
    : readSources([path], path, flags, fixedContext()));
  const coderId =
    flags.coder === undefined
      ? null
      : named('--coder', flags.coder, peopleIn(study, 'coder'), ({ pseudonym }) => pseudonym).id;
  const view = { layer: coderId ?? 'team', withBeneath: !flags.alone } as const;
  let verdict: { saturatedAt: number | null } | undefined;
  const nameOfCode = codeNamer(study, view.layer);
  const tables: Record<typeof kind, () => ResultTable> = {
    codebook: () => codebookTable(study, view),
    quotes: () =>
      quoteTable(study, findQuotes(study, queryOf(study, view.layer, flags), view), nameOfCode, true),
    matrix: () =>
      codeMatrix(study, view, {
        count: flags.count,
        attribute: flags.by ? named('--by', flags.by, study.attributes, nameOf) : undefined,
      }),
    pairs: () => pairTable(coOccurrences(study, view.layer, flags.depth), nameOfCode),
    saturation() {
      const settings = saturationSettingsOf(
        runCommand(study, (edit) => chooseSaturation(edit, flags), fixedContext()).study,
      );
      const result = saturation(study, settings, coderId);
      verdict = { saturatedAt: result.saturatedAt };
      return {
        ...saturationTable(result),
        notes: [
          askingMessages.saturation(result.saturatedAt, settings.runLength),
          ...saturationCaveats(result),
        ],
      };
    },
  };
  const table = tables[kind]();
  const [columns, ...rows] = worksheetOf(table, 'en', study.about.levelNames).rows;
  const footnotes = table.notes?.map(textOfNote);
  printResult({ ...verdict, columns, rows, footnotes, notes }, flags, () => [titledTable(table)]);
}

export function register(program: Command): void {
  const repeatable = (value: string, earlier: string[] = []): string[] => [...earlier, value];
  const command = program
    .command('codes')
    .description('counts, quotes, a matrix, co-occurrence or saturation of the coded transcripts')
    .argument('<source>', 'a .facetwork study, a study folder or a .qdpx')
    .addArgument(new Argument('[table]', 'what to show').choices(TABLES).default('codebook'))
    .option('--coder <name>', "one coder's work (default: the team's)")
    .option('--alone', 'take each code without those beneath it')
    .option('--any <code>', 'quotes: with one of these codes; repeat it for each', repeatable)
    .option('--all <code>', 'quotes: with every one of these codes', repeatable)
    .option('--none <code>', 'quotes: with none of these codes', repeatable)
    .option('--having <condition>', 'quotes: by attribute, as in role=nurse or "years>=5"', repeatable)
    .option('--words <text>', 'quotes: containing these words')
    .option('--speaker <name>', 'quotes: with words of this speaker')
    .option('--starred', 'quotes: starred ones only')
    .option('--by <attribute>', 'matrix: its columns (default: transcripts)')
    .addOption(
      new Option('--count <what>', 'matrix: what its cells count')
        .choices(['segments', 'interviewees'])
        .default('segments'),
    )
    .option(
      '--depth <n>',
      'pairs: the branches at this depth of the tree (default: each code alone)',
      numberFlag(1, 1000, 'whole'),
    );
  withJson(withSourceFlags(withSettingFlags(command, SATURATION_SETTINGS))).action(run);
}
