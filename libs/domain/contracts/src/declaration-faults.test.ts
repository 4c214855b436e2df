import { expect, test } from '@jest/globals';
import { findClashes, findDeclarationFaults } from './declaration-faults';

const declaring = (addresses, menu = []) => ({ title: 'Reports', addresses, menu, modals: [] });
const at = (path) => declaring([{ path }]);

test.each([
  ['/reports', '/reports/*', true],
  ['/reports/:id', '/reports/latest', true],
  ['/reports/:id/pages', '/reports/2026/:part', true],
  ['/:brand_prefix/reports', '/:brand_prefix/reports/*', true],
  ['/reports', '/reports/:id', false],
  ['/reports/fees', '/reports/hours/*', false],
  ['/reports/*', '/reports-2/*', false],
  ['/reports/brands', '/:brand_prefix/brands', false],
])('%s and %s clash: %s', (one, other, clash) => {
  expect(findClashes(at(one), [['mfe-other', at(other)]])).toHaveLength(Number(clash));
  expect(findClashes(at(other), [['mfe-other', at(one)]])).toHaveLength(Number(clash));
});

test.each(['/v1/reports', '/health', '/stripe/*', '/remotes', '/reset/:token', '/platform/reports'])(
  '%s is no remote’s to take',
  (path) => expect(findClashes(at(path), [])).toEqual([expect.stringContaining(`${path} belongs to`)]),
);

test.each([
  ...['/', '/*', '/:page', '/:brand_prefix', '/:brand_prefix/*', '/Reports', 'reports', '//other.example'].map(
    (path) => [at(path), 'addresses.0.path'],
  ),
  [declaring([{ path: '/reports', opento: 'expert' }]), 'opento'],
  [declaring([{ path: '/reports/*', redirect: '/reports/latest' }]), 'addresses.0.redirect'],
  [declaring([{ path: '/reports', isPublic: true, openTo: 'expert' }]), 'addresses.0.openTo'],
  [declaring([{ path: '/reports' }], [{ label: 'Reports', to: '/report', place: 'header' }]), 'menu.0.to'],
])('the fault of %j is placed at %s', (declaration, place) => {
  expect(findDeclarationFaults(declaration)).toEqual([expect.stringContaining(place)]);
});
