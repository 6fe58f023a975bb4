import { eligibilityMessages } from '@shared/messages/panel/eligibility';
import type { Eligibility } from '@shared/study/panel/eligibility';
import type { ReactNode } from 'react';
import { useT } from '../../ui/language';
import { Badge } from '../../ui/notice';

const TONES = { eligible: 'good', short: 'warn', unknown: 'neutral' } as const;

/** Whether someone is eligible, and if not, why. */
export function Verdict({ verdict, shortfalls }: Eligibility): ReactNode {
  const t = useT();
  return (
    <div>
      <Badge tone={TONES[verdict]} label={eligibilityMessages.verdict[verdict]} />
      {shortfalls.map(({ rule, reason }) => (
        <p key={rule.id} className="muted small">
          {t(reason)}
        </p>
      ))}
    </div>
  );
}
