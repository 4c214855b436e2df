import {
  Client,
  createFirm,
  findFreePort,
  readMailedLink,
  signIn,
  spawnService,
  startInstallation,
  uniqueEmail,
  waitFor,
  type Environment,
} from '@brandwright/testing';
import { afterAll, describe, expect, test } from '@jest/globals';

// The embedded database in every run, since it is the one that a data folder holds.
const installation = await startInstallation({ env: { DATABASE_URL: undefined, ADMIN_PASSWORD: undefined } });
afterAll(() => installation.stop());

const { email } = installation.superuser;
const printedPassword = (output: string) => /Password: (\S+)/.exec(output)?.[1] ?? '';
let password = printedPassword(installation.output);

/** Runs a process that is expected to end by itself. */
async function run(env: Environment, entry?: string) {
  const service = spawnService(
    'standalone',
    { ...installation.env, PORT: String(await findFreePort()), ...env },
    entry,
  );
  await waitFor('the process to end', async () => !service.running).finally(() => service.end('SIGKILL'));
  return { code: await service.exited, output: service.output };
}

test('without ADMIN_PASSWORD, the first start prints one that works', async () => {
  expect(password.length).toBeGreaterThanOrEqual(16);
  expect(await (await signIn(installation.url, { email, password })).call('GET /auth/user')).toMatchObject({
    type: 'superuser',
  });
});

test.each(['main', 'admin-reset'])(
  '%s on a data folder in use refuses, says why, and disturbs nothing',
  async (entry) => {
    const { code, output } = await run({}, entry);
    expect(code).toBe(1);
    expect(output).toContain(`already using the data folder ${installation.dataFolder}`);
    expect((await signIn(installation.url, { email, password })).email).toBe(email);
  },
);

describe('a wrong setting is named, without a stack trace', () => {
  test.each([
    ['PORT', 'eighty'],
    ['PUBLIC_URL', 'brand.example'],
    ['ADMIN_PASSWORD', 'tiny'],
    ['DATABASE_URL', 'mysql://localhost/brandwright'],
  ])('%s=%s', async (name, value) => {
    expect(await run({ [name]: value })).toEqual({
      code: 1,
      output: expect.stringMatching(new RegExp(`^The setting ${name} is wrong: .+\\n$`)),
    });
  });

  test('a database that does not answer, without its password', async () => {
    const { code, output } = await run({
      DATABASE_URL: `postgres://user:hidden@127.0.0.1:${await findFreePort()}/none`,
    });
    expect([code, output]).toEqual([1, expect.stringMatching(/^Cannot connect .*DATABASE_URL.*\n$/)]);
    expect(output).not.toContain('hidden');
  });

  test('a data folder that is a file', async () => {
    const { code, output } = await run({ DATA_DIR: `${installation.dataFolder}/lock` });
    expect([code, output]).toEqual([1, expect.stringMatching(/^.*DATA_DIR.*\n$/)]);
  });
});

test('admin-reset recovers a locked-out superuser, and ends their sessions', async () => {
  const session = await signIn(installation.url, { email, password });
  const login = async (guess: string) =>
    (await new Client(installation.url).attempt('POST /auth/login', { body: { email, password: guess } })).status;
  for (let attempt = 0; attempt < 10; attempt++) await login('forgotten');
  expect(await login(password)).toBe(429);

  await installation.shutDown();
  const { code, output } = await run({}, 'admin-reset');
  expect([code, output]).toEqual([0, expect.stringContaining(email)]);
  await installation.restart();

  expect((await session.attempt('GET /auth/user')).status).toBe(401);
  expect(await login(password)).toBe(401);
  password = printedPassword(output);
  expect(await login(password)).toBe(200);
});

test('settings decide links, cookies and lifetimes, and the log holds no secret', async () => {
  const PUBLIC_URL = 'https://brand.example';
  await installation.restart({
    PUBLIC_URL,
    PROVIDER_NAME: 'Northlight',
    LOG_LEVEL: 'debug',
    RESET_MINUTES: '0.000001',
    TRUSTED_PROXIES: '0',
  });
  const superuser = await signIn(installation.url, { email, password });
  expect(await superuser.call('GET /v1/config')).toMatchObject({
    providerName: 'Northlight',
    links: { support: null },
  });

  const { owner } = await createFirm(superuser);
  const login = await owner.send('POST /auth/login', {
    body: { email: owner.email, password: owner.password },
    headers: { origin: PUBLIC_URL },
  });
  expect(login.headers.get('set-cookie')).toContain('; Secure');
  const local = { body: { email: uniqueEmail() }, headers: { origin: installation.url } };
  expect((await owner.attempt('POST /v1/users/reset', local)).status).toBe(403);

  await owner.call('POST /v1/users/reset', { body: { email: owner.email } });
  const reset = await readMailedLink(superuser, owner.email, 'reset');
  expect(reset.url).toBe(`${PUBLIC_URL}/reset/${reset.token}`);
  expect(
    (await owner.attempt('POST /auth/reset', { body: { token: reset.token, password: 'too late for this' } })).status,
  ).toBe(404);

  const guess = (place: number) => ({
    body: { email: owner.email, password: 'a guess' },
    headers: { 'x-forwarded-for': `192.0.2.${place}` },
  });
  for (let place = 0; place < 10; place++) await owner.attempt('POST /auth/login', guess(place));
  expect((await owner.attempt('POST /auth/login', guess(10))).status).toBe(429);

  const invite = await readMailedLink(superuser, owner.email, 'register');
  await installation.shutDown();
  expect(installation.output).toContain('/v1/invites/:token');
  for (const secret of [password, owner.password, invite.token, reset.token, ...owner.cookies.values()]) {
    expect(installation.output).not.toContain(secret);
  }
});
