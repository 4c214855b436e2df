import { readMailedLink, readOutbox, signIn, TEST_PASSWORD, uniqueEmail } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import { newOwner, race, refusal, signedOut, site, superuser } from '../support/site';

const NEW_PASSWORD = 'ein neues Paßwort 🔑';

const ask = (email: string) => signedOut().attempt('POST /v1/users/reset', { body: { email } });
const complete = (token: string) =>
  signedOut().attempt('POST /auth/reset', { body: { token, password: NEW_PASSWORD } });
const loginStatus = async (email: string, password: string) =>
  (await signedOut().attempt('POST /auth/login', { body: { email, password } })).status;

async function askForToken(email: string) {
  await ask(email);
  return (await readMailedLink(superuser, email, 'reset')).token;
}

describe('a reset', () => {
  test('replaces the password and ends every sign-in, but asking for one does neither', async () => {
    const owner = await newOwner();
    const token = await askForToken(owner.email);
    expect((await owner.attempt('GET /auth/user')).status).toBe(200);
    expect(await loginStatus(owner.email, TEST_PASSWORD)).toBe(200);

    expect(await complete(token)).toEqual({ status: 200 });
    expect((await owner.attempt('GET /auth/user')).status).toBe(401);
    expect(await loginStatus(owner.email, TEST_PASSWORD)).toBe(401);
    expect(await loginStatus(owner.email, NEW_PASSWORD)).toBe(200);
  });

  test('link works once, and only the newest works', async () => {
    const { email } = await newOwner();
    const [older, newer] = [await askForToken(email), await askForToken(email)];
    expect(await complete(older)).toEqual(refusal(404, 'expired or was already used'));
    expect(await race(2, () => complete(newer))).toEqual([200, 404]);
  });

  test('for an unknown address succeeds too, and mails nothing', async () => {
    const email = uniqueEmail();
    expect(await ask(email)).toEqual({ status: 200 });
    expect(await readOutbox(superuser, email)).toEqual([]);
  });

  test('says that nothing was mailed without a mail server, alike for a known and an unknown address', async () => {
    for (const email of [(await newOwner()).email, uniqueEmail()]) {
      expect(await signedOut().call('POST /v1/users/reset', { body: { email } })).toEqual({ delivery: 'kept' });
    }
  });

  test.each(['GET /v1/outbox', 'GET /v1/outbox/:message', 'GET /v1/outbox/:message/html'] as const)(
    'through a link from %s leaves the reader and the reset in the audit log',
    async (call) => {
      const { email, orgId } = await newOwner();
      await ask(email);
      const readTrail = async () =>
        (await superuser.call('GET /v1/audit', { query: { org_id: orgId, q: 'reset' } })).data;
      const { data } = await superuser.call('GET /v1/outbox', { query: { q: email, headers_only: 'true' } });
      expect([data[0], await readTrail()]).toMatchObject([{ has_link: true, text: '', html: '' }, []]);

      const input = { params: { message: data[0]?.id }, query: { q: email } };
      await superuser.send(call, input);
      const [, token = ''] = /\/reset\/([\w-]+)/.exec(await (await superuser.send(call, input)).text()) ?? [];
      expect((await superuser.call('GET /v1/outbox', { query: { q: token } })).data).toEqual([]);
      expect(await complete(token)).toEqual({ status: 200 });
      expect(await readTrail()).toMatchObject([
        { action: 'user.reset', summary: expect.stringContaining(email) },
        {
          action: 'mail.show_link',
          actor: expect.stringContaining(superuser.email),
          summary: `Was shown the reset link for ${email}`,
        },
      ]);
    },
  );

  test('link is no invite', async () => {
    const token = await askForToken((await newOwner()).email);
    expect((await signedOut().attempt('GET /v1/invites/:token', { params: { token } })).status).toBe(404);
  });

  test('can be asked for ten times an hour', async () => {
    const email = uniqueEmail();
    expect(await race(11, () => ask(email))).toEqual([...Array(10).fill(200), 429]);
  });
});

describe('changing a password', () => {
  test('needs the current one', async () => {
    const owner = await newOwner();
    const body = { current_password: 'not the password', password: NEW_PASSWORD };
    expect(await owner.attempt('POST /auth/password', { body })).toEqual(refusal(400, 'current_password'));
    expect(await loginStatus(owner.email, TEST_PASSWORD)).toBe(200);
  });

  test('keeps this session, and ends the others and any open reset link', async () => {
    const owner = await newOwner();
    const elsewhere = await signIn(site.url, owner);
    const token = await askForToken(owner.email);
    await owner.call('POST /auth/password', { body: { current_password: TEST_PASSWORD, password: NEW_PASSWORD } });
    expect((await owner.attempt('GET /auth/user')).status).toBe(200);
    expect((await elsewhere.attempt('GET /auth/user')).status).toBe(401);
    expect((await complete(token)).status).toBe(404);
    expect(await loginStatus(owner.email, NEW_PASSWORD)).toBe(200);
  });
});
