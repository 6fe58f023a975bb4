import { codesOn } from '@shared/analysis/framework/evidence';
import { frameworkTabs, treeWords } from '@shared/messages/framework/framework';
import { levelName } from '@shared/messages/terms';
import { seatBeside } from '@shared/study/framework/nudge';
import { byId, mustFind } from '@shared/study/lookup';
import type { FrameworkNode } from '@shared/study/records/framework';
import type { NodeId } from '@shared/study/records/ids';
import { categoryIndexOf, childrenOf, levelBelow, numberOf, pathOf } from '@shared/study/tree';
import { ChevronRight, GripVertical, Plus } from 'lucide-react';
import { useEffect, useRef, useState, type KeyboardEvent, type ReactNode } from 'react';
import {
  Button as AriaButton,
  Tree,
  TreeItem,
  TreeItemContent,
  useDragAndDrop,
  type Key,
} from 'react-aria-components';
import { useStudy } from '../../state/session';
import { IconButton } from '../../ui/button';
import { isComposing } from '../../ui/keys';
import { useT } from '../../ui/language';
import { RowMenu } from '../../ui/menu';
import { Swatch } from '../../ui/swatch';
import { actionsOn, moveTo, type TreeHandlers } from './node-actions';

function NodeRow({ node, ...handlers }: { node: FrameworkNode } & TreeHandlers): ReactNode {
  const t = useT();
  const study = useStudy();
  const { nodes } = study;
  const childLevel = levelBelow(node);
  return (
    <>
      <AriaButton slot="drag" className="tree-handle" aria-label={t(treeWords.drag(node.name))}>
        <GripVertical size={14} aria-hidden />
      </AriaButton>
      {childrenOf(nodes, node.id).length > 0 ? (
        <AriaButton slot="chevron" className="tree-fold">
          <ChevronRight size={14} aria-hidden />
        </AriaButton>
      ) : (
        <span className="tree-fold" />
      )}
      {node.level === 'category' && <Swatch hue={categoryIndexOf(nodes, node.id)} />}
      <span className="muted numeric small">{numberOf(nodes, node.id)}</span>
      <span className="tree-name">{node.name}</span>
      <span className="tree-definition grow muted small">
        {node.definition || <em>{t(treeWords.noDefinition)}</em>}
      </span>
      <span className="muted small numeric">
        {t(treeWords.support(codesOn(study, node.id).length, node.sourceIds.length))}
      </span>
      <span className="tree-buttons">
        {childLevel && (
          <IconButton
            compact
            icon={Plus}
            label={treeWords.addTo(levelName[childLevel], node.name)}
            onPress={() => handlers.onWording({ seat: { parentId: node.id, index: Infinity } })}
          />
        )}
        <RowMenu name={node.name} entries={actionsOn(nodes, node, handlers)} />
      </span>
    </>
  );
}

export function TreeEditor({
  selectedId,
  ...handlers
}: { selectedId: NodeId | null } & TreeHandlers): ReactNode {
  const t = useT();
  const nodes = useStudy((study) => study.nodes);
  const container = useRef<HTMLDivElement>(null);
  const [folded, setFolded] = useState<ReadonlySet<Key>>(new Set());
  // A selection made elsewhere, such as by a link, is never hidden in a folded branch.
  const above = pathOf(nodes, selectedId)
    .slice(0, -1)
    .map(({ id }) => id);
  const expanded = nodes.map(({ id }) => id).filter((id) => !folded.has(id) || above.includes(id));
  const seatOfSelected = selectedId && numberOf(nodes, selectedId);

  // The keyboard follows the selected node when it is added or moves. The wait lets a closing dialog hand focus back first.
  useEffect(() => {
    const timer = setTimeout(() => {
      const row = container.current?.querySelector<HTMLElement>('[role=row][aria-selected=true]');
      if (
        !document.activeElement?.closest('aside, [role=dialog], [role=menu]') &&
        !row?.contains(document.activeElement)
      )
        row?.focus();
    }, 50);
    return () => clearTimeout(timer);
  }, [selectedId, seatOfSelected]);

  const { dragAndDropHooks } = useDragAndDrop({
    getItems: (keys) => [...keys].map((key) => ({ 'text/plain': mustFind(nodes, key as NodeId).name })),
    getAllowedDropOperations: () => ['move'],
    shouldAcceptItemDrop: ({ key }) => mustFind(nodes, key as NodeId).level !== 'facet',
    onMove({ keys, target }) {
      const [id] = [...keys] as [NodeId];
      const { dropPosition } = target;
      const neighbour = mustFind(nodes, target.key as NodeId);
      moveTo(
        id,
        dropPosition === 'on'
          ? { parentId: neighbour.id, index: Infinity }
          : seatBeside(nodes, neighbour, dropPosition, id),
      );
      handlers.onSelect(id);
    },
  });

  function onKeyDown(event: KeyboardEvent): void {
    const row = event.target as HTMLElement;
    const node =
      row.role === 'row' && !isComposing(event) ? byId(nodes).get(row.dataset.key as NodeId) : undefined;
    if (!node || event.ctrlKey || event.metaKey) return;
    const keys = `${event.altKey ? 'Alt+' : ''}${event.shiftKey ? 'Shift+' : ''}${event.key}`;
    const action = actionsOn(nodes, node, handlers).find((each) => each.keys === keys);
    if (!action) return;
    event.preventDefault();
    event.stopPropagation();
    handlers.onSelect(node.id);
    action.onAction();
  }

  function onExpandedChange(keys: Set<Key>): void {
    setFolded(new Set(nodes.map(({ id }) => id).filter((id) => !keys.has(id))));
    const foldedOver = above.find((id) => !keys.has(id));
    if (foldedOver) handlers.onSelect(foldedOver);
  }

  const branch = (parentId: NodeId | null): ReactNode =>
    childrenOf(nodes, parentId).map((node) => (
      <TreeItem key={node.id} id={node.id} textValue={node.name} className={`tree-row ${node.level}`}>
        <TreeItemContent>
          <NodeRow node={node} {...handlers} />
        </TreeItemContent>
        {branch(node.id)}
      </TreeItem>
    ));

  return (
    <div ref={container} onKeyDownCapture={onKeyDown}>
      <Tree
        className="tree"
        aria-label={t(frameworkTabs.tree)}
        selectionMode="single"
        selectionBehavior="replace"
        selectedKeys={selectedId ? [selectedId] : []}
        onSelectionChange={(keys) => handlers.onSelect(([...keys][0] as NodeId | undefined) ?? null)}
        expandedKeys={expanded}
        onExpandedChange={onExpandedChange}
        dragAndDropHooks={dragAndDropHooks}
      >
        {branch(null)}
      </Tree>
    </div>
  );
}
