import type { Edit } from '../edit';
import { byId } from '../lookup';
import { ensurePerson } from '../people';
import type { FrozenNode } from '../records/framework';
import type { NodeId, RoundId } from '../records/ids';
import type { NodeJudgment, PairwiseRound } from '../records/pairwise-round';
import type { Response } from '../records/rounds';
import { recordResponse, responseOf } from '../rounds';
import { startPairwiseRound } from './commands';

/** An expert's judgments as a table or a typist gave them, under the expert's pseudonym. */
export interface NamedAnswers {
  expert: string;
  judgments: NodeJudgment[];
}

/** The parents of the sets that these judgments are about. */
export function parentsJudged(
  nodes: readonly FrozenNode[],
  judgments: readonly NodeJudgment[],
): Set<NodeId | null> {
  return new Set(judgments.map(({ left }) => byId(nodes).get(left)?.parentId ?? null));
}

/** Adds answers to a round. They replace the expert's earlier ones set by set, and leave their other sets alone. */
export function recordComparisons(
  edit: Edit,
  round: PairwiseRound,
  experts: readonly NamedAnswers[],
  channel: Response['channel'],
): void {
  const before = edit.study;
  for (const { expert, judgments } of experts) {
    const personId = ensurePerson(edit, expert, 'expert');
    const replaced = parentsJudged(round.snapshot, judgments);
    const kept = (responseOf(before, round, personId)?.answers.judgments ?? []).filter(
      ({ left }) => !replaced.has(byId(round.snapshot).get(left)?.parentId ?? null),
    );
    recordResponse(edit, round, personId, { judgments: [...kept, ...judgments] }, channel);
  }
}

/** Makes a round of answers that were collected elsewhere, asking the sets they cover. */
export function importComparisons(
  edit: Edit,
  name: string,
  experts: readonly NamedAnswers[],
  channel: Response['channel'],
): RoundId {
  const parentIds = [
    ...parentsJudged(
      edit.study.nodes,
      experts.flatMap(({ judgments }) => judgments),
    ),
  ];
  const id = startPairwiseRound(edit, { name, panel: [], instructions: '', consent: '' }, { parentIds });
  recordComparisons(edit, edit.get('rounds', id) as PairwiseRound, experts, channel);
  return id;
}
