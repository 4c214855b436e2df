import { createFirm, createUser, signIn } from '@brandwright/testing';
import type { Page } from '@playwright/test';
import { expectAccessible, expectNoSidewaysScroll } from './support/accessibility';
import { expect, test, uniqueEmail } from './support/fixtures';
import { button, field, link, pick } from './support/screen';

const DESKTOP = { width: 1440, height: 900 };
test.use({ viewport: DESKTOP });

async function expectUsable(page: Page): Promise<void> {
  await expectAccessible(page);
  await page.setViewportSize({ width: 375, height: 740 });
  await expectNoSidewaysScroll(page);
  await page.setViewportSize(DESKTOP);
}

async function chooseFile(page: Page, content: Buffer): Promise<void> {
  await page.locator('input[type=file]').setInputFiles({ name: 'clients.csv', mimeType: 'text/csv', buffer: content });
}

test('a home office imports its clients, follows them and sets their rules', async ({ page, firm, signInAs }) => {
  await createFirm(firm.owner, { parentId: firm.id, name: 'Registered Already' });
  await signInAs('owner');
  await page.goto('/settings/clients');
  await button(page, 'Import CSV').click();
  const file = `Trading As;Owner First;Owner Last;Email\r\nCafé & Co <Wealth>;Al;Ng;${uniqueEmail()}\r\nReef;Bo;Li;nowhere\r\n`;
  await chooseFile(page, Buffer.from(file, 'utf16le'));
  await expect(page.getByRole('dialog').getByRole('alert')).toContainText('Line 1 cannot be read as text');
  await chooseFile(page, Buffer.from(file, 'latin1'));
  await expect(field(page, 'Owner email').locator('option:checked')).toHaveText('Email');
  await expect(button(page, 'Import')).toBeDisabled();
  await field(page, 'Firm name').selectOption('Trading As');
  await expect(page.getByRole('listitem')).toHaveText([
    'Line 3: owner_email “nowhere” must be an email address.',
    /^Line 2: Read as Western European text/,
  ]);
  await expectUsable(page);
  await button(page, 'Import 1 Client').dblclick();

  const rows = page.getByRole('table', { name: 'Clients' }).locator('tbody tr');
  await expect(rows).toHaveText([/^Café & Co <Wealth>.*Invited/, /^Registered Already.*Not started/]);
  await button(page, '1 Not started').click();
  await expect(rows).toHaveText([/^Registered Already/]);
  await expectUsable(page);

  await page.getByRole('tab', { name: 'Brand Rules' }).click();
  await field(page, 'Banned terms').fill('nest egg, "peace of mind"\n- $1,000,000');
  await button(page, 'Save Rules').click();
  await button(page, 'Apply Rules').click();
  await expect(field(page, 'Banned terms')).toHaveValue('nest egg\npeace of mind\n$1,000,000');
  await expectUsable(page);
});

test('a full team asks for an upgrade, is granted it, and books a consultation', async ({ page, firm, signInAs }) => {
  for (const name of ['Al Ng', 'Bo Li']) await createUser(firm.owner, firm.id, 'viewer', name);
  await signInAs('owner');
  await page.goto('/settings/team');
  await expect(button(page, 'Invite User')).toBeDisabled();
  await expectUsable(page);
  await button(page, 'Upgrade').click();
  await button(page.getByRole('dialog', { name: 'Upgrade Your Plan' }), 'Upgrade').dblclick();
  await expect(page.getByText("We'll get in touch shortly!")).toBeVisible();

  await signInAs('superuser');
  await page.goto(`/admin/requests?q=${firm.name}`);
  await expect(link(page, firm.name)).toHaveCount(1);
  await expectUsable(page);
  await pick(button(page, `Answer ${firm.name}`), 'Grant Upgrade');
  await button(page, 'Grant Upgrade').click();
  await expect(link(page, firm.name)).toHaveCount(0);
  await page.goto(`/admin/firms/${firm.id}`);
  await button(page, 'Plan and Seats').click();
  await field(page, 'Seat cap').fill('8');
  await button(page, 'Save').click();
  await expect(page.getByText('Seats in use: 3 of 8.')).toBeVisible();
  await link(page, 'Activity').click();
  await expect(page.getByText(`Granted the upgrade that ${firm.name} asked for`)).toBeVisible();
  await expectUsable(page);

  await signInAs('owner');
  await page.goto('/settings/billing');
  await expect(page.getByRole('region', { name: 'Professional plan' })).toContainText('Your plan');
  await field(page, 'Length').selectOption('2 hours');
  await expectUsable(page);
  await button(page, 'Request Consultation').click();
  await expect(page.getByRole('row', { name: '2 hours of consultation' })).toContainText('Open');
});

test('an owner renames the firm, exports it, pauses a member and ends a session', async ({ page, firm, signInAs }) => {
  const member = await createUser(firm.owner, firm.id, 'editor');
  await signInAs('owner');
  await page.goto('/settings/firm');
  await field(page, 'Firm name').fill(`${firm.name} LLC`);
  await button(page, 'Save Changes').click();
  await expect(page.getByText("Your firm's details were saved.")).toBeVisible();
  const [download] = await Promise.all([page.waitForEvent('download'), link(page, 'Export All Data').click()]);
  expect([download.suggestedFilename(), await download.failure()]).toEqual(['firm-data.zip', null]);
  await expectUsable(page);

  await link(page, 'Team Members').click();
  await pick(button(page, `Actions for ${member.name}`), 'Deactivate');
  await button(page, 'Deactivate').click();
  await expect(page.getByText('Seats in use: 1 of 3.')).toBeVisible();
  expect((await member.attempt('GET /auth/user')).status).toBe(401);
  await pick(button(page, `Actions for ${member.name}`), 'Reactivate');
  await expect(page.getByText('Seats in use: 2 of 3.')).toBeVisible();
  expect((await signIn(member.url, member)).id).toBe(member.id);

  await link(page, 'Your Account').click();
  await expect(page.getByText(`Owner at ${firm.name} LLC`)).toBeVisible();
  await button(page, 'Sign Out Everywhere Else').click();
  await expect(button(page, 'Sign Out')).toHaveCount(0);
  expect((await firm.owner.attempt('GET /auth/user')).status).toBe(401);
});

test('each mail template is shown with its styles', async ({ page, signInAs }) => {
  await signInAs('superuser');
  await page.goto('/email_preview?show=templates');
  await page.getByRole('radio', { name: 'Reset' }).check();
  const title = page.getByTitle('The message as HTML').contentFrame().getByRole('heading');
  await expect(title).toHaveText('Reset your Brandwright password');
  await expect(title).toHaveCSS('font-size', '26px');
  await expectUsable(page);
});
