import type { RatedRound } from '../../analysis/publish/node-ratings';
import { MIN_AUTHORITY } from '../../analysis/ratings/authority';
import { compareRounds } from '../../analysis/ratings/compare-rounds';
import { carriedTable, MEAN_AND_SD, roundTable, untestedFigures } from '../../analysis/ratings/item-tables';
import { before, progressOf, stillToAsk, stoppingRule } from '../../analysis/ratings/progress';
import type { CriterionResults, NodeResult } from '../../analysis/ratings/round-results';
import { stakeholderGroups, stakeholderTable } from '../../analysis/ratings/stakeholders';
import { responseTable, roundsTable } from '../../analysis/ratings/summary-tables';
import {
  countVerdicts,
  isInPercent,
  measureOf,
  rulesInWords,
  usesCvi,
} from '../../analysis/ratings/verdicts';
import { predates } from '../../measures/corrections';
import { RATINGS } from '../../measures/ratings';
import { present, withoutColumns, type Column, type ResultTable, type Sentence } from '../../measures/table';
import { resultMessages } from '../../messages/ratings/rating-results';
import { listOf, type Message } from '../../messages/message';
import { authorityName, criterionName } from '../../messages/ratings/rating-terms';
import { reportWords } from '../../messages/publish/report';
import { clauses, ratingReport as words } from '../../messages/publish/report-ratings';
import { groupBy } from '../../study/lookup';
import { AUTHORITY_QUESTIONS } from '../../study/ratings/authority';
import { isLoose } from '../../study/ratings/loose-items';
import {
  conditionsOf,
  decides,
  hasOwnRules,
  parseRule,
  thresholdsUnder,
  usualRule,
  type Condition,
} from '../../study/ratings/rules';
import { criterionNameIn, scaleFor } from '../../study/ratings/scale';
import { columnName } from '../../study/panel/columns';
import type { RatingRound } from '../../study/records/rating-round';
import { knowsInvitations } from '../../study/rounds';
import type { Study } from '../../study/study';
import { numberOf } from '../../study/tree';
import {
  paragraph,
  pointingTo,
  subheading,
  supplementary,
  type Block,
  type ReportSection,
} from '../document/model';
import { concordanceSentence, ratingsSummary, responseSentences } from './summary';

/** A page has no room for every figure, and numbers its rows as the outline does. */
function pageTable(study: Study, round: RatingRound, results: CriterionResults): ResultTable<NodeResult> {
  const rules = thresholdsUnder(round.thresholds, results.criterion);
  const untested = untestedFigures(round, results.criterion);
  const table = withoutColumns(roundTable(round, results), [
    'sd',
    'reasons',
    ...untested,
    ...['median', 'iqr'].filter((key) => !conditionsOf(rules).some(({ figure }) => figure === key)),
    ...(decides(round.thresholds, results.criterion) ? [] : ['verdict']),
  ]);
  const flagged = results.nodes.filter(({ boundaryFlags }) => boundaryFlags.length > 0);
  const shows = (key: string): boolean => table.columns.some((column) => column.key === key);
  const number: Column<NodeResult> = {
    heading: reportWords.number,
    cell: ({ node }) => (isLoose(node) ? null : numberOf(round.snapshot, node.id)),
  };
  return {
    ...table,
    columns: [number, ...table.columns.map((column) => (column.key === 'mean' ? MEAN_AND_SD : column))],
    indented: 1,
    notes: present([
      shows('iCvi') ? words.abbreviations : shows('cv') && words.cvAbbreviation,
      shows('modifiedKappa') && { text: words.kappaNote, cite: ['polit2007'] as const },
      shows('aikenV') &&
        (predates(study, 'aikenIntervals')
          ? { text: words.earlierAikenNote, cite: ['penfield2004'] as const }
          : { text: words.aikenNote, cite: RATINGS.aikenV.cite }),
      flagged.length > 0 && words.flagged(flagged.map(({ id }) => id)),
      ...(table.notes ?? []),
    ]),
  };
}

