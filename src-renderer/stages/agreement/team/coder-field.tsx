import { packWords as words } from '@shared/messages/agreement/teamwork';
import { peopleIn } from '@shared/study/people';
import { useState, type ReactNode } from 'react';
import { useStudy } from '../../../state/session';
import { Select } from '../../../ui/choice';
import { TextField } from '../../../ui/text-field';

const NEW = 'new';

/** Gives the pseudonym of one of the study's coders, or of a new one. */
export function CoderField({
  value,
  onChange,
}: {
  value: string;
  onChange(pseudonym: string): void;
}): ReactNode {
  const coders = peopleIn(useStudy(), 'coder');
  const [chosen, setChosen] = useState<string | null>(coders.length > 0 ? null : NEW);
  const options = [
    ...coders.map(({ id, pseudonym }) => ({ value: id as string, label: pseudonym })),
    { value: NEW, label: words.newCoder },
  ];
  const choose = (id: string): void => {
    setChosen(id);
    onChange(coders.find((coder) => coder.id === id)?.pseudonym ?? '');
  };
  return (
    <div className="row fields">
      {coders.length > 0 && <Select label={words.coder} options={options} value={chosen} onChange={choose} />}
      {chosen === NEW && <TextField label={words.coderName} value={value} onChange={onChange} />}
    </div>
  );
}
