import type { LucideIcon } from 'lucide-react';
import { Fragment, type ReactNode } from 'react';
import { useT, type Text } from './language';

interface SectionProps {
  title: Text;
  /** A sentence under the title. */
  lead?: Text;
  actions?: ReactNode;
  /** A smaller heading, for the details pane and for parts of a section. */
  minor?: boolean;
  children?: ReactNode;
}

export function Section({ title, lead, actions, minor, children }: SectionProps): ReactNode {
  const t = useT();
  const Heading = minor ? 'h3' : 'h2';
  return (
    <section className={minor ? 'stack tight' : 'stack section'}>
      <div>
        <div className="row spread">
          <Heading>{t(title)}</Heading>
          {actions && <div className="row">{actions}</div>}
        </div>
        {lead && <p className="muted prose">{t(lead)}</p>}
      </div>
      {children}
    </section>
  );
}

/** Says what an empty place is for; `children` are the buttons that fill it. */
export function EmptyState({
  icon: Icon,
  title,
  text,
  children,
}: {
  icon?: LucideIcon;
  title: Text;
  text: Text;
  children?: ReactNode;
}): ReactNode {
  const t = useT();
  return (
    <div className="empty-state stack">
      {Icon && <Icon size={36} strokeWidth={1.25} aria-hidden />}
      <h2>{t(title)}</h2>
      <p className="muted">{t(text)}</p>
      {children && <div className="row">{children}</div>}
    </div>
  );
}

/** Labelled values in two columns. */
export function Facts({
  facts,
}: {
  facts: readonly (readonly [label: Text, value: ReactNode])[];
}): ReactNode {
  const t = useT();
  return (
    <dl className="facts">
      {facts.map(([label, value], index) => (
        <Fragment key={index}>
          <dt>{t(label)}</dt>
          <dd>{value}</dd>
        </Fragment>
      ))}
    </dl>
  );
}
