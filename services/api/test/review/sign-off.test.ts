import { DISCLOSURE_FILES, type AssetList } from '@brandwright/contracts';
import {
  createBrandWithKit,
  createFirm,
  createUser,
  readBrand,
  signIn,
  uniqueEmail,
  uploadFile,
  waitFor,
  waitForKit,
  type Client,
} from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { extractText } from 'unpdf';
import { refusal, signedOut, site, superuser } from '../support/site';
import { mailsOf, officerToken, readDraft, recolor, unzip } from './review-steps';

// One brand's life, in order, since each new version costs a render.
const office = (await createFirm(superuser)).owner;
const { owner } = await createFirm(superuser, { parentId: office.orgId });
const { id: brandId } = await createBrandWithKit(owner);
const params = { brandId };
const dana = uniqueEmail('dana');
const BIO = 'bio-margaret-oneill-pdf';
const CARD = 'business-card-margaret-oneill-pdf';
const STANDS = refusal(409, 'that return still stands');

const list = () => owner.call('GET /v1/compliance/:brandId', { params });
const standing = async () => (await list()).standing;
const upload = (filename: string) =>
  uploadFile(owner, brandId, { filename, content: `%PDF-1.4\n% ${filename}\n`, purpose: 'asset' });
const exported = async (requestId: string) =>
  unzip(await owner.download(`/v1/compliance/${brandId}/requests/${requestId}/record`));
const lift = (client: Client, requestId: string, reason = 'Dana has left.') =>
  client.attempt('POST /v1/compliance/:brandId/requests/:requestId/lift', {
    params: { brandId, requestId },
    body: { reason },
  });

async function share(own_files: string[] = []) {
  const { url } = await owner.call('POST /v1/brands/:brandId/shares', {
    params,
    body: { label: 'Printer', own_files },
  });
  const token = url.split('/share/')[1] ?? '';
  return {
    view: () => signedOut().call('GET /v1/share/:token', { params: { token } }),
    zip: async () => unzip(await signedOut().download(`/v1/share/${token}/files/bundle`)),
    status: async (id: string) => (await signedOut().fetch(`/v1/share/${token}/files/${id}`)).status,
  };
}
const printer = await share();

async function send(email = uniqueEmail('officer')) {
  const { id } = await owner.call('POST /v1/compliance/:brandId', { params, body: { email } });
  const link = { token: await officerToken(email) };
  const decide = (body: object, client: Client) => client.attempt('POST /v1/approve/:token', { params: link, body });
  return {
    id,
    view: () => signedOut().call('GET /v1/approve/:token', { params: link }),
    approve: (client = signedOut(), name = 'Somebody Else') => decide({ decision: 'approved', name }, client),
    return: () => decide({ decision: 'returned', name: 'Dana Reyes', comments: 'Too bold.' }, signedOut()),
  };
}

test('no other link gets round a return: not an earlier one, a respelled address or a kit with one more file', async () => {
  const earlier = await send();
  await (await send(dana)).return();
  expect(await earlier.approve()).toEqual(STANDS);
  expect(await earlier.view()).toMatchObject({
    obstacle: STANDS.message,
    open_returns: [{ comments: 'Too bold.', may_lift: false }],
  });

  const { url } = await upload('payroll.pdf');
  await owner.call('POST /v1/assets/:brandId/add', { params, body: { files: [{ url }] } });
  await waitForKit(owner, brandId);
  for (const email of [owner.email, dana.replace('@', '+cco@')]) {
    expect(await (await send(email)).approve()).toEqual(STANDS);
  }
  // The officer's own link, passed on to the firm.
  expect(await (await send(dana)).approve(owner)).toEqual(STANDS);
  expect(await standing()).toBe('returned');
});

test('while the kit stands returned, a vendor gets no file and no picture', async () => {
  const view = await printer.view();
  expect(view).toMatchObject({ standing: 'returned', files: [], bundle: null });
  expect([await printer.status('bundle'), await printer.status('style-guide-pdf')]).toEqual([404, 404]);
  expect((await signedOut().fetch(view.styleguide.logos[0]?.png.url ?? '')).status).toBe(404);
});

