import { LIMITS } from '../../messages/limits';
import type { Language } from '../../messages/message';
import { scaleMessages } from '../../messages/ratings/rating-terms';
import { unusedName } from '../../text/names';
import type { Edit } from '../edit';
import { byId } from '../lookup';
import type { FrozenNode } from '../records/framework';
import type { NodeId } from '../records/ids';
import type { RatingRound } from '../records/rating-round';
import type { Study } from '../study';
import { childrenOf } from '../tree';
import { addNode } from '../tree-commands';

/** Imported items that matched no node, and have neither joined the framework nor been decided on since. */
export function looseItems({ nodes, decisions }: Study, { snapshot }: RatingRound): FrozenNode[] {
  const decided = new Set(decisions.flatMap(({ before }) => before.map(({ id }) => id)));
  return snapshot.filter(
    ({ id, level, parentId }) => level === 'facet' && !parentId && !byId(nodes).has(id) && !decided.has(id),
  );
}

/** Makes them facets under a new category. They keep their ids, and so their ratings. */
export function adoptLooseItems(edit: Edit, round: RatingRound, language: Language): void {
  const freeName = (parentId: NodeId | null, name: string): string =>
    unusedName(
      name,
      childrenOf(edit.study.nodes, parentId).map((node) => node.name),
    );
  const category = addNode(edit, null, { name: freeName(null, scaleMessages.importedItems[language]) });
  const items = looseItems(edit.study, round);
  for (let start = 0; start < items.length; start += LIMITS.siblings) {
    const parentId = addNode(edit, category, { name: freeName(category, round.name) });
    items.slice(start, start + LIMITS.siblings).forEach((item, order) => {
      const name = freeName(parentId, item.name);
      edit.put('nodes', { ...item, name, parentId, order, sourceIds: [], derivedFrom: [] });
    });
  }
}
