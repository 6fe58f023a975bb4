import { greatest } from 'd3';
import { GENERAL } from '../../../measures/general';
import { SCORERS as M } from '../../../measures/scorers';
import {
  figureColumn,
  figureColumns,
  resultTable,
  type ResultTable,
  type Text,
} from '../../../measures/table';
import { msg, type Message } from '../../../messages/message';
import { fitWords as words, termLabels } from '../../../messages/scorers/fitting';
import type { FitTests, Performance, ScoringModel } from '../../../study/records/scoring-model';
import { groupBy } from '../../../study/lookup';
import { asWritten } from '../../../text/tokens';
import { estimateColumns, type OfFacet } from '../tables';

/** A term as people read it: its bracketed kind in their language, and Chinese without spaces. */
export function termLabel(term: string): Message {
  const [, kind = '', rest = term] = /^\[([a-z ]+)\] ?(.*)$/s.exec(term) ?? [];
  const [label, phrase] = [termLabels[kind], asWritten(rest)];
  if (!label) return msg(phrase, phrase);
  return phrase
    ? msg(`${phrase} (${label.en})`, `${phrase}（${label.zh}）`)
    : msg(`[${label.en}]`, `［${label.zh}］`);
}

type TestRow = Performance & OfFacet & { key: string; name: Text };

export function testsTable(fits: readonly (OfFacet & { tests: FitTests })[]): ResultTable<TestRow> {
  const entries = fits.flatMap(({ facet, tests }) =>
    (['heldOut', 'crossValidated', 'lengthOnly'] as const).flatMap((key): TestRow[] => {
      const figures = tests[key];
      return figures ? [{ ...figures, facet, key, name: words[key] }] : [];
    }),
  );
  return resultTable({
    id: 'fit',
    title: words.tests,
    entries,
    columns: [
      { heading: words.test, cell: ({ name }) => name },
      ...figureColumns(GENERAL.n),
      ...estimateColumns(M.pearson, (row: TestRow) => row.pearson),
      ...figureColumns(M.rSquared, M.meanAbsoluteError),
    ],
  });
}

export function curveTable({ learningCurve }: FitTests): ResultTable {
  return resultTable({
    id: 'curve',
    title: words.curve,
    entries: learningCurve,
    columns: [
      { heading: words.trainedOn, cell: ({ trainedOn }) => trainedOn },
      ...estimateColumns(M.pearson, (row: Performance) => row.pearson),
    ],
  });
}

export type WeighedTerm = ScoringModel['terms'][number];

/** Terms that always come together, as the words of one formula do, get one weight. The longest stands for them. */
function withoutTwins(terms: readonly WeighedTerm[]): WeighedTerm[] {
  const twins = groupBy(terms, ({ weight, cases }) => `${cases} ${weight.toPrecision(5)}`);
  const lettersOf = ({ term }: WeighedTerm): number => term.replace(/[^\p{L}]/gu, '').length;
  return [...twins.values()].flatMap((same) => greatest(same, lettersOf) ?? []);
}

/** The `count` terms that raise a score most and those that lower it most, from the highest weight down. */
export function strongestTerms({ terms }: ScoringModel, count: number): WeighedTerm[] {
  const side = (sign: number): WeighedTerm[] =>
    withoutTwins(terms.filter(({ weight }) => weight * sign > 0)).slice(0, count);
  return [...side(1), ...side(-1).reverse()];
}

export function termsTable(
  title: Text,
  entries: readonly { term: string; weight: number; cases?: number }[],
): ResultTable {
  return resultTable({
    id: 'terms',
    title,
    entries,
    columns: [
      { heading: words.term, cell: ({ term }) => termLabel(term) },
      figureColumn(M.termWeight, (row: { weight: number }) => row.weight),
      entries.some(({ cases }) => cases) && {
        heading: words.casesWithIt,
        cell: ({ cases }) => cases ?? null,
      },
    ],
  });
}
