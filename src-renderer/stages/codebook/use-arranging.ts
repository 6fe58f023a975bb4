import { codeTreeWords as words } from '@shared/messages/codebook/code-tree';
import type { Message } from '@shared/messages/message';
import { moveCodes, nudgedCode, seatBesideCode, type CodeSeat } from '@shared/study/codebook/arrange';
import { codeTree } from '@shared/study/codebook/code-tree';
import type { Direction } from '@shared/study/framework/nudge';
import { mustFind } from '@shared/study/lookup';
import type { CodeId } from '@shared/study/records/ids';
import type { Code } from '@shared/study/records/transcripts';
import { useRef, useState, type DragEvent, type HTMLAttributes } from 'react';
import { flushSync } from 'react-dom';
import { act } from '../../state/commands';
import { getStudy } from '../../state/session';
import { useCodeView } from './code-view';

const KEYS: Record<string, Direction | undefined> = {
  ArrowUp: 'up',
  ArrowDown: 'down',
  ArrowLeft: 'out',
  ArrowRight: 'in',
};

/** This share of a row's height at its top and bottom means beside it, and the rest beneath it. */
const EDGE = 0.25;

type Drop = 'before' | 'on' | 'after';

interface Options {
  /** What moves when this code is dragged. */
  groupOf(code: Code): readonly Code[];
  onMoved(parentId: CodeId | null): void;
}

/** Moves codes by dragging their rows or with Alt and an arrow key. `outcome` is for screen readers. */
export function useArranging({ groupOf, onMoved }: Options): {
  rowProps(code: Code): HTMLAttributes<HTMLElement>;
  outcome: Message | null;
} {
  const { tree, view, mayChange } = useCodeView();
  const dragged = useRef<CodeId[]>([]);
  const [over, setOver] = useState<{ id: CodeId; drop: Drop } | null>(null);
  const [outcome, setOutcome] = useState<Message | null>(null);

  function move(ids: readonly CodeId[], seat: CodeSeat): void {
    act(words.move, (edit) => moveCodes(edit, ids, seat));
    onMoved(seat.parentId);
    const siblings = codeTree(getStudy().codes, view.layer).childrenOf(seat.parentId);
    const place = siblings.findIndex(({ id }) => ids.includes(id));
    const parent = seat.parentId ? mustFind(tree.codes, seat.parentId) : undefined;
    setOutcome(words.movedTo(siblings[place]?.name ?? '', parent?.name, place + 1));
  }

  function dropAt({ currentTarget, clientY }: DragEvent, { id }: Code): Drop | null {
    if (dragged.current.length === 0 || tree.pathOf(id).some((above) => dragged.current.includes(above.id)))
      return null;
    const { top, height } = currentTarget.getBoundingClientRect();
    const share = (clientY - top) / height;
    return share < EDGE ? 'before' : share > 1 - EDGE ? 'after' : 'on';
  }

  function endDrag(): void {
    dragged.current = [];
    setOver(null);
  }

  const rowProps = (code: Code): HTMLAttributes<HTMLElement> => ({
    draggable: mayChange(code),
    className: over?.id === code.id ? `selectable drop-${over.drop}` : 'selectable',
    onDragStart({ dataTransfer }) {
      dragged.current = groupOf(code).map(({ id }) => id);
      dataTransfer.effectAllowed = 'move';
      dataTransfer.setData('text/plain', code.name);
    },
    onDragOver(event) {
      const drop = dropAt(event, code);
      if (drop) event.preventDefault();
      if (over?.id !== code.id || over.drop !== drop) setOver(drop && { id: code.id, drop });
    },
    onDrop(event) {
      const drop = dropAt(event, code);
      event.preventDefault();
      if (drop)
        move(dragged.current, drop === 'on' ? { parentId: code.id } : seatBesideCode(tree, code.id, drop));
      endDrag();
    },
    onDragEnd: endDrag,
    onKeyDownCapture(event) {
      const direction = event.altKey && mayChange(code) ? KEYS[event.key] : undefined;
      if (!direction) return;
      event.preventDefault();
      const [seat, control] = [nudgedCode(tree, code.id, direction), event.target as HTMLElement];
      if (seat) flushSync(() => move([code.id], seat));
      // A row that changes places loses the keyboard.
      control.focus();
    },
  });
  return { rowProps, outcome };
}
