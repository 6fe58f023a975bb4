import { weightedTreeOf } from '../../analysis/scoring/leaf-weights';
import { orWhyNot, scoreCases, type ScoringResult } from '../../analysis/scoring/scores';
import { inRankOrder, leafTable, rankingTable, weightingTable } from '../../analysis/scoring/tables';
import { present } from '../../measures/table';
import { scoringMessages, scoringTableWords as terms } from '../../messages/scoring/scoring';
import { scoringReport as words } from '../../messages/scoring/scoring-report';
import type { Resampling } from '../../stats/resampling';
import { scoringOf } from '../../study/scoring/cases';
import type { Study } from '../../study/study';
import { caseHeatMap, MOST_DRAWN } from '../charts/case-scores';
import { figure, paragraph, pointingTo, type Block, type ReportSection } from '../document/model';

/** A longer ranking belongs in the scoring workbook. */
const MOST_LISTED = 100;

const extremes = (values: readonly number[]): [number, number] => [
  values.reduce((least, value) => Math.min(least, value), Infinity),
  values.reduce((most, value) => Math.max(most, value), 0),
];

function methodsOf({ cases, leaves, settings, experts, resampling }: ScoringResult): Block {
  const { scale, weights, combine, grades } = settings;
  const [fewest, most] = extremes(cases.map(({ raters }) => raters));
  const reversed = leaves.filter(({ lowerIsBetter }) => lowerIsBetter).map(({ label }) => label);
  return paragraph(
    words.scored(cases.length, leaves.filter(({ isCounted }) => isCounted).length),
    most > 1 && words.raters(fewest, most),
    scale ? words.onScale(scale.low, scale.high) : words.relative,
    reversed.length > 0 && words.reversed(reversed),
    { text: words.weights[weights], cite: weights === 'critic' ? ['diakoulaki1995'] : [] },
    { text: words.combine[combine], cite: combine === 'topsis' ? ['hwang1981'] : [] },
    grades.length > 0 && words.grades(grades),
    experts > 0 && words.intervals(experts),
    resampling && words.rankRanges(resampling),
  );
}

export function scoringSection(study: Study, resampling: Resampling): ReportSection | null {
  const scoring = scoringOf(study);
  if (scoring.rows.length === 0) return null;
  const { value: result, why } = orWhyNot(() => scoreCases(weightedTreeOf(study), scoring, resampling));
  if (!result) return { title: words.title, methods: [], results: [paragraph(words.notScored, why)] };

  const { cases, settings } = result;
  const scores = cases.flatMap(({ score }) => score ?? []);
  const range = words.range(scores.length, ...extremes(scores));
  const contenders = cases.filter(({ rankRange }) => rankRange?.[0] === 1).length;
  const ranking = rankingTable(result, inRankOrder(result).slice(0, MOST_LISTED));
  const others = weightingTable(result);
  const hasOthers = cases.length > 1 && others.entries.length > 0;
  return {
    title: words.title,
    methods: [methodsOf(result)],
    results: present<Block>([
      paragraph(
        { text: range, see: ranking.id },
        contenders > 1 && words.contested(contenders),
        pointingTo('case-heat-map', words.seeHeatMap),
        hasOthers && {
          text: words.moved(extremes(others.entries.flatMap(({ moves }) => moves))[1]),
          see: others.id,
        },
      ),
      {
        ...ranking,
        title: terms.topOf(terms.ranking, MOST_LISTED, cases.length),
        notes: result.notes.filter((note) => note !== scoringMessages.relative),
      },
      figure('case-heat-map', terms.topOf(terms.byDimension, MOST_DRAWN, cases.length), (canvas) =>
        caseHeatMap(result, canvas),
      ),
      hasOthers && others,
      // The experts' weights are in the table of the framework.
      settings.weights !== 'experts' && settings.weights !== 'equal' && leafTable(result),
    ]),
    summary: { results: [range] },
  };
}
