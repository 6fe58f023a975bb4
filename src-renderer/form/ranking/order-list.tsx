import type { RankingQuestion } from '@shared/exchange/forms/ranking-form';
import { rankingFormWords as words } from '@shared/messages/items/item-forms';
import {
  useEffect,
  useLayoutEffect,
  useRef,
  useState,
  type KeyboardEvent,
  type PointerEvent,
  type ReactElement,
} from 'react';
import { useT } from '../../ui/language';
import { FormButton } from '../form-button';

type Option = RankingQuestion['options'][number];

interface Props {
  label: string;
  options: readonly Option[];
  onChange(options: Option[]): void;
}

const STEPS: Record<string, number> = { ArrowUp: -1, ArrowDown: 1 };

/** Options in an order that changes by dragging, by each row's buttons, or by the arrow keys on those buttons. */
export function OrderList({ label, options, onChange }: Props): ReactElement {
  const t = useT();
  const list = useRef<HTMLOListElement>(null);
  const pressed = useRef<HTMLElement | null>(null);
  const [dragged, setDragged] = useState<Option | null>(null);
  const [announcement, setAnnouncement] = useState('');

  function move(option: Option, to: number): void {
    if (to < 0 || to >= options.length || options[to] === option) return;
    onChange(options.filter((other) => other !== option).toSpliced(to, 0, option));
    setAnnouncement(t(words.moved(option.text, to + 1, options.length)));
  }

  function step(option: Option, by: number, button: HTMLElement): void {
    pressed.current = button;
    move(option, options.indexOf(option) + by);
  }

  // A row that is moved in the document loses the focus and the pointer.
  useLayoutEffect(() => {
    pressed.current?.focus();
    pressed.current = null;
  }, [options]);

  useEffect(() => {
    if (!dragged) return;
    const follow = ({ clientY }: globalThis.PointerEvent): void => {
      const others = [...(list.current?.children ?? [])].filter((_, place) => options[place] !== dragged);
      const boxes = others.map((row) => row.getBoundingClientRect());
      move(dragged, boxes.filter(({ top, height }) => top + height / 2 < clientY).length);
    };
    const listening = new AbortController();
    const { signal } = listening;
    addEventListener('pointermove', follow, { signal });
    for (const end of ['pointerup', 'pointercancel'])
      addEventListener(end, () => setDragged(null), { signal });
    return () => listening.abort();
  });

  function pickUp(event: PointerEvent, option: Option): void {
    // A finger on the text scrolls the page; only the grip drags.
    const target = event.target as Element;
    if (
      event.button === 0 &&
      !target.closest('button') &&
      (event.pointerType === 'mouse' || target.closest('.order-grip'))
    )
      setDragged(option);
  }

  function onKeyDown(event: KeyboardEvent<HTMLElement>, option: Option): void {
    const by = STEPS[event.key];
    if (!by) return;
    event.preventDefault();
    step(option, by, event.currentTarget);
  }

  return (
    <div className="stack tight">
      <span className="muted small">{t(words.best)}</span>
      <ol ref={list} className="order-list plain-list" aria-label={label}>
        {options.map((option, place) => (
          <li
            key={option.place}
            className={option === dragged ? 'dragged' : undefined}
            onPointerDown={(event) => pickUp(event, option)}
          >
            <span className="order-grip" aria-hidden>
              {place + 1}
            </span>
            <span className="order-text">{option.text}</span>
            {[-1, 1].map((by) => (
              <FormButton
                key={by}
                label={by < 0 ? '↑' : '↓'}
                aria-label={t((by < 0 ? words.up : words.down)(option.text))}
                aria-disabled={!options[place + by]}
                onClick={(event) => step(option, by, event.currentTarget)}
                onKeyDown={(event) => onKeyDown(event, option)}
              />
            ))}
          </li>
        ))}
      </ol>
      <span className="muted small">{t(words.worst)}</span>
      <span className="visually-hidden" aria-live="polite">
        {announcement}
      </span>
    </div>
  );
}
