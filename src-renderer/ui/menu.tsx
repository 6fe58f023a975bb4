import { common } from '@shared/messages/common';
import { ChevronDown, Ellipsis, type LucideIcon } from 'lucide-react';
import type { ReactNode } from 'react';
import { Button as AriaButton, Menu, MenuItem, MenuTrigger, Popover } from 'react-aria-components';
import { IconButton, type ButtonProps } from './button';
import { useT, type Text } from './language';

export interface MenuEntry {
  label: Text;
  onAction(): void;
  icon?: LucideIcon;
  danger?: boolean;
  isDisabled?: boolean;
}

interface Props extends Pick<ButtonProps, 'label' | 'icon' | 'variant' | 'compact' | 'isDisabled'> {
  entries: readonly (MenuEntry | false | null | undefined)[];
  /** Shows the icon, "…" unless given, in place of the label. */
  iconOnly?: boolean;
}

export function ActionMenu({
  label,
  entries,
  iconOnly,
  icon = Ellipsis,
  variant = 'plain',
  compact,
  isDisabled,
}: Props): ReactNode {
  const t = useT();
  return (
    <MenuTrigger>
      {iconOnly ? (
        <IconButton label={label} icon={icon} compact={compact} isDisabled={isDisabled} />
      ) : (
        <AriaButton className={`button ${variant}${compact ? ' compact' : ''}`} isDisabled={isDisabled}>
          {t(label)}
          <ChevronDown size={14} aria-hidden />
        </AriaButton>
      )}
      <Popover className="popover" placement="bottom end" offset={4}>
        <Menu className="options">
          {entries.map(
            (entry, index) =>
              entry && (
                <MenuItem
                  key={index}
                  className={`option${entry.danger ? ' danger' : ''}`}
                  textValue={t(entry.label)}
                  isDisabled={entry.isDisabled}
                  onAction={entry.onAction}
                >
                  {entry.icon && <entry.icon size={16} aria-hidden />}
                  {t(entry.label)}
                </MenuItem>
              ),
          )}
        </Menu>
      </Popover>
    </MenuTrigger>
  );
}

/** The "…" menu of the row with this name. */
export function RowMenu({ name, entries }: { name: string } & Pick<Props, 'entries'>): ReactNode {
  return <ActionMenu iconOnly compact label={common.actionsFor(name)} entries={entries} />;
}
