import { expect, test } from '@jest/globals';
import { ABILITIES, can } from './abilities';

const held = (role, orgType, orgId) =>
  ABILITIES.filter((ability) => can({ role, orgType, orgId: 'own' }, ability, orgId));

test("a parent firm's owner is an expert for its clients alone, and each client manages itself", () => {
  expect(held('owner', 'parent', 'client')).toEqual([
    'view',
    'changeBrands',
    'editPeople',
    'haveClients',
    'expert',
    'liftReturns',
  ]);
  expect(held('owner', 'parent', 'own')).not.toContain('expert');
  expect(held('owner', 'parent')).toEqual(expect.arrayContaining(['expert', 'manageFirm', 'manageClients']));
  expect(held('admin', 'parent')).toEqual(['view', 'changeBrands', 'manageFirm']);
});

test('only staff hold anything over a further firm', () => {
  expect(held('owner', 'client', 'other')).toEqual([]);
  expect(held('tenant_admin', 'parent', 'other')).toEqual([
    'view',
    'changeBrands',
    'manageFirm',
    'manageClients',
    'administer',
  ]);
});