test('publishing the same content mends nothing; a mended kit is free of the standing, and goes to that officer', async () => {
  const publish = (id: string) => office.call('POST /v1/brands/:brandId/publish', { params, body: { board_id: id } });
  await publish((await readDraft(office, brandId)).id);
  expect(await standing()).toBe('returned');

  await owner.call('POST /v1/brands/:brandId/request-changes', { params, body: { comments: 'Calmer.' } });
  await publish((await recolor(office, (await readDraft(office, brandId)).id, '#2255aa')).id);
  await waitForKit(owner, brandId);
  expect(await standing()).toBe('unsent');
  expect(Object.keys((await printer.zip()).files)[0]).toBe('00-UNAPPROVED-read-first.txt');
  expect(await (await send()).approve()).toEqual(STANDS);

  expect(await (await send(dana)).approve(signedOut(), 'Dana Reyes')).toEqual({ status: 200 });
  const { standing: now, requests } = await list();
  expect([now, requests.find(({ state }) => state === 'returned')?.lift]).toMatchObject([
    'approved',
    { by: `Dana Reyes, by the link sent to ${dana}`, reason: 'Approved version 3.' },
  ]);
});

test('a vendor gets the firm’s own files only when chosen, and cannot read their names', async () => {
  const { own_files } = await owner.call('GET /v1/brands/:brandId/outgoing-kit', { params });
  const id = own_files[0]?.id ?? '';
  const zip = await printer.zip();
  expect(JSON.stringify([await printer.view(), Object.keys(zip.files), zip.text('manifest.json')])).not.toMatch(
    /payroll|00-UNAPPROVED/,
  );
  expect(JSON.parse(zip.text('manifest.json')).files).toHaveLength(Object.keys(zip.files).length - 1);
  expect([await printer.status(id), await printer.status('manifest')]).toEqual([404, 200]);
  expect((await (await share([id])).zip()).text('your-files/payroll.pdf')).toContain('payroll');
  await expect(share(['compliance-packet'])).rejects.toThrow('own_files');
});

test('when the officer has left, the parent’s owner is asked, and lifts the return in person', async () => {
  const returned = await send(dana);
  await returned.return();
  expect((await list()).requests[1]).toMatchObject({ state: 'approved', overruled_by: { name: 'Dana Reyes' } });
  const lee = uniqueEmail('lee');
  const successor = await send(lee);
  expect((await mailsOf(office.email, 'lift-needed')).filter(({ text }) => text.includes(lee))).toHaveLength(1);

  const impersonator = await signIn(site.url, site.superuser);
  await impersonator.call('POST /auth/impersonate', { body: { user_id: office.id } });
  expect(await lift(impersonator, returned.id)).toEqual(refusal(403, 'impersonating'));
  expect(await lift(office, returned.id, ' ')).toEqual(refusal(400, 'reason'));
  expect(await lift(office, successor.id)).toEqual(refusal(409, 'not a return'));
  expect([await lift(office, returned.id), await lift(office, returned.id)]).toEqual([
    { status: 200 },
    { status: 200 },
  ]);
  expect(await mailsOf(dana, 'return-lifted')).toHaveLength(1);
  expect((await exported(returned.id)).text('record.txt')).toMatch(/Decision: returned[^]*lifting: Dana has left/);

  expect(await standing()).toBe('waiting');
  await successor.approve();
  expect(await standing()).toBe('approved');
});

test('a superuser’s approval lifts a return under their own name in the audit log', async () => {
  await (await send(dana)).return();
  expect(await (await send()).approve(superuser)).toEqual({ status: 200 });
  const { data } = await superuser.call('GET /v1/audit', { query: { org_id: owner.orgId } });
  expect(data.find(({ action }) => action === 'compliance.lift')?.actor).toContain(superuser.email);
  expect(await standing()).toBe('approved');
});

test('an approval from inside the firm says self-approved, and an in-house viewer’s does not', async () => {
  const returned = await send(dana);
  await returned.return();
  await lift(superuser, returned.id);

  const tagged = await send(owner.email.replace('@', '+cco@'));
  expect((await tagged.view()).is_own_kit).toBe(true);
  await tagged.approve();
  await (await send()).approve(owner);
  await (await send()).approve(signedOut(), `${owner.name}, CFP`);
  const { standing: now, requests } = await list();
  expect([now, ...requests.slice(0, 3).map(({ state }) => state)]).toEqual(Array(4).fill('self-approved'));
  const record = await exported(tagged.id);
  expect(record.text('record.txt')).toContain('Decision: self-approved');
  expect(JSON.parse(record.text('record.json')).state).toBe('self-approved');

  const viewer = await createUser(owner, owner.orgId, 'viewer');
  await (await send(viewer.email)).approve(viewer, viewer.name);
  expect(await standing()).toBe('approved');
});

