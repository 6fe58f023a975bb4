import { common } from '@shared/messages/common';
import { X } from 'lucide-react';
import type { ReactNode } from 'react';
import { useFocus } from '../state/route';
import { IconButton } from '../ui/button';

interface Props {
  name: string;
  /** For a selection that is not kept in the address. */
  onClose?(): void;
  /** Buttons beside the name. */
  children?: ReactNode;
}

/** Names the selection at the top of the details pane, with the button that closes the pane. */
export function DetailsHeading({ name, onClose, children }: Props): ReactNode {
  const [, setFocus] = useFocus();
  return (
    <div className="details-heading">
      <h2>{name}</h2>
      <div className="row">
        {children}
        <IconButton icon={X} label={common.close} onPress={onClose ?? (() => setFocus(null))} />
      </div>
    </div>
  );
}
