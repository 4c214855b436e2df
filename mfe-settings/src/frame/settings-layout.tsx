import { useCan } from '@brandwright/auth';
import { NavLink, Outlet, Page } from '@brandwright/ui';
import type { ReactElement } from 'react';
import { SETTINGS_PAGES } from './pages';
import classes from './settings-layout.module.css';

export function SettingsLayout(): ReactElement {
  const can = useCan();
  const pages = SETTINGS_PAGES.filter(({ ability }) => can(ability));
  return (
    <Page>
      <div className={classes.layout}>
        <nav aria-label="Settings" className={classes.navigation}>
          {pages.map(({ path, title, icon: Icon }) => (
            <NavLink key={path} to={`/settings/${path}`} className={classes.link}>
              <Icon size={20} aria-hidden />
              {title}
            </NavLink>
          ))}
        </nav>
        <Outlet />
      </div>
    </Page>
  );
}
