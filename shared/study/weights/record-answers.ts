import { intakeMessages } from '../../messages/rounds/intake';
import { refuse } from '../../messages/refusal';
import type { Edit } from '../edit';
import { groupBy } from '../lookup';
import { ensurePerson, personKnownAs } from '../people';
import type { FrozenNode } from '../records/framework';
import type { NodeId, PersonId } from '../records/ids';
import type { NodeJudgment, PairwiseRound } from '../records/pairwise-round';
import type { Response } from '../records/rounds';
import { answersKey, recordResponse, responseOf, roundsOf } from '../rounds';
import type { Study } from '../study';
import { childrenOf } from '../tree';
import { startPairwiseRound } from './commands';
import { judgedSets, parentOf, siblingsIn } from './sibling-sets';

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
  return new Set(judgments.map((judgment) => parentOf(nodes, judgment)));
}

/** A survey site goes on exporting the row of someone who has withdrawn. It is left out; typing for them is refused. */
function withoutWithdrawn(study: Study, experts: readonly NamedAnswers[]): readonly NamedAnswers[] {
  const staying = experts.filter(({ expert }) => !personKnownAs(study, expert)?.withdrawnAt);
  return staying.length > 0 ? staying : experts;
}

/** Whether a table only gives again what the team has since corrected, as the next export of a survey does. */
export function repeatsCorrected(
  study: Study,
  round: PairwiseRound,
  { expert, judgments }: NamedAnswers,
): boolean {
  const person = personKnownAs(study, expert);
  const original = person && responseOf(study, round, person.id)?.original;
  if (!original) return false;
  const sets = parentsJudged(round.snapshot, judgments);
  const received = original.judgments.filter((judgment) => sets.has(parentOf(round.snapshot, judgment)));
  return answersKey({ judgments: received }) === answersKey({ judgments });
}

/**
 * Adds answers to a round. They replace the expert's earlier ones set by set, and leave their other sets alone.
 * Typing over an expert's own answers takes a `reason`.
 */
export function recordComparisons(
  edit: Edit,
  round: PairwiseRound,
  experts: readonly NamedAnswers[],
  channel: Response['channel'],
  reason?: string,
): void {
  const before = edit.study;
  const seen = new Set<PersonId>();
  for (const { expert, judgments } of withoutWithdrawn(before, experts)) {
    const personId = ensurePerson(edit, personKnownAs(before, expert)?.pseudonym || expert, 'expert');
    if (seen.has(personId)) refuse(intakeMessages.onlyOne(expert));
    seen.add(personId);
    if (channel === 'table' && repeatsCorrected(before, round, { expert, judgments })) continue;
    const replaced = parentsJudged(round.snapshot, judgments);
    const kept = (responseOf(before, round, personId)?.answers.judgments ?? []).filter(
      (judgment) => !replaced.has(parentOf(round.snapshot, judgment)),
    );
    recordResponse(edit, round, personId, { judgments: [...kept, ...judgments] }, channel, reason);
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

/** The open round that has asked experts about this set as it now is. */
export function roundAwaiting(study: Study, parentId: NodeId | null): PairwiseRound | undefined {
  return roundsOf(study, 'pairwise').findLast(
    (round) =>
      !round.closedAt &&
      (round.invitationsKnown ?? round.panel.some((id) => !responseOf(study, round, id))) &&
      asksAsItStands(round, study.nodes, parentId),
  );
}

/** The last round, if it is open and asks all these sets. */
export function roundTaking(study: Study, parentIds: readonly (NodeId | null)[]): PairwiseRound | undefined {
  const last = roundsOf(study, 'pairwise').at(-1);
  const fits = last && !last.closedAt && parentIds.every((id) => asksAsItStands(last, study.nodes, id));
  return fits ? last : undefined;
}

function startRoundFor(edit: Edit, name: string, parentIds: readonly (NodeId | null)[]): PairwiseRound {
  const id = startPairwiseRound(edit, { name, panel: [], instructions: '', consent: '' }, { parentIds });
  return edit.get('rounds', id) as PairwiseRound;
}

/** Stores a table's answers about the live tree. They join the last round if they can, or else start one called `name`. */
export function importComparisons(edit: Edit, name: string, experts: readonly NamedAnswers[]): void {
  const judgments = withoutWithdrawn(edit.study, experts).flatMap((answers) => answers.judgments);
  const judged = [...parentsJudged(edit.study.nodes, judgments)];
  recordComparisons(
    edit,
    roundTaking(edit.study, judged) ?? startRoundFor(edit, name, judged),
    experts,
    'table',
  );
}

/** Where answers typed for a set of the live tree go: to the round whose answers they change, if there is one. */
export function roundToTypeIn(
  study: Study,
  expert: string,
  parentId: NodeId | null,
): PairwiseRound | undefined {
  const personId = personKnownAs(study, expert)?.id;
  const ballot = judgedSets(study)
    .find((set) => set.parentId === parentId)
    ?.ballots.find((own) => own.personId === personId);
  const answered = roundsOf(study, 'pairwise').find(({ id }) => id === ballot?.roundId);
  return answered && asksAsItStands(answered, study.nodes, parentId)
    ? answered
    : roundTaking(study, [parentId]);
}

/** Stores one expert's typed answers about the live tree. A round called `name` is started for those that fit none. */
export function typeComparisons(
  edit: Edit,
  name: string,
  { expert, judgments }: NamedAnswers,
  reason?: string,
): void {
  const { study } = edit;
  const bySet = groupBy(judgments, (judgment) => parentOf(study.nodes, judgment));
  // Someone who types one set will go on to the others.
  const everySet = siblingsIn(study.nodes).map(({ parentId }) => parentId);
  for (const [round, sets] of groupBy(bySet, ([parentId]) => roundToTypeIn(study, expert, parentId))) {
    const answers = { expert, judgments: sets.flatMap(([, own]) => own) };
    recordComparisons(edit, round ?? startRoundFor(edit, name, everySet), [answers], 'typed', reason);
  }
}
