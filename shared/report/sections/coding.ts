import { HEADLINES } from '../../analysis/agreement/run-results';
import { saturationCaveats } from '../../analysis/codebook/saturation';
import { coderTable, codeTable, coefficientTable } from '../../analysis/agreement/tables';
import { LIVE_RUN, type Findings } from '../../analysis/publish/publication';
import { readingOf } from '../../measures/measure';
import { present, type ResultTable, type Sentence } from '../../measures/table';
import { countOfUnits, unitNames } from '../../messages/agreement/agreement';
import type { Message } from '../../messages/message';
import { interval } from '../../messages/numbers';
import { reportWords } from '../../messages/publish/report';
import { codingReport as words } from '../../messages/publish/report-coding';
import { DEFAULT_SATURATION } from '../../study/codebook/saturation-settings';
import type { Corpus } from '../../study/records/releases';
import { figure, paragraph, type Block, type ReportSection } from '../document/model';
import { saturationCurve } from '../charts/saturation-curve';
import { codingSummary } from './summary';

type Run = Findings['runs'][number];

function methodOf({ run, results }: Run): Sentence[] {
  if (results.kind === 'coding') {
    const { procedure, unit, coders, pooledKappa } = results.agreement;
    if (procedure === 'overlap') return [{ text: words.overlapMethod(unitNames[unit]) }];
    return present<Sentence>([
      { text: words.codebookMethod(unitNames[unit]) },
      { text: words.pooling(coders), cite: ['deVries2008'] },
      pooledKappa.ci && { text: results.agreement.isBootstrapped ? words.resampled : words.jackknifed },
      { text: words.kappaBands, cite: ['landis1977'] },
    ]);
  }
  return present<Sentence>([
    { text: run.procedure === 'sorting' ? words.sortingMethod : words.tableMethod(results.agreement.level) },
    results.agreement.cohenKappa &&
      !('table' in run && run.table.areCounts) && { text: words.cohenError, cite: ['fleiss1969'] },
    { text: words.alphaMethod, cite: ['krippendorff2011'] },
    { text: words.otherCoefficients, cite: ['gwet2014'] },
    results.agreement.fleissKappa?.ci && { text: words.unitsJackknifed },
    { text: words.kappaBands, cite: ['landis1977'] },
    { text: words.alphaBands, cite: ['krippendorff2004'] },
  ]);
}

function tablesOf({ kind, agreement }: Run['results'], id: string, title: Message): ResultTable[] {
  const { notes } = agreement;
  if (kind === 'table')
    return [{ ...coefficientTable(agreement), id, title: words.coefficients(title), notes }];
  const { coders, coderNames } = agreement;
  const counts = present([coders === 2 && words.countsNote(coderNames)]);
  return present<ResultTable>([
    { ...codeTable(agreement, agreement), id, title: words.byCode(title), notes: [...counts, ...notes] },
    coders > 2 && { ...coderTable(agreement), id: `${id}-pairs`, title: words.byPair(title) },
  ]);
}

function resultsOf({ run, results }: Run, index: number, all: readonly Run[]): Block[] {
  const id = `agreement-${index}`;
  const title = words.runTitle(
    results.procedureName,
    all.length > 1 && run.id !== LIVE_RUN ? run.name : null,
  );
  const { key, value, ci } = results.headline;
  const measure = HEADLINES[key];
  const { units, coders } = results.agreement;
  const scope =
    results.kind === 'table'
      ? words.units(units)
      : words.unitsIn(countOfUnits(units, results.agreement.unit), results.agreement.transcripts);
  const headline =
    value === null
      ? words.undefinedHeadline
      : words.headline(
          coders,
          scope,
          measure.name,
          measure.format(value),
          ci && interval(ci, measure.format),
          readingOf(measure, value)?.label ?? null,
        );
  return [
    paragraph({ text: all.length > 1 ? reportWords.about(title, headline) : headline, see: id }),
    ...tablesOf(results, id, title),
  ];
}

function corpusBlocks(corpus: Corpus): Pick<ReportSection, 'methods' | 'results' | 'covers'> {
  const { baseSize, runLength, threshold } = corpus.saturation.settings ?? DEFAULT_SATURATION;
  const { saturation, placedCodes, rulings } = corpus;
  const lastShare = saturation.points.at(-1)?.newShare ?? null;
  const verdict =
    lastShare !== null &&
    (saturation.saturatedAt === null
      ? words.notSaturated(lastShare)
      : words.saturated(saturation.saturatedAt, runLength));
  return {
    covers: ['corpus', verdict && 'saturation'],
    methods: [
      paragraph(
        words.coded(corpus),
        verdict && { text: words.saturationMethod(baseSize, runLength, threshold), cite: ['guest2020'] },
      ),
    ],
    results: present<Block>([
      paragraph(
        words.yielded(corpus),
        placedCodes > 0 && words.placed(placedCodes),
        rulings > 0 && words.rulings(rulings),
        verdict && { text: verdict, see: 'saturation' },
        ...(verdict ? saturationCaveats(saturation) : []),
      ),
      verdict &&
        figure('saturation', words.saturationCaption, (canvas) => saturationCurve(saturation, canvas)),
    ]),
  };
}

export function codingSection(corpus: Corpus | null, runs: readonly Run[]): ReportSection | null {
  if (!corpus && runs.length === 0) return null;
  const { methods = [], results = [], covers } = corpus ? corpusBlocks(corpus) : {};
  const distinct = new Map(runs.flatMap(methodOf).map((sentence) => [JSON.stringify(sentence), sentence]));
  return {
    title: words.title,
    covers,
    summary: codingSummary(corpus, runs),
    methods: [...methods, paragraph(...distinct.values())],
    results: [...results, ...runs.flatMap(resultsOf)],
  };
}
