import { readMailedLink, signIn, TEST_PASSWORD, uniqueEmail } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import { newOwner, race, refusal, signedOut, site, superuser } from '../support/site';

const login = (email: string, password: string, forwardedFor?: string) =>
  signedOut().attempt('POST /auth/login', {
    body: { email, password },
    headers: forwardedFor ? { 'x-forwarded-for': forwardedFor } : {},
  });

describe('signing in', () => {
  test('sets an HttpOnly cookie, and the user stands beside status', async () => {
    const { id, orgId, email, password } = await newOwner();
    const browser = signedOut();
    const response = await browser.send('POST /auth/login', { body: { email, password } });
    expect(response.headers.get('set-cookie')).toMatch(/HttpOnly; SameSite=Lax/);
    expect(await (await browser.send('GET /auth/user')).json()).toEqual({
      status: 'ok',
      id,
      name: 'Olive Marsh',
      email,
      type: 'owner',
      org_id: orgId,
      impersonating: false,
    });
  });

  test('ignores the case of the address and the space around it, but not of the password', async () => {
    const { email } = await newOwner();
    expect(await login(` ${email.toUpperCase()} `, TEST_PASSWORD)).toEqual({ status: 200 });
    expect((await login(email, TEST_PASSWORD.toUpperCase())).status).toBe(401);
  });

  test('answers a wrong password and an unknown address alike', async () => {
    const wrong = await login((await newOwner()).email, 'not the password');
    expect(wrong).toEqual(refusal(401, /^Invalid email or password$/));
    expect(await login(uniqueEmail(), 'not the password')).toEqual(wrong);
  });

  test('signing out ends that session on the server, and no other', async () => {
    const owner = await newOwner();
    const elsewhere = await signIn(site.url, owner);
    const copy = signedOut();
    for (const [name, value] of owner.cookies) copy.cookies.set(name, value);
    await owner.call('POST /auth/logout');
    expect(owner.cookies.size).toBe(0);
    expect((await copy.attempt('GET /auth/user')).status).toBe(401);
    expect((await elsewhere.attempt('GET /auth/user')).status).toBe(200);
  });
});

describe('failed sign-ins', () => {
  test('after ten, even the right password must wait, while other accounts and open sessions go on', async () => {
    const [owner, neighbour] = [await newOwner(), await newOwner()];
    for (let attempt = 0; attempt < 10; attempt++) expect((await login(owner.email, 'wrong')).status).toBe(401);

    const response = await signedOut().send('POST /auth/login', {
      body: { email: owner.email, password: TEST_PASSWORD },
    });
    expect(response.status).toBe(429);
    expect(Number(response.headers.get('retry-after'))).toBeGreaterThan(0);
    expect((await response.json()).message).toMatch(/Too many failed sign-ins\. Try again in \d+ minutes/);
    expect((await login(neighbour.email, TEST_PASSWORD)).status).toBe(200);
    expect((await owner.attempt('GET /auth/user')).status).toBe(200);
  });

  test('through a proxy on this machine count against the place that the proxy saw, whatever the visitor claims', async () => {
    const { email } = await newOwner();
    await race(10, (claim) => login(email, 'wrong', `198.51.100.${claim}, 2001:db8:1::${claim}`));
    expect((await login(email, TEST_PASSWORD, '198.51.100.77, 2001:db8:1::77')).status).toBe(429);
    expect((await login(email, TEST_PASSWORD, '2001:db8:2::1')).status).toBe(200);
  });

  test("end with a completed reset, even in a place that is locked for everyone, and other accounts' do not", async () => {
    const [{ email }, neighbour, office] = [await newOwner(), await newOwner(), '192.0.2.3'];
    await race(100, (attempt) => login(email, 'wrong', `203.0.113.${attempt % 10}`));
    await race(300, () => login(uniqueEmail(), 'wrong', office));
    await signedOut().call('POST /v1/users/reset', { body: { email } });
    expect((await login(email, TEST_PASSWORD, '192.0.2.4')).status).toBe(429);

    const { token } = await readMailedLink(superuser, email, 'reset');
    await signedOut().call('POST /auth/reset', { body: { token, password: 'a new password' } });
    for (const place of ['203.0.113.0', office]) expect((await login(email, 'a new password', place)).status).toBe(200);
    expect((await login(neighbour.email, TEST_PASSWORD, office)).status).toBe(429);
  });

  test('a burst gets no more answers than a sequence', async () => {
    const { email } = await newOwner();
    expect(await race(14, () => login(email, 'wrong'))).toEqual([...Array(10).fill(401), ...Array(4).fill(429)]);
  });

  test('a success starts the count again', async () => {
    const { email } = await newOwner();
    for (let round = 0; round < 2; round++) {
      expect(await race(6, () => login(email, 'wrong'))).toEqual(Array(6).fill(401));
      expect((await login(email, TEST_PASSWORD)).status).toBe(200);
    }
  });
});
