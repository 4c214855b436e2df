import { rm } from 'node:fs/promises';
import { findSlide } from '@brandwright/questionnaire';
import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import {
  changeScripts,
  copyBuild,
  readBrand,
  runRemoteCommand,
  saveAnswers,
  signIn,
  type Installation,
} from '@brandwright/testing';
import type { Page, Route } from '@playwright/test';
import { expectUsable } from './support/accessibility';
import { expect } from './support/fixtures';
import { test } from './support/own-site';
import { slideOf } from './support/questionnaire';
import { button, field, heading, link, pick, userMenu } from './support/screen';

const answers = { ...SAMPLE_ANSWERS.harborAndPine, currentSlide: 'about' };
const OLD = { title: findSlide(answers, 'about').title, lazyLabel: 'Add New Team Member' };
const NEW = { title: 'A changed question', lazyLabel: 'Add a Colleague' };

test.beforeEach(({ context, site }) => context.request.post('/auth/login', { data: site.superuser }));

/** Publishes a remote's build with its scripts changed. */
async function publishChanged(
  site: Installation,
  token: string,
  name: string,
  change: (code: string) => string,
): Promise<string> {
  const folder = await copyBuild(name);
  await changeScripts(folder, change);
  const { code, lastLine } = await runRemoteCommand(site.url, token, 'publish', name, '--dir', folder);
  await rm(folder, { recursive: true });
  expect(code, lastLine).toBe(0);
  return lastLine;
}

async function expectFlow(page: Page, { title, lazyLabel }: typeof OLD): Promise<void> {
  await expect(heading(slideOf(page, 'about'), title)).toBeVisible();
  await button(page, 'Edit Team Members').click();
  await expect(button(page, lazyLabel)).toBeVisible();
  await page.keyboard.press('Escape');
}

const shellOf = (page: Page) => page.locator('script[src*="/remotes/shell/"]').first().getAttribute('src');

test('a remote is published, previewed, promoted and rolled back under an open tab', async ({
  site,
  page: oldTab,
  context,
}) => {
  const superuser = await signIn(site.url, site.superuser);
  const { id } = await superuser.call('POST /v1/brands/start');
  await saveAnswers(superuser, id, answers);
  await oldTab.goto('/platform/build');
  await expect(heading(slideOf(oldTab, 'about'), OLD.title)).toBeVisible();

  const tab = await context.newPage();
  const openReleases = () => tab.goto('/admin/releases?remote=mfe-flow');
  await openReleases();
  await button(tab, 'New Token').click();
  await field(tab, 'Label').fill('Flow pipeline');
  await button(tab, 'Create').click();
  const token = await tab.getByRole('textbox', { name: 'Token' }).inputValue();
  // Other words in its first screen, and in a chunk that loads late.
  const release = await publishChanged(site, token, 'mfe-flow', (code) =>
    code.replaceAll(OLD.title, NEW.title).replaceAll(OLD.lazyLabel, NEW.lazyLabel),
  );

  await test.step('a preview shows the change under a banner, until it is ended', async () => {
    await openReleases();
    await button(tab.getByRole('row', { name: release }), 'Preview').click();
    await expect(tab.getByText(`Previewing mfe-flow ${release}`)).toBeVisible();
    await expect(heading(tab, 'Deploy Tokens')).toBeVisible();
    await expectUsable(tab);
    await tab.setViewportSize({ width: 375, height: 720 });
    const skip = link(tab, 'Skip to content');
    const isSkipOnTop = () =>
      skip.evaluate((element) => {
        const { x, y, width, height } = element.getBoundingClientRect();
        return document.elementFromPoint(x + width / 2, y + height / 2) === element;
      });
    expect(await isSkipOnTop()).toBe(false);
    await skip.focus();
    expect(await isSkipOnTop()).toBe(true);
    await tab.setViewportSize({ width: 1280, height: 720 });
    await tab.goto('/platform/build');
    await expect(heading(tab, NEW.title)).toBeVisible();
    await button(tab, 'End Preview').click();
    await expect(heading(tab, OLD.title)).toBeVisible();
  });

  await test.step('after a promotion a new tab has the change on the same shell, and the old tab works on', async () => {
    expect(await runRemoteCommand(site.url, token, 'promote', 'mfe-flow', release)).toMatchObject({ code: 0 });
    await tab.reload();
    await expectFlow(tab, NEW);
    expect(await shellOf(tab)).toBe(await shellOf(oldTab));
    await expectFlow(oldTab, OLD);
  });

  await test.step('the old tab offers a reload, and loses nothing by it', async () => {
    await field(oldTab, 'Phone').fill('207-555-0199');
    await oldTab.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
    await button(oldTab, 'Reload').click();
    await expect(heading(oldTab, NEW.title)).toBeVisible();
    expect((await readBrand(superuser, id)).survey_answers).toContain('207-555-0199');
  });

  await test.step('a rollback brings the first release back', async () => {
    await openReleases();
    await button(tab, 'Roll Back').click();
    await button(tab.getByRole('dialog'), 'Roll Back').click();
    await expect(tab.getByText(`Rolled back mfe-flow from ${release}`)).toBeVisible();
    await tab.goto('/platform/build');
    await expectFlow(tab, OLD);
  });
});

