import { refreshUser } from '@brandwright/auth';
import { fakeApi, renderPage } from '@brandwright/ui/testing';
import { expect, test } from '@jest/globals';
import { fireEvent, screen } from '@testing-library/react';
import { asset } from '../../test/open-remote';
import { AssetsModal } from './assets-modal';

const generated = { origin: 'generated', replaceable: true } as const;
const FILES = [
  asset('logo-svg', 'logos/logo.svg', { ...generated, label: 'Logo (SVG)' }),
  asset('logo-png', 'logos/logo.png', { ...generated, label: 'Logo (PNG)' }),
  asset('bundle', 'kit.zip', { type: 'bundle' }),
];

async function openModal(kit, type = 'owner') {
  const api = fakeApi({
    'GET /auth/user': { id: 'user', name: 'Pat', email: 'pat@pine.example', type, org_id: 'firm' },
    'GET /v1/orgs/firm': { data: { id: 'firm', brands: [] } },
    'GET /v1/assets/own': { data: { progress: null, common: [], missing: [], ...kit } },
    'POST /v1/brands/own/regen': {},
  });
  await refreshUser();
  renderPage(<AssetsModal brandId="own" onClose={() => undefined} />, '/');
  return api;
}

test('a first kit shows its progress, and then its files', async () => {
  const api = await openModal({ state: 'generating', progress: { percent: 40, step: 'Exporting the logos' } });
  await screen.findByText("This brand's assets are still being generated! Please check again later.");
  expect(screen.getByRole('progressbar').getAttribute('aria-valuenow')).toBe('40');
  api.replies['GET /v1/assets/own'] = { data: { state: 'ready', common: FILES, missing: [] } };
  expect((await screen.findByRole('link', { name: 'Download Logo as PNG' })).getAttribute('href')).toBe(
    '/files/logo-png',
  );
  expect(screen.queryByRole('progressbar')).toBeNull();
});

test('a failed kit says so, keeps the previous one at hand, and can be tried again', async () => {
  const api = await openModal({ state: 'failed', common: FILES });
  await screen.findByText('The kit could not be generated');
  expect(screen.getByRole('link', { name: 'Download Bundle' }).getAttribute('href')).toBe('/files/bundle');
  api.replies['GET /v1/assets/own'] = { data: { state: 'generating', progress: null, common: FILES, missing: [] } };
  fireEvent.click(screen.getByRole('button', { name: 'Try Again' }));
  await screen.findByText('Preparing the kit');
  expect(api.calls.map(({ name }) => name)).toContain('POST /v1/brands/own/regen');
});

test('a kit that lacks a file names it, offers the rest, and can be tried again', async () => {
  await openModal({ state: 'ready', common: FILES, missing: [{ label: 'Bio sheet: Pat Lee' }] });
  await screen.findByText(/^We could not make: Bio sheet: Pat Lee\./);
  expect(screen.getByRole('link', { name: 'Download Bundle' }).getAttribute('href')).toBe('/files/bundle');
  expect(screen.getAllByRole('button', { name: /Try Again|Regenerate/ })).toHaveLength(1);
});

test.each([
  ['editor', 2],
  ['viewer', 0],
])('an account of the type %s has %i ways to change the kit', async (type, count) => {
  await openModal({ state: 'ready', common: FILES }, type);
  await screen.findByRole('link', { name: 'Download Logo as SVG' });
  expect(screen.queryAllByRole('button', { name: /^(Regenerate|Change Logo)$/ })).toHaveLength(count);
});
