import { HEADLINES } from '../../analysis/agreement/run-results';
import type { RatedRound } from '../../analysis/publish/node-ratings';
import type { Findings } from '../../analysis/publish/publication';
import type { ScaleSummary } from '../../analysis/ratings/round-results';
import type { TreeWeights } from '../../analysis/weights/tree-weights';
import { RATINGS } from '../../measures/ratings';
import { present } from '../../measures/table';
import { WEIGHTS } from '../../measures/weights';
import type { Message } from '../../messages/message';
import { interval } from '../../messages/numbers';
import { summaryWords as words } from '../../messages/publish/report-frame';
import { ratingReport } from '../../messages/publish/report-ratings';
import type { Corpus } from '../../study/records/releases';
import type { ReportSection } from '../document/model';
import { comparingExperts, latestOutcomes, tallyOf } from './flow';

type Summary = NonNullable<ReportSection['summary']>;

/** Of several comparisons of the coders, none stands for the others. */
export function codingSummary(corpus: Corpus | null, [run, another]: Readonly<Findings['runs']>): Summary {
  const methods = present([corpus && words.coded(corpus.transcripts, corpus.coders)]);
  if (!run || another || run.results.headline.value === null) return { methods };
  const { key, value, ci } = run.results.headline;
  const { name, format } = HEADLINES[key];
  return { methods, results: [words.agreement(name, format(value), ci && interval(ci, format))] };
}

/** A figure that some round lacks is left to the table. */
export function responseSentences(rounds: readonly RatedRound[]): Message[] {
  const rates = rounds.flatMap(({ results }) => results.responseRate ?? []);
  const authority = rounds.flatMap(({ results }) => results.authority?.value ?? []);
  return present([
    rates.length === rounds.length &&
      words.responseRates(rates.map((rate) => RATINGS.responseRate.format(rate))),
    authority.length === rounds.length &&
      words.authority(authority.map((each) => RATINGS.authority.format(each))),
  ]);
}

const summariesOf = (rounds: readonly RatedRound[]): ScaleSummary[] =>
  rounds
    .filter(({ round }) => round.scale.kind === 'points')
    .flatMap(({ results }) => results.criteria.map(({ summary }) => summary));

/** The range of Kendall's W over the rounds and criteria; null where there is none. */
export function concordanceSentence(rounds: readonly RatedRound[]): Message | null {
  const summaries = summariesOf(rounds);
  const tests = summaries.flatMap(({ kendallW }) => (kendallW.value === null ? [] : kendallW));
  if (tests.length === 0) return null;
  const values = tests.map(({ value }) => value);
  return ratingReport.concordanceRange(
    values,
    Math.max(...tests.map(({ p }) => p)),
    tests.length === summaries.length,
  );
}

export function ratingsSummary(rounds: readonly RatedRound[]): Summary {
  // A summary has no room to say which items a W leaves out.
  const isWhole = summariesOf(rounds).every(
    ({ kendallW, items }) => kendallW.value !== null && kendallW.df + 1 === items,
  );
  const answered = rounds.map(({ results }) => results.responded);
  const { rated, passed } = tallyOf(latestOutcomes(rounds));
  return {
    methods: [words.rated(rounds.length, Math.min(...answered), Math.max(...answered))],
    results: [
      ...responseSentences(rounds),
      ...present([isWhole && concordanceSentence(rounds)]),
      words.passed(passed, rated, rounds.length > 1 && !rounds.at(-1)?.round.narrows),
    ],
  };
}

export function weightsSummary(weights: TreeWeights): Summary {
  const compared = weights.sets.filter(({ group, experts }) => group && experts.length > 0);
  const counted = comparingExperts(weights);
  const ratios = compared.flatMap(({ members, group }) =>
    members.length > 2 ? (group?.consistencyRatio ?? []) : [],
  );
  return {
    methods: present([counted > 0 && words.compared(counted)]),
    results: present([
      ratios.length > 0 &&
        words.consistency(WEIGHTS.consistencyRatio.format(Math.max(...ratios)), ratios.length),
    ]),
  };
}
