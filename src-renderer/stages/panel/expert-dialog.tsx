import { common } from '@shared/messages/common';
import { panelMessages } from '@shared/messages/panel/panel';
import {
  attributeHeadings,
  attributeOf,
  contactOf,
  freePseudonyms,
  savePerson,
  type PersonDraft,
} from '@shared/study/panel/roster';
import type { Person } from '@shared/study/records/people';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { Dialog } from '../../ui/dialog';
import { useLanguage } from '../../ui/language';
import { Section } from '../../ui/section';
import { NumberField, TextField } from '../../ui/text-field';

type TextKey = 'pseudonym' | 'field' | 'degree' | 'name' | 'email' | 'note';

/** Edits `person`, or adds an expert. */
export function ExpertDialog({ person, onClose }: { person?: Person; onClose(): void }): ReactNode {
  const study = useStudy();
  const language = useLanguage();
  const [draft, setDraft] = useState<PersonDraft>(() =>
    person
      ? { ...person, ...contactOf(study, person.id) }
      : {
          pseudonym: freePseudonyms(study, 'expert', language).next().value,
          field: '',
          degree: '',
          years: null,
          attributes: {},
          name: '',
          email: '',
          note: '',
        },
  );
  const change = (fields: Partial<PersonDraft>): void => setDraft((current) => ({ ...current, ...fields }));
  const bound = (key: TextKey): Parameters<typeof TextField>[0] => ({
    label: panelMessages.column[key],
    value: draft[key],
    onChange: (text) => change({ [key]: text }),
  });
  const save = (): void => run(panelMessages.did.saveExpert, (edit) => savePerson(edit, draft, person?.id));
  return (
    <Dialog
      title={person ? person.pseudonym : panelMessages.addExpert}
      onClose={onClose}
      submit={{ label: person ? common.save : common.add, run: save }}
    >
      <TextField {...bound('pseudonym')} hint={panelMessages.pseudonymHint} autoFocus />
      <TextField {...bound('field')} />
      <div className="row fields">
        <TextField {...bound('degree')} />
        <NumberField
          label={panelMessages.column.years}
          min={0}
          max={100}
          decimals={1}
          value={draft.years}
          onChange={(years) => change({ years })}
          onClear={() => change({ years: null })}
        />
      </div>
      {attributeHeadings(study).map((heading) => (
        <TextField
          key={heading}
          label={heading}
          value={attributeOf(draft, heading)}
          onChange={(text) => change({ attributes: { ...draft.attributes, [heading]: text } })}
        />
      ))}
      <Section minor title={panelMessages.contact} lead={panelMessages.contactHint}>
        <TextField {...bound('name')} />
        <TextField {...bound('email')} />
        <TextField {...bound('note')} rows={2} />
      </Section>
    </Dialog>
  );
}
