import { predates, type Uncorrected } from '../../measures/corrections';
import type { Message } from '../../messages/message';
import { criterionName } from '../../messages/ratings/rating-terms';
import { validityNotes } from '../../messages/ratings/validity';
import { roundMessages } from '../../messages/rounds/rounds';
import { groupBy, mustFind } from '../../study/lookup';
import { gridOf, type RatingGrid } from '../../study/ratings/grid';
import { decides, thresholdsUnder } from '../../study/ratings/rules';
import type { FrozenNode, Level } from '../../study/records/framework';
import type { NodeId, PersonId } from '../../study/records/ids';
import type { Criterion, RatingResponse, RatingRound } from '../../study/records/rating-round';
import { knowsInvitations, responsesTo } from '../../study/rounds';
import type { Study } from '../../study/study';
import { authorityOf, type Authority } from './authority';
import { analyseCvr, type Cvr, type ItemCvr } from './cvr';
import { describeThresholdChanges } from './threshold-changes';
import { analyseValidity, type ScreenedItem, type Validity } from './validity';
import { combined, type Verdict } from './verdicts';

/** On Lawshe's scale the verdict and its reasons are those of the CVR test. */
export interface NodeResult extends ScreenedItem {
  node: FrozenNode;
  lawshe: ItemCvr | null;
}

export type ScaleSummary = Pick<Validity, 'sCviAve' | 'sCviUa' | 'scalePasses' | 'meanCv' | 'kendallW'> & {
  items: number;
  passing: number;
  /** The experts who gave any answer, and the items that have one: the n of S-CVI and of the mean CVR. */
  raters: number;
  rated: number;
  /** The n of the mean CV. */
  withCv: number;
  /** On Lawshe's scale only. */
  meanCvr: number | null;
};

export interface CriterionResults {
  criterion: Criterion;
  nodes: NodeResult[];
  summary: ScaleSummary;
  /** The same summary over the rated children of each parent: a dimension's facets, a category's dimensions. */
  groups: (ScaleSummary & { parent: FrozenNode })[];
  /** And over each level, where several were rated. */
  levels: (ScaleSummary & { level: Level })[];
  boundaries: Validity['boundaries'];
  notes: Message[];
}

/** What a round made of one node, over all its criteria. */
export interface Outcome {
  node: FrozenNode;
  verdict: Verdict;
  /** In the order of the round's criteria. */
  results: NodeResult[];
}

export interface RoundResults {
  /** Null where only those who answered are known. */
  invited: number | null;
  responded: number;
  responseRate: number | null;
  authority: Authority | null;
  /** In the round's order; there is always a first. */
  criteria: [CriterionResults, ...CriterionResults[]];
  outcomes: Outcome[];
  /** The experts who wrote a comment or a suggestion. */
  commented: number;
  /** Nodes that fail or are flagged under any criterion. */
  flagged: { node: FrozenNode; reasons: Message[] }[];
  comments: { nodeId: NodeId; personId: PersonId; text: string }[];
  suggestions: { parentId: NodeId | null; personId: PersonId; text: string }[];
  /** About the round as a whole, changed thresholds among them. */
  notes: Message[];
}

function judge(
  grid: RatingGrid,
  { scale, thresholds, uncorrected }: RatingRound & Uncorrected,
): { validity: Validity; cvr: Cvr | null; summary: ScaleSummary } {
  const validity = analyseValidity(grid, scale, thresholds);
  if (predates({ uncorrected }, 'aikenIntervals'))
    for (const item of validity.items) item.aikenAdjustedCi = item.aikenCi;
  const cvr = scale.kind === 'lawshe' ? analyseCvr(grid, thresholds.countCannotJudge) : null;
  const { sCviAve, sCviUa, scalePasses, meanCv, kendallW } = validity;
  const passing = (cvr ?? validity).items.filter(({ passes }) => passes).length;
  const summary = {
    items: grid.items.length,
    passing,
    raters: new Set(
      grid.items.flatMap(({ cells }) => cells.flatMap((cell, expert) => (cell === null ? [] : expert))),
    ).size,
    rated: validity.items.filter(({ iCvi }) => iCvi !== null).length,
    withCv: validity.items.filter(({ cv }) => cv !== null).length,
    sCviAve,
    sCviUa,
    scalePasses,
    meanCv,
    kendallW,
    meanCvr: cvr?.meanCvr ?? null,
  };
  return { validity, cvr, summary };
}

/** The round with this criterion's rules, and the methods of the study's day. */
function judgedOn(study: Uncorrected, round: RatingRound, criterion: Criterion): RatingRound & Uncorrected {
  const { scale, thresholds } = round;
  const keep = [`iCvi>=${thresholds.minCvi},cv<${thresholds.maxCv}`];
  const hadCv = scale.high - scale.low === 1 && predates(study, 'yesNoItems');
  const rules = hadCv ? { ...thresholds, keep } : thresholdsUnder(thresholds, criterion);
  // Lawshe's three answers are no points, so their mean and CV say nothing.
  const boundaryValues = rules.boundaryValues && scale.kind === 'points';
  return { ...round, uncorrected: study.uncorrected, thresholds: { ...rules, boundaryValues } };
}

