import type { Actor } from '@brandwright/contracts';
import { expect, test } from '@jest/globals';
import { actsOf, allows, requireAct } from './transitions';

const member = (role: Actor['role']): Actor => ({ role, orgId: 'client', orgType: 'client' });
const ACTORS = {
  viewer: member('viewer'),
  editor: member('editor'),
  'parent’s owner': { role: 'owner', orgId: 'parent', orgType: 'parent' },
} as const;

test.each([
  ['viewer', 'incomplete', ''],
  ['viewer', 'pending', 'viewKit'],
  ['editor', 'incomplete', 'answer design editBoard submit changeDetails chooseProvider'],
  ['editor', 'pending', 'viewKit changeDetails changeFiles chooseProvider'],
  ['editor', 'complete', 'viewKit changeDetails changeFiles requestChanges chooseProvider'],
  ['parent’s owner', 'pending', 'editBoard viewKit changeDetails changeFiles publish chooseProvider'],
] as const)('the acts of a client’s %s while its brand is %s', (who, status, acts) => {
  expect(actsOf({ status, orgId: 'client' }, ACTORS[who]).join(' ')).toBe(acts);
});

test('nobody publishes their own brand, and jobs and users do not share acts', () => {
  const brand = { status: 'pending', orgId: 'parent' } as const;
  expect(allows(brand, 'publish', ACTORS['parent’s owner'])).toBe(false);
  expect(allows(brand, 'update', ACTORS['parent’s owner'])).toBe(false);
  expect([allows(brand, 'publish', 'system'), allows(brand, 'update', 'system')]).toEqual([false, true]);
});

test.each([
  ['editor', 'pending', 'editBoard', 409, 'submitted'],
  ['editor', 'incomplete', 'changeFiles', 409, 'not_submitted'],
  ['editor', 'pending', 'requestChanges', 409, 'not_delivered'],
  ['parent’s owner', 'complete', 'publish', 409, 'delivered'],
  ['viewer', 'incomplete', 'submit', 403, 'forbidden'],
] as const)('a client’s %s, at %s, is refused %s with %i %s', (who, status, act, httpStatus, code) => {
  expect(() => requireAct({ status, orgId: 'client' }, act, ACTORS[who])).toThrow(
    expect.objectContaining({ httpStatus, code }),
  );
});
