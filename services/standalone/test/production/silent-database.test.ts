import { once } from 'node:events';
import { connect, createServer, type AddressInfo, type Socket } from 'node:net';
import { Config } from '@brandwright/config';
import { isOutage, openDatabase } from '@brandwright/database';
import { startPostgres } from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';

const PATIENCE = 2000;

const postgres = await startPostgres();
const url = new URL(postgres.url);
const [port, password] = [Number(url.port), url.password];

/** Stands between, and can drop the server's side of each connection without a word to the other. */
const links: { near: Socket; far?: Socket }[] = [];
let isSilent = false;
const relay = createServer((near) => {
  const far = isSilent ? undefined : connect(port, '127.0.0.1').on('error', () => undefined);
  near.on('error', () => undefined);
  if (far) near.pipe(far).pipe(near);
  links.push({ near, far });
});
function dropServerSides() {
  for (const { near, far } of links) {
    near.unpipe();
    far?.unpipe().destroy();
  }
}
await once(relay.listen(0, '127.0.0.1'), 'listening');

// The password is given as Compose gives it.
process.env.PGPASSWORD = password;
const DATABASE_URL = `postgres://postgres@127.0.0.1:${(relay.address() as AddressInfo).port}/postgres`;
const database = await openDatabase(new Config({ DATABASE_URL }), () => undefined, PATIENCE);
afterAll(async () => {
  await database.close();
  for (const { near } of links) near.destroy();
  relay.close();
  await postgres.stop();
});

test('a slow query on a server that answers is left to finish', async () => {
  const before = links.length;
  await database.transaction(() => database.query('select pg_sleep($1)', [(2 * PATIENCE) / 1000]));
  expect(links.length).toBeGreaterThan(before);
});

test.each([
  ['goes silent', true],
  ['is replaced', false],
])('when the server %s, queries and transactions fail as an outage, and later ones work', async (_, staysAway) => {
  await Promise.all([1, 2].map(() => database.query('select pg_sleep(0.1)')));
  const failures: Promise<unknown>[] = [];
  const transaction = database.transaction(async () => {
    isSilent = staysAway;
    dropServerSides();
    failures.push(database.source.query('select 1').catch((error: unknown) => error));
    await database.query('select 1');
  });
  expect(isOutage(await transaction.catch((error: unknown) => error))).toBe(true);
  expect(isOutage(await failures[0])).toBe(true);

  isSilent = false;
  expect((await database.query('select 1 as one')).rows).toEqual([{ one: 1 }]);
});
