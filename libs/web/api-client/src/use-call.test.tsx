import { fakeApi, refusal, renderPage } from '@brandwright/ui/testing';
import { expect, test } from '@jest/globals';
import { act, screen } from '@testing-library/react';
import { call, refreshed, request, useCall, usePagedCall } from '.';

const params = { orgId: 'o1' };

function Seats({ place }) {
  const { data } = useCall('GET /v1/orgs/:orgId/subscription', { params });
  return <p>{`${place}: ${data?.teamMembers} seats`}</p>;
}

function Members() {
  const { data } = usePagedCall('GET /v1/orgs/:orgId/users', { params });
  const rating = useCall('POST /v1/text/rating', { body: { question: 'story', text: 'Ours' } });
  return <p>{`${data?.length} rows, rated ${rating.data?.rating}`}</p>;
}

async function openTeam() {
  const members = [{ id: 'u1' }];
  const api = fakeApi({
    'GET /v1/orgs/o1/subscription': () => ({ data: { teamMembers: members.length } }),
    'GET /v1/orgs/o1/users': () => ({ data: [...members], next_cursor: null }),
    'POST /v1/orgs/o1/users': () => ({ data: members.push({ id: 'u2' }) }),
    'POST /v1/text/rating': { data: { rating: 3 } },
    'POST /v1/brands/b1': { data: { revision: 2 } },
  });
  renderPage([<Seats key="1" place="Header" />, <Seats key="2" place="Page" />, <Members key="3" />]);
  await screen.findByText('1 rows, rated 3');
  expect(api.calls.splice(0)).toHaveLength(3);
  return api;
}

const invite = (options = {}) => request('POST /v1/orgs/:orgId/users', { params, body: {}, ...options });
const RELOADS = ['POST /v1/orgs/o1/users', 'GET /v1/orgs/o1/subscription', 'GET /v1/orgs/o1/users'];

test('a change loads each call on screen again, once, and asks for no computed result again', async () => {
  const api = await openTeam();
  await act(() => invite().then(refreshed));
  for (const text of ['Header: 2 seats', 'Page: 2 seats', '2 rows, rated 3']) await screen.findByText(text);
  expect(api.calls.map(({ name }) => name)).toEqual(RELOADS);
});

test('a conflict refreshes too, but not another refusal, an autosave or a quiet change', async () => {
  const api = await openTeam();
  await call('POST /v1/brands/:brandId', { params: { brandId: 'b1' }, body: {} });
  await invite({ quiet: true });
  api.replies['POST /v1/orgs/o1/users'] = refusal(400, 'name: is required');
  await expect(invite()).rejects.toThrow('is required');
  await refreshed();
  expect(api.calls.splice(0).filter(({ name }) => name.startsWith('GET'))).toEqual([]);

  api.replies['POST /v1/orgs/o1/users'] = refusal(409, 'No seat is free.');
  await act(() => invite().catch(refreshed));
  expect(api.calls.map(({ name }) => name)).toEqual(RELOADS);
});

test('a first load that began before a change does not stand', async () => {
  const api = fakeApi({ 'GET /v1/orgs/o1/subscription': () => new Promise(() => {}), 'POST /v1/orgs/o1/users': {} });
  renderPage(<Seats place="Page" />);
  api.replies['GET /v1/orgs/o1/subscription'] = { data: { teamMembers: 2 } };
  await invite();
  expect(await screen.findByText('Page: 2 seats')).toBeTruthy();
});
