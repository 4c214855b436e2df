import { expect, test } from '@jest/globals';
import { release } from '../../test/releases';
import { routeOf } from './routes';

const home = release('mfe-home', 'a', {
  addresses: [{ path: '/:brand_prefix/brands/*' }, { path: '/:brand_prefix/mine', redirect: '/:brand_prefix/brands' }],
});
const reports = release('mfe-reports', 'b', {
  addresses: [
    { path: '/reports/*' },
    { path: '/reports/fees', openTo: 'administer' },
    { path: '/reports', redirect: '/reports/latest' },
    { path: '/report/:token', isPublic: true },
  ],
});
const HOME = { kind: 'redirect', to: '/platform/brands' };

test.each([
  ['/acme/brands/7/assets', { owner: home, prefix: 'acme' }],
  ['/acme/mine', { kind: 'redirect', to: '/acme/brands' }],
  ['/reports', { kind: 'redirect', to: '/reports/latest' }],
  ['/Reports/fees/', { owner: reports, openTo: 'administer', prefix: 'platform' }],
  ['/reports/brands', { owner: reports, prefix: 'platform' }],
  ['/report/abc', { owner: reports, isPublic: true }],
  ['/register/abc', { kind: 'register', token: 'abc' }],
  ['/reset/brands', { kind: 'reset', token: 'brands' }],
  ['/report/brands/7', HOME],
  ['/acme', { ...HOME, prefix: 'acme' }],
  ['/', { ...HOME, prefix: 'platform' }],
])('%s', (path, route) => {
  expect(routeOf(path, [home, reports])).toMatchObject(route);
});

test('a name is a brand prefix again once its remote is gone', () => {
  expect(routeOf('/reports/brands', [home])).toMatchObject({ owner: home, prefix: 'reports' });
});

test('with no home page, the redirects still end', () => {
  expect(routeOf('/platform/brands', [reports]).kind).toBe('missing');
});
