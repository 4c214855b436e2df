import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { saveAnswers } from '@brandwright/testing';
import type { Page } from '@playwright/test';
import { expect, test } from './support/fixtures';
import { openSlide } from './support/open-slide';
import { slideOf } from './support/questionnaire';
import { button, field, pick, userMenu } from './support/screen';

const BRAND = /\/v1\/brands\/[\da-f-]{36}$/;
const answerField = (page: Page) => page.locator('[data-slide] textarea');
const type = (page: Page, text: string) => answerField(page).pressSequentially(text);

test.beforeEach(({ signInAs }) => signInAs('owner'));

test('the last keystroke survives a reload, Back, Next, closing the tab and Logout', async ({
  page,
  context,
  firm,
}) => {
  const saved = await openSlide(page, firm.owner, 'key_features', { difference: 'Kept.' });
  await type(page, 'Too short');
  await page.reload();
  await expect(answerField(page)).toHaveValue('Too short');

  await type(page, '!');
  await button(page, 'Back').click();
  await type(page, 'Steps');
  await page.keyboard.press('Control+Enter');
  await expect(answerField(page)).toHaveValue('Too short!');
  await page.goBack();
  await expect(answerField(page)).toHaveValue('Steps');
  await page.goForward();
  await expect(slideOf(page, 'key_features')).toBeVisible();

  await type(page, '?');
  const second = await context.newPage();
  await page.close({ runBeforeUnload: true });
  await expect.poll(saved).toMatchObject({ key_features: 'Too short!?' });

  await second.goto('/platform/build');
  await type(second, '.');
  await pick(userMenu(second), 'Logout');
  await expect(button(second, 'Login')).toBeVisible();
  expect(await saved()).toMatchObject({ difference: 'Kept.', process: 'Steps', key_features: 'Too short!?.' });
});

test('Enter, pressed while the saved answers are still loading, overwrites nothing', async ({ page, firm }) => {
  const saved = await openSlide(page, firm.owner, 'process', { process: 'Kept.' });
  const held = new Promise<() => Promise<void>>((resolve) => {
    void page.route(BRAND, (route) => resolve(() => route.continue()), { times: 1 });
  });
  await page.reload();
  const release = await held;
  await page.keyboard.press('Enter');
  await release();
  await expect(answerField(page)).toHaveValue('Kept.');
  expect(await saved()).toMatchObject({ process: 'Kept.', currentSlide: 'process' });
});

test('text typed offline, or after the session has ended, is saved afterwards', async ({ page, context, firm }) => {
  const saved = await openSlide(page, firm.owner, 'process');
  const warning = page.getByText('Your latest changes are not saved yet');
  await context.setOffline(true);
  await type(page, 'Offline');
  await button(page, 'Next').click();
  await type(page, 'And on');
  await expect(warning).toBeVisible();
  await context.setOffline(false);
  await expect(warning).toBeHidden();
  expect(await saved()).toMatchObject({ process: 'Offline', key_features: 'And on' });

  await context.clearCookies();
  await type(page, '!');
  await expect(page.getByText('Your session has ended')).toBeVisible();
  await page.keyboard.type(' More');
  await button(page, 'Log In Again').click();
  await field(page.getByRole('dialog'), 'Password').fill(firm.owner.password);
  await page.keyboard.press('Enter');
  await expect.poll(saved).toMatchObject({ key_features: 'And on! More' });
});

test('a save that hangs is given up and tried again, and does not hold up Logout', async ({ page, firm }) => {
  await page.clock.install();
  const saved = await openSlide(page, firm.owner, 'process');
  const hang = async (text: string) => {
    const request = page.waitForRequest(BRAND);
    await page.route(BRAND, () => undefined, { times: 1 });
    await type(page, text);
    await request;
  };
  await hang('A');
  await page.clock.fastForward(16_000);
  await expect(page.getByText('The server is not answering')).toBeVisible();
  await button(page, 'Try Again').click();
  await expect.poll(saved).toMatchObject({ process: 'A' });
  await expect(page.getByText('Saving', { exact: true })).toBeHidden();

  await hang('B');
  await pick(userMenu(page), 'Logout');
  await page.clock.fastForward(5000);
  await button(page, 'Leave Anyway').click();
  await expect(button(page, 'Login')).toBeVisible();
});

test('a double click on Next goes on by one slide, whose field keeps the focus', async ({ page, firm }) => {
  await openSlide(page, firm.owner, 'team_topics', SAMPLE_ANSWERS.harborAndPine);
  await button(page, 'Back').dblclick();
  await expect(slideOf(page, 'team_skills')).toBeVisible();
  await button(page, 'Next').dblclick();
  await expect(slideOf(page, 'team_topics').getByRole('textbox')).toBeFocused();
});

test('two tabs merge, ask about the same answer, and cannot undo a restart unless the user does', async ({
  page,
  context,
  firm,
}) => {
  const { inspiration } = SAMPLE_ANSWERS.harborAndPine;
  const saved = await openSlide(page, firm.owner, 'process', { inspiration });
  const other = await context.newPage();
  await other.goto('/platform/build');
  await expect(answerField(other)).toBeVisible();

  await type(page, 'Mine');
  await expect.poll(saved).toMatchObject({ process: 'Mine' });
  await type(other, 'Theirs');
  await button(other, 'Compare Versions').click();
  await expect(other.getByRole('dialog', { name: 'Which answer should we keep?' })).toContainText(/Theirs.*Mine/);
  await button(other, 'Keep the Other Version').click();
  await button(other, 'Next').click();
  await type(other, 'A plan');
  await expect.poll(saved).toMatchObject({ process: 'Mine', key_features: 'A plan' });
  await type(page, ' still');
  await expect.poll(saved).toMatchObject({ process: 'Mine still', key_features: 'A plan' });

  await button(page, 'Restart').click();
  await button(page.getByRole('dialog'), 'Restart').click();
  await expect.poll(saved).not.toHaveProperty('inspiration');
  await button(other, 'Back').click();
  await expect(slideOf(other, 'intro')).toBeVisible();
  await expect(other.getByRole('alert')).toContainText('restarted the questionnaire');
  expect(await saved()).not.toHaveProperty('inspiration');

  const { id: brandId } = await firm.owner.call('POST /v1/brands/start');
  await saveAnswers(firm.owner, brandId, { process: 'A false start' });
  await saveAnswers(firm.owner, brandId, {});
  await page.reload();
  await expect(button(page, 'Undo Restart')).toHaveCount(2);
  await button(page, 'Undo Restart').last().click();
  await expect(answerField(page)).toHaveValue('Mine still');
  await expect.poll(saved).toMatchObject({ inspiration, key_features: 'A plan' });
});
