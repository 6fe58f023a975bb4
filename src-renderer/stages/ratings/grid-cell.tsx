import { memo, useState, type ClipboardEvent, type KeyboardEvent, type ReactNode } from 'react';
import { isComposing } from '../../ui/keys';

const MOVES = new Map([
  ['ArrowUp', [-1, 0]],
  ['ArrowDown', [1, 0]],
  ['Enter', [1, 0]],
  ['ArrowLeft', [0, -1]],
  ['ArrowRight', [0, 1]],
]);

interface Props {
  row: number;
  column: number;
  label: string;
  value: string;
  readOnly: boolean;
  /** Takes a typed cell or a pasted block, and says whether it was saved. */
  onEnter(row: number, column: number, text: string): boolean;
}

/** Saves on leaving. What could not be saved stays in the cell, marked, until it is corrected or escaped. */
export const GridCell = memo(function GridCell({
  row,
  column,
  label,
  value,
  readOnly,
  onEnter,
}: Props): ReactNode {
  const [draft, setDraft] = useState<{ text: string; refused?: boolean } | null>(null);

  function save(): boolean {
    const isSaved = !draft || onEnter(row, column, draft.text);
    setDraft(isSaved ? null : { text: draft.text, refused: true });
    return isSaved;
  }
  function onKeyDown(event: KeyboardEvent<HTMLInputElement>): void {
    if (isComposing(event)) return;
    if (event.key === 'Escape') setDraft(null);
    const [down, across] = MOVES.get(event.key) ?? [];
    if (down === undefined || across === undefined) return;
    event.preventDefault();
    const next = event.currentTarget.closest('tbody')?.rows[row + down]?.querySelectorAll('input')[
      column + across
    ];
    if (save()) next?.focus();
  }
  function onPaste(event: ClipboardEvent): void {
    event.preventDefault();
    const text = event.clipboardData.getData('text/plain');
    if (!readOnly && text && onEnter(row, column, text)) setDraft(null);
  }

  return (
    <input
      aria-label={label}
      aria-invalid={draft?.refused}
      autoComplete="off"
      size={1}
      value={draft?.text ?? value}
      onChange={(event) => setDraft({ text: event.target.value })}
      onFocus={(event) => event.target.select()}
      onBlur={save}
      {...{ readOnly, onKeyDown, onPaste }}
    />
  );
});
