import type { Message } from '../../messages/message';
import { suggestionKeyOf } from '../../study/focus-group/decide';
import { decisionsOn } from '../../study/focus-group/meetings';
import { byId, groupBy } from '../../study/lookup';
import type { Decision, Meeting } from '../../study/records/focus-group';
import type { FrozenNode } from '../../study/records/framework';
import type { NodeId } from '../../study/records/ids';
import type { RatingRound } from '../../study/records/rating-round';
import { roundsOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import { roundResults, type RoundResults } from '../ratings/round-results';

export type Topic = { key: string; decisions: Decision[]; settled: boolean } & (
  | { kind: 'node'; node: FrozenNode; reasons: Message[] }
  | { kind: 'suggestion'; parentId: NodeId | null; text: string; proposers: number }
);

export interface Agenda {
  round: RatingRound | null;
  results: RoundResults | null;
  /** The flagged nodes in reading order, then the suggestions. */
  topics: Topic[];
  /** The topic for any other node that the group wants to discuss. */
  topicFor(node: FrozenNode): Topic;
}

/** What a meeting has to go through. What an earlier meeting on the same round decided counts as settled. */
export function agendaOf(study: Study, meeting: Pick<Meeting, 'roundId'>): Agenda {
  const round = roundsOf(study, 'rating').find(({ id }) => id === meeting.roundId) ?? null;
  const results = round && roundResults(study, round);
  const taken = decisionsOn(study, meeting.roundId);

  function topicFor(node: FrozenNode, reasons: Message[] = []): Topic {
    const decisions = taken.filter(({ before, after }) =>
      [...before, ...after].some(({ id }) => id === node.id),
    );
    const settled = decisions.length > 0 || !byId(study.nodes).has(node.id);
    return { kind: 'node', key: node.id, node, reasons, decisions, settled };
  }

  const suggestions = [...groupBy(results?.suggestions ?? [], suggestionKeyOf)].map(([key, same]): Topic => {
    const decisions = taken.filter(({ suggestionKey }) => suggestionKey === key);
    const { parentId = null, text = '' } = same[0] ?? {};
    const proposers = new Set(same.map(({ personId }) => personId)).size;
    return { kind: 'suggestion', key, parentId, text, proposers, decisions, settled: decisions.length > 0 };
  });
  const flagged = results?.flagged.map(({ node, reasons }) => topicFor(node, reasons)) ?? [];
  return { round, results, topics: [...flagged, ...suggestions], topicFor };
}
