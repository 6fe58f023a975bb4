import { codeNamer } from '../../study/codebook/code-names';
import { codeTree } from '../../study/codebook/code-tree';
import { groupBy } from '../../study/lookup';
import type { NodeId } from '../../study/records/ids';
import type { Code } from '../../study/records/transcripts';
import type { Study } from '../../study/study';
import { childrenOf } from '../../study/tree';
import { tag } from '../xml';
import { COLOURS, guidOf, NOTE_LABELS } from './project';

const description = (text: string): string[] => (text ? [tag('Description', {}, text)] : []);

/**
 * The standard has one hierarchy, and it is the code tree. A flat codebook leaves it to the framework,
 * whose nodes are then headings that cannot be applied, with their codes beneath them.
 */
export function codeTags(study: Study, noteRefsOf: (code: Code) => string[]): string[] {
  // QualCoder drops the codings of a second code of one name.
  const [tree, nameOf] = [codeTree(study.codes), codeNamer(study)];
  const codeTag = (code: Code): string => {
    const notes = (['include', 'exclude'] as const).map(
      (field) => code[field] && NOTE_LABELS[field] + code[field],
    );
    const color = COLOURS[code.colour % COLOURS.length];
    return tag('Code', { guid: guidOf(code.id), name: nameOf(code), isCodable: 'true', color }, [
      ...description([code.definition, ...notes].filter(Boolean).join('\n\n')),
      ...noteRefsOf(code),
      ...tree.childrenOf(code.id).map(codeTag),
    ]);
  };
  if (tree.height > 1) return tree.childrenOf(null).map(codeTag);
  const placed = groupBy(tree.codes, ({ nodeId }) => nodeId);
  const beneath = (parentId: NodeId | null): string[] => [
    ...childrenOf(study.nodes, parentId).map(({ id, name, definition }) =>
      tag('Code', { guid: guidOf(id), name, isCodable: 'false' }, [
        ...description(definition),
        ...beneath(id),
      ]),
    ),
    ...(placed.get(parentId) ?? []).map(codeTag),
  ];
  return beneath(null);
}