test('a vendor keeps the approved kit while a newer one is unapproved or returned', async () => {
  const approved = (await printer.zip()).text('manifest.json');
  const { url } = await upload('our-bio.pdf');
  await owner.call('POST /v1/assets/:brandId/override', { params, body: { asset_id: BIO, url } });
  await waitForKit(owner, brandId);
  expect(await owner.call('GET /v1/brands/:brandId/outgoing-kit', { params })).toMatchObject({ is_newest: false });
  await (await send(dana)).return();
  expect([await standing(), (await printer.view()).standing]).toEqual(['returned', 'approved']);
  expect((await printer.zip()).text('manifest.json')).toBe(approved);

  await (await send(dana)).approve();
  expect((await printer.view()).withheld).toEqual([expect.stringContaining('Bio sheet')]);
  expect(await printer.status(BIO)).toBe(404);
});

const REQUIRED = 'Securities offered through Cascade Securities.';
const fileOf = ({ common }: AssetList, id: string) =>
  owner.download(common.find((file) => file.id === id)?.download ?? '');
const textOf = async (kit: AssetList, id: string) =>
  (await extractText(new Uint8Array(await fileOf(kit, id)), { mergePages: true })).text.replace(/\s+/g, ' ');
const confirm = (version = 0) =>
  owner.attempt('POST /v1/assets/:brandId/confirm', { params, body: { asset_id: BIO, version } });

test('when the disclosure changes, the generated file ships until the firm confirms its own', async () => {
  const { url } = await upload('our-card.pdf');
  await owner.call('POST /v1/assets/:brandId/override', { params, body: { asset_id: CARD, url } });
  await owner.call('POST /v1/assets/:brandId/override', { params, body: { asset_id: 'launch-post-1-png', url } });
  const before = await waitForKit(owner, brandId);
  expect(await textOf(before, 'compliance-packet')).toMatch(
    /bio sheets \(but for the replaced[^]*with its own: .*Bio sheet: Margaret[^]*added 1 file /,
  );

  const body = { disclosure: REQUIRED, banned_terms: [] };
  await office.call('POST /v1/orgs/:orgId/rules', { params: { orgId: office.orgId }, body });
  await waitFor('the new disclosure', async () =>
    (await readBrand(owner, brandId)).styleguide?.disclosure.includes(REQUIRED),
  );
  const after = await waitForKit(owner, brandId);
  expect(await textOf(after, BIO)).toContain(REQUIRED);
  expect(await textOf(after, 'compliance-packet')).toMatch(/on the bio sheets, [^]*with its own: Launch post 1\./);
  expect(after.held?.files).toMatchObject([
    { id: BIO, filename: 'our-bio.pdf', causes: ['disclosure'], in_kit: false },
    { id: CARD },
  ]);
  expect((await owner.download(after.held?.files[0]?.download ?? '')).toString()).toContain('our-bio.pdf');

  // Whatever a disclosure changes in size must be known to print it. Sizes, since Office files carry their time.
  const changed = after.common.filter(({ id, size, replaceable, type }) => {
    const old = before.common.find((file) => file.id === id);
    return replaceable && type !== 'office' && old?.size !== size;
  });
  expect(changed.length).toBeGreaterThan(10);
  expect(
    changed.map(({ id }) => id).filter((id) => !Object.values(DISCLOSURE_FILES).some((ids) => ids.test(id))),
  ).toEqual([]);

  await owner.call('POST /v1/assets/:brandId/revert', { params, body: { asset_id: CARD } });
  expect(await waitForKit(owner, brandId)).toMatchObject({ kit: after.kit, held: { files: [{ id: BIO }] } });
  expect(await confirm(1)).toEqual(refusal(409, 'changed again'));
  expect([await confirm(after.held?.version), await confirm(after.held?.version)]).toEqual([
    { status: 200 },
    { status: 200 },
  ]);
  const confirmed = await waitForKit(owner, brandId);
  expect([confirmed.held, (await fileOf(confirmed, BIO)).toString()]).toEqual([
    null,
    expect.stringContaining('our-bio.pdf'),
  ]);
});
