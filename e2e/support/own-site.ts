import { startInstallation, type Installation } from '@brandwright/testing';
import { test as base } from './fixtures';

/** For the tests of releases: a promotion is seen by everyone. The proxy's header names a browser's place. */
export const test = base.extend<object, { site: Installation }>({
  site: [
    // eslint-disable-next-line no-empty-pattern -- Playwright reads a fixture's dependencies from this pattern.
    async ({}, use) => {
      const site = await startInstallation({ env: { TRUSTED_PROXIES: '1' } });
      await use(site);
      await site.stop();
    },
    { scope: 'worker' },
  ],
  baseURL: ({ site }, use) => use(site.url),
});
