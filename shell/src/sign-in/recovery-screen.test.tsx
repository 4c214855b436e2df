import { fakeApi, renderPage } from '@brandwright/ui/testing';
import { expect, jest, test } from '@jest/globals';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { RecoveryScreen } from './recovery-screen';

test.each([
  ['queued', /^Recovery email sent successfully! Check your email inbox for next steps\.$/],
  ['delayed', /^Unable to send recovery email\. Please contact the provider's support\.$/],
  ['kept', /^Nothing was mailed/],
])('a recovery email that is %s is reported as such', async (delivery, message) => {
  fakeApi({ 'POST /v1/users/reset': { data: { delivery } } });
  renderPage(<RecoveryScreen email="pl@a.example" onBack={jest.fn()} />);
  await userEvent.click(screen.getByRole('button', { name: 'Send Recovery Email' }));
  expect((await screen.findByRole('alert')).textContent).toMatch(message);
});
