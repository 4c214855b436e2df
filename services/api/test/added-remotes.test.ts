import { readFile } from 'node:fs/promises';
import { join } from 'node:path';
import {
  Client,
  createFirm,
  createUser,
  readOutbox,
  REPOSITORY_ROOT,
  signIn,
  startInstallation,
} from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { strToU8, zipSync } from 'fflate';
import { race, refusal } from './support/site';

// An installation of its own, because a promotion is seen by everyone. The proxy's header names a report's place.
const site = await startInstallation({ env: { TRUSTED_PROXIES: '1' } });
afterAll(() => site.stop());
const superuser = await signIn(site.url, site.superuser);
const visitor = new Client(site.url);
const harbor = await createFirm(superuser, { name: 'Harbor & Pine' });
const other = await createFirm(superuser);
const staff = [
  harbor.owner,
  await createUser(superuser, harbor.id, 'editor'),
  await createUser(superuser, harbor.id, 'viewer'),
];
const { shared } = JSON.parse(await readFile(join(REPOSITORY_ROOT, 'mfe-settings/dist/release.json'), 'utf8'));

/** Adds a remote, and gives what a test does with it. */
async function addRemote(name) {
  const params = { name };
  await superuser.call('POST /v1/remotes', { body: { name } });
  const post = (call, body = {}) => superuser.call(`POST /v1/remotes/:name/${call}`, { params, body });
  return {
    post,
    attempt: (call, body = {}) => superuser.attempt(`POST /v1/remotes/:name/${call}`, { params, body }),
    describe: () => superuser.call('GET /v1/remotes/:name', { params }),
    seenBy: async (client) => (await client.call('GET /v1/remotes')).find((remote) => remote.name === name)?.release,
    async publish(mark, path = `/${name}`) {
      const declaration = { title: name, addresses: [{ path }], menu: [], modals: [] };
      const manifest = strToU8(JSON.stringify({ name, shared, declaration, files: [] }));
      return (await post('releases', zipSync({ 'release.json': manifest, 'remoteEntry.js': strToU8(`// ${mark}`) })))
        .release;
    },
    report: (client, release, place, cause = 'crashed') =>
      client.call('POST /v1/remotes/:name/failures', {
        params,
        body: { release, cause, message: 'Error: broken' },
        headers: { 'x-forwarded-for': place },
      }),
  };
}

test('a remote is added, given to one firm, then to all, and retired', async () => {
  const add = (name) => superuser.attempt('POST /v1/remotes', { body: { name } });
  const remote = await addRemote('mfe-reports');
  expect([await add('mfe-reports'), await add('shell')]).toEqual([refusal(409, 'already'), refusal(400, 'mfe-')]);
  const release = await remote.publish('first');
  const seen = () => Promise.all([harbor.owner, other.owner, visitor].map(remote.seenBy));
  expect(await seen()).toEqual([undefined, undefined, undefined]);

  await createFirm(superuser, { name: other.name });
  expect(await remote.attempt('promote', { release, firms: [other.name] })).toEqual(refusal(400, other.id));
  expect(await remote.attempt('promote', { release, firms: ['Harbor'] })).toEqual(refusal(400, 'no firm “Harbor”'));
  expect(await remote.attempt('promote', { release, firms: [] })).toEqual(refusal(400, 'must name a firm'));
  await remote.post('promote', { release, firms: ['harbor & pine'] });
  expect(await seen()).toEqual([release, undefined, undefined]);
  expect(await remote.post('promote', { release })).toMatchObject({ release, trial: null });
  expect(await seen()).toEqual([release, release, release]);

  const next = await remote.publish('second');
  await remote.post('promote', { release: next, firms: [other.id] });
  expect(await seen()).toEqual([release, next, release]);
  expect(await race(2, () => remote.attempt('rollback', { if_live: next }))).toEqual([200, 409]);
  expect(await seen()).toEqual([release, release, release]);

  await remote.post('tokens', { label: 'Pipeline' });
  await remote.post('retire');
  expect(await seen()).toEqual([undefined, undefined, undefined]);
  expect(await remote.attempt('promote', { release })).toEqual(refusal(404, 'no remote mfe-reports'));
  await add('mfe-reports');
  expect(await remote.describe()).toMatchObject({
    release: null,
    tokens: [],
    releases: [{ id: next }, { id: release }],
  });
});

test('of two remotes that want one address, only one gets it, by a trial, a promotion or a rollback', async () => {
  const remotes = [await addRemote('mfe-fees'), await addRemote('mfe-costs')];
  const releases = [await remotes[0].publish('', '/money/*'), await remotes[1].publish('', '/money/:year')];
  const [fees, costs] = remotes;
  await fees.post('promote', { release: releases[0], firms: [harbor.id] });
  const taken = refusal(409, '/money/:year clashes with /money/* of mfe-fees');
  expect(await costs.attempt('promote', { release: releases[1] })).toEqual(taken);
  await fees.post('rollback');

  expect(await race(2, (index) => remotes[index].attempt('promote', { release: releases[index] }))).toEqual([200, 409]);
  const won = (await fees.seenBy(visitor)) ? 0 : 1;
  await remotes[won].post('promote', { release: await remotes[won].publish('moved away') });
  await remotes[1 - won].post('promote', { release: releases[1 - won] });
  expect(await remotes[won].attempt('rollback')).toEqual(refusal(409, 'clashes with'));
});

test('a release that fails for three people in two places is rolled back, and for nothing less', async () => {
  const remote = await addRemote('mfe-charts');
  const [sound, broken] = [await remote.publish('sound'), await remote.publish('broken')];
  await remote.post('promote', { release: sound });
  await remote.post('promote', { release: broken });
  const places = ['192.0.2.1', '192.0.2.2', '192.0.2.3'];

  const impersonator = await signIn(site.url, site.superuser);
  for (const [index, place] of places.entries()) {
    await remote.report(visitor, broken, place);
    await remote.report(staff[index], broken, place, 'timed-out');
    await remote.report(staff[index], sound, place);
    await impersonator.call('POST /auth/impersonate', { body: { user_id: staff[index].id } });
    await remote.report(impersonator, broken, place);
    await impersonator.call('POST /auth/impersonate', { body: { user_id: null } });
  }
  for (const [index, person] of [superuser, ...staff].entries())
    await remote.report(person, broken, `2001:db8::${index}`);
  expect(await remote.seenBy(visitor)).toBe(broken);

  await Promise.all(places.map((place) => remote.report(other.owner, broken, place, 'failed')));
  expect(await remote.seenBy(visitor)).toBe(sound);
  const summary = `Rolled back mfe-charts from ${broken} to ${sound} automatically. It failed for 5 people in 2 places within 15 minutes.`;
  const { data: events } = await superuser.call('GET /v1/audit', { query: { q: 'automatically' } });
  expect(events).toMatchObject([{ actor: 'The server', summary }]);
  expect(await readOutbox(superuser, superuser.email)).toMatchObject([
    { subject: 'A release of mfe-charts was rolled back', text: expect.stringContaining(sound) },
  ]);

  // In a trial, only those who were given it count, and everyone else's release stays.
  await remote.post('promote', { release: broken, firms: [harbor.id] });
  for (const [index, person] of [other.owner, staff[0], staff[1]].entries())
    await remote.report(person, broken, places[index]);
  expect(await remote.seenBy(harbor.owner)).toBe(broken);
  await remote.report(staff[2], broken, places[1]);
  expect(await remote.describe()).toMatchObject({ release: sound, trial: null });
});
