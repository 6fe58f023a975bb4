import { keepingLevels, listOf, type Message } from '../../messages/message';
import { readinessWords as words } from '../../messages/publish/readiness';
import { setStatusName } from '../../messages/weights/weighting';
import { isShown } from '../../study/designs';
import { byId, groupBy } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { Study } from '../../study/study';
import { inReadingOrder } from '../../study/tree';
import { countOpenDisagreements } from '../agreement/disagreements';
import { evidenceFor } from '../framework/evidence';
import { smallCellsToPublish } from '../panel/background';
import { treeWeights, type TreeWeights } from '../weights/tree-weights';
import { setName, type WeightedSet } from '../weights/weighted-sets';
import { latestRatings, ratedRounds } from './node-ratings';

export type CheckId = keyof typeof words.checks;

export interface Finding {
  subject: Message | string;
  detail?: Message;
  /** Where to put it right: the node itself, or the first member of a sibling set. */
  nodeId?: NodeId;
}

export interface Check {
  id: CheckId;
  /** False where the study has nothing of the kind to check. */
  applies: boolean;
  findings: Finding[];
  /** One finding stands for all the disagreements. */
  count: number;
  /** What a report states if the findings are left as they are. It names nobody. */
  warning: Message | null;
}

const about = ({ id, name }: FrozenNode, detail?: Message): Finding => ({
  subject: name,
  nodeId: id,
  detail,
});

function aboutSet(set: WeightedSet, detail: Message): Finding {
  return { subject: setName(set), nodeId: set.memberIds[0], detail };
}

/** A report names the subjects of a warning in full or not at all. */
const MOST_NAMED = 12;

function check(id: CheckId, applies: boolean, found: Finding[], count: number = found.length): Check {
  const findings = applies ? found : [];
  const subjects = listOf(findings.length > MOST_NAMED ? [] : findings.map(({ subject }) => subject));
  return {
    id,
    applies,
    findings,
    count,
    warning: findings.length > 0 ? keepingLevels(words.warnings[id])(count, subjects) : null,
  };
}

function ratingChecks(study: Study, nodes: readonly FrozenNode[]): Check[] {
  const rounds = ratedRounds(study);
  const latest = latestRatings(rounds);
  const meetings = byId(study.meetings);
  const failures = nodes.flatMap((node) => {
    const { round, results } = latest.get(node.id) ?? {};
    const reasons = results?.criteria.flatMap(
      (each) => each.nodes.find((rated) => rated.node.id === node.id)?.reasons ?? [],
    );
    if (!round || !reasons?.length) return [];
    // A decision about an earlier round does not answer a later failure.
    const isDecided = study.decisions.some(({ meetingId, before, after, decidedAt }) => {
      const roundId = meetings.get(meetingId)?.roundId;
      const answersRound = roundId ? roundId === round.id : decidedAt >= round.createdAt;
      return answersRound && [...before, ...after].some(({ id }) => id === node.id);
    });
    return isDecided ? [] : [about(node, words.failedIn(round.name, reasons))];
  });
  const levels = new Set(rounds.flatMap(({ round }) => round.levels));
  const unrated = nodes.flatMap((node) => {
    const rated = latest.get(node.id)?.result.node;
    if (!rated) return levels.has(node.level) ? [about(node, words.neverRated)] : [];
    return isReworded(rated, node) ? [about(node, words.rewordedSince)] : [];
  });
  return [check('thresholds', rounds.length > 0, failures), check('ratings', rounds.length > 0, unrated)];
}

/** A definition added since does not change what was rated. */
export function isReworded(rated: FrozenNode, now: FrozenNode): boolean {
  return rated.name !== now.name || (rated.definition !== '' && rated.definition !== now.definition);
}

function weightChecks({ sets, settings }: TreeWeights, isPlanned: boolean): Check[] {
  const missing = sets.flatMap((set) =>
    set.status === 'stale' || set.status === 'unweighted' ? aboutSet(set, setStatusName[set.status]) : [],
  );
  const flags = sets.flatMap((set) =>
    set.experts.filter(({ flagged, excluded }) => flagged && !excluded).map((expert) => ({ expert, set })),
  );
  const experts = [...groupBy(flags, ({ expert }) => expert.name)].map(([name, own]) => {
    const names = own.map(({ set }) => setName(set));
    return {
      subject: name,
      detail: words.aboveIn(settings.maxCr, listOf(names, 4)),
      nodeId: own[0]?.set.memberIds[0],
    };
  });
  const matrices = sets.flatMap((set) =>
    set.group?.flagged ? aboutSet(set, words.ratio(set.group.consistencyRatio)) : [],
  );
  const isJudged = sets.some(({ group }) => group);
  return [
    check('weights', isPlanned && sets.length > 0, missing),
    check('experts', isJudged, experts),
    check('matrices', isJudged, matrices),
  ];
}

/** What a reviewer would ask about, in the order of the pipeline. None of it prevents a release. */
export function readinessOf(study: Study): Check[] {
  const nodes = inReadingOrder(study.nodes);
  const open = countOpenDisagreements(study);
  const coders = new Set(study.sheets.flatMap(({ coderId, finished }) => (finished && coderId) || []));
  const facets = nodes.filter(({ level }) => level === 'facet');
  const unsupported = facets.flatMap((facet) => {
    const { segments, sources } = evidenceFor(study, facet);
    return segments.length + sources.length === 0 ? about(facet) : [];
  });
  const cells = smallCellsToPublish(study)?.map((subject) => ({ subject }));
  const undefinedNodes = nodes.flatMap((node) => (node.definition.trim() ? [] : about(node)));
  const unsettled = open > 0 ? [{ subject: words.openDisagreements(open) }] : [];
  return [
    check('disagreements', coders.size > 1, unsettled, open),
    check('definitions', nodes.length > 0, undefinedNodes),
    check('evidence', facets.length > 0, unsupported),
    ...ratingChecks(study, nodes),
    check('smallCells', cells !== undefined, cells ?? []),
    ...weightChecks(treeWeights(study), isShown(study.about, 'weights')),
  ];
}
