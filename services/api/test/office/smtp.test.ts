import { once } from 'node:events';
import type { AddressInfo } from 'node:net';
import { buffer } from 'node:stream/consumers';
import type { OutboxMessage } from '@brandwright/contracts';
import {
  Client,
  createBrandWithKit,
  createFirm,
  readOutbox,
  register,
  signIn,
  startInstallation,
  uniqueEmail,
  waitFor,
} from '@brandwright/testing';
import { afterAll, expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import PostalMime, { type Email } from 'postal-mime';
import { SMTPServer } from 'smtp-server';

const received: Email[] = [];
/** For an address, the codes with which the server refuses it, in turn. With 0 it never answers. */
const refusals = new Map<string, number[]>();
let password = 'p@ss';
let isOverQuota = false;

const server = new SMTPServer({
  disabledCommands: ['STARTTLS'],
  disableReverseLookup: true,
  closeTimeout: 1,
  onAuth: (given, _session, done) =>
    given.username === 'mailer' && given.password === password
      ? done(null, { user: 'mailer' })
      : done(new Error('Wrong password')),
  onRcptTo({ address }, _session, done) {
    const responseCode = refusals.get(address)?.shift();
    if (responseCode === 0) return;
    done(responseCode ? Object.assign(new Error('Not this mailbox'), { responseCode }) : undefined);
  },
  async onData(stream, _session, done) {
    const mail = await PostalMime.parse(await buffer(stream));
    if (isOverQuota) return done(Object.assign(new Error('5.4.5 Daily sending quota exceeded'), { responseCode: 550 }));
    received.push(mail);
    done();
  },
});
const listener = server.listen(0, '127.0.0.1');
await once(listener, 'listening');

const SMTP_URL = `smtp://mailer:p%40ss@127.0.0.1:${(listener.address() as AddressInfo).port}`;
const site = await startInstallation({ env: { SMTP_URL, MAIL_FROM: 'hello@provider.example', MAIL_RETRIES: '2' } });
const superuser = await signIn(site.url, site.superuser);
afterAll(async () => {
  await new Promise<void>((resolve) => server.close(resolve));
  await site.stop();
});

async function inviteOwner(changes: object = {}, codes: number[] = []) {
  const email = uniqueEmail();
  refusals.set(email, codes);
  const owner = { owner_first: 'Łukasz', owner_last: 'Erdős', owner_email: email };
  await superuser.call('POST /v1/orgs', { body: { type: 'parent', name: 'Cove', ...owner, ...changes } });
  return email;
}

const inboxOf = (email: string) => received.filter(({ to }) => to?.[0]?.address === email);
const waitForDelivery = (email: string, delivery: OutboxMessage['delivery']) =>
  waitFor(`mail that is ${delivery}`, async () =>
    (await readOutbox(superuser, email)).find((mail) => mail.delivery === delivery),
  );

test('an invite arrives as HTML and text with a working link, which the database then forgets', async () => {
  const email = await inviteOwner({ name: 'Smith & Jones <Wealth>\r\nBcc: x@other.example' });
  const record = await waitForDelivery(email, 'sent');
  const [mail] = inboxOf(email);
  expect(mail).toMatchObject({
    from: { name: 'Brandwright', address: 'hello@provider.example' },
    subject: 'Join Smith & Jones <Wealth> Bcc: x@other.example on Brandwright',
    text: expect.stringContaining('Hello Łukasz Erdős,'),
    html: expect.stringContaining('Smith &amp; Jones &lt;Wealth&gt;'),
  });
  const [url = '', token = ''] = /http\S+\/register\/(\S+)/.exec(mail?.text ?? '') ?? [];
  expect(mail?.html).toContain(`href="${url}"`);
  expect(record).toMatchObject({ html: '', text: '' });
  expect((await register(site.url, token)).email).toBe(email);
});

test('a passing refusal is tried again, and the message arrives once', async () => {
  const email = await inviteOwner({}, [451]);
  expect((await waitForDelivery(email, 'sent')).failure).toBeNull();
  expect([inboxOf(email).length, refusals.get(email)]).toEqual([1, []]);
});

test('mail that is refused for good, or on every try, stays readable with the reason', async () => {
  const [unknown, busy] = [await inviteOwner({}, [550, 550]), await inviteOwner({}, [451, 451, 451, 451])];
  const kept = { text: expect.stringContaining('/register/'), failure: expect.stringContaining('Not this mailbox') };
  expect(await waitForDelivery(unknown, 'failed')).toMatchObject(kept);
  expect(await waitForDelivery(busy, 'failed')).toMatchObject(kept);
  expect([refusals.get(unknown), refusals.get(busy)]).toEqual([[550], [451]]);
});

test('those who invited someone see that the mail failed, until a new invite goes out', async () => {
  const { owner } = await createFirm(superuser);
  const email = await inviteOwner({ type: 'client', parent_id: owner.orgId }, [550]);
  await waitForDelivery(email, 'failed');
  const [client] = (await owner.call('GET /v1/orgs/:orgId/clients', { params: { orgId: owner.orgId } })).data;
  const readTeam = async () => (await owner.call('GET /v1/orgs/:orgId/users', { params: { orgId: client.id } })).data;
  expect([client.owner, ...(await readTeam())]).toMatchObject([{ invite_failed: true }, { invite_failed: true }]);
  await owner.call('POST /v1/users/:userId/invite', { params: { userId: client.owner.id } });
  expect(await readTeam()).toMatchObject([{ invite_failed: false }]);
});

test('a daily quota is tried to the end, and Send Again delivers all but the mail whose link was replaced', async () => {
  isOverQuota = true;
  const [first, second] = [await inviteOwner(), await inviteOwner()];
  const { owner } = await createFirm(superuser);
  const [one, , spent] = await Promise.all([first, second, owner.email].map((to) => waitForDelivery(to, 'failed')));
  expect(one.failure).toContain('Daily sending quota');
  isOverQuota = false;

  const sendAgain = ({ id }: OutboxMessage) =>
    superuser.attempt('POST /v1/outbox/:message/send', { params: { message: id } });
  const twice = await Promise.all([sendAgain(one), sendAgain(one)]);
  expect(twice.map(({ status }) => status).sort()).toEqual([200, 409]);
  expect(await sendAgain(spent)).toMatchObject({ status: 409, code: 'dead_link' });
  await superuser.call('POST /v1/outbox/send-failed');
  await Promise.all([first, second].map((to) => waitForDelivery(to, 'sent')));
  expect([first, second, owner.email].map((to) => inboxOf(to).length)).toEqual([1, 1, 0]);
  expect(await sendAgain(one)).toMatchObject({ status: 409, code: 'not_failed' });
});

test('while the server refuses our sign-in, anyone who asks for a reset is told, and only the newest link goes out', async () => {
  const { email } = (await createFirm(superuser)).owner;
  await waitForDelivery(email, 'sent');
  const ask = (address: string) => new Client(site.url).call('POST /v1/users/reset', { body: { email: address } });
  password = 'changed';
  expect([await ask(email), await ask(uniqueEmail())]).toEqual([{ delivery: 'delayed' }, { delivery: 'delayed' }]);
  await waitFor('a failed try', async () => (await readOutbox(superuser, email))[0]?.failure);
  await ask(email);
  password = 'p@ss';

  await waitFor('the end of both', async () =>
    (await readOutbox(superuser, email)).every(({ delivery }) => delivery !== 'queued'),
  );
  expect((await readOutbox(superuser, email)).map(({ delivery }) => delivery)).toEqual(['sent', 'failed', 'sent']);
  const [, token = ''] = /\/reset\/(\S+)/.exec(inboxOf(email).at(-1)?.text ?? '') ?? [];
  await new Client(site.url).call('POST /auth/reset', { body: { token, password: 'a new password' } });
});

test('the compliance email is recorded as handed over only once it is, and brings its packet', async () => {
  const { owner } = await createFirm(superuser);
  const [{ id: brandId }, email] = [await createBrandWithKit(owner), uniqueEmail('officer')];
  const input = { params: { brandId }, body: { email } };
  const waitForRecord = (delivery: string) =>
    waitFor(`a record that is ${delivery}`, async () => {
      const approvals = await owner.call('GET /v1/compliance/:brandId', { params: { brandId } });
      return approvals.requests[0]?.delivery === delivery && approvals;
    });
  refusals.set(email, [550]);
  const { id } = await owner.call('POST /v1/compliance/:brandId', input);
  expect(await waitForRecord('failed')).toMatchObject({ standing: 'unsent', requests: [{ via_outbox: false }] });
  const record = unzipSync(await owner.download(`/v1/compliance/${brandId}/requests/${id}/record`), {
    filter: ({ name }) => name === 'record.txt',
  });
  expect(strFromU8(record['record.txt'])).toContain('Delivery: Not mailed');

  // A superuser who reads the link could have used it, and the record says so.
  await readOutbox(superuser, email);
  await owner.call('POST /v1/compliance/:brandId', input);
  expect(await waitForRecord('sent')).toMatchObject({
    standing: 'waiting',
    requests: [{ via_outbox: false }, { state: 'withdrawn', delivery: 'failed', via_outbox: true }],
  });
  const [packet] = inboxOf(email)[0]?.attachments ?? [];
  expect(packet?.mimeType).toBe('application/pdf');
  expect(Buffer.from(packet?.content as ArrayBuffer).toString('latin1')).toMatch(/^%PDF-.*%%EOF\s*$/s);
});

test('suppress_email sends nothing', async () => {
  const quiet = await inviteOwner({ suppress_email: true });
  await waitForDelivery(await inviteOwner(), 'sent');
  expect([inboxOf(quiet), await readOutbox(superuser, quiet)]).toEqual([[], []]);
});

test('two connections that fall silent hold up no other mail', async () => {
  const silent = [await inviteOwner({}, [0]), await inviteOwner({}, [0])];
  await waitFor('both to hang', async () => silent.every((email) => refusals.get(email)?.length === 0));
  await waitForDelivery(await inviteOwner(), 'sent');
  for (const email of silent)
    expect(await readOutbox(superuser, email)).toMatchObject([{ delivery: 'queued', failure: null }]);
});
