import type { Findings, Publication } from '../../analysis/publish/publication';
import { changesInWords, treeChanges } from '../../analysis/publish/tree-changes';
import { progressOf, standingsAfter } from '../../analysis/ratings/progress';
import type { Outcome } from '../../analysis/ratings/round-results';
import { present } from '../../measures/table';
import { verbatim } from '../../messages/message';
import { shapeOf } from '../../messages/publish/report';
import { flowWords as words, type Tally } from '../../messages/publish/report-flow';
import { isLoose } from '../../study/ratings/loose-items';
import type { Meeting } from '../../study/records/focus-group';
import type { FrozenNode } from '../../study/records/framework';
import type { RatingRound } from '../../study/records/rating-round';
import type { Study } from '../../study/study';
import { nameKey } from '../../text/names';
import { flowChart, type Flow, type FlowBox, type FlowStep } from '../charts/flow-chart';
import { figure, paragraph, pointingTo, type ReportSection } from '../document/model';

/** The last round's outcomes, with those that it carried forward if it asked only what was open. */
export function latestOutcomes(rounds: Readonly<Findings['rounds']>): Outcome[] {
  const last = rounds.at(-1);
  return last?.round.narrows ? [...standingsAfter(rounds).values()] : (last?.results.outcomes ?? []);
}

/** Those whose pairwise comparisons count. Weights may also come from ratings, whose experts the rounds show. */
export function comparingExperts({ sets }: Findings['weights']): number {
  const counted = sets
    .flatMap(({ group, experts }) => (group ? experts : []))
    .filter(({ excluded }) => !excluded);
  return new Set(counted.map(({ personId }) => personId)).size;
}

export function tallyOf(outcomes: readonly Outcome[]): Tally {
  return {
    entered: outcomes.length,
    rated: outcomes.filter(({ results }) => results.some((result) => (result.lawshe ?? result).n > 0)).length,
    passed: outcomes.filter(({ verdict }) => verdict === 'keep').length,
    rejected: outcomes.filter(({ verdict }) => verdict === 'drop').length,
  };
}

const treeOf = (nodes: readonly FrozenNode[]): FrozenNode[] => nodes.filter((node) => !isLoose(node));

function treeRevision(
  study: Study,
  earlier: readonly FrozenNode[],
  later: readonly FrozenNode[],
): FlowBox | undefined {
  const changes = treeChanges(study, treeOf(earlier), treeOf(later));
  const lines = changesInWords(changes);
  const kept = changes.kept.length > 0 && words.kept(shapeOf(changes.kept));
  return lines.length > 0 ? { title: words.changes, lines: present([kept, ...lines]) } : undefined;
}

/** Without a tree, items are known only by their wording. */
function listRevision(earlier: RatingRound, later: RatingRound): FlowBox | undefined {
  const wordings = ({ items }: RatingRound): string[] => items.map(({ label }) => nameKey(label));
  const [was, is] = [wordings(earlier), wordings(later)];
  const again = is.filter((wording) => was.includes(wording)).length;
  if (again === was.length && again === is.length) return undefined;
  const counts = [
    [words.askedAgain, again],
    [words.notAskedAgain, was.length - again],
    [words.newOrReworded, is.length - again],
  ] as const;
  return {
    title: words.changes,
    lines: counts.flatMap(([say, count]) => (count > 0 ? say(words.itemCount(count)) : [])),
  };
}

function meetingStep({ decisions }: Study, { id, name, attendeeIds }: Meeting): FlowStep {
  const taken = decisions.filter(({ meetingId }) => meetingId === id);
  return { title: verbatim(name), lines: [words.met(attendeeIds.length, taken.length)] };
}

function flowOf({ study, corpus }: Publication, { rounds, weights }: Findings): Flow {
  const sources = new Set(study.nodes.flatMap(({ sourceIds }) => sourceIds)).size;
  const roundIds = new Set<string | null>(rounds.map(({ round }) => round.id));
  const hasTree = study.nodes.length > 0;
  const steps = rounds.flatMap(({ round, results }, index): FlowStep[] => {
    const { carried } = progressOf(study, { round, results });
    const settled = carried.filter(({ verdict }) => verdict !== 'unresolved').length;
    const stages = [
      {
        title: verbatim(round.name),
        lines: [
          words.experts(results.invited, results.responded),
          words.items(tallyOf(results.outcomes)),
          ...present([settled > 0 && words.settled(settled)]),
        ],
      },
      ...study.meetings
        .filter(({ roundId }) => roundId === round.id)
        .map((meeting) => meetingStep(study, meeting)),
    ];
    const next = rounds[index + 1]?.round;
    const aside =
      treeOf(round.snapshot).length > 0 && hasTree
        ? treeRevision(study, round.snapshot, next?.snapshot ?? study.nodes)
        : next && listRevision(round, next);
    return stages.map((stage, place) => (place === stages.length - 1 ? { ...stage, aside } : stage));
  });
  const weighted = weights.sets.filter(({ status }) => status === 'weighted').length;
  const draft = treeOf(rounds[0]?.round.snapshot ?? []);
  return {
    origins: present([
      corpus && { title: words.interviews, lines: [words.corpus(corpus.transcripts, corpus.codes)] },
      sources > 0 && { title: words.literature, lines: [words.sources(sources)] },
    ]),
    steps: present<FlowStep>([
      draft.length > 0 && { title: words.draft, lines: [shapeOf(draft)] },
      ...steps,
      ...study.meetings
        .filter(({ roundId }) => !roundIds.has(roundId))
        .map((meeting) => meetingStep(study, meeting)),
      weighted > 0 && { title: words.weighting, lines: [words.weighed(comparingExperts(weights), weighted)] },
      hasTree
        ? { title: words.final, lines: [shapeOf(study.nodes)] }
        : rounds.length > 0 && {
            title: words.outcome,
            lines: [words.retained(tallyOf(latestOutcomes(rounds)).passed)],
          },
    ]),
  };
}

/** Null where nothing is recorded of how the items came about, or there is only one step to show. */
export function flowSection(publication: Publication, findings: Findings): ReportSection | null {
  const { study, corpus } = publication;
  if (!corpus && findings.rounds.length + study.meetings.length === 0) return null;
  const flow = flowOf(publication, findings);
  if (flow.steps.length === 0 || flow.origins.length + flow.steps.length < 2) return null;
  return {
    title: words.title,
    methods: [],
    results: [
      paragraph(pointingTo('flow', words.lead)),
      figure('flow', words.caption, (canvas) => flowChart(flow, canvas)),
    ],
  };
}
