import { bankWords as words } from '@shared/messages/items/items-screen';
import { MOST_OPTIONS, type ItemDraft } from '@shared/study/items/bank';
import { letterAt } from '@shared/study/items/ranking';
import { ArrowDown, ArrowUp, Plus, X } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button, IconButton } from '../../ui/button';
import { Section } from '../../ui/section';
import { TextField } from '../../ui/text-field';

type Options = Pick<ItemDraft, 'options' | 'key'>;

interface Props {
  value: Options;
  onChange(changes: Partial<Options>): void;
}

/** The options in the order of the key. Each keeps its label when it moves, so earlier answers still name it. */
export function OptionFields({ value: { options, key: order }, onChange }: Props): ReactNode {
  function add(): void {
    let place = 0;
    while (order.includes(letterAt(place))) place++;
    onChange({
      options: [...options, { label: letterAt(place), text: '' }],
      key: [...order, letterAt(place)],
    });
  }
  return (
    <Section minor title={words.options} lead={words.optionsHint}>
      {order.map((label, place) => {
        const others = order.filter((other) => other !== label);
        const moveTo = (to: number): void => onChange({ key: others.toSpliced(Math.max(0, to), 0, label) });
        return (
          <div key={label} className="row bottom">
            <div className="grow">
              <TextField
                label={words.optionAt(place + 1, order.length)}
                rows={1}
                value={options.find((option) => option.label === label)?.text ?? ''}
                onChange={(text) =>
                  onChange({
                    options: options.map((option) => (option.label === label ? { label, text } : option)),
                  })
                }
              />
            </div>
            <IconButton
              icon={ArrowUp}
              label={words.raise(place + 1)}
              isDisabled={place === 0}
              onPress={() => moveTo(place - 1)}
            />
            <IconButton
              icon={ArrowDown}
              label={words.lower(place + 1)}
              isDisabled={place === others.length}
              onPress={() => moveTo(place + 1)}
            />
            <IconButton
              icon={X}
              label={words.removeOption(place + 1)}
              isDisabled={order.length <= 2}
              onPress={() =>
                onChange({ key: others, options: options.filter((option) => option.label !== label) })
              }
            />
          </div>
        );
      })}
      <div className="row">
        <Button
          variant="quiet"
          compact
          icon={Plus}
          label={words.addOption}
          isDisabled={order.length >= MOST_OPTIONS}
          onPress={add}
        />
      </div>
    </Section>
  );
}
