import type { ItemVersion } from '@shared/study/records/items';
import type { ReactNode } from 'react';

/** An item as it reads, with its options from best to worst. */
export function ItemWordingView({
  version: { scenario, question, options, key },
}: {
  version: ItemVersion;
}): ReactNode {
  return (
    <div className="stack tight">
      {scenario && <p className="quote">{scenario}</p>}
      {question && <strong>{question}</strong>}
      <ol>
        {key.map((label) => (
          <li key={label}>
            {options.find((option) => option.label === label)?.text} <span className="muted">({label})</span>
          </li>
        ))}
      </ol>
    </div>
  );
}
