import type { Page } from '@playwright/test';
import { expect, test, uniqueEmail } from './support/fixtures';
import { button, expectPath, field, fillFields, heading, link, pick, userMenu } from './support/screen';

const actionsFor = (page: Page, name: string) => button(page, `Actions for ${name}`);

async function takeInviteLink(page: Page): Promise<string> {
  const inviteLink = await field(page, 'Invite link').inputValue();
  await button(page, 'Done').click();
  return inviteLink;
}

test('a client account is created under its parent, and given a brand', async ({ page, firm, signInAs }) => {
  const name = 'Smith & Jones <Wealth>';
  await signInAs('superuser');
  await page.goto(`/admin/firms/${firm.id}`);
  await button(page, 'New Client Account').click();
  const owner = { 'Owner first name': 'Łukasz', 'Owner last name': 'Smith' };
  await fillFields(page, { 'Firm name': name, ...owner, 'Owner email': firm.owner.email });
  await button(page, 'Create').click();
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText(/already/);

  await field(page, 'Owner email').fill(uniqueEmail());
  await button(page, 'Create').dblclick();
  expect(await takeInviteLink(page)).toContain('/register/');

  await link(page, name).click();
  await expect(page).toHaveURL(new RegExp(`/admin/firms/${firm.id}/[\\da-f-]+/users$`));
  await expect(page.getByRole('row', { name: 'Łukasz Smith' })).toContainText('Invited');

  await link(page, 'Brands').click();
  await button(page.getByRole('main'), 'New Brand').click();
  await button(page, 'Start Brand').click();
  await expect(page.getByRole('row', { name })).toContainText('In progress');
});

test('a tenant admin invites, edits and re-invites a user, and revokes the invite', async ({
  page,
  firm,
  signInAs,
}) => {
  await signInAs('tenant_admin');
  await page.goto(`/admin/firms/${firm.id}`);
  await button(page, 'Invite User').click();
  await fillFields(page, { Name: 'Pat Lee', Email: uniqueEmail() });
  await button(page, 'Invite').click();
  const firstLink = await takeInviteLink(page);
  const row = page.getByRole('row', { name: 'Pat Lee' });
  await expect(row.getByRole('cell', { name: 'Viewer', exact: true })).toBeVisible();
  await expect(page.getByText('Seats in use: 2 of 3.')).toBeVisible();

  await pick(actionsFor(page, 'Pat Lee'), 'Edit');
  await field(page, 'Role').selectOption('Editor');
  await button(page, 'Save').click();
  await expect(row.getByRole('cell', { name: 'Editor', exact: true })).toBeVisible();

  await pick(actionsFor(page, 'Pat Lee'), 'Resend Invite');
  const secondLink = await takeInviteLink(page);
  const isValid = async (address: string) =>
    (await page.request.get(address.replace('/register/', '/v1/invites/'))).ok();
  expect([await isValid(firstLink), await isValid(secondLink)]).toEqual([false, true]);

  await pick(actionsFor(page, 'Pat Lee'), 'Edit');
  await field(page, 'Email').fill(uniqueEmail());
  await button(page, 'Save').click();
  const thirdLink = await takeInviteLink(page);
  expect([await isValid(secondLink), await isValid(thirdLink)]).toEqual([false, true]);

  await pick(actionsFor(page, 'Pat Lee'), 'Revoke Invite');
  await button(page, 'Revoke').click();
  await expect(page.getByText('Seats in use: 1 of 3.')).toBeVisible();
  expect(await isValid(thirdLink)).toBe(false);
});

test("a firm's only owner is not deactivated, and the reason is given", async ({ page, firm, signInAs }) => {
  await signInAs('superuser');
  await page.goto(`/admin/firms/${firm.id}`);
  await pick(actionsFor(page, firm.owner.name), 'Deactivate');
  await button(page, 'Deactivate').click();
  await expect(page.getByRole('alert')).toContainText(/owner/);
});

test('a superuser impersonates an owner, and stops', async ({ page, firm, signInAs }) => {
  await signInAs('superuser');
  await page.goto(`/admin/firms/${firm.id}`);
  await pick(actionsFor(page, firm.owner.name), 'Impersonate');
  await expect(userMenu(page)).toContainText(`${firm.owner.name} (Impersonating)`);
  await expectPath(page, '/platform/brands');
  await expect(link(page, 'Admin Page')).toBeHidden();

  await button(page, 'Stop Impersonating').click();
  await expect(link(page, 'Admin Page')).toBeVisible();
});

test("an invite's HTML is shown in a frame, whose link opens in a new tab", async ({ page, firm, signInAs }) => {
  await signInAs('superuser');
  await page.request.post(`/v1/orgs/${firm.id}/users`, {
    data: { type: 'viewer', name: '<b>Al</b>', email: uniqueEmail() },
  });
  await page.goto('/email_preview');
  await page.getByRole('button', { name: firm.name }).first().click();
  const frame = page.getByTitle('The message as HTML').contentFrame();
  await expect(frame.getByText('Hello <b>Al</b>,')).toBeVisible();

  // A sandboxed frame is another process, so a click can come before the browser has placed it, and miss.
  const opened = page.context().waitForEvent('page');
  await expect(async () => {
    await frame.getByRole('link').click();
    await expect.poll(() => page.context().pages().length, { timeout: 5000 }).toBeGreaterThan(1);
  }).toPass({ timeout: 45_000 });
  const tab = await opened;
  await expect(heading(tab, 'Create your account')).toBeVisible();
  await expect(field(tab, 'Name')).toHaveValue('<b>Al</b>');
});
