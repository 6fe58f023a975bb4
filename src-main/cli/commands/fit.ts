import { pick } from '@shared/analysis/pick';
import { skewNote } from '@shared/analysis/scorers/cautions';
import { hasWords } from '@shared/analysis/scorers/fitting/features';
import { curveReading, fitScorer, fitWarnings, type ScoredCase } from '@shared/analysis/scorers/fitting/fit';
import { fingerprintOf, heldOutOf } from '@shared/analysis/scorers/fitting/splits';
import { curveTable, strongestTerms, termsTable, testsTable } from '@shared/analysis/scorers/fitting/tables';
import { personNotes, readCaseTable, type CaseHints } from '@shared/formats/scorers/case-table';
import { writeScorer } from '@shared/formats/scorers/scorer-file';
import { readTable } from '@shared/formats/table/read-table';
import { present } from '@shared/measures/table';
import { plural } from '@shared/messages/message';
import { refuse } from '@shared/messages/refusal';
import { fitMessages as messages, fitWords as words } from '@shared/messages/scorers/fitting';
import { FIT_DEFAULTS, FIT_SETTINGS } from '@shared/settings/scorers';
import type { Given } from '@shared/settings/setting';
import { mean } from '@shared/stats/descriptives';
import type { Performance } from '@shared/study/records/scoring-model';
import type { Command } from 'commander';
import { listFlag, withJson, withSettingFlags, withTableFlags } from '../flags';
import { readInput } from '../input';
import { printResult, progressLine, type OutputFlags } from '../output';
import { writeScorerOutput } from '../scorer-output';
import { titledTable } from '../text-table';

interface Flags extends CaseHints, Given<typeof FIT_SETTINGS>, OutputFlags {
  text: string;
  reference: string[];
  learningCurve?: boolean;
  out?: string;
  force?: boolean;
}

const LISTED_TERMS = { json: 100, terminal: 10 };

const performanceJson = (figures: Performance | null): object | null =>
  figures && {
    n: figures.n,
    pearson: pick(figures.pearson, 'value', 'ci'),
    ...pick(figures, 'rSquared', 'meanAbsoluteError'),
  };

async function fit(path: string, flags: Flags): Promise<void> {
  const { holdOut, folds, seed, learningCurve, out } = { ...FIT_DEFAULTS, ...flags };
  const table = await readTable(readInput(path), flags);
  const hints = { ...flags, group: '', outcome: '' };
  const read = readCaseTable(table, hints);
  const empty = read.cases.filter((entry) => !hasWords(entry)).map(({ name }) => name);
  if (empty.length === read.cases.length) refuse(messages.allEmpty, { file: path, column: flags.text });
  const worded = read.cases
    .filter(hasWords)
    .map((entry) => ({ ...entry, score: mean(Object.values(entry.scores)) }));
  const unscored = worded.filter(({ score }) => score === null).map(({ name }) => name);
  const cases = worded.filter((entry): entry is typeof entry & ScoredCase => entry.score !== null);

  const heldOut = heldOutOf(cases, holdOut, seed);
  const training = cases.filter((entry) => !heldOut.has(entry));
  const { model, tests } = fitScorer(training, [...heldOut], {
    folds,
    seed,
    learningCurve,
    onProgress: progressLine('Fitting'),
  });
  const speaker = flags.speaker ?? '';
  const saved = writeScorer({
    ...model,
    text: flags.text,
    speaker,
    tests,
    folds,
    seed,
    training: training.map(fingerprintOf).sort(),
  });
  if (out) await writeScorerOutput(out, saved.bytes, /"format": "facetwork-scorer"/, flags.force);

  const result = {
    cases: cases.length,
    crossValidated: performanceJson(tests.crossValidated),
    heldOut: performanceJson(tests.heldOut),
    lengthOnly: performanceJson(tests.lengthOnly),
    learningCurve: tests.learningCurve.map((point) => ({
      trainedOn: point.trainedOn,
      ...performanceJson(point),
    })),
    ...pick(model, 'intercept', 'penalty'),
    terms: model.terms.slice(0, LISTED_TERMS.json).map((entry) => pick(entry, 'term', 'weight', 'cases')),
    measures: model.measures.map((entry) => pick(entry, 'term', 'weight', 'mean', 'sd')),
    scorer: { digest: saved.digest },
    notes: present([
      ...read.notes,
      empty.length > 0 && messages.emptyLeftOut(empty),
      unscored.length > 0 && messages.unscoredLeftOut(unscored),
      ...personNotes(table, hints),
      ...fitWarnings(tests),
      skewNote(cases.map(({ score }) => score)),
      curveReading(tests),
      out ? messages.termsMayBeNames : null,
    ]),
  };
  printResult(result, flags, () => [
    `${plural(cases.length, 'case')}: ${training.length} to learn from and ${heldOut.size} held out.`,
    ...[
      testsTable([{ facet: '', tests }]),
      curveTable(tests),
      termsTable(words.terms, strongestTerms(model, LISTED_TERMS.terminal)),
      termsTable(words.measures, model.measures),
    ]
      .filter(({ entries }) => entries.length > 0)
      .map(titledTable),
    words.method(folds, seed).en,
    out ? `Saved the scorer as ${out}, with the digest ${saved.digest}.` : '',
  ]);
}

export function register(program: Command): void {
  const command = program
    .command('fit')
    .description("fit an interpretable scorer to experts' scores, and test it on cases that it never saw")
    .argument('<table>', 'a row per case, or per turn, with its text and scores')
    .requiredOption('--text <column>', "the column of the cases' text")
    .requiredOption('--reference <a,b>', "the experts' columns; their mean is learned", listFlag)
    .option('--features <a,b>', 'columns measured elsewhere, such as pitch', listFlag)
    .option('--speaker <name>', 'in conversations, whose words are scored')
    .option('--keep-together <column>', "keep one person's cases on one side of every split")
    .option('--case <column>', 'the column of case ids')
    .option('--learning-curve', 'also fit on a quarter, half and three quarters of the cases')
    .option('--out <file>', 'save the scorer as JSON')
    .option('--force', 'replace a file that is not a scorer');
  withJson(withTableFlags(withSettingFlags(command, FIT_SETTINGS))).action(fit);
}