const THROW = '(() => { throw new Error("Broken on purpose") })()';
const FAULTS = [
  {
    fault: 'crashes',
    failure: 'ran into a problem',
    sound: '"aria-label":"Settings"',
    broken: `"aria-label":${THROW}`,
  },
  { fault: 'cannot load', failure: 'could not be loaded', sound: '"Your Account"', broken: THROW },
];

for (const { fault, failure, sound, broken } of FAULTS) {
  test(`after a release that ${fault} is rolled back, Try Again runs the sound one`, async ({ site, page }) => {
    const params = { name: 'mfe-settings' };
    const superuser = await signIn(site.url, site.superuser);
    const { token } = await superuser.call('POST /v1/remotes/:name/tokens', { params, body: { label: 'Pipeline' } });
    const release = await publishChanged(site, token, params.name, (code) => code.replace(sound, broken));
    await superuser.call('POST /v1/remotes/:name/promote', { params, body: { release } });
    await page.goto('/settings/account');
    await expect(heading(page, `The settings area ${failure}`)).toBeVisible();

    const live = (await superuser.call('POST /v1/remotes/:name/rollback', { params, body: {} })).release;
    await button(page, 'Try Again').click();
    await expect(heading(page, 'Your Account')).toBeVisible();
    await expect(page.locator(`link[href*="${release}"]`)).toHaveCount(0);
    await expect(page.locator(`link[href*="${live}"]`)).toHaveCount(1);
    const { releases } = await superuser.call('GET /v1/remotes/:name', { params });
    expect(releases.find(({ id }) => id === release)?.failures).toMatchObject([{ count: 1 }]);
    expect(releases.find(({ id }) => id === live)?.failures).toEqual([]);
  });
}

const BREAKAGES: [string, string, (route: Route) => Promise<void> | void][] = [
  ['an error', 'could not be loaded', (route) => route.fulfill({ status: 500 })],
  [
    'a page of HTML',
    'could not be loaded',
    (route) =>
      route.fulfill({ contentType: 'text/html', headers: { 'x-content-type-options': 'nosniff' }, body: '<html>' }),
  ],
  ['nothing', 'is taking too long to load', () => undefined],
];

for (const [reply, failure, answer] of BREAKAGES) {
  test(`while one remote answers with ${reply}, the other three work and the failure is reported`, async ({ page }) => {
    await page.route('**/remotes/mfe-settings/*/remoteEntry.js', answer);
    await page.goto('/platform/build');
    await expect(page.locator('[data-slide]')).toBeVisible();
    await pick(userMenu(page), 'Settings');
    await expect(heading(page, `The settings area ${failure}`)).toBeVisible();

    await link(page, 'Demo').click();
    await expect(page.locator('[data-slide]')).toBeVisible();
    await page.goBack();
    await link(page, 'Brands to Review').click();
    await expect(heading(page, 'Brands to Review')).toBeVisible();
    await link(page, 'Admin Page').click();
    await link(page, 'Releases').click();
    await page.getByText('settings', { exact: true }).click();
    const liveRow = page.getByRole('row', { name: /Live$/ });
    await expect(liveRow.getByText(reply === 'nothing' ? /1 × timed out/ : /\d × failed to load/)).toBeVisible();
  });
}
