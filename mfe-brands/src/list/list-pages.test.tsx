import { refusal, type ReceivedCall } from '@brandwright/ui/testing';
import { describe, expect, it } from '@jest/globals';
import { screen } from '@testing-library/react';
import { userEvent } from '@testing-library/user-event';
import { brand, openRemote, unfinishedBrand } from '../../test/open-remote';

const LIST = 'GET /v1/brands/list';
const page = (data: unknown[], next_cursor: string | null = null) => ({ data, next_cursor });
const hrefOf = async (name: string) => (await screen.findByRole('link', { name })).getAttribute('href');
const names = () => screen.getAllByRole('heading', { level: 2 }).map((heading) => heading.textContent);

describe('the brand list', () => {
  it('leads each brand to its next step, under the current prefix', async () => {
    const brands = [
      brand({ id: 'sent', name: 'Smith & Jones <Wealth>' }),
      unfinishedBrand({ name: 'Ours' }),
      unfinishedBrand({ id: 'other', org_id: 'client', name: 'Theirs' }),
    ];
    await openRemote('/acme/brands', { [LIST]: page(brands) });
    expect(await hrefOf('Smith & Jones <Wealth>')).toBe('/acme/brands/sent');
    expect(await hrefOf('Ours')).toBe('/acme/build');
    expect(await hrefOf('Theirs')).toBe('/acme/build?brand=other');
    expect(screen.getAllByText(/draft kit can already be downloaded/)).toHaveLength(1);
  });

  it('does not lead a viewer into the questionnaire', async () => {
    await openRemote('/platform/brands', { [LIST]: page([unfinishedBrand({ acts: [] })]) }, 'viewer');
    await screen.findByText('The questionnaire is not finished yet.');
    expect(screen.queryByRole('link')).toBeNull();
  });

  it('searches and filters on the server, and can be cleared', async () => {
    const api = await openRemote('/platform/brands', {
      [LIST]: ({ query }: ReceivedCall) => page(query.q ? [] : [brand()]),
    });
    await userEvent.selectOptions(await screen.findByLabelText('Status'), 'Delivered');
    await userEvent.click(screen.getByLabelText('Search brands'));
    await userEvent.paste(' oak ');
    const clear = await screen.findByRole('button', { name: 'Clear Search' });
    expect(api.calls.at(-1)?.query).toEqual({ q: 'oak', status: 'complete', limit: '24' });
    await userEvent.click(clear);
    expect(await hrefOf('Harbor & Pine')).toBe('/platform/brands/own');
  });

  it('adds the next page to the first', async () => {
    await openRemote('/platform/brands', {
      [LIST]: ({ query }: ReceivedCall) =>
        query.cursor === 'next' ? page([brand({ id: 'b', name: 'Birch' })]) : page([brand()], 'next'),
    });
    await userEvent.click(await screen.findByRole('button', { name: 'Load More' }));
    await screen.findByText('Birch');
    expect(names()).toEqual(['Harbor & Pine', 'Birch']);
    expect(screen.queryByRole('button', { name: 'Load More' })).toBeNull();
  });

  it.each([
    ['owner', 'Your brand starts with a conversation', ['/platform/build']],
    ['superuser', 'No firm has started a brand yet', ['/admin/firms']],
    ['viewer', 'Your firm’s brand is on its way', []],
  ] as const)('when empty, tells the %s "%s"', async (role, title, links) => {
    await openRemote('/platform/brands', { [LIST]: page([]) }, role);
    await screen.findByText(title);
    expect(screen.queryAllByRole('link').map((link) => link.getAttribute('href'))).toEqual(links);
  });

  it('says why it failed, and tries again', async () => {
    const api = await openRemote('/platform/brands', { [LIST]: refusal(429, 'Too many requests.') });
    await screen.findByText('Too many requests.');
    api.replies[LIST] = page([brand()]);
    await userEvent.click(screen.getByRole('button', { name: 'Try Again' }));
    expect(await hrefOf('Harbor & Pine')).toBe('/platform/brands/own');
  });
});

it('the review queue leads to the studio, and says how long each brand has waited', async () => {
  const queued = { ...brand(), waiting_since: '2026-05-06T12:00:00.000Z', cycle: 2 };
  await openRemote('/platform/review', { 'GET /v1/review': page([queued]) }, 'superuser');
  expect(await hrefOf('Harbor & Pine')).toBe('/platform/brands/own/studio');
  expect(screen.getByRole('listitem').textContent).toMatch(/Waiting since May 6, 2026.*round 2/);
  expect(screen.queryByLabelText('Status')).toBeNull();
});
