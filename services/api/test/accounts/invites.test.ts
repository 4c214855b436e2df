import { readMailedLink, readOutbox, register, TEST_PASSWORD, uniqueEmail, type Account } from '@brandwright/testing';
import { describe, expect, test } from '@jest/globals';
import { newOwner, race, refusal, signedOut, site, superuser } from '../support/site';

const invitation = (inviter: Account, email = uniqueEmail(), name = 'Pat Quinn') => ({
  params: { orgId: inviter.orgId },
  body: { type: 'editor' as const, name, email },
});
const invite = (...given: Parameters<typeof invitation>) =>
  given[0].call('POST /v1/orgs/:orgId/users', invitation(...given));
const tryInvite = (inviter: Account, email?: string) =>
  inviter.attempt('POST /v1/orgs/:orgId/users', invitation(inviter, email));
const lookUp = (token: string) => signedOut().attempt('GET /v1/invites/:token', { params: { token } });
const accept = (invited: { invite_id: string; email: string }, changes = {}) =>
  signedOut().attempt('POST /auth/register', {
    body: { ...invited, name: 'Pat', password: TEST_PASSWORD, ...changes },
  });
const seats = (owner: Account) => owner.call('GET /v1/orgs/:orgId/subscription', { params: { orgId: owner.orgId } });

describe('an invite', () => {
  test('is mailed as a link, and signs its holder in to the firm with the role', async () => {
    const owner = await newOwner();
    const { email, invite_id } = await invite(owner);
    const { url, token } = await readMailedLink(superuser, email, 'register');
    expect(url).toBe(`${site.url}/register/${invite_id}`);
    const member = await register(site.url, token);
    expect(await member.call('GET /auth/user')).toMatchObject({
      email,
      name: 'Pat Quinn',
      type: 'editor',
      org_id: owner.orgId,
    });
  });

  test('is mailed again by Forgot Password, and both links work until one is used or it is resent', async () => {
    const owner = await newOwner();
    const invited = await invite(owner);
    const remind = async () => {
      await signedOut().call('POST /v1/users/reset', { body: { email: invited.email } });
      return (await readMailedLink(superuser, invited.email, 'register')).token;
    };
    const statuses = (...tokens: string[]) => Promise.all(tokens.map(async (token) => (await lookUp(token)).status));
    const early = await remind();
    expect([early === invited.invite_id, await statuses(invited.invite_id, early)]).toEqual([false, [200, 200]]);

    const resent = await owner.call('POST /v1/users/:userId/invite', { params: { userId: invited.id } });
    expect(await statuses(early)).toEqual([404]);
    const late = await remind();
    expect((await accept({ ...invited, invite_id: late })).status).toBe(200);
    expect(await statuses(resent.invite_id, late)).toEqual([404, 404]);
  });

  test('that staff chose not to mail is not mailed by Forgot Password either', async () => {
    const email = uniqueEmail();
    const owner = { owner_first: 'Al', owner_last: 'Ng', owner_email: email };
    await superuser.call('POST /v1/orgs', { body: { type: 'parent', name: 'Quiet', suppress_email: true, ...owner } });
    await signedOut().call('POST /v1/users/reset', { body: { email } });
    expect(await readOutbox(superuser, email)).toEqual([]);
  });

  test('fixes address, firm and role, whatever the registration says', async () => {
    const owner = await newOwner();
    const invited = await invite(owner);
    expect(await accept(invited, { email: uniqueEmail() })).toEqual(refusal(400, 'email'));
    expect(await accept(invited, { type: 'superuser', org_id: superuser.orgId })).toEqual({ status: 200 });
    const user = await owner.call('GET /v1/users/:userId', { params: { userId: invited.id } });
    expect(user).toMatchObject({ type: 'editor', org_id: owner.orgId, status: 'active' });
  });

  test('survives a password that is too short', async () => {
    const invited = await invite(await newOwner());
    expect(await accept(invited, { password: '123456789' })).toEqual(refusal(400, 'at least 10 characters'));
    expect(await accept(invited, { password: '1234567890' })).toEqual({ status: 200 });
  });

  test('works once, even for requests at the same moment', async () => {
    const invited = await invite(await newOwner());
    expect(await race(3, () => accept(invited))).toEqual([200, 404, 404]);
    expect(await lookUp(invited.invite_id)).toEqual(refusal(404, 'expired or was already used'));
  });

  test('is revoked by resending, by a corrected address and by deactivation', async () => {
    const owner = await newOwner();
    const first = await invite(owner);
    const params = { userId: first.id };
    const second = await owner.call('POST /v1/users/:userId/invite', { params });
    expect([(await lookUp(first.invite_id)).status, (await lookUp(second.invite_id)).status]).toEqual([404, 200]);

    const { email } = await owner.call('POST /v1/users/:userId', { params, body: { email: uniqueEmail() } });
    const { token } = await readMailedLink(superuser, email, 'register');
    expect([(await lookUp(second.invite_id)).status, (await lookUp(token)).status]).toEqual([404, 200]);

    await owner.call('POST /v1/users/:userId/deactivate', { params });
    expect((await lookUp(token)).status).toBe(404);
  });

  test('never alters an existing account', async () => {
    const [owner, other] = [await newOwner(), await newOwner()];
    expect(await tryInvite(owner, other.email)).toEqual(refusal(409, 'already has an account'));
    expect(await other.call('GET /auth/user')).toMatchObject({ type: 'owner', org_id: other.orgId });
  });

  test('keeps markup in a name as text in the mail', async () => {
    const { email } = await invite(await newOwner(), uniqueEmail(), 'Smith & Jones <Wealth>');
    const [mail] = await readOutbox(superuser, email);
    expect(mail?.text).toContain('Smith & Jones <Wealth>');
    expect(mail?.html).toMatch(/Smith &(amp|#38); Jones &(lt|#60);Wealth/);
  });
});

describe('seats', () => {
  test('one address, typed two ways, is one account and one seat', async () => {
    const owner = await newOwner();
    const email = uniqueEmail();
    expect((await invite(owner, ` ${email.toUpperCase()} `)).email).toBe(email);
    expect((await tryInvite(owner, email)).status).toBe(409);
    expect((await seats(owner)).teamMembers).toBe(2);
  });

  test('a double click invites once and mails once', async () => {
    const owner = await newOwner();
    const email = uniqueEmail();
    expect(await race(2, () => tryInvite(owner, email))).toEqual([200, 409]);
    expect(await readOutbox(superuser, email)).toHaveLength(1);
  });

  test('the Essential cap of three, owner included, holds under a race', async () => {
    const owner = await newOwner();
    expect(await race(8, () => tryInvite(owner))).toEqual([200, 200, ...Array(6).fill(409)]);
    expect(await seats(owner)).toMatchObject({ tier: 'essential', maxTeamMembers: 3, teamMembers: 3 });
  });

  test('deactivating frees a seat', async () => {
    const owner = await newOwner();
    const { id: userId } = await invite(owner);
    await invite(owner);
    expect(await tryInvite(owner)).toEqual(refusal(409, '3 seats'));
    await owner.call('POST /v1/users/:userId/deactivate', { params: { userId } });
    expect(await tryInvite(owner)).toEqual({ status: 200 });
  });
});
