import { Menu } from '@mantine/core';
import type { ReactElement, ReactNode } from 'react';

interface ListPopupItem {
  label: string;
  onSelect: () => void;
  icon?: ReactNode;
  danger?: boolean;
  disabled?: boolean;
}

interface ListPopupProps {
  /** A `false` is left out, so that an item can be written `isAllowed && {…}`. */
  items: (ListPopupItem | false)[];
  heading?: ReactNode;
  /** The button that opens the list. */
  children: ReactElement;
}

/** A list of actions that drops from a button. */
export function ListPopup({ items, heading, children }: ListPopupProps): ReactElement {
  return (
    <Menu position="bottom-end" width={240}>
      <Menu.Target>{children}</Menu.Target>
      <Menu.Dropdown>
        {heading && <Menu.Label>{heading}</Menu.Label>}
        {items
          .filter((item) => item !== false)
          .map(({ label, onSelect, icon, danger, disabled }) => (
            <Menu.Item
              key={label}
              leftSection={icon}
              color={danger ? 'red' : undefined}
              disabled={disabled}
              onClick={onSelect}
            >
              {label}
            </Menu.Item>
          ))}
      </Menu.Dropdown>
    </Menu>
  );
}
