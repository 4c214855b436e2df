import { signInSteps } from './journeys';
import { expect, test, uniqueEmail } from './support/fixtures';
import { openSlide } from './support/open-slide';
import { runSteps } from './support/run-step';
import { button, expectPath, field, fillFields, heading, pick, userMenu } from './support/screen';

const NOT_MAILED = /^Nothing was mailed.*Brandwright support/;

test('Login waits for both fields, and an unknown address is refused like a wrong password', async ({ page }) => {
  await page.goto('/settings/account');
  await field(page, 'Email').fill(uniqueEmail());
  await expect(button(page, 'Login')).toBeDisabled();
  await field(page, 'Password').fill('no such password');
  await page.keyboard.press('Enter');
  await expect(page.getByRole('alert')).toHaveText('Invalid email or password');
  await expect(userMenu(page)).toBeHidden();
});

test('an address in capitals signs in, and Logout ends the session', async ({ page, firm }) => {
  await page.goto('/');
  await runSteps(page, signInSteps({ ...firm.owner, email: firm.owner.email.toUpperCase() }));
  await expectPath(page, '/platform/build');

  await pick(userMenu(page), 'Logout');
  await expect(button(page, 'Login')).toBeVisible();
  expect((await page.request.get('/auth/user')).status()).toBe(401);
});

test('a forgotten password is reset through the link in the outbox, once', async ({ page, firm, signInAs }) => {
  const { email } = firm.owner;
  await page.goto('/');
  await button(page, 'Forgot Password').click();
  await field(page, 'Email').fill(`Olive Marsh <${email}\u200e>`);
  await button(page, 'Send Recovery Email').click();
  await expect(page.getByText(NOT_MAILED)).toBeVisible();

  await signInAs('superuser');
  await page.goto(`/email_preview?q=${encodeURIComponent(email)}`);
  await page.getByRole('button', { name: /^Reset your/ }).click();
  await page.getByRole('tab', { name: 'Text' }).click();
  const resetLink = await page.getByRole('link', { name: /\/reset\// }).innerText();
  await page.context().clearCookies();

  await page.goto(resetLink);
  await field(page, 'Password').fill('a brand new password');
  await button(page, 'Reset Password').click();
  await expect(button(page, 'Login')).toBeVisible();
  await runSteps(page, [...signInSteps(firm.owner), { action: 'read', text: 'Invalid email or password' }]);
  await runSteps(page, signInSteps({ email, password: 'a brand new password' }));
  await expectPath(page, '/platform/build');

  await page.goto(resetLink);
  await expect(page.getByRole('alert')).toContainText('This reset link has expired or was already used');
  await expect(button(page, 'Reset Password')).toBeHidden();
});

test('a link is followed after signing in', async ({ page, firm }) => {
  await page.goto('/settings/billing');
  await runSteps(page, signInSteps(firm.owner));
  await expect(heading(page, 'Billing & Plan')).toBeVisible();
});

test('a page whose impersonation has ended saves nothing, and becomes the superuser’s', async ({
  page,
  firm,
  signInAs,
}) => {
  await signInAs('superuser');
  const impersonate = (user_id: string | null) => page.request.post('/auth/impersonate', { data: { user_id } });
  await impersonate(firm.owner.id);
  const saved = await openSlide(page, firm.owner, 'process');
  await page.route('**/v1/brands/*', (route) => impersonate(null).then(() => route.continue()), { times: 1 });
  await page.getByRole('textbox').fill('As whom?');
  await expectPath(page, '/platform/brands');
  await expect(userMenu(page)).not.toContainText('Impersonating');
  expect(await saved()).not.toHaveProperty('process');
});

test('a recovery request does not reveal that an address is unknown', async ({ page }) => {
  await page.goto('/');
  await button(page, 'Forgot Password').click();
  await fillFields(page, { Email: uniqueEmail() });
  await button(page, 'Send Recovery Email').click();
  await expect(page.getByText(NOT_MAILED)).toBeVisible();

  await button(page, 'Back to Login').click();
  await expect(field(page, 'Password')).toBeVisible();
});

test('an invalid invite leads to the login screen, with the reason', async ({ page }) => {
  await page.goto('/register/no-such-invite');
  await expectPath(page, '/platform');
  await expect(heading(page, 'Welcome back')).toBeVisible();
  await expect(page.getByRole('alert')).toContainText(/invite/i);
});
