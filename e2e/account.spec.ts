import { signInSteps } from './journeys';
import { expect, test, uniqueEmail } from './support/fixtures';
import { runSteps } from './support/run-step';
import { button, field, fillFields, link, pick, userMenu } from './support/screen';

test('a new address and a new password each need the current password, and then sign in', async ({
  page,
  signInAs,
}) => {
  const { password } = await signInAs('owner');
  const changed = { email: uniqueEmail(), password: 'a brand new password' };
  await page.goto('/settings/account');

  await fillFields(page, { Email: changed.email, 'Your password': 'a wrong guess' });
  await button(page, 'Save Changes').click();
  await expect(page.getByRole('form', { name: 'Profile' }).getByRole('alert')).toContainText(
    'Your password is not correct.',
  );
  await field(page, 'Your password').fill(password);
  await button(page, 'Save Changes').click();
  await expect(page.getByText('Your details were saved.')).toBeVisible();

  const typedTwice = { 'New password': changed.password, 'Repeat new password': changed.password };
  await fillFields(page, { 'Current password': 'a wrong guess', ...typedTwice });
  await button(page, 'Change Password').click();
  await expect(page.getByRole('form', { name: 'Password' }).getByRole('alert')).toContainText(
    'Current password is not correct.',
  );
  await field(page, 'Current password').fill(password);
  await button(page, 'Change Password').click();
  await expect(page.getByText('Your password was changed.')).toBeVisible();

  await pick(userMenu(page), 'Logout');
  await expect(button(page, 'Login')).toBeVisible();
  await runSteps(page, signInSteps(changed));
  await expect(userMenu(page)).toBeVisible();
});

test('a viewer, who has no Settings, edits their name and reaches their password from the header', async ({
  page,
  signInAs,
}) => {
  await signInAs('viewer');
  await page.goto('/');
  await pick(userMenu(page), 'Edit User');
  await field(page, 'Name').fill('Nguyễn Thị Mai');
  await button(page, 'Save').click();
  await expect(userMenu(page)).toContainText('Nguyễn Thị Mai');

  await pick(userMenu(page), 'Edit User');
  await link(page, 'Change your password').click();
  await expect(field(page, 'New password')).toBeVisible();
  await expect(page.getByRole('dialog')).toBeHidden();
});