function criterionResults(
  round: RatingRound & Uncorrected,
  responses: RatingResponse[],
  criterion: Criterion,
): CriterionResults {
  const grid = gridOf(round, responses, criterion);
  const { validity, cvr, summary } = judge(grid, round);
  const rated = round.items.map(({ nodeId }) => mustFind(round.snapshot, nodeId));
  const rowsByParent = groupBy(grid.items.entries(), ([index]) => rated[index]?.parentId);
  return {
    criterion,
    nodes: validity.items.map((item, index) => {
      const lawshe = cvr?.items[index] ?? null;
      const judged = lawshe
        ? ({
            verdict: lawshe.passes ? 'keep' : 'unresolved',
            passes: lawshe.passes,
            reasons: lawshe.reasons,
            byOwnRules: false,
          } as const)
        : !decides(round.thresholds, criterion) && { verdict: null, passes: true, reasons: [] };
      return { ...item, ...judged, lawshe, node: rated[index] as FrozenNode };
    }),
    summary,
    groups: round.snapshot.flatMap((parent) => {
      const items = rowsByParent.get(parent.id)?.map(([, row]) => row);
      return items ? [{ parent, ...judge({ ...grid, items }, round).summary }] : [];
    }),
    levels: (round.levels.length > 1 ? round.levels : []).map((level) => {
      const items = grid.items.filter((_, index) => rated[index]?.level === level);
      return { level, ...judge({ ...grid, items }, round).summary };
    }),
    boundaries: validity.boundaries,
    notes: (cvr ?? validity).notes,
  };
}

function flaggedNodes(criteria: readonly CriterionResults[]): RoundResults['flagged'] {
  const findings = criteria.flatMap(({ criterion, nodes }) =>
    nodes.map(({ node, reasons, boundaryFlags }) => ({
      node,
      reasons: [...reasons, ...boundaryFlags].map((reason) =>
        criteria.length > 1 ? validityNotes.forCriterion(criterionName(criterion), reason) : reason,
      ),
    })),
  );
  return [...groupBy(findings, ({ node }) => node)]
    .map(([node, found]) => ({ node, reasons: found.flatMap(({ reasons }) => reasons) }))
    .filter(({ reasons }) => reasons.length > 0);
}

const saysSomething = ({ text }: { text: string }): boolean => text.trim() !== '';

export function roundResults(
  study: Pick<Study, 'responses'> & Uncorrected,
  round: RatingRound,
): RoundResults {
  const responses = responsesTo(study, round);
  const criteria = round.criteria.map((criterion) =>
    criterionResults(judgedOn(study, round, criterion), responses, criterion),
  );
  const outcomes = [
    ...groupBy(
      criteria.flatMap(({ nodes }) => nodes),
      ({ node }) => node,
    ),
  ].map(([node, results]) => ({ node, results, verdict: combined(results.map(({ verdict }) => verdict)) }));
  const authority = authorityOf(
    responses.map(({ answers }) => answers.authority),
    round.authorityTables,
  );
  const withoutAuthority = authority ? responses.length - authority.experts : 0;
  const late = responses.filter((response) => response.late).length;
  const corrected = responses.filter(({ corrections }) => corrections).length;
  const invited =
    knowsInvitations(study, round) || predates(study, 'responseRates') ? round.panel.length : null;
  return {
    invited,
    responded: responses.length,
    responseRate: invited ? responses.length / invited : null,
    authority,
    criteria: criteria as RoundResults['criteria'],
    outcomes,
    commented: responses.filter(({ answers }) =>
      [...answers.comments, ...answers.suggestions].some(saysSomething),
    ).length,
    flagged: responses.length > 0 ? flaggedNodes(criteria) : [],
    comments: responses.flatMap(({ personId, answers }) =>
      answers.comments.filter(saysSomething).map((comment) => ({ ...comment, personId })),
    ),
    suggestions: responses.flatMap(({ personId, answers }) =>
      answers.suggestions.filter(saysSomething).map((suggestion) => ({ ...suggestion, personId })),
    ),
    notes: [
      ...describeThresholdChanges(round),
      ...(late > 0 ? [validityNotes.lateCounted(late)] : []),
      ...(corrected > 0 ? [roundMessages.correctedCount(corrected)] : []),
      ...(withoutAuthority > 0 ? [validityNotes.authorityIncomplete(withoutAuthority)] : []),
    ],
  };
}

/** One criterion of a round, by default its first, as the `validity` command would report it, with `cvr` beside it on Lawshe's scale. */
export function validityOfRound(
  study: Pick<Study, 'responses'> & Uncorrected,
  round: RatingRound,
  criterion: Criterion = round.criteria[0] as Criterion,
): Validity & { cvr?: Cvr } {
  const { validity, cvr } = judge(
    gridOf(round, responsesTo(study, round), criterion),
    judgedOn(study, round, criterion),
  );
  return { ...validity, ...(cvr && { cvr }), notes: [...describeThresholdChanges(round), ...validity.notes] };
}
