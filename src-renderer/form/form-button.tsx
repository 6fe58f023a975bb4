import type { ComponentProps, ReactElement } from 'react';
import { useT, type Text } from '../ui/language';

interface Props extends Omit<ComponentProps<'button'>, 'type' | 'className' | 'children'> {
  label: Text;
  isPrimary?: boolean;
}

/** A plain button, so that the form need not carry the app's library of controls. */
export function FormButton({ label, isPrimary, ...button }: Props): ReactElement {
  const t = useT();
  return (
    <button type="button" className={isPrimary ? 'form-button primary' : 'form-button'} {...button}>
      {t(label)}
    </button>
  );
}
