import { stageName } from '@shared/messages/terms';
import type { ReactNode } from 'react';
import { hrefOf, type Destination } from '../state/route';
import { useT, type Text } from '../ui/language';

/** A link to a place in the open study, labelled with the stage's name unless told otherwise. */
export function StageLink({
  to,
  label,
  button,
}: {
  to: Destination;
  label?: Text;
  button?: 'plain' | 'primary';
}): ReactNode {
  const t = useT();
  return (
    <a href={hrefOf(to)} className={button && `button ${button}`}>
      {t(label ?? stageName[to.stage])}
    </a>
  );
}
