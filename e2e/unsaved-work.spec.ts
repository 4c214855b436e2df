import { SAMPLE_ANSWERS } from '@brandwright/questionnaire/samples';
import { createBrandWithBoards } from '@brandwright/testing';
import { expect, test } from './support/fixtures';
import { button, expectPath, field, heading, link } from './support/screen';

const TYPED = 'Steady hands for every season';

test('a half-typed edit outlives whatever would drop it, unless the user agrees', async ({ page, firm, signInAs }) => {
  const { id: brandId, boards } = await createBrandWithBoards(firm.owner, {
    ...SAMPLE_ANSWERS.harborAndPine,
    currentSlide: 'finalize',
  });
  const dialog = page.getByRole('dialog');
  const tagline = page.getByRole('group', { name: 'Tagline', exact: true });

  async function typeTagline(): Promise<void> {
    await button(page, 'Edit Copy').click();
    await button(tagline, 'Edit').click();
    await tagline.getByRole('textbox').fill(TYPED);
  }

  async function decline(leave: () => Promise<unknown>, answer: string): Promise<void> {
    const address = page.url();
    await leave();
    await button(dialog, answer).click();
    await expect(dialog).toHaveCount(0);
    await expect(page).toHaveURL(address);
    await expect(tagline.getByRole('textbox')).toHaveValue(TYPED);
  }

  await test.step('closing the board, in any way', async () => {
    await signInAs('owner');
    await page.goto('/platform/build');
    await button(page, 'View This Board').first().click();
    await typeTagline();
    await page.getByRole('tab', { name: 'Story' }).click();
    await button(page, 'All Boards').click();
    await button(dialog, 'Stay').click();
    await page.getByRole('tab').first().click();

    await decline(() => page.goBack(), 'Stay');
    await decline(() => link(page.getByRole('banner'), 'Brandwright').click(), 'Stay');
    await decline(() => button(tagline, 'Sources').click(), 'Cancel');
    await decline(() => button(page, 'Done Editing').click(), 'Keep Editing');
    await decline(() => button(page, 'Choose This Board').click(), 'Keep Editing');

    await page.goBack();
    await button(dialog, 'Leave Anyway').click();
    await expect(heading(page, 'Three ways your firm could look.')).toBeVisible();
  });

  await test.step('the offer of a new version', async () => {
    await firm.owner.call('POST /v1/brands/:brandId/submit', {
      params: { brandId },
      body: { board_id: boards[0]?.id },
    });
    await signInAs('superuser');
    await page.goto(`/platform/brands/${brandId}/studio`);
    await button(page, 'Publish…').waitFor();
    // The installation is shared, so only this tab is told that the releases have moved on.
    await page.route('/v1/remotes', async (route) => {
      const reply = await (await route.fetch()).text();
      await route.fulfill({
        contentType: 'application/json',
        body: reply.replaceAll('"entry":"', '"entry":"/newer'),
      });
    });
    await page.evaluate(() => window.dispatchEvent(new Event('visibilitychange')));
    await button(page, 'Reload').waitFor();
    await typeTagline();
    await decline(() => button(page, 'Reload').click(), 'Stay');
  });

  await test.step('Publish, and leaving its note behind', async () => {
    await decline(() => button(page, 'Publish…').click(), 'Keep Editing');
    await button(tagline, 'Save').click();
    await expect(tagline.getByRole('textbox')).toHaveCount(0);
    await expect(button(page, 'Reload')).toBeVisible();
    await button(page.getByRole('region', { name: 'Notifications' }), 'Dismiss').click();
    await button(page, 'Publish…').click();
    await field(dialog, 'Note to the firm (optional)').fill('A calmer tagline.');
    await page.keyboard.press('Escape');
    await link(page, 'View Brand').click();
    await button(dialog, 'Stay').click();

    await button(page, 'Publish…').click();
    await button(dialog, 'Publish').click();
    await expectPath(page, `/platform/brands/${brandId}`);
    await link(page, 'Version History').click();
    await expect(page.getByRole('region', { name: 'Version 2' })).toContainText(/A calmer tagline.*Steady hands/);
  });
});
