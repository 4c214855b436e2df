import { refresh } from '@brandwright/api-client';
import { initializeAuth, refreshUser } from '@brandwright/auth';
import { openModal } from '@brandwright/remote-sdk';
import { fakeApi, refusal, renderPage } from '@brandwright/ui/testing';
import { afterEach, beforeEach, expect, jest, test } from '@jest/globals';
import { act, configure, fireEvent, screen, waitFor } from '@testing-library/react';
import { release } from '../test/releases';

configure({ asyncUtilTimeout: 20_000 });

// jsdom runs no scripts, so a release's code is looked up by its id. The browser suite loads real ones.
const page = (text) => async () => ({
  routes: [{ path: '*', element: <h1>{text}</h1> }],
  modals: { fees: () => 'Fees' },
});
const Crash = () => {
  throw new Error('Broken');
};
const CODE = {
  home: page('Home'),
  sound: page('Sound reports'),
  next: page('Next reports'),
  crashes: async () => ({ routes: [{ path: '*', Component: Crash }], modals: {} }),
  fails: () => Promise.reject(new Error('Broken')),
  hangs: () => new Promise(() => undefined),
};
jest.unstable_mockModule('./remotes/import-release', () => ({ importRelease: (pin) => CODE[pin.release]() }));
const { App } = await import('./app');
const { pinReleases } = await import('./remotes/pinned-releases');

const home = release('mfe-home', 'home', { addresses: [{ path: '/:brand_prefix/brands' }] });
let name;
let count = 0;
const reports = (id, more = {}) =>
  release(
    name,
    id,
    {
      title: 'Reports',
      addresses: [
        { path: '/reports' },
        { path: '/fees', redirect: '/fees/all' },
        { path: '/fees/all', openTo: 'administer' },
      ],
      menu: [
        { label: 'Reports', to: '/reports', place: 'header' },
        { label: 'Fees', to: '/fees', place: 'header', order: 1 },
      ],
      modals: [{ name: 'fees', openTo: 'administer' }],
    },
    more,
  );

let api;
const goLive = (...remotes) => (api.replies['GET /v1/remotes'] = { data: [home, ...remotes] });
const become = (type) =>
  (api.replies['GET /auth/user'] = { id: type, type, name: 'Pat Lee', org_id: 'harbor', impersonating: false });
const failures = () =>
  api.calls.filter((call) => call.name.endsWith('/failures')).map(({ body }) => [body.release, body.cause]);
const links = () => screen.getAllByRole('link', { name: /^(Reports|Fees)$/ }).map((link) => link.textContent);
const tryAgain = async () => fireEvent.click(await screen.findByRole('button', { name: 'Try Again' }));

async function open(path) {
  await Promise.all([initializeAuth(), pinReleases()]);
  renderPage(<App />, path);
}

beforeEach(() => {
  // The loader remembers a remote for as long as the page lives.
  name = `mfe-reports-${count++}`;
  api = fakeApi({
    'GET /v1/config': { data: { links: {} } },
    'GET /v1/orgs/harbor': { data: { id: 'harbor', type: 'client', brands: [] } },
  });
  become('editor');
  jest.spyOn(console, 'error').mockImplementation(() => undefined);
});
afterEach(() => void jest.useRealTimers());

test('pages, menu entries and modals are those declared, for those who may open them', async () => {
  goLive(reports('sound'));
  await open('/fees');
  await screen.findByText('You do not have access to this page');
  expect(links()).toEqual(['Reports']);
  act(() => openModal('fees', {}));
  await screen.findByText('This is not part of your role.');
  act(() => openModal('unknown', {}));
  await screen.findByText(/not available at the moment/);

  become('tenant_admin');
  await act(refreshUser);
  await screen.findByText('Sound reports');
  expect(links()).toEqual(['Fees', 'Reports']);
});

test("a tab keeps its user's releases, and takes those of the next user", async () => {
  goLive(reports('sound'));
  await open('/reports');
  await screen.findByText('Sound reports');
  goLive(reports('next'));
  await act(() => refresh());
  await screen.findByText('A new version is ready.');
  screen.getByText('Sound reports');

  become('admin');
  await act(refreshUser);
  await screen.findByText('Next reports');
});

test.each([
  ['crashes', 'ran into a problem', 'crashed'],
  ['fails', 'could not be loaded', 'failed'],
])('after a release that %s, Try Again loads what is live, and blames it for nothing', async (id, words, cause) => {
  goLive(reports(id));
  await open('/reports');
  await screen.findByText(`Reports ${words}`);
  api.replies['GET /v1/remotes'] = refusal(503, 'Down');
  await tryAgain();
  await screen.findByText('Reports could not be loaded');
  goLive(reports('sound'));
  await tryAgain();
  await screen.findByText('Sound reports');
  expect(failures()).toEqual([[id, cause]]);
});

test('a load that hangs is given up, and a remote that has been taken back leaves the tab', async () => {
  jest.useFakeTimers({ advanceTimers: true });
  goLive(reports('hangs'));
  await open('/reports');
  await act(() => jest.advanceTimersByTimeAsync(10_000));
  await screen.findByText('Reports is taking too long to load');
  goLive();
  await tryAgain();
  await screen.findByText('Home');
  expect([screen.queryByText('Reports'), failures()]).toEqual([null, [['hangs', 'timed-out']]]);
});

test('the banner says who sees a previewed release, and goes once it is promoted', async () => {
  goLive(reports('next', { preview: true }));
  await open('/reports');
  await screen.findByText(/Only this browser sees it/);
  goLive(reports('next', { preview: true, trial: true }));
  await act(() => refresh());
  await screen.findByText(/and the firms in its trial/);
  goLive(reports('next'));
  await act(() => refresh());
  await waitFor(() => expect(screen.queryByText(/Previewing/)).toBeNull());
});

test('without the list of releases the shell says so, and starts on a retry', async () => {
  api.replies['GET /v1/remotes'] = refusal(503, 'Down');
  await open('/reports');
  await screen.findByText('We could not start');
  goLive(reports('sound'));
  await tryAgain();
  await screen.findByText('Sound reports');
});
