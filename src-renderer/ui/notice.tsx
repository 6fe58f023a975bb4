import { common } from '@shared/messages/common';
import { Check, CircleAlert, Info, TriangleAlert, X, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { useT, type Text } from './language';

export type Tone = 'neutral' | 'info' | 'good' | 'warn' | 'bad';

const noticeIcons: Record<Tone, LucideIcon> = {
  neutral: Info,
  info: Info,
  good: Check,
  warn: TriangleAlert,
  bad: CircleAlert,
};
const badgeIcons: Partial<Record<Tone, LucideIcon>> = { good: Check, warn: TriangleAlert, bad: X };

/** A sentence that deserves attention; `children` is the button that answers it. */
export function Notice({
  tone = 'info',
  text,
  children,
}: {
  tone?: Tone;
  text: Text;
  children?: ReactNode;
}): ReactNode {
  const t = useT();
  const Icon = noticeIcons[tone];
  return (
    <div className={`notice tone-${tone}`} role={tone === 'bad' ? 'alert' : undefined}>
      <Icon size={16} aria-hidden />
      <div className="grow">{t(text)}</div>
      {children}
    </div>
  );
}

export function ErrorNotice({ error }: { error: Text | null | undefined }): ReactNode {
  return error ? <Notice tone="bad" text={error} /> : null;
}

/** What was guessed about a file, or why a figure is undefined. */
export function Notes({ notes }: { notes: readonly Text[] }): ReactNode {
  const t = useT();
  if (notes.length === 0) return null;
  return (
    <ul className="notes" aria-label={t(common.notes)}>
      {notes.map((note, index) => (
        <li key={index}>{t(note)}</li>
      ))}
    </ul>
  );
}

/** A short verdict. Good, warn and bad carry an icon, so colour is never the only cue. */
export function Badge({ tone = 'neutral', label }: { tone?: Tone; label: Text }): ReactNode {
  const t = useT();
  const Icon = badgeIcons[tone];
  return (
    <span className={`badge tone-${tone}`}>
      {Icon && <Icon size={12} strokeWidth={2.5} aria-hidden />}
      {t(label)}
    </span>
  );
}
