import { listPassages, type Brand, type ClientRules } from '@brandwright/contracts';
import { createBrandWithBoards, createFirm, readBrand, uniqueEmail, waitFor, waitForKit } from '@brandwright/testing';
import { expect, test } from '@jest/globals';
import { strFromU8, unzipSync } from 'fflate';
import { superuser } from '../support/site';

const parent = await createFirm(superuser);
const params = { orgId: parent.id };
const newClient = (name: string) => createFirm(parent.owner, { name, parentId: parent.id });
const setRules = (body: ClientRules) => parent.owner.call('POST /v1/orgs/:orgId/rules', { params, body });
const wording = ({ messaging }: Pick<Brand, 'messaging'>) =>
  (messaging ? listPassages(messaging) : []).map(({ text }) => text).join('\n');

const client = await newClient('Choosing');
const { id: brandId, boards } = await createBrandWithBoards(client.owner);

test("the parent's owner sees how far each client has come", async () => {
  const owner = { owner_first: 'Al', owner_last: 'Ng', owner_email: uniqueEmail() };
  await parent.owner.call('POST /v1/orgs', {
    body: { type: 'client', parent_id: parent.id, name: 'invited', ...owner },
  });
  await newClient('Registered');
  const answering = (await newClient('Answering')).owner;
  const { id } = await answering.call('POST /v1/brands/start');
  await answering.call('POST /v1/brands/:brandId', {
    params: { brandId: id },
    body: { survey_answers: '{}', currentSlide: 'colors' },
  });

  const { data } = await parent.owner.call('GET /v1/orgs/:orgId/clients', { params, query: { sort: 'name' } });
  expect(data).toMatchObject([
    { stage: 'answering', brand_id: id, position: { section: 'Brand Aesthetics', percent: 62 } },
    { stage: 'choosing', position: null },
    { stage: 'invited', brand_id: null, owner: { email: owner.owner_email, status: 'invited' } },
    { stage: 'not_started' },
  ]);
  const filtered = await parent.owner.call('GET /v1/orgs/:orgId/clients', { params, query: { stage: 'choosing' } });
  expect(filtered.data.map(({ name }) => name)).toEqual(['Choosing']);
  const { stages } = await parent.owner.call('GET /v1/orgs/:orgId/clients/summary', { params });
  expect(stages).toEqual({ invited: 1, not_started: 1, answering: 1, choosing: 1, pending: 0, complete: 0 });
});

test('rules reach new boards, a board from before them, and a submitted brand with its kit', async () => {
  const [board] = boards;
  if (!board) throw new Error('No board was offered.');
  const own = board.styleguide.disclosure;
  expect(wording(board)).toMatch(/\bretirement\b/i);
  await setRules({ disclosure: 'Offered through Meridian.', banned_terms: ['Retirement'] });

  const [fresh] = (await createBrandWithBoards((await newClient('Later')).owner)).boards;
  const submitted = await client.owner.call('POST /v1/brands/:brandId/submit', {
    params: { brandId },
    body: { board_id: board.id },
  });
  for (const brand of [fresh ?? board, submitted]) {
    expect(brand.styleguide?.disclosure).toBe(`${own}\n\nOffered through Meridian.`);
    expect(wording(brand)).not.toMatch(/\bretirement\b/i);
  }

  expect(wording(submitted)).toMatch(/\bplan\b/i);
  await setRules({ disclosure: 'Offered through Zenith.', banned_terms: ['Retirement', 'plan'] });
  const revised = await waitFor('a new version', async () => {
    const brand = await readBrand(client.owner, brandId);
    return brand.styleguide?.disclosure !== submitted.styleguide?.disclosure && brand;
  });
  expect(revised).toMatchObject({ status: 'pending', styleguide: { disclosure: `${own}\n\nOffered through Zenith.` } });
  expect(wording(revised)).not.toMatch(/\b(retirement|plans?)\b/i);

  await waitForKit(client.owner, brandId);
});

test("a firm's export holds its records and files, and no secret and no other firm", async () => {
  const files = unzipSync(await client.owner.download(`/v1/orgs/${client.id}/export`));
  const json = (name: string) => JSON.parse(strFromU8(files[`${name}.json`] ?? new Uint8Array()));
  expect(json('team')).toMatchObject([{ email: client.owner.email, role: 'owner' }]);
  expect(json('brand-1/answers')).toHaveProperty('inspiration');
  expect(json('brand-1/versions')).toMatchObject([
    { number: 1, rules: { disclosure: 'Offered through Meridian.', bannedTerms: ['Retirement'] } },
    { number: 2, author_id: parent.owner.id, facts: { disclosure: boards[0].styleguide.disclosure } },
  ]);
  expect(Object.keys(files)).toContainEqual(expect.stringMatching(/^brand-1\/kits\/.+\.zip$/));

  const records = Object.entries(files).flatMap(([name, bytes]) => (name.endsWith('.json') ? strFromU8(bytes) : []));
  expect(records.join()).not.toMatch(/argon2|token_hash|password_hash|Registered/);
});

test('a search finds a client without its accents, and by the address that is shown', async () => {
  const { id, owner } = await newClient('Müller & Łukasz');
  await owner.call('POST /v1/brands/start');
  for (const q of ['muller & lukasz', 'MÜLLER', owner.email]) {
    expect((await parent.owner.call('GET /v1/orgs/:orgId/clients', { params, query: { q } })).data).toMatchObject([
      { id },
    ]);
  }
  expect((await parent.owner.call('GET /v1/brands/list', { query: { q: 'muller' } })).data).toMatchObject([
    { org_id: id },
  ]);
});
