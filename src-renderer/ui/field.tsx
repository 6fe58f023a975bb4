import type { ReactNode } from 'react';
import { Label, Text as AriaText } from 'react-aria-components';
import { useT, type Text } from './language';

export interface FieldProps {
  label: Text;
  /** Keeps the label for screen readers only, where the surroundings already say it. */
  hideLabel?: boolean;
  hint?: Text;
  error?: Text | null;
  isDisabled?: boolean;
}

/** The label, hint and error around any control. */
export function FieldParts({
  label,
  hideLabel,
  hint,
  error,
  children,
}: FieldProps & { children: ReactNode }): ReactNode {
  const t = useT();
  return (
    <>
      <Label className={hideLabel ? 'visually-hidden' : 'field-label'}>{t(label)}</Label>
      {children}
      {hint && (
        <AriaText slot="description" className="field-hint">
          {t(hint)}
        </AriaText>
      )}
      {error && (
        <AriaText slot="errorMessage" role="alert" className="field-error">
          {t(error)}
        </AriaText>
      )}
    </>
  );
}
