import { logout, useBrandPath } from '@brandwright/auth';
import type { SessionUser } from '@brandwright/contracts';
import { openModal } from '@brandwright/remote-sdk';
import { Avatar, Link, Menu, UnstyledButton, useNavigate, VisuallyHidden } from '@brandwright/ui';
import type { ReactElement } from 'react';
import classes from './header.module.css';
import { useDeclaredMenu } from './use-declared-menu';
import { useHeaderAction } from './use-header-action';
import { keyOf, type HeaderItem } from './use-header-items';

function MenuEntry({ item }: { item: HeaderItem }): ReactElement {
  if ('onSelect' in item) return <Menu.Item onClick={item.onSelect}>{item.label}</Menu.Item>;
  return (
    <Menu.Item component={Link} to={item.to} target={item.isExternal ? '_blank' : undefined} rel="noreferrer">
      {item.label}
    </Menu.Item>
  );
}

interface UserMenuProps {
  user: SessionUser;
  /** The header's buttons that have no room beside the menu. */
  folded: HeaderItem[];
  isInFlow: boolean;
}

export function UserMenu({ user, folded, isInFlow }: UserMenuProps): ReactElement {
  const declared = useDeclaredMenu('user', isInFlow);
  const brandPath = useBrandPath();
  const navigate = useNavigate();
  const signOut = useHeaderAction(async () => {
    if (await logout()) await navigate(brandPath());
  });
  const name = user.impersonating ? `${user.name} (Impersonating)` : user.name;

  return (
    <Menu position="bottom-end" width={260} offset={10}>
      <Menu.Target>
        <UnstyledButton className={classes.user}>
          <Avatar name={user.name} size={34} color={user.impersonating ? 'orange' : 'brass'} aria-hidden />
          <span className={classes.userName} aria-hidden>
            {name}
          </span>
          <VisuallyHidden>{name}, user menu</VisuallyHidden>
        </UnstyledButton>
      </Menu.Target>
      <Menu.Dropdown>
        <Menu.Label className={classes.identity}>
          <strong>{name}</strong>
          {user.email}
        </Menu.Label>
        <Menu.Divider />
        {folded.map((item) => (
          <MenuEntry key={keyOf(item)} item={item} />
        ))}
        {folded.length > 0 && <Menu.Divider />}
        {declared.map((item) => (
          <MenuEntry key={keyOf(item)} item={item} />
        ))}
        <Menu.Item onClick={() => openModal('user', { userId: user.id })}>Edit User</Menu.Item>
        <Menu.Item onClick={signOut}>Logout</Menu.Item>
      </Menu.Dropdown>
    </Menu>
  );
}