const byOwnRules = ({ scale, thresholds }: RatingRound): boolean =>
  scale.kind === 'points' && hasOwnRules(thresholds);

const showsCvi = ({ criteria, thresholds }: RatingRound): boolean =>
  criteria.some(
    (criterion) => decides(thresholds, criterion) && usesCvi(thresholdsUnder(thresholds, criterion)),
  );

function rulesInProse(rules: readonly string[]): Message {
  const clauseOf = (condition: Condition): string => {
    const { sign, limit } = condition;
    const bound = isInPercent(condition) ? `${Number((limit * 100).toFixed(6))}%` : String(limit);
    if (condition.figure === 'fullScoreRate') return clauses.fullScore(sign, bound);
    return condition.figure === 'share'
      ? clauses.share(sign, bound, condition.from, condition.to)
      : clauses.figure(measureOf(condition).name, sign, bound);
  };
  const alternatives = rules.map((rule) => listOf(parseRule(rule).map(clauseOf)).en);
  return { ...rulesInWords(rules), en: alternatives.join(', or if ') };
}

function ruleSentences(round: RatingRound): (Message | Sentence)[] {
  const { criteria, scale, thresholds } = round;
  if (scale.kind === 'lawshe') return [{ text: words.cvrMethod, cite: ['lawshe1975', 'ayre2014'] }];
  const cvi: Sentence[] = showsCvi(round)
    ? [{ text: words.cviMethod(thresholds.relevantFrom), cite: ['polit2007'] }]
    : [];
  if (!byOwnRules(round))
    return [...cvi, words.passRule(thresholds.minCvi, scale.high - scale.low > 1 ? thresholds.maxCv : null)];
  const stated = criteria.slice(0, thresholds.byCriterion ? undefined : 1).map((criterion) => {
    const { keep = [usualRule(thresholds, scale)], drop } = thresholdsUnder(thresholds, criterion);
    const on = thresholds.byCriterion ? criterionName(criterion) : null;
    return decides(thresholds, criterion)
      ? words.ownRule(on, rulesInProse(keep), drop ? rulesInProse(drop) : null)
      : words.reportedOnly(criterionName(criterion));
  });
  const canDrop = criteria.some(
    (each) => decides(thresholds, each) && thresholdsUnder(thresholds, each).drop,
  );
  return [...cvi, ...stated, criteria.length > 1 ? words.combined(canDrop) : words.otherwiseUnresolved];
}

/** The team's own questions and point labels, which a reader cannot guess. */
function wordingSentences(round: RatingRound): Message[] {
  return round.criteria.flatMap((criterion) => {
    const { question } = round.wordings?.find((each) => each.criterion === criterion) ?? {};
    const { low, labels } = scaleFor(round, criterion);
    const points = labels.flatMap((label, step) => (label ? `${low + step} = ${label}` : []));
    const name = criterionNameIn(round, criterion);
    return present([
      question ? words.question(name, question) : null,
      points.length > 0 && words.labels(name, points),
    ]);
  });
}

/** One paragraph for rounds that were asked and judged alike. */
function designParagraph(alike: readonly RatedRound[]): Block {
  const { round: first } = alike[0] as RatedRound;
  const { criteria, scale, thresholds } = first;
  const isLawshe = scale.kind === 'lawshe';
  const anyCannotJudge = alike.some(({ results }) =>
    results.criteria.some(({ nodes }) => nodes.some((node) => node.cannotJudge > 0)),
  );
  return paragraph(
    words.asked(
      alike.map(({ round }) => round.name),
      criteria.map((criterion) => criterionNameIn(first, criterion)),
      isLawshe ? words.lawshe : words.points(scale.low, scale.high),
    ),
    ...wordingSentences(first),
    ...ruleSentences(first),
    anyCannotJudge && (thresholds.countCannotJudge ? words.cannotJudgeCounted : words.cannotJudgeLeftOut),
  );
}

