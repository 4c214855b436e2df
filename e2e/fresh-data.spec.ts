import { createFirm, createUser } from '@brandwright/testing';
import { expect, test } from './support/fixtures';
import { button, expectPath, heading, link, pick } from './support/screen';

test("a colleague's changes show without a reload, and a question ends with its page", async ({
  page,
  firm,
  signInAs,
}) => {
  await signInAs('owner');

  await test.step('a failing server is no sign-out', async () => {
    await page.route('/auth/user', (route) => route.fulfill({ status: 503, body: 'Unavailable' }), { times: 1 });
    await page.goto('/settings/clients');
    await expect(heading(page, 'We could not start')).toBeVisible();
    await button(page, 'Try Again').click();
  });

  await test.step('client rows follow by themselves', async () => {
    await expect(page.getByText('No clients yet.')).toBeVisible();
    const client = await createFirm(firm.owner, { parentId: firm.id });
    await expect(page.getByRole('row', { name: client.name })).toBeVisible({ timeout: 45_000 });
  });

  const editor = await createUser(firm.owner, firm.id, 'editor');
  await link(page, 'Team Members').click();
  await expect(page.getByText(/^Seats in use: 2 of/)).toBeVisible();

  await pick(page.getByRole('row', { name: editor.email }).getByRole('button'), 'Deactivate');
  await expect(page.getByRole('dialog', { name: 'Deactivate this user?' })).toBeVisible();
  await page.goBack();
  await expectPath(page, '/settings/clients');
  await expect(page.getByRole('dialog')).toHaveCount(0);
});
