import { byId, groupBy } from '../lookup';
import type { FrozenNode, Level } from '../records/framework';
import type { NodeId, PersonId, RoundId } from '../records/ids';
import type { NodeJudgment, SetChoice } from '../records/pairwise-round';
import { responsesTo, roundsOf } from '../rounds';
import type { Study } from '../study';
import { childrenOf, inReadingOrder } from '../tree';
import { separateGroups } from './judgments';

/** Two or more nodes with one parent. */
export interface Siblings {
  /** Null for the categories. */
  parentId: NodeId | null;
  level: Level;
  memberIds: NodeId[];
}

/** What one expert's answers to a set now are. They connect all its members. */
export interface Ballot {
  personId: PersonId;
  /** The round they were given in. */
  roundId: RoundId;
  judgments: NodeJudgment[];
  /** As they were given, before any member left the set. */
  given: NodeJudgment[];
  /** The team has typed over some answers of that response. */
  corrected: boolean;
}

/** A set of the live tree with the judgments that count for it. */
export interface JudgedSet extends Siblings {
  ballots: Ballot[];
  /** Experts whose answers leave some members unconnected, and so cannot count. */
  unconnected: PersonId[];
  choice: SetChoice['choice'] | null;
  /** It was weighted when it had other members or another parent. */
  hasChanged: boolean;
  /** Judgments from before the change cover every member, so the team may choose to keep them. */
  canKeep: boolean;
}

export type WeightSources = Pick<Study, 'nodes' | 'rounds' | 'responses' | 'setChoices'>;

/** In reading order. An only child needs no comparing and is not among them. */
export function siblingsIn(nodes: readonly FrozenNode[]): Siblings[] {
  return [null, ...inReadingOrder(nodes).map(({ id }) => id)].flatMap((parentId) => {
    const members = childrenOf(nodes, parentId);
    const level = members[1]?.level;
    return level ? [{ parentId, level, memberIds: members.map(({ id }) => id) }] : [];
  });
}

/** The parent of the set that a judgment is about. */
export function parentOf(nodes: readonly FrozenNode[], { left }: Pick<NodeJudgment, 'left'>): NodeId | null {
  return byId(nodes).get(left)?.parentId ?? null;
}

/** A set as one round froze it, with the answers it got. */
interface AnsweredSet extends Omit<Siblings, 'level'> {
  ballots: Ballot[];
}

export function answeredSets(study: WeightSources): AnsweredSet[] {
  return roundsOf(study, 'pairwise').flatMap((round) => {
    const ballots = responsesTo(study, round).flatMap(({ personId, answers, corrections }) =>
      [...groupBy(answers.judgments, (judgment) => parentOf(round.snapshot, judgment))].map(
        ([parentId, judgments]) => ({
          parentId,
          personId,
          roundId: round.id,
          judgments,
          given: judgments,
          corrected: corrections !== undefined,
        }),
      ),
    );
    return [...groupBy(ballots, ({ parentId }) => parentId)].map(([parentId, own]) => ({
      parentId,
      memberIds: childrenOf(round.snapshot, parentId).map(({ id }) => id),
      ballots: own,
    }));
  });
}

/** Each expert's latest answers among `memberIds`. */
function latestBallots(sources: readonly AnsweredSet[], memberIds: readonly NodeId[]): Ballot[] {
  const members = new Set(memberIds);
  const latest = new Map<PersonId, Ballot>();
  for (const ballot of sources.flatMap(({ ballots }) => ballots)) {
    const judgments = ballot.judgments.filter(({ left, right }) => members.has(left) && members.has(right));
    latest.set(ballot.personId, { ...ballot, judgments });
  }
  return [...latest.values()];
}

/**
 * Judgments count for a live set when their round froze the same members under the same parent,
 * so renaming and reordering keep them, and adding, moving, merging or removing a member does not.
 */
export function judgedSets(study: WeightSources): JudgedSet[] {
  const answered = answeredSets(study);
  return siblingsIn(study.nodes).map((siblings) => {
    const { parentId, memberIds } = siblings;
    const shared = (other: { memberIds: NodeId[] }): number =>
      memberIds.filter((id) => other.memberIds.includes(id)).length;
    const covers = (other: { memberIds: NodeId[] }): boolean => shared(other) === memberIds.length;
    const isSame = (other: Omit<Siblings, 'level'>): boolean =>
      other.parentId === parentId && other.memberIds.length === memberIds.length && covers(other);
    const isConnected = ({ judgments }: Ballot): boolean => separateGroups(memberIds, judgments).length === 1;

    const choice = study.setChoices.find(isSame)?.choice ?? null;
    const ballots = latestBallots(answered.filter(choice === 'keep' ? covers : isSame), memberIds);
    const counted = groupBy(ballots, isConnected);
    const hasChanged = [...answered, ...study.setChoices].some(
      (other) => !isSame(other) && (other.parentId === parentId || shared(other) > 1),
    );
    return {
      ...siblings,
      ballots: counted.get(true) ?? [],
      unconnected: (counted.get(false) ?? []).map(({ personId }) => personId),
      choice,
      hasChanged,
      canKeep: hasChanged && latestBallots(answered.filter(covers), memberIds).some(isConnected),
    };
  });
}
