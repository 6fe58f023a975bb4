import type { Message } from '@shared/messages/message';
import type { ReactNode } from 'react';
import { RadioGroup } from '../ui/choice';

interface Props<Scope extends string> {
  /** The question, and each scope's name given its number of items. */
  words: { which: Message } & Record<NoInfer<Scope>, (count: number) => Message>;
  /** In the order offered. */
  items: Record<Scope, readonly unknown[]>;
  value: NoInfer<Scope>;
  onChange(scope: NoInfer<Scope>): void;
}

/** Which of the bank's items a new round asks about. An empty scope cannot be chosen. */
export function ItemScopeField<Scope extends string>({
  words,
  items,
  value,
  onChange,
}: Props<Scope>): ReactNode {
  const options = (Object.keys(items) as Scope[]).map((scope) => ({
    value: scope,
    label: words[scope](items[scope].length),
    isDisabled: items[scope].length === 0,
  }));
  return <RadioGroup label={words.which} {...{ options, value, onChange }} />;
}
