import { common } from '@shared/messages/common';
import { eligibilityMessages as messages } from '@shared/messages/panel/eligibility';
import { panelMessages } from '@shared/messages/panel/panel';
import { BLANK_RULE, saveRule, type RuleDraft } from '@shared/study/panel/eligibility';
import { attributeHeadings, splitList } from '@shared/study/panel/roster';
import type { EligibilityRule } from '@shared/study/records/people';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useStudy } from '../../state/session';
import { optionsOf, RadioGroup } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { NumberField, TextField } from '../../ui/text-field';

const { degree, field, years } = panelMessages.column;
const SUBJECTS = optionsOf({ years, degree, field, attribute: messages.otherColumn });

export function RuleDialog({ rule, onClose }: { rule?: EligibilityRule; onClose(): void }): ReactNode {
  const study = useStudy();
  const [draft, setDraft] = useState<RuleDraft>(rule ?? BLANK_RULE);
  const [words, setWords] = useState(draft.words.join(', '));
  const change = (fields: Partial<RuleDraft>): void => setDraft((current) => ({ ...current, ...fields }));
  const save = (): void =>
    run(panelMessages.did.saveRule, (edit) =>
      saveRule(edit, { ...draft, words: splitList(words) }, rule?.id),
    );
  return (
    <Dialog
      title={rule ? messages.edit : messages.add}
      onClose={onClose}
      submit={{ label: common.save, run: save }}
    >
      <TextField label={messages.name} value={draft.name} onChange={(name) => change({ name })} autoFocus />
      <RadioGroup
        label={messages.subject}
        layout="across"
        options={SUBJECTS}
        value={draft.subject}
        onChange={(subject) => change({ subject, test: subject === 'years' ? 'at-least' : 'mentions' })}
      />
      {draft.subject === 'attribute' && (
        <>
          <TextField
            label={messages.heading}
            hint={messages.headingHint(attributeHeadings(study))}
            value={draft.attribute}
            onChange={(attribute) => change({ attribute })}
          />
          <RadioGroup
            label={messages.test}
            options={optionsOf(messages.tests)}
            value={draft.test}
            onChange={(test) => change({ test })}
          />
        </>
      )}
      {draft.test === 'mentions' ? (
        <TextField label={messages.words} value={words} onChange={setWords} />
      ) : (
        <NumberField
          label={messages.minimum}
          min={0}
          decimals={1}
          value={draft.minimum}
          onChange={(minimum) => change({ minimum })}
        />
      )}
    </Dialog>
  );
}
