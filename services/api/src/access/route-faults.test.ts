import { expect, test } from '@jest/globals';
import { findRouteFaults } from './route-faults';

const faultsOf = (routes, calls) => findRouteFaults(routes, calls, (parameter) => parameter === 'brandId');
const route = (name, policy) => ({ handler: 'Things.get', endpoint: { name, policy } });

test('a route without a policy is a fault', () => {
  expect(faultsOf([{ handler: 'Things.get' }], [])).toEqual([
    'Things.get declares no access policy. Bind it with @Endpoint.',
  ]);
});

test("a firm's route must name a resource that resolves to a firm", () => {
  const name = 'GET /v1/things/:thingId';
  expect(faultsOf([route(name, { ability: 'view' })], [name])).toHaveLength(1);
  expect(faultsOf([route(name, { ability: 'administer' })], [name])).toEqual([]);
  expect(faultsOf([route('GET /v1/brands/:brandId', { ability: 'view' })], [])).toEqual([]);
});

test('each call needs exactly one handler', () => {
  const twice = [route('GET /a', 'public'), route('GET /a', 'public')];
  expect(faultsOf(twice, ['GET /a', 'GET /b'])).toEqual(['GET /a has 2 handlers.', 'GET /b has 0 handlers.']);
});
