import { ApiError, refresh, request, useCall } from '@brandwright/api-client';
import { CardModal, Link, QueryState, settleWork, Tabs, TextInput } from '@brandwright/ui';
import { fakeApi, refusal, renderPage } from '@brandwright/ui/testing';
import { expect, jest, test } from '@jest/globals';
import { act, screen, waitFor } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { describeRefusal, Form, useForm } from '.';

const params = { userId: 'u1' };

function Fields({ user: { name, email } }) {
  const form = useForm({
    values: { name, email },
    labels: { name: 'Full name', email: 'Work email' },
    required: ['name'],
    onSubmit: (body) => request('POST /v1/users/:userId', { params, body }),
  });
  return (
    <Form form={form} submitLabel="Save">
      <TextInput {...form.field('name')} />
      <TextInput {...form.field('email')} />
    </Form>
  );
}

function Profile() {
  return (
    <QueryState query={useCall('GET /v1/users/:userId', { params })}>{(user) => <Fields user={user} />}</QueryState>
  );
}

const field = (label) => screen.getByLabelText<HTMLInputElement>(label);
const press = async (name) => userEvent.click(await screen.findByRole('button', { name }));

async function typeInto(page) {
  const user = { name: 'Ada', email: 'ada@firm.test' };
  const api = fakeApi({ 'GET /v1/users/u1': () => ({ data: { ...user } }) });
  renderPage(page);
  await userEvent.type(await screen.findByLabelText('Full name'), ' Byron');
  return { api, user };
}

test.each([
  ['owner_email: must be an email address', ['Owner email must be an email address.']],
  ['terms.2: is required; note: is required', ['Banned terms, item 3, is required.', '“Anything else?” is required.']],
  ['message: Too big: expected 5; or less', ['Message: Too big: expected 5; or less.']],
  ['board_id: must be an id', ['Board id must be an id.']],
])('the refusal “%s” is told in the words of the labels', (message, told) => {
  const labels = {
    owner_email: 'Owner email',
    terms: 'Banned terms',
    note: 'Anything else?',
    message: 'Message (optional)',
  };
  const problems = describeRefusal(new ApiError({ code: 'invalid', message, httpStatus: 400 }), labels);
  expect(problems.map((problem) => problem.message)).toEqual(told);
});

test('a refusal stands at its field, which takes the focus, and one of no field stands under the form', async () => {
  const { api } = await typeInto(<Profile />);
  api.replies['POST /v1/users/u1'] = refusal(400, 'email: must be an email address; type: is required', 'invalid');
  await press('Save');
  const { id } = await screen.findByText('Work email must be an email address.');
  expect(field('Work email').getAttribute('aria-describedby')).toBe(id);
  expect(document.activeElement).toBe(field('Work email'));
  const alerts = screen.getAllByRole('alert').map(({ textContent }) => textContent);
  expect(alerts).toEqual(['Work email must be an email address.', 'Type is required.']);
  expect(field('Full name').value).toBe('Ada Byron');
});

test('fresh data shows in the untouched fields, and overwrites nothing typed before or during a save', async () => {
  const { api, user } = await typeInto(<Profile />);
  Object.assign(user, { name: 'Augusta', email: 'augusta@firm.test' });
  await act(refresh);
  await screen.findByDisplayValue('augusta@firm.test');
  expect(field('Full name').value).toBe('Ada Byron');

  let answer;
  api.replies['POST /v1/users/u1'] = () => new Promise((resolve) => (answer = resolve));
  await press('Save');
  await userEvent.type(field('Work email'), 's');
  user.name = 'Ada Byron, as stored';
  answer({});
  await screen.findByDisplayValue('Ada Byron, as stored');
  expect(field('Work email').value).toBe('augusta@firm.tests');
});

test('a modal with typed text closes only when the user agrees', async () => {
  const onClose = jest.fn();
  await typeInto(
    <CardModal title="Edit User" onClose={onClose}>
      <Profile />
    </CardModal>,
  );
  await userEvent.keyboard('{Escape}');
  await press('Cancel');
  expect([onClose.mock.calls.length, field('Full name').value]).toEqual([0, 'Ada Byron']);
  await press('Close');
  await press('Close Without Saving');
  expect(onClose).toHaveBeenCalledTimes(1);
});

test('typed text, even in a hidden tab, holds back a link, a reload and a closing tab, but not a filter', async () => {
  await typeInto(
    <Tabs defaultValue="profile">
      <Tabs.Tab value="links">Links</Tabs.Tab>
      <Tabs.Panel value="profile">
        <Profile />
      </Tabs.Panel>
      <Link to="?q=a">Filter</Link>
      <Link to="/away">Away</Link>
    </Tabs>,
  );
  const address = () => screen.getByTestId('address').textContent;
  const mayUnload = () => window.dispatchEvent(new Event('beforeunload', { cancelable: true }));
  for (const text of ['Links', 'Filter', 'Away']) await userEvent.click(screen.getByText(text));
  await press('Stay');
  expect([address(), mayUnload()]).toEqual(['/?q=a', false]);

  let mayReload;
  act(() => void (mayReload = settleWork()));
  await press('Stay');
  expect(await mayReload).toBe(false);

  await userEvent.click(screen.getByText('Away'));
  await press('Leave Anyway');
  await waitFor(() => expect([address(), mayUnload()]).toEqual(['/away', true]));
});