/** An imported round may say that it narrows and yet have asked about what was settled. */
function narrowingSentence(study: Study, rounds: readonly RatedRound[]): Message | null {
  const later = rounds.slice(1);
  if (later.every((rated) => progressOf(study, rated).carried.length === 0)) return null;
  const askedOnlyWhatWasOpen = later.every(
    ({ round }) =>
      stillToAsk(before(study, round), round, round.criteria).items.length === round.items.length,
  );
  return askedOnlyWhatWasOpen ? words.narrowing : words.carrying;
}

function methodsOf(study: Study, rounds: readonly RatedRound[]): Block[] {
  const designs = groupBy(rounds, ({ round: { criteria, scale, wordings, thresholds } }) =>
    JSON.stringify([
      criteria,
      wordings,
      scale,
      thresholds.relevantFrom,
      thresholds.minCvi,
      thresholds.maxCv,
      thresholds.countCannotJudge,
      thresholds.keep,
      thresholds.drop,
      thresholds.byCriterion,
    ]),
  );
  const scoreTables = groupBy(
    rounds.flatMap(({ round, results }) => (results.authority ? round : [])),
    ({ authorityTables }) => JSON.stringify(AUTHORITY_QUESTIONS.map((question) => authorityTables[question])),
  );
  const scores = [...scoreTables.values()].map((alike) => {
    const { authorityTables } = alike[0] as RatingRound;
    const text = words.authorityScores(
      AUTHORITY_QUESTIONS.map((question) => [authorityName[question], authorityTables[question]]),
    );
    return scoreTables.size > 1 ? reportWords.about(alike.map(({ name }) => name).join(', '), text) : text;
  });
  return [
    ...[...designs.values()].map(designParagraph),
    paragraph(
      narrowingSentence(study, rounds),
      ...rounds.slice(-1).map(({ round }) => stoppingRule(round.thresholds)),
      concordanceSentence(rounds) && { text: words.concordanceMethod, cite: ['kendall1939'] },
      scores.length > 0 && { text: words.authorityMethod(MIN_AUTHORITY), cite: ['zeng1994'] },
      ...scores,
    ),
  ];
}

/** More items than this are left to the table. */
const MOST_NAMED = 8;
const canName = ({ length }: readonly string[]): boolean => length > 0 && length <= MOST_NAMED;

/** A figure that the summary table gives is repeated only to say that it rests on some of the items. */
function criterionSentences(
  round: RatingRound,
  results: CriterionResults,
  isTabulated: boolean,
): (Message | Sentence)[] {
  const { criterion, summary, nodes } = results;
  const { kendallW, meanCv, meanCvr, sCviAve } = summary;
  const onPoints = round.scale.kind === 'points';
  const isTold = (used: number): boolean => !isTabulated || used < summary.items;
  const failed = nodes.filter(({ passes, iCvi }) => !passes && iCvi !== null).map(({ node }) => node.name);
  const figures = present<Message>([
    onPoints &&
      showsCvi(round) &&
      sCviAve !== null &&
      words.scaleIndices(summary, round.thresholds.minScaleCvi, summary.scalePasses),
    onPoints && meanCv !== null && isTold(summary.withCv) && words.meanCv(meanCv, summary),
    onPoints &&
      kendallW.value !== null &&
      isTold(kendallW.df + 1) &&
      words.concordance(kendallW.value, resultMessages.test(kendallW), kendallW.df + 1, summary),
    meanCvr !== null && isTold(summary.rated) && words.meanCvr(meanCvr, summary),
  ]);
  // Under a team's own rules no sentence before these names their criterion.
  if (byOwnRules(round))
    return figures.map((text, place) =>
      place === 0 && round.criteria.length > 1 ? words.on(criterionName(criterion), text) : text,
    );
  return present<Message | Sentence>([
    { text: words.passed(criterionNameIn(round, criterion), summary), see: roundTable(round, results).id },
    canName(failed) && words.failed(failed),
    ...figures,
  ]);
}

