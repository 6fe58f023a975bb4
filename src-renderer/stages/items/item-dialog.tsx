import { common } from '@shared/messages/common';
import { bankWords as words, itemActions, kindName, originName } from '@shared/messages/items/items-screen';
import { levelName } from '@shared/messages/terms';
import {
  draftOf,
  needsNewVersion,
  nextItemName,
  rewordScenario,
  saveItem,
  type ItemDraft,
} from '@shared/study/items/bank';
import { distinctName, facetOf, itemTree, takesItems } from '@shared/study/items/facets';
import { isRatingScale } from '@shared/study/items/kinds';
import { sameOrder, sameWording } from '@shared/study/items/versions';
import { mustFind } from '@shared/study/lookup';
import type { PersonId } from '@shared/study/records/ids';
import type { Item } from '@shared/study/records/items';
import type { Study } from '@shared/study/study';
import { numberOf } from '@shared/study/tree';
import { useState, type ReactNode } from 'react';
import { run } from '../../state/commands';
import { useFocus } from '../../state/route';
import { useStudy } from '../../state/session';
import { Checkbox, optionsOf, RadioGroup, Select } from '../../ui/choice';
import { Dialog } from '../../ui/dialog';
import { Notice } from '../../ui/notice';
import { TextField } from '../../ui/text-field';
import { OptionFields } from './option-fields';

export interface ItemEditing {
  /** The item to revise; without one, a new item is written. */
  item?: Item;
  start?: Partial<ItemDraft>;
}

const NOBODY = 'nobody' as PersonId;
const FIRST_LABELS = ['A', 'B', 'C'];

const BLANK = {
  ranking: { options: FIRST_LABELS.map((label) => ({ label, text: '' })), key: FIRST_LABELS },
  ratingScale: { options: [], key: [], scenario: '' },
};

function firstDraft(study: Study, item: Item | undefined): ItemDraft {
  if (!item) {
    return {
      name: nextItemName(study.items),
      facetId: null,
      facet: '',
      origin: 'self-developed',
      source: '',
      authorId: null,
      scenario: '',
      question: '',
      // The next item is most often of the kind of the last.
      ...BLANK[
        study.items.slice(-1).some(({ current }) => isRatingScale(current)) ? 'ratingScale' : 'ranking'
      ],
      reason: '',
    };
  }
  if (study.nodes.length === 0) return { ...draftOf(item), facetId: null };
  const nodes = itemTree(study);
  const facet = facetOf(nodes, item);
  return { ...draftOf(item), facetId: facet?.id ?? null, facet: facet ? distinctName(nodes, facet) : '' };
}

export function ItemDialog({ item, start, onClose }: ItemEditing & { onClose(): void }): ReactNode {
  const study = useStudy();
  const [, setFocus] = useFocus();
  const [stored] = useState(() => firstDraft(study, item));
  const [draft, setDraft] = useState({ ...stored, ...start });
  const [forAll, setForAll] = useState(true);
  const change = (changes: Partial<ItemDraft>): void => setDraft({ ...draft, ...changes });
  const bound = (
    field: 'name' | 'facet' | 'scenario' | 'question' | 'source' | 'reason',
  ): { value: string; onChange(text: string): void } => ({
    value: draft[field],
    onChange: (text) => change({ [field]: text }),
  });

  const nodes = itemTree(study);
  const isStatement = isRatingScale(draft);
  const isReworded = stored.scenario !== '' && draft.scenario.trim() !== stored.scenario;
  const sharing = isReworded
    ? study.items.filter((other) => other !== item && other.current.scenario === stored.scenario)
    : [];
  const authors = study.people.filter(
    ({ roles, withdrawnAt }) => !withdrawnAt && roles.some((role) => role !== 'respondent'),
  );

  function save(): void {
    const id = run(item ? itemActions.edit : itemActions.add, (edit) => {
      const saved = saveItem(edit, item?.id ?? null, draft);
      if (forAll && sharing.length > 0) rewordScenario(edit, stored.scenario, draft.scenario, draft.reason);
      return saved;
    });
    setFocus(id);
  }

  return (
    <Dialog
      wide
      title={item ? words.editItem(item.name) : words.write}
      onClose={onClose}
      submit={{ label: common.save, run: save }}
    >
      {!item && (
        <RadioGroup
          label={words.kind}
          layout="segments"
          options={optionsOf(kindName)}
          value={isStatement ? 'ratingScale' : 'ranking'}
          onChange={(kind) => change(BLANK[kind])}
        />
      )}
      <div className="row fields">
        <TextField label={common.name} {...bound('name')} />
        {study.nodes.length === 0 ? (
          <TextField label={levelName.facet} hint={words.facetHint} {...bound('facet')} />
        ) : (
          <Select
            label={levelName.facet}
            options={nodes
              .filter((node) => takesItems(nodes, node))
              .map(({ id, name }) => ({ value: id, label: `${name} (${numberOf(nodes, id)})` }))}
            value={draft.facetId}
            onChange={(facetId) => change({ facetId, facet: distinctName(nodes, mustFind(nodes, facetId)) })}
          />
        )}
        {authors.length > 0 && (
          <Select
            label={words.author}
            hint={words.authorHint}
            options={[
              { value: NOBODY, label: words.noAuthor },
              ...authors.map(({ id, pseudonym }) => ({ value: id, label: pseudonym })),
            ]}
            value={draft.authorId ?? NOBODY}
            onChange={(id) => change({ authorId: id === NOBODY ? null : id })}
          />
        )}
      </div>
      {(!isStatement || draft.scenario !== '') && (
        <TextField
          label={words.scenario}
          hint={words.scenarioHint}
          rows={2}
          autoFocus
          {...bound('scenario')}
        />
      )}
      {sharing.length > 0 && (
        <Checkbox label={words.forAll(sharing.length)} isSelected={forAll} onChange={setForAll} />
      )}
      {isStatement ? (
        <>
          <TextField
            label={words.statement}
            hint={words.statementHint}
            rows={2}
            autoFocus
            {...bound('question')}
          />
          <Checkbox
            label={words.reversed}
            isSelected={draft.reversed ?? false}
            onChange={(reversed) => change({ reversed })}
          />
        </>
      ) : (
        <>
          <TextField label={words.question} rows={1} {...bound('question')} />
          <OptionFields value={draft} onChange={change} />
        </>
      )}
      <RadioGroup
        label={words.origin}
        layout="across"
        options={optionsOf(originName)}
        value={draft.origin}
        onChange={(origin) => change({ origin })}
      />
      {draft.origin === 'adapted' && <TextField label={words.source} {...bound('source')} />}
      {item && needsNewVersion({ ...item, facetId: stored.facetId ?? item.facetId }, draft) && (
        <>
          <Notice text={words.newVersion(item.current.number + 1)} />
          {sameWording(stored, draft) && !sameOrder(stored.key, draft.key) && (
            <Notice tone="warn" text={words.newKey} />
          )}
          <TextField label={words.revisionReason} {...bound('reason')} />
        </>
      )}
    </Dialog>
  );
}
