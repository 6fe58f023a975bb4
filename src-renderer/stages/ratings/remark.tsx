import { pseudonymOf } from '@shared/study/people';
import type { PersonId } from '@shared/study/records/ids';
import type { ReactNode } from 'react';
import { useStudy } from '../../state/session';

export function Remark({ personId, text }: { personId: PersonId; text: string }): ReactNode {
  const name = useStudy((study) => pseudonymOf(study, personId));
  return (
    <blockquote className="quote prose">
      {text}
      <div className="muted small">{name}</div>
    </blockquote>
  );
}
