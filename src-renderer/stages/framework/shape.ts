import { treeWords } from '@shared/messages/framework/framework';
import type { Message } from '@shared/messages/message';
import type { FrozenNode, Level } from '@shared/study/records/framework';

export function shapeOf(nodes: readonly FrozenNode[]): Message {
  const count = (wanted: Level): number => nodes.filter(({ level }) => level === wanted).length;
  return treeWords.shape(count('category'), count('dimension'), count('facet'));
}