/** What the rules made of the nodes, over all criteria. */
function outcomeSentences({ round, results: { outcomes, criteria } }: RatedRound): (Message | Sentence)[] {
  if (!byOwnRules(round)) return [];
  const named = (['drop', 'unresolved'] as const).flatMap((wanted) => {
    const names = outcomes.flatMap(({ node, verdict }) => (verdict === wanted ? node.name : []));
    return canName(names) ? words.those[wanted](names) : [];
  });
  const counts = countVerdicts(outcomes);
  const text =
    criteria.length > 1 ? words.together(counts) : words.judged(criterionName(criteria[0].criterion), counts);
  return [{ text, see: criteria.map((each) => roundTable(round, each).id) }, ...named];
}

/** Criteria that were compared over as many experts and items share a sentence. */
function stabilitySentences(study: Study, earlier: RatingRound | undefined, later: RatingRound): Message[] {
  if (!earlier) return [];
  const shares = later.criteria
    .filter((criterion) => earlier.criteria.includes(criterion))
    .flatMap((criterion) => {
      const {
        answeredBoth: experts,
        compared: items,
        meanKept: kept,
      } = compareRounds(study, earlier, later, criterion);
      return kept === null ? [] : { criterion: criterionNameIn(later, criterion), experts, items, kept };
    });
  return [...groupBy(shares, ({ experts, items }) => `${experts} ${items}`).values()].flatMap((alike) =>
    alike[0] ? words.stability(earlier.name, alike[0], alike) : [],
  );
}

export function ratingsSection(study: Study, rounds: readonly RatedRound[]): ReportSection | null {
  if (rounds.length === 0) return null;
  const unused = ['sCviUa', ...(rounds.some(({ round }) => showsCvi(round)) ? [] : ['sCviAve'])];
  const [responses, overview] = [responseTable(rounds), withoutColumns(roundsTable(rounds), unused)];
  // A table of nothing but the numbers who answered would repeat the text.
  const hasResponses = rounds.length > 1 && responses.columns.length > 2;
  const byRound = rounds.flatMap(({ round, results }, index) => {
    const { invited, responded, responseRate, authority, criteria, notes } = results;
    const { carried, sentence } = progressOf(study, { round, results });
    const earlier = carriedTable(round, carried);
    const groups = stakeholderTable(round, stakeholderGroups(study, round));
    return present<Block>([
      rounds.length > 1 && subheading(round.name),
      paragraph(
        invited !== null && knowsInvitations(study, round)
          ? words.responded(responded, invited, responseRate)
          : words.fromTable(responded),
        rounds.length === 1 && authority && words.authority(authority),
        ...outcomeSentences({ round, results }),
        ...criteria.flatMap((each) => criterionSentences(round, each, overview.entries.length > 1)),
        carried.length > 0 && { text: words.carried(countVerdicts(carried)), see: earlier.id },
        groups.entries.length > 0 && pointingTo(groups.id, words.split(columnName(round.groupBy ?? ''))),
        ...stabilitySentences(study, rounds[index - 1]?.round, round),
        sentence,
        ...notes,
      ),
      ...criteria.map((each) => pageTable(study, round, each)),
      carried.length > 0 && supplementary(earlier),
      groups.entries.length > 0 && groups,
    ]);
  });
  const concordance = concordanceSentence(rounds);
  const summary = present<Block>([
    paragraph(
      ...(hasResponses ? responseSentences(rounds) : []).map((text, place, { length }) => ({
        text,
        see: place === length - 1 ? responses.id : [],
      })),
      overview.entries.length > 1 && concordance && { text: concordance, see: overview.id },
    ),
    hasResponses && responses,
    overview.entries.length > 1 && overview,
  ]);
  return {
    title: words.title,
    methods: methodsOf(study, rounds),
    results: [...summary, ...byRound],
    summary: ratingsSummary(rounds),
    covers: [
      'steps',
      'rules',
      study.nodes.length === 0 && 'outcome',
      narrowingSentence(study, rounds) && 'repeats',
      rounds.some(({ results }) => countVerdicts(results.outcomes).drop > 0) && 'changes',
      rounds.slice(-1).some(({ round }) => stoppingRule(round.thresholds)) && 'stopping',
    ],
  };
}
