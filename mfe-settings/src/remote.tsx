import { defineRemote } from '@brandwright/remote-sdk';
import { UpgradeModal } from './billing/upgrade-modal';
import { SETTINGS_PAGES } from './frame/pages';
import { SettingsLayout } from './frame/settings-layout';
import { SettingsPageFrame } from './frame/settings-page-frame';

export default defineRemote({
  routes: [
    {
      path: '/settings',
      Component: SettingsLayout,
      children: SETTINGS_PAGES.map((page) => ({
        path: page.path,
        element: <SettingsPageFrame key={page.path} page={page} />,
      })),
    },
  ],
  modals: { upgrade: UpgradeModal },
});
