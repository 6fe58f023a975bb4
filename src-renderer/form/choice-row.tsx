import { useId, type ReactElement, type ReactNode } from 'react';

export interface Choice<Value> {
  value: Value;
  /** The large part, such as the scale point. */
  label: string;
  /** The words beneath it. */
  hint?: string;
  /** Sets the choice apart from the scale, as for "cannot judge". */
  aside?: boolean;
}

interface ChoiceRowProps<Value> {
  legend: ReactNode;
  /** Read out before the legend but not shown: what is being judged, where a heading shows it already. */
  subject?: string;
  choices: readonly Choice<Value>[];
  /** Undefined until answered. */
  value: Value | undefined;
  onChange(value: Value): void;
}

/** One question's radio buttons: side by side where they fit, otherwise one beneath the other. */
export function ChoiceRow<Value>({
  legend,
  subject,
  choices,
  value,
  onChange,
}: ChoiceRowProps<Value>): ReactElement {
  const name = useId();
  return (
    <fieldset className="choice-row">
      <legend>
        {subject && <span className="visually-hidden">{subject}: </span>}
        {legend}
      </legend>
      <div className="choice-row-options">
        {choices.map((choice, index) => (
          <label key={index} className={choice.aside ? 'choice-row-option aside' : 'choice-row-option'}>
            <input
              type="radio"
              name={name}
              checked={choice.value === value}
              onChange={() => onChange(choice.value)}
            />
            <span className="choice-row-label">{choice.label}</span>
            {choice.hint && <span className="choice-row-hint"> {choice.hint}</span>}
          </label>
        ))}
      </div>
    </fieldset>
  );
}
