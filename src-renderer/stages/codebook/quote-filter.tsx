import { groupsBy } from '@shared/analysis/codebook/groups';
import type { QuoteQuery } from '@shared/analysis/codebook/quote-query';
import { quoteWords as words } from '@shared/messages/codebook/asking';
import { byId, mustFind } from '@shared/study/lookup';
import type { CodeId } from '@shared/study/records/ids';
import type { Attribute } from '@shared/study/records/transcripts';
import { speakersOf } from '@shared/text/turns';
import { X } from 'lucide-react';
import { useMemo, useState, type ReactNode } from 'react';
import { useStudy } from '../../state/session';
import { IconButton } from '../../ui/button';
import { optionsOf, Select } from '../../ui/choice';
import type { Text } from '../../ui/language';
import { ActionMenu } from '../../ui/menu';
import { Swatch } from '../../ui/swatch';
import { NumberField, TextField } from '../../ui/text-field';
import { CodeField } from '../../workbench/code-field';
import { useCodeView } from './code-view';

type Condition = NonNullable<QuoteQuery['attributes']>[number];

function Chip({ name, hue, onRemove }: { name: string; hue?: number; onRemove(): void }): ReactNode {
  return (
    <span className="filter-chip">
      <span className="code-name">
        {hue !== undefined && <Swatch hue={hue} />}
        {name}
      </span>
      <IconButton compact icon={X} label={words.remove(name)} onPress={onRemove} />
    </span>
  );
}

function CodesField({
  label,
  ids,
  onChange,
}: {
  label: Text;
  ids: readonly CodeId[];
  onChange(ids: CodeId[]): void;
}): ReactNode {
  const { tree, nameOf } = useCodeView();
  const [text, setText] = useState('');
  return (
    <div className="stack tight">
      <CodeField
        isEager
        label={label}
        codes={tree.codes.filter(({ id }) => !ids.includes(id))}
        text={text}
        onText={setText}
        onChoose={({ id }) => {
          onChange([...ids, id]);
          setText('');
        }}
      />
      {ids.length > 0 && (
        <div className="row">
          {ids.map((id, index) => {
            const code = mustFind(tree.codes, id);
            const remove = (): void => onChange(ids.toSpliced(index, 1));
            return <Chip key={id} name={nameOf(code)} hue={code.colour} onRemove={remove} />;
          })}
        </div>
      )}
    </div>
  );
}

function AttributeCondition({
  attribute,
  condition,
  onChange,
}: {
  attribute: Attribute;
  condition: Condition;
  onChange(condition: Condition | null): void;
}): ReactNode {
  const transcripts = useStudy((study) => study.transcripts);
  const groups = groupsBy(attribute, transcripts).map(({ key, name }) => ({ value: `=${key}`, label: name }));
  const limit = (side: 'min' | 'max', label: Text): ReactNode => (
    <NumberField
      label={label}
      decimals={3}
      value={condition[side] ?? null}
      onChange={(value) => onChange({ ...condition, [side]: value })}
      onClear={() => onChange({ ...condition, [side]: undefined })}
    />
  );
  return (
    <div className="row bottom">
      {attribute.type === 'number' && condition.group === undefined ? (
        <>
          {limit('min', words.from(attribute.name))}
          {limit('max', words.to(attribute.name))}
        </>
      ) : (
        <Select
          label={attribute.name}
          options={[{ value: 'any', label: words.anyValue }, ...groups]}
          value={condition.group === undefined ? 'any' : `=${condition.group}`}
          onChange={(value) =>
            onChange({ id: attribute.id, group: value === 'any' ? undefined : value.slice(1) })
          }
        />
      )}
      <IconButton icon={X} label={words.remove(attribute.name)} onPress={() => onChange(null)} />
    </div>
  );
}

export function QuoteFilter({
  query,
  onChange,
}: {
  query: QuoteQuery;
  onChange(parts: QuoteQuery): void;
}): ReactNode {
  const { transcripts, attributes } = useStudy();
  const speakers = useMemo(() => speakersOf(transcripts.flatMap(({ turns }) => turns)), [transcripts]);
  const { attributes: conditions = [], role, speaker, transcriptId } = query;
  const unused = attributes.filter(({ id }) => !conditions.some((condition) => condition.id === id));
  const only = transcriptId && byId(transcripts).get(transcriptId);
  return (
    <div className="stack tight">
      <div className="quote-filter-codes">
        {(['any', 'all', 'none'] as const).map((part) => (
          <CodesField
            key={part}
            label={words[part]}
            ids={query[part] ?? []}
            onChange={(ids) => onChange({ [part]: ids })}
          />
        ))}
      </div>
      <div className="row bottom">
        <TextField
          label={words.words}
          value={query.words ?? ''}
          onChange={(typed) => onChange({ words: typed })}
        />
        {speakers.length > 0 && (
          <Select<string>
            label={words.speaker}
            options={[
              ...optionsOf(words.speakers),
              ...speakers.map((name) => ({ value: `=${name}`, label: name })),
            ]}
            value={speaker === undefined ? (role ?? 'anyone') : `=${speaker}`}
            onChange={(value) =>
              onChange({
                speaker: value.startsWith('=') ? value.slice(1) : undefined,
                role: value === 'interviewee' || value === 'interviewer' ? value : undefined,
              })
            }
          />
        )}
        {conditions.map((condition, index) => (
          <AttributeCondition
            key={condition.id}
            attribute={mustFind(attributes, condition.id)}
            condition={condition}
            onChange={(changed) =>
              onChange({ attributes: conditions.toSpliced(index, 1, ...(changed ? [changed] : [])) })
            }
          />
        ))}
        {unused.length > 0 && (
          <ActionMenu
            label={words.byAttribute}
            entries={unused.map(({ id, name }) => ({
              label: name,
              onAction: () => onChange({ attributes: [...conditions, { id }] }),
            }))}
          />
        )}
        {only && <Chip name={only.name} onRemove={() => onChange({ transcriptId: undefined })} />}
      </div>
    </div>
  );
}
