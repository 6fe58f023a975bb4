import { intakeMessages } from '../../messages/rounds/intake';
import { refuse } from '../../messages/refusal';
import type { Edit } from '../edit';
import { byId } from '../lookup';
import { ensurePerson, personKnownAs } from '../people';
import type { FrozenNode } from '../records/framework';
import type { NodeId, PersonId } from '../records/ids';
import type { NodeJudgment, PairwiseRound } from '../records/pairwise-round';
import type { Response } from '../records/rounds';
import { recordResponse, responseOf, roundsOf } from '../rounds';
import { childrenOf } from '../tree';
import { startPairwiseRound } from './commands';
import { siblingsIn } from './sibling-sets';

/** An expert's judgments as a table or a typist gave them, under the expert's pseudonym or the name on the roster. */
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
  const seen = new Set<PersonId>();
  for (const { expert, judgments } of experts) {
    const personId = ensurePerson(edit, personKnownAs(before, expert)?.pseudonym || expert, 'expert');
    if (seen.has(personId)) refuse(intakeMessages.onlyOne(expert));
    seen.add(personId);
    const replaced = parentsJudged(round.snapshot, judgments);
    const kept = (responseOf(before, round, personId)?.answers.judgments ?? []).filter(
      ({ left }) => !replaced.has(byId(round.snapshot).get(left)?.parentId ?? null),
    );
    recordResponse(edit, round, personId, { judgments: [...kept, ...judgments] }, channel);
  }
}

/** Whether the round asks for the children of `parentId` as they now are. */
function asksAsItStands(
  round: PairwiseRound,
  nodes: readonly FrozenNode[],
  parentId: NodeId | null,
): boolean {
  const membersIn = (tree: readonly FrozenNode[]): string =>
    childrenOf(tree, parentId)
      .map(({ id }) => id)
      .sort()
      .join();
  return (
    round.sets.some((set) => set.parentId === parentId) && membersIn(round.snapshot) === membersIn(nodes)
  );
}

/**
 * Stores answers about the live tree that were collected elsewhere. They join the last round if it is
 * open and asks their sets; otherwise they start one called `name`.
 */
export function importComparisons(
  edit: Edit,
  name: string,
  experts: readonly NamedAnswers[],
  channel: Response['channel'],
): void {
  const { nodes } = edit.study;
  const judged = [
    ...parentsJudged(
      nodes,
      experts.flatMap(({ judgments }) => judgments),
    ),
  ];
  let round = roundsOf(edit.study, 'pairwise').at(-1);
  const fits = (last: PairwiseRound): boolean =>
    !last.closedAt && judged.every((parentId) => asksAsItStands(last, nodes, parentId));
  if (!round || !fits(round)) {
    // Someone who types one set will go on to the others.
    const parentIds = channel === 'typed' ? siblingsIn(nodes).map(({ parentId }) => parentId) : judged;
    const id = startPairwiseRound(edit, { name, panel: [], instructions: '', consent: '' }, { parentIds });
    round = edit.get('rounds', id) as PairwiseRound;
  }
  recordComparisons(edit, round, experts, channel);
}
