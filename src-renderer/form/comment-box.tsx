import { useId, type ReactElement } from 'react';

interface CommentBoxProps {
  label: string;
  /** Read out before the label but not shown. */
  subject?: string;
  value: string;
  onChange(text: string): void;
}

export function CommentBox({ label, subject, value, onChange }: CommentBoxProps): ReactElement {
  const id = useId();
  return (
    <div className="form-comment">
      <label htmlFor={id}>
        {subject && <span className="visually-hidden">{subject}: </span>}
        {label}
      </label>
      <textarea id={id} rows={1} value={value} onChange={(event) => onChange(event.target.value)} />
    </div>
  );
}
