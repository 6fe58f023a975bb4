// What a later round's form says about earlier ones: aggregates and the recipient's own answers, nothing else.
import { msg, type Message } from '../../messages/message';
import { ratingFormMessages } from '../../messages/ratings/rating-form';
import { cannotJudgeLabel } from '../../messages/ratings/rating-terms';
import { lineageOf } from '../../study/focus-group/lineage';
import { byId, memoised, mustFind } from '../../study/lookup';
import { CANNOT_JUDGE, distributionOf, gridOf, ratingsIn } from '../../study/ratings/grid';
import { criterionNameIn, pointLabel, pointsOf, scaleFor, scaleText } from '../../study/ratings/scale';
import type { NodeId, PersonId } from '../../study/records/ids';
import type { Criterion, RatingRound } from '../../study/records/rating-round';
import { answeredRounds, responsesTo } from '../../study/rounds';
import type { Study } from '../../study/study';
import { pathName } from '../../study/tree';
import { nameKey } from '../../text/names';

/** With a single other rater, the distribution would be that person's answer. */
const FEWEST_OTHERS = 2;

export interface LastRatings {
  /** The name of the round that they come from. */
  round: string;
  criterion: Criterion;
  /** What that round called the criterion. */
  name: Message;
  /** On the earlier round's scale, from its lowest point; empty where too few rated. */
  distribution: { point: Message; count: number; isOwn: boolean }[];
  own: Message | null;
}

export interface ItemFeedback {
  changes: Message[];
  last: LastRatings[];
}

function changesTo(study: Study, earlier: RatingRound, round: RatingRound, id: NodeId): Message[] {
  const before = byId(earlier.snapshot);
  const [was, now] = [before.get(id), mustFind(round.snapshot, id)];
  if (!was) {
    const lineage = lineageOf(study, id);
    const origins = earlier.snapshot.filter((node) => lineage.has(node.id)).map(({ name }) => name);
    return [origins.length > 0 ? ratingFormMessages.madeFrom(origins) : ratingFormMessages.added];
  }
  const isReworded = was.name !== now.name || was.definition !== now.definition;
  return [
    ...(isReworded ? [ratingFormMessages.reworded(was.name, was.definition)] : []),
    ...(was.parentId && was.parentId !== now.parentId
      ? [ratingFormMessages.moved(pathName(earlier.snapshot, was.parentId))]
      : []),
  ];
}

function ratingsOfRound(
  study: Study,
  earlier: RatingRound,
  round: RatingRound,
  personId: PersonId,
): (id: NodeId) => LastRatings[] {
  const { scale } = earlier;
  const responses = responsesTo(study, earlier);
  // A response made from tallies is nobody's own.
  const recipient = earlier.areCounts
    ? -1
    : responses.findIndex((response) => response.personId === personId);
  const grids = round.criteria.map((criterion) => ({
    criterion,
    grid: gridOf(earlier, responses, criterion),
  }));

  return (id) =>
    grids.flatMap(({ criterion, grid }) => {
      const cells = grid.items[earlier.items.findIndex(({ nodeId }) => nodeId === id)]?.cells ?? [];
      const own = cells[recipient] ?? null;
      const shown = (point: number, withWords: boolean): Message => {
        const words = pointLabel(scaleFor(earlier, criterion), criterion, point);
        if (scale.kind === 'lawshe') return words;
        // On another scale, a bare number would be taken for a point of this round's.
        const number = scaleText(scale) === scaleText(round.scale) ? `${point}` : `${point}/${scale.high}`;
        return withWords
          ? msg(`${number} ${words.en}`.trim(), `${number} ${words.zh}`.trim())
          : msg(number, number);
      };
      const counts = distributionOf(cells, scale);
      const isSafe = ratingsIn(cells.filter((_, expert) => expert !== recipient)).length >= FEWEST_OTHERS;
      if (own === null && !isSafe) return [];
      return {
        round: earlier.name,
        criterion,
        name: criterionNameIn(earlier, criterion),
        distribution: isSafe
          ? pointsOf(scale).map((point, step) => ({
              point: shown(point, false),
              count: counts[step] ?? 0,
              isOwn: point === own,
            }))
          : [],
        own: own === null ? null : own === CANNOT_JUDGE ? cannotJudgeLabel : shown(own, true),
      };
    });
}

export function feedbackFor(
  study: Study,
  round: RatingRound,
  personId: PersonId,
): { lastRound: { notes: Message[] } | null; about(id: NodeId): ItemFeedback } {
  const answered = answeredRounds(study, 'rating').filter(({ number }) => number < round.number);
  const earlier = answered.at(-1);
  if (!earlier) return { lastRound: null, about: () => ({ changes: [], last: [] }) };

  const wasAsked = new Set(answered.flatMap(({ items }) => items.map(({ nodeId }) => nodeId)));
  // What was merged or split lives on in its heirs, which say so. A name that is still there has not gone either.
  const living = new Set(round.snapshot.flatMap(({ id }) => [...lineageOf(study, id)]));
  const names = new Set(round.snapshot.map(({ name }) => nameKey(name)));
  const removed = earlier.snapshot
    .filter(({ id, name }) => wasAsked.has(id) && !living.has(id) && !names.has(nameKey(name)))
    .map(({ name }) => name);
  const leavesOut = round.snapshot.some(
    ({ id }) => wasAsked.has(id) && !round.items.some(({ nodeId }) => nodeId === id),
  );
  const notes = [
    ...(round.narrows && leavesOut ? [ratingFormMessages.narrowed] : []),
    ...(removed.length > 0 ? [ratingFormMessages.removed(removed)] : []),
  ];
  const ratingsOf = memoised((other: RatingRound) => ratingsOfRound(study, other, round, personId));
  const alike = answered.filter(({ criteria }) => criteria.some((each) => round.criteria.includes(each)));
  return {
    lastRound: { notes },
    about(id) {
      // An item may have sat out the rounds since. Its changes are told from the wording that was rated.
      const rated = alike.findLast(({ items }) => items.some(({ nodeId }) => nodeId === id)) ?? earlier;
      return { changes: changesTo(study, rated, round, id), last: ratingsOf(rated)(id) };
    },
  };
}
