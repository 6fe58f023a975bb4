import { mean } from '../../stats/descriptives';
import { itemTree } from '../../study/items/facets';
import { CRITERIA, type ItemCriterion } from '../../study/items/item-rounds';
import { byId, groupBy } from '../../study/lookup';
import type { FrozenNode } from '../../study/records/framework';
import type { PersonId } from '../../study/records/ids';
import type { ValidationItem, ValidationRound } from '../../study/records/item-rounds';
import type { Item, ItemId } from '../../study/records/items';
import { responsesTo, roundsOf } from '../../study/rounds';
import type { Study } from '../../study/study';
import { itemsBeneath } from './blueprint';

export type Means = Record<ItemCriterion, number | null>;

/** `unrated` until every criterion has a rating, unless one already falls short. */
export type ValidationStatus = 'validated' | 'revise' | 'unrated';

export interface RatedItem {
  item: ValidationItem;
  /** Evaluators who gave any score. */
  n: number;
  means: Means;
  /** The criteria whose mean is under the threshold. */
  short: ItemCriterion[];
  status: ValidationStatus;
  comments: { personId: PersonId; text: string }[];
}

function meansOf(scores: readonly Means[]): Means {
  const of = (criterion: ItemCriterion): number | null =>
    mean(scores.flatMap((score) => score[criterion] ?? []));
  return { validity: of('validity'), reliability: of('reliability'), neutrality: of('neutrality') };
}

/** The results for those of the round's items that are still in the bank. An author's ratings of their own item never count. */
export function ratedItems(study: Pick<Study, 'items' | 'responses'>, round: ValidationRound): RatedItem[] {
  const given = responsesTo(study, round).flatMap(({ personId, answers }) =>
    answers.ratings.map((rating) => ({ ...rating, personId })),
  );
  const byItem = groupBy(given, ({ itemId }) => itemId);
  return round.items.flatMap((item): RatedItem[] => {
    const live = byId(study.items).get(item.itemId);
    if (!live) return [];
    const ratings = (byItem.get(item.itemId) ?? []).filter(
      ({ personId }) => personId !== item.authorId && personId !== live.authorId,
    );
    const means = meansOf(ratings);
    const short = CRITERIA.filter((criterion) => (means[criterion] ?? Infinity) < round.threshold);
    const complete = CRITERIA.every((criterion) => means[criterion] !== null);
    return [
      {
        item,
        n: ratings.filter((rating) => CRITERIA.some((criterion) => rating[criterion] !== null)).length,
        means,
        short,
        status: short.length > 0 ? 'revise' : complete ? 'validated' : 'unrated',
        comments: ratings
          .filter(({ comment }) => comment.trim())
          .map(({ personId, comment }) => ({ personId, text: comment })),
      },
    ];
  });
}

export interface ItemValidation {
  /** Of the current version: ratings never carry over to a revision. */
  status: ValidationStatus;
  /** The latest result for the current version. */
  current: RatedItem | undefined;
  history: (RatedItem & { round: ValidationRound })[];
}

export function validationOf(
  study: Pick<Study, 'items' | 'rounds' | 'responses'>,
): Map<ItemId, ItemValidation> {
  const results = roundsOf(study, 'validation').flatMap((round) =>
    ratedItems(study, round).map((rated) => ({ ...rated, round })),
  );
  const byItem = groupBy(
    results.filter(({ n }) => n > 0),
    ({ item }) => item.itemId,
  );
  return new Map(
    study.items.map(({ id, current: { number } }) => {
      const history = byItem.get(id) ?? [];
      const current = history.findLast(({ item, status }) => item.version === number && status !== 'unrated');
      return [id, { status: current?.status ?? 'unrated', current, history }];
    }),
  );
}

/** What a round may put to respondents: all of these items, or those that are validated. */
export function scopesOf(
  study: Parameters<typeof validationOf>[0],
  allItems: readonly Item[],
): Record<'allItems' | 'validatedItems', readonly Item[]> {
  const validation = validationOf(study);
  return {
    allItems,
    validatedItems: allItems.filter(({ id }) => validation.get(id)?.status === 'validated'),
  };
}

export function countByStatus(study: Parameters<typeof validationOf>[0]): Record<ValidationStatus, number> {
  const counts = { validated: 0, revise: 0, unrated: 0 };
  for (const { status } of validationOf(study).values()) counts[status]++;
  return counts;
}

export interface DimensionMeans {
  node: FrozenNode;
  items: number;
  rated: number;
  validated: number;
  /** The mean of its rated items' means. */
  means: Means;
}

/** Over the current versions. A branch without dimensions is reported by its top node. */
export function meansByDimension(study: Study): DimensionMeans[] {
  const nodes = itemTree(study);
  const validation = validationOf(study);
  const beneath = itemsBeneath(nodes, study.items);
  const isReported = (node: FrozenNode): boolean =>
    node.level === 'dimension' ||
    (node.parentId === null && !nodes.some(({ parentId }) => parentId === node.id));
  return nodes.filter(isReported).flatMap((node) => {
    const items = (beneath.get(node.id) ?? []).map((place) => study.items[place] as Item);
    const rated = items.flatMap(({ id }) => validation.get(id)?.current ?? []);
    const validated = rated.filter(({ status }) => status === 'validated').length;
    const means = meansOf(rated.map((result) => result.means));
    return items.length > 0 ? [{ node, items: items.length, rated: rated.length, validated, means }] : [];
  });
}
