import { useBrandPath } from '@brandwright/auth';
import type { DeclaredAddress } from '@brandwright/contracts';
import { Button, Link, Logo, NavLink, useMediaQuery } from '@brandwright/ui';
import type { ReactElement } from 'react';
import type { Member } from '../routing/access';
import { FlowButtons } from './flow-buttons';
import classes from './header.module.css';
import { keyOf, useHeaderItems, type HeaderItem } from './use-header-items';
import { UserMenu } from './user-menu';

const LOOKS = {
  main: { variant: 'filled', className: classes.main },
  warning: { variant: 'light', color: 'orange' },
  quiet: { variant: 'subtle', color: 'gray', className: classes.quiet },
};

function HeaderButton({ item }: { item: HeaderItem }): ReactElement {
  const props = { ...LOOKS[item.emphasis ?? 'quiet'], children: item.label };
  if ('onSelect' in item) return <Button {...props} onClick={item.onSelect} />;
  if (item.isExternal) return <Button {...props} component="a" href={item.to} target="_blank" rel="noreferrer" />;
  return <Button {...props} component={NavLink} to={item.to} />;
}

/** Remotes add buttons, so the room that they need is reckoned: the logo and the user's name, then each label. */
function widthFor(items: HeaderItem[]): number {
  return Math.max(1000, 360 + items.reduce((width, { label }) => width + 28 + 8 * label.length, 0));
}

interface HeaderProps {
  member: Member;
  flow: DeclaredAddress['flow'];
}

export function Header({ member, flow }: HeaderProps): ReactElement {
  const brandPath = useBrandPath();
  const items = useHeaderItems(member, flow !== undefined);

  // On a narrow screen all but the main button move into the user menu.
  const isNarrow = useMediaQuery(`(width < ${widthFor(items)}px)`, false, { getInitialValueInEffect: false });
  const folded = isNarrow ? items.filter((item) => item.emphasis !== 'main') : [];

  return (
    <header className={classes.header} data-impersonating={member.user.impersonating || undefined}>
      <a href="#content" className={classes.skip}>
        Skip to content
      </a>
      <Link to={brandPath('/brands')} className={classes.home}>
        <Logo size={24} />
      </Link>
      <nav aria-label="Main" className={classes.navigation}>
        {flow && <FlowButtons isDemo={flow === 'demo'} />}
        {items
          .filter((item) => !folded.includes(item))
          .map((item) => (
            <HeaderButton key={keyOf(item)} item={item} />
          ))}
        <UserMenu user={member.user} folded={folded} isInFlow={flow !== undefined} />
      </nav>
    </header>
  );
}
