import { refreshUser } from '@brandwright/auth';
import { fakeApi, refusal, renderPage } from '@brandwright/ui/testing';
import { ToastHost } from '@brandwright/toast';
import { expect, jest, test } from '@jest/globals';
import { configure, screen, waitFor, within } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { BillingPage } from './billing-page';
import { UpgradeModal } from './upgrade-modal';

configure({ asyncUtilTimeout: 20_000 });

const firm = { id: 'cove', name: 'Cove', brands: [] };
const paid = (tier: string) => ({ tier, standing: 'paid', renews_at: '2027-03-04T12:00:00.000Z', ends_at: null });
const billing = (changes: object) => ({
  data: {
    mode: 'stripe',
    tier: 'essential',
    is_customer: false,
    subscription: null,
    consultation_hours_left: 0,
    requests: [],
    ...changes,
  },
});

async function signIn(changes: object, user: object = {}) {
  const api = fakeApi({
    'GET /auth/user': { id: 'me', org_id: 'cove', type: 'owner', impersonating: false, ...user },
    'GET /v1/orgs/cove': { data: firm },
    'GET /v1/orgs/cove/billing': billing(changes),
    'GET /v1/orgs/cove/prices': {
      data: {
        essential: { cents: 59_950, currency: 'usd', period: 'year' },
        professional: { cents: 20_900, currency: 'usd', period: 'month' },
      },
    },
    'GET /v1/orgs/cove/invoices': { data: [], next_cursor: null },
  });
  await refreshUser();
  return api;
}

test.each([
  [{ mode: 'requests' }, {}, ['Upgrade']],
  [{}, {}, ['Subscribe', 'Upgrade']],
  [{ is_customer: true, subscription: paid('essential') }, {}, ['Upgrade', 'Manage Billing']],
  [
    { is_customer: true, tier: 'professional', subscription: paid('professional') },
    {},
    ['Switch to Essential', 'Manage Billing'],
  ],
  [{ tier: 'professional', consultation_hours_left: 2 }, {}, ['Request Consultation']],
  [{ is_customer: true, subscription: paid('essential') }, { impersonating: true }, []],
])('with %j, %j is offered %j', async (changes, user, labels) => {
  await signIn(changes, user);
  renderPage(<BillingPage firm={firm} />);
  await screen.findByText('$209');
  expect(screen.getByText('$599.50').parentElement?.textContent).toBe('$599.50 per year');
  expect(screen.queryAllByRole('button').map(({ textContent }) => textContent)).toEqual(labels);
});

test('a price that Stripe does not give is not made up', async () => {
  const api = await signIn({});
  api.replies['GET /v1/orgs/cove/prices'] = refusal(502, 'Stripe could not complete this.');
  renderPage(<BillingPage firm={firm} />);
  expect(await screen.findAllByText('The price cannot be shown just now.')).toHaveLength(2);
});

test('coming back from Checkout shows the old plan until the server has the new one', async () => {
  const api = await signIn({});
  renderPage(<BillingPage firm={firm} />, '/settings/billing?awaiting=professional');
  await screen.findByText(/Waiting for Stripe/);
  expect(within(screen.getByLabelText('Essential plan')).queryByText('Your plan')).not.toBeNull();

  api.replies['GET /v1/orgs/cove/billing'] = billing({ tier: 'professional', subscription: paid('professional') });
  await waitFor(() => expect(screen.getByTestId('address').textContent).toBe('/settings/billing'));
  expect(within(screen.getByLabelText('Professional plan')).queryByText('Your plan')).not.toBeNull();
});

test('a failed upgrade says so, with the cause, and stays open', async () => {
  const [api, onClose] = [await signIn({}), jest.fn()];
  api.replies['POST /stripe/upgrade/cove'] = refusal(409, 'An invoice is unpaid.');
  renderPage(
    <>
      <UpgradeModal orgId="cove" onClose={onClose} />
      <ToastHost />
    </>,
  );
  await userEvent.click(await screen.findByRole('button', { name: 'Upgrade' }));
  await screen.findByText('Could not upgrade plan. Contact the provider for support.');
  await screen.findByText('An invoice is unpaid.');
  expect(onClose).not.toHaveBeenCalled();
});
