import { pick } from '@shared/analysis/pick';
import { FittedScorer } from '@shared/analysis/scorers/fitting/apply';
import { MEASURED } from '@shared/analysis/scorers/fitting/features';
import { fingerprintOf } from '@shared/analysis/scorers/fitting/splits';
import { termLabel } from '@shared/analysis/scorers/fitting/tables';
import { probeShift } from '@shared/analysis/scorers/probe-shift';
import { stemOf } from '@shared/formats/file';
import { readCaseTable, type CaseHints } from '@shared/formats/scorers/case-table';
import { readScorer, SEEN_HEADING } from '@shared/formats/scorers/scorer-file';
import { findColumn } from '@shared/formats/table/columns';
import { readTable } from '@shared/formats/table/read-table';
import { writeCsv } from '@shared/formats/table/write-table';
import { SCORERS } from '@shared/measures/scorers';
import { figureColumns, present, resultTable } from '@shared/measures/table';
import { signed } from '@shared/messages/numbers';
import { auditWords } from '@shared/messages/scorers/audit-tables';
import { fitMessages as messages, fitWords } from '@shared/messages/scorers/fitting';
import { JUDGE_SETTINGS } from '@shared/settings/scorers';
import { probed } from '@shared/study/scorers/probe';
import type { Command } from 'commander';
import { withJson, withSettingFlags, withTableFlags } from '../flags';
import { readInput } from '../input';
import { printResult, type OutputFlags } from '../output';
import { probeLine, writeScorerOutput } from '../scorer-output';
import { terminalTable } from '../text-table';

interface Flags extends CaseHints, OutputFlags {
  probe?: string;
  out?: string;
  force?: boolean;
}

const LISTED_PARTS = 3;

async function apply(scorerPath: string, path: string, flags: Flags): Promise<void> {
  const saved = readScorer(readInput(scorerPath));
  const table = await readTable(readInput(path), flags);
  const read = readCaseTable(table, {
    text: findColumn(table, [saved.text]) === undefined ? undefined : saved.text,
    speaker: saved.speaker,
    ...flags,
    features: saved.measures.flatMap(({ term }) =>
      term.startsWith(MEASURED) ? term.slice(MEASURED.length) : [],
    ),
    group: '',
    outcome: '',
  });
  const [scorer, training] = [new FittedScorer(saved), new Set(saved.training)];
  const cases = read.cases.map((entry) => {
    const { score, contributions, unfamiliar } = scorer.score(entry);
    const parts = contributions.map((part) => pick(part, 'term', 'value'));
    return {
      id: entry.name,
      score,
      contributions: parts,
      unfamiliar,
      seenInTraining: training.has(fingerprintOf(entry)),
    };
  });
  if (flags.out) {
    const rows = cases.map(({ id, score, seenInTraining }) => [id, score, seenInTraining ? 'yes' : 'no']);
    const bytes = writeCsv([['case', stemOf(scorerPath), SEEN_HEADING], ...rows]);
    await writeScorerOutput(flags.out, bytes, new RegExp(`^.*,${SEEN_HEADING}\\r`), flags.force);
  }

  const { probe: phrase } = flags;
  const probe = phrase
    ? probeShift(
        phrase,
        read.cases.map((entry, place) => {
          const { changed, isAdded } = probed(entry, phrase);
          return { plain: cases[place]?.score, changed: scorer.score(changed).score, isAdded };
        }),
      )
    : null;
  const empty = cases.filter(({ score }) => score === null).map(({ id }) => id);
  const unfamiliar = cases.filter((entry) => entry.unfamiliar && entry.score !== null).map(({ id }) => id);
  const seen = cases.filter(({ seenInTraining }) => seenInTraining).length;
  const notes = present([
    ...read.notes,
    empty.length > 0 && messages.emptyUnscored(empty),
    unfamiliar.length > 0 && messages.unfamiliar(unfamiliar),
    seen > 0 && messages.seenInTraining(seen),
  ]);
  const scores = resultTable({
    id: 'scores',
    title: auditWords.cases,
    entries: cases,
    columns: [
      { heading: auditWords.case, cell: ({ id }) => id },
      ...figureColumns(SCORERS.score),
      {
        heading: fitWords.terms,
        cell: ({ contributions }) =>
          contributions
            .slice(0, LISTED_PARTS)
            .map(({ term, value }) => `${termLabel(term).en} ${signed(value)}`)
            .join('; '),
      },
    ],
  });
  printResult({ scorer: pick(saved, 'digest', 'intercept'), cases, probe, notes }, flags, () => [
    `Scorer ${saved.digest}: a ridge regression, whose score is ${SCORERS.score.format(saved.intercept)} plus a part for each term.`,
    flags.out ? `Saved ${cases.length - empty.length} scores as ${flags.out}.` : terminalTable(scores),
    probe ? probeLine(probe) : '',
  ]);
}

export function register(program: Command): void {
  const command = program
    .command('apply')
    .description('score cases with a scorer that fit saved')
    .argument('<scorer>', 'the saved scorer')
    .argument('<table>', 'a row per case, or per turn, with its text')
    .option('--text <column>', "the column of the cases' text (default: as in fitting)")
    .option('--speaker <name>', 'whose words are scored (default: as in fitting)')
    .option('--case <column>', 'the column of case ids')
    .option('--out <file>', 'save the scores as a CSV file that compare reads')
    .option('--force', 'replace a file that apply did not write');
  withJson(withTableFlags(withSettingFlags(command, { probe: JUDGE_SETTINGS.probe }))).action(apply);
}
